"""The four wikiHow passages of the released pilot, whose words GUM gives back."""

from pathlib import Path

from ..errors import InputError
from .layer import Layer
from .native import NativeDocument, excerpt
from .passage import Passage
from .text import passage_text
from .ucca_xml import with_words
from .webanno import read_webanno


def wikihow_files(data: Path) -> list[Path]:
    """The XML files, under the folder of the open corpora."""
    return _files(data / "ucoref", "whow_*.xml", 4)


def gum_documents(data: Path) -> list[NativeDocument]:
    """The three GUM documents that the passages were cut from."""
    return [read_webanno(path) for path in _files(data / "ucoref-gum", "*.tsv", 3)]


def restore_words(passage: Passage, layer: Layer, documents: list[NativeDocument]) -> Passage:
    """The passage with its words from ``documents``, and its sentence-end terminals blank."""
    text = passage_text(passage, layer)
    tokens = (token for sentence in excerpt(text, documents).sentences for token in sentence)
    words = dict(zip(text.token_index, tokens, strict=False))
    return with_words(passage, [words.get(n, "") for n in range(len(passage.terminals))])


def _files(folder: Path, pattern: str, count: int) -> list[Path]:
    paths = sorted(folder.glob(pattern))
    if len(paths) != count:
        raise InputError(
            f"{folder} must hold {count} files named {pattern}; fetch the assets first"
        )
    return paths
