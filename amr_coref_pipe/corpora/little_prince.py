"""The Little Prince AMR corpus, one document a chapter."""

from pathlib import Path

from ..graph import Document
from .assets import Split
from .sembank import read_sembank


def read_little_prince(data: Path) -> list[Document]:
    """The 27 chapters, ``lpp_01`` to ``lpp_27``, without links."""
    chapters: list[Document] = []
    for sentence in read_sembank(data / "little-prince/amr-bank-struct-v3.0.txt"):
        if sentence.text.startswith("Chapter "):
            chapters.append(Document(f"lpp_{len(chapters) + 1:02}"))
        chapters[-1].sentences.append(sentence)
    return chapters


def little_prince_split(document_id: str) -> Split:
    """Chapters 1 to 3 (sentences 1 to 145) are dev, and 4 to 6 (146 to 288) are test."""
    chapter = int(document_id.removeprefix("lpp_"))
    return "dev" if chapter <= 3 else "test" if chapter <= 6 else "train"
