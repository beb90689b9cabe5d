"""Plain text as input."""

from pathlib import Path

from ..graph import Document
from ..graph.checks import check_size, located
from .files import default_id, input_name, read_text


def read_text_document(path: Path) -> Document:
    """A document that has only its text. Later offsets count characters of that text."""
    document = Document(default_id(path), text=read_text(path))
    with located(input_name(path)):
        check_size(document)
    return document
