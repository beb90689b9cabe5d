"""The page of ``evaluate --html``."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...errors import InputError
from ...graph import Document
from ...graph.builder import Representation
from ...graph.checks import located
from ..view import view_comparison
from .scoring import Side

_LACKS = {
    "amr": "an AMR file holds no chains",
    "conll": "CoNLL cannot be shown",
    "msamr": "MS-AMR XML holds no graphs",
}


class _KeptSide(Side):
    """A side that is read once, since a pipe cannot be read again for the page."""

    @cached_property
    def _kept(self) -> list[Document]:
        return super().documents()

    def documents(self) -> list[Document]:
        return self._kept


@dataclass(frozen=True)
class ComparisonPage:
    """Where the page goes, and the sides that are to be both scored and shown."""

    path: Path
    sides: tuple[Side, Side]

    @classmethod
    def planned(cls, path: Path, gold: Side, predicted: Side) -> "ComparisonPage":
        """Refuses sides that cannot be shown, and a path that is an input, before any scoring."""
        if str(path) == "-":
            raise InputError("--html needs a file, as the scores go to standard output")
        for side in (gold, predicted):
            if side.format in _LACKS and not (side.format == "msamr" and side.graphs):
                raise InputError(
                    f"{side.name}: {_LACKS[side.format]}; "
                    "--html needs JSON Lines, or MS-AMR XML with --graphs"
                )
            inputs = (source.path for source in (*side.sources, *side.graphs))
            if path.is_file() and any(other.is_file() and path.samefile(other) for other in inputs):
                raise InputError(f"{path} is an input; name another file with --html")
        ours, theirs = (_KeptSide(s.name, s.format, s.sources, s.graphs) for s in (gold, predicted))
        return cls(path, (ours, theirs))

    def write(self, representation: Representation, *, singletons: bool) -> None:
        """Write the page, with every pair of documents."""
        gold, predicted = self.sides
        documents = gold.documents(), predicted.documents()
        with located(f"{predicted.name} against {gold.name}"):
            page = view_comparison(*documents, representation, singletons=singletons)
        page.save(self.path)
