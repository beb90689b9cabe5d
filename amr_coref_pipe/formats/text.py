"""Plain text as input."""

from pathlib import Path

from ..graph import Document
from ..graph.limits import MAX_DOCUMENT_CHARACTERS
from .files import default_id, read_text


def read_text_document(path: Path) -> Document:
    """A document that has only its text. Later offsets count characters of that text."""
    return Document(default_id(path), text=read_text(path, MAX_DOCUMENT_CHARACTERS))
