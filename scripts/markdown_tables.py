"""Tables of figures, and their places in the docs."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.files import atomic_output, read_text


def markdown(rows: Iterable[Sequence[object]]) -> str:
    """The first row is the header. A float gets one decimal, and None an empty cell."""
    header, *body = ([_cell(value) for value in row] for row in rows)
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *body]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else "" if value is None else str(value)


def publish(tables: dict[str, str], page: Path | None) -> None:
    """Print the tables, and put each between a page's ``<!-- NAME -->`` and ``<!-- /NAME -->``."""
    print("\n".join(f"{name}\n\n{table}" for name, table in tables.items()), end="")
    if page is None:
        return
    text = read_text(page)
    for name, table in tables.items():
        if not (old := re.search(rf"<!-- {name} -->(.*?)<!-- /{name} -->", text, re.S)):
            raise InputError(f"{page} has no <!-- {name} --> and <!-- /{name} -->")
        text = f"{text[: old.start(1)]}\n\n{table}\n{text[old.end(1) :]}"
    with atomic_output(page) as output:
        output.write(text)
