"""The frame of a page, and the form in which a document stands in it."""

import json
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from ..files import atomic_output

# Each list is joined in this order. The scripts make one module.
_STYLES = "colours page text comparison drawing lists"
_SCRIPTS = "dom lights pane layout targets text drawing penman lists viewer"


def _assets(names: str, suffix: str) -> str:
    paths = (Path(__file__).with_name(name + suffix) for name in names.split())
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


# HTML needs no closing tags for the body and the page, so documents can simply be appended.
HTML_HEADER = _assets("page", ".html").format(
    style=_assets(_STYLES, ".css"), script=_assets(_SCRIPTS, ".js")
)


def embed(name: str, content: dict[str, Any]) -> str:
    """A document as a block of data. It has no ``<``, so no text in it can end the block."""
    data = json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")
    label = escape(json.dumps(name))
    return f'<script type="application/json" data-name="{label}">{data}</script>\n'


@dataclass(frozen=True)
class Page:
    """A whole page. A notebook shows it in a frame of ``height`` pixels."""

    html: str = field(repr=False)
    height: int = 640

    def save(self, path: str | PathLike[str]) -> None:
        """Write the page to a file."""
        with atomic_output(Path(path)) as stream:
            stream.write(self.html)

    def _repr_html_(self) -> str:
        style = f"width:100%;height:{self.height:d}px;border:1px solid #8884;border-radius:8px"
        return (
            f'<iframe title="Document AMR" sandbox="allow-scripts" '
            f'style="{style};box-sizing:border-box" srcdoc="{escape(self.html)}"></iframe>'
        )
