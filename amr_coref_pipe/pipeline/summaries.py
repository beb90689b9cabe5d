"""Summaries of a spaCy Doc, and of the documents of a run."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import penman

from ..errors import InputError
from ..formats.writers import Writer
from ..graph import Document
from ..graph.builder import Representation
from ..summarize.methods import DEFAULT_METHOD, DEFAULT_WORDS, summarize_document
from ..summarize.references import format_pairs
from ..summarize.summary import Summary
from .jobs.job import Job

if TYPE_CHECKING:
    from spacy.tokens import Doc

EXTENSIONS = {"text": ".txt", "jsonl": ".jsonl", "docamr": ".amr", "pairs": ".jsonl"}


def summarize_doc(
    doc: "Doc",
    words: int = DEFAULT_WORDS,
    method: str = DEFAULT_METHOD,
    *,
    summarizer: str | Path | None = None,
    generator: str | Path | None = None,
) -> Summary:
    """The summary of a Doc that has been through the pipeline. See ``summarize_document``."""
    from .storage import to_document

    if isinstance(doc, str):
        raise InputError("expected a Doc, not a string; pass nlp(text)")
    document = to_document(doc)
    return summarize_document(document, words, method, summarizer=summarizer, generator=generator)


@dataclass(frozen=True)
class SummaryJob(Job):
    """Writes each document's summary as ``text``, ``jsonl`` or ``docamr``, or its ``pairs``."""

    to: str = "text"
    words: int = DEFAULT_WORDS
    method: str = DEFAULT_METHOD
    summarizer: Path | None = None
    generator: Path | None = None

    @property
    def writer(self) -> Writer:
        """The output format."""
        format = format_pairs if self.to == "pairs" else self._format
        return Writer(format, EXTENSIONS[self.to], uses_alignments=True)

    def _format(self, document: Document, representation: Representation) -> str:
        summary = summarize_document(
            document, self.words, self.method, summarizer=self.summarizer, generator=self.generator
        )
        if self.to == "docamr":
            return penman.format(summary.tree(representation), indent=4) + "\n\n"
        if self.to == "jsonl":
            line = {"id": document.id, "summary": summary.text}
            return json.dumps(line, ensure_ascii=False) + "\n"
        return summary.text + "\n"
