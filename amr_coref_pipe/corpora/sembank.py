"""Published AMR files, read leniently: a corpus's broken graphs are skipped."""

import lzma
import re
from collections.abc import Iterator
from pathlib import Path

import penman

from ..errors import InputError
from ..graph import Sentence
from ..graph.sentence_graph import read_graph


def read_block(block: str) -> Sentence | None:
    """The sentence of one commented graph, or None if the block has no valid graph."""
    lines = block.strip().split("\n")
    amr = "\n".join(line for line in lines if not line.startswith("#"))
    text = re.search(r"^# ::snt (.*)", block, re.M) or re.search(r"^# ::tok (.*)", block, re.M)
    name = re.search(r"^#.*?::id (\S+)", block, re.M)
    if text is None:
        return None
    try:
        read_graph(amr)
    except (InputError, penman.PenmanError):
        return None
    return Sentence(text[1].strip(), amr, id=name[1] if name else None)


def read_sembank(path: Path) -> Iterator[Sentence]:
    """Every valid graph of a file whose graphs are separated by blank lines. It may be an .xz."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8-sig") as file:
        blocks = re.split(r"\n\s*\n", file.read())
    return filter(None, map(read_block, blocks))
