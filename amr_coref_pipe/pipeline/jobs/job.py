"""What is done to each batch of documents, in whichever process it runs."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ...errors import InputError, ModelError
from ...formats.writers import WRITERS, Writer
from ...graph import Document
from ...graph.builder import Representation
from ...parser.aligning import with_alignments
from .inputs import Entry
from .models import Models, load_pipeline

_BATCH_DOCUMENTS = 32
_BATCH_BYTES = 32_000

Batch = list[Entry]
Report = Callable[[str], None]
Value = TypeVar("Value")


class Result(NamedTuple):
    """A document's output or, if it ``failed``, the message. ``size`` is that of its entry."""

    id: str
    text: str
    failed: bool
    size: int


@dataclass(frozen=True)
class Job:
    """Annotates documents, if it has ``models``, and formats them. ``afresh`` drops given links.

    A subclass may override ``writer`` to give another kind of output. A job is pickled for
    workers, and its ``repr`` tells whether a run may be resumed, so all settings are fields.
    """

    to: str = "docamr"
    representation: Representation = "docAMR"
    models: Models | None = None
    afresh: bool = False

    @property
    def writer(self) -> Writer:
        """The output format."""
        return WRITERS[self.to]

    def run(self, batch: Batch, report: Report = lambda activity: None) -> list[Result]:
        """A result for each entry. Only a model that cannot load raises an error."""
        # Some parsing models print.
        with redirect_stdout(sys.stderr):
            read = [entry.read() for entry in batch]
            good = [document for document in read if isinstance(document, Document)]
            annotated = iter(self._annotate_apart(good, report) if good else ())
            return [
                Result("", str(document), True, entry.size)
                if isinstance(document, InputError)
                else self._result(entry, next(annotated))
                for entry, document in zip(batch, read, strict=True)
            ]

    def _annotate_apart(
        self, documents: list[Document], report: Report
    ) -> list[Document | Exception]:
        """If the batch fails, each document is tried alone."""
        annotated = _attempt(lambda: self._annotate(documents, report))
        if not isinstance(annotated, Exception):
            return [*annotated]
        if len(documents) == 1:
            return [annotated]
        return [self._annotate_apart([document], report)[0] for document in documents]

    def _annotate(self, documents: list[Document], report: Report) -> list[Document]:
        if self.afresh:
            documents = [replace(d, clusters=None, chain_ids=None, bridging=[]) for d in documents]
        if self.models is None:
            return (
                list(map(with_alignments, documents)) if self.writer.uses_alignments else documents
            )
        report("loading the models")
        from .annotation import annotate

        return annotate(load_pipeline(self.models), documents, report)

    def _result(self, entry: Entry, document: Document | Exception) -> Result:
        if isinstance(document, Document):
            text = _attempt(lambda: self.writer.format(document, self.representation))
            if isinstance(text, str):
                return Result(document.id, text, False, entry.size)
            return _failure(entry, text)
        return _failure(entry, document)


def batched(entries: Iterable[Entry]) -> Iterator[Batch]:
    """Groups that depend on the input alone, so that a model does the same sums in every run."""
    batch, size = [], 0
    for entry in entries:
        batch.append(entry.portable())
        size += entry.size
        if len(batch) == _BATCH_DOCUMENTS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _attempt(step: Callable[[], Value]) -> Value | Exception:
    try:
        return step()
    except (ModelError, ImportError):
        raise
    except Exception as error:  # Whatever one document sets off, the others go on.
        return error


def _failure(entry: Entry, error: Exception) -> Result:
    kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
    return Result("", f"{entry.place}: {kind}{error}", True, entry.size)
