"""The summaries that people wrote for a document, and training pairs made with them."""

import json

from ..errors import InputError
from ..formats.linear import format_linear
from ..graph import Document
from ..graph.builder import Representation


def reference_summaries(document: Document) -> list[str]:
    """What ``summary`` or ``summaries`` holds: a string, or a list of them. None is refused."""
    given = document.extra.get("summary") or document.extra.get("summaries") or []
    texts = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f'{document.id}: "summary" must be a string or a list of strings')
    if not (written := [text for text in texts if text.strip()]):
        raise InputError(f'{document.id}: the document has no reference summary under "summary"')
    return written


def source_text(document: Document) -> str:
    """The document's own text, or else its sentences."""
    return document.text or " ".join(sentence.text for sentence in document.sentences)


def format_pairs(document: Document, representation: Representation = "docAMR") -> str:
    """A line of JSON for each reference summary, with the strings id, text, graph and summary."""
    summaries = reference_summaries(document)
    graph = format_linear(document, representation).rstrip("\n")
    pair = {"id": document.id, "text": source_text(document), "graph": graph}
    return "".join(json.dumps(pair | {"summary": summary}) + "\n" for summary in summaries)
