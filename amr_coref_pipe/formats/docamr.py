"""Document graphs in PENMAN."""

from ..graph import Document
from ..graph.builder import Representation, format_document_graph


def format_docamr(document: Document, representation: Representation = "docAMR") -> str:
    """The document's graph under its ``::id`` and ``::tok``, followed by a blank line."""
    return format_document_graph(document, representation) + "\n\n"
