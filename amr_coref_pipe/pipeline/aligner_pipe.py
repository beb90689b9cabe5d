"""The ``amr_aligner`` component."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from spacy.tokens import Doc

from ..parser.aligner import Aligner, bundled_aligner
from .storage import store, stored


class AmrAligner:
    """Aligns the graphs that have no alignments. It leaves all others as they are."""

    def __init__(self, name: str, model: str | None) -> None:
        self.name, self._folder = name, model
        self._aligner: Aligner | None = None

    @property
    def aligner(self) -> Aligner:
        """The tables, read at first use."""
        if self._aligner is None:
            self._aligner = Aligner.load(Path(self._folder)) if self._folder else bundled_aligner()
        return self._aligner

    def __call__(self, doc: Doc) -> Doc:
        content = stored(doc)
        if content and any(s.amr and s.alignments is None for s in content.document.sentences):
            sentences = [self.aligner.aligned(s) for s in content.document.sentences]
            store(doc, replace(content.document, sentences=sentences), content.starts)
        return doc

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        """Write the tables."""
        self.aligner.save(Path(path))

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> "AmrAligner":
        """Read the tables."""
        self._aligner = Aligner.load(Path(path))
        return self
