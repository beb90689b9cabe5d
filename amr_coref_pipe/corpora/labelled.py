"""Our own corpus: stand-off chains over graphs that lie elsewhere."""

from pathlib import Path

from ..formats.msamr import read_msamr
from ..graph import Document
from .little_prince import read_little_prince
from .umr import read_umr


def unlabelled_documents(data: Path) -> dict[str, Document]:
    """Every document that has graphs to label, by id."""
    return {document.id: document for document in read_little_prince(data) + read_umr(data)}


def read_labelled(labels: Path, documents: dict[str, Document]) -> list[Document]:
    """The documents that have a file in a folder of labels, with its chains."""
    sentences = {str(s.id): s for document in documents.values() for s in document.sentences}
    return [read_msamr(path, sentences) for path in sorted(labels.glob("*.xml"))]
