"""The ``amr_sentencizer`` component: sentence boundaries without a model."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc

# Where the layout itself ends a sentence. Any other line break is taken for wrapping.
_BLOCK_END = re.compile(
    r"""
    \n[^\S\n]*\n                                    # a blank line
    | \n(?=[^\S\n]*(?:[-*•‣]|\#+|\d{1,3}[.)])[ \t]) # before a list item or a heading
    | \n(?=[^\w\n]+$)                               # before a line without words
    | ^(?:[^\w\n]+|\#+[ \t].*)\n                    # after one, or after a heading
    """,
    re.VERBOSE | re.MULTILINE,
)
_LIST_NUMBER = re.compile(r"\s*\d{1,3}[.)]\s")
# Two sentences inside one quotation, which the splitter would keep together.
_INNER_END = re.compile(r"(?:\b[a-z]{2,}\.|\w[!?])\s+(?=[A-Z])")


def split_sentences(doc: Doc) -> Doc:
    """Set sentence boundaries, unless the Doc already has them."""
    if not doc.has_annotation("SENT_START", require_complete=True):
        set_sentence_starts(doc, sentence_starts(doc.text))
    return doc


def sentence_starts(text: str) -> Iterator[int]:
    """The offset of each sentence's first character."""
    bounds = [0, *(match.end() for match in _BLOCK_END.finditer(text)), len(text)]
    for start, end in zip(bounds, bounds[1:], strict=False):
        block = re.sub(r"\s", " ", text[start:end])
        if number := _LIST_NUMBER.match(block):
            block = re.sub(r"\S", "x", number[0]) + block[number.end() :]
        for offset, sentence in _split(block):
            yield start + offset
            if not {'"', "“", "'", "‘"}.isdisjoint(sentence):
                yield from (start + offset + inner for inner in _inner_starts(sentence))


def set_sentence_starts(doc: Doc, starts: Iterable[int]) -> None:
    """Begin a sentence at the token of each character offset, and nowhere else."""
    if not len(doc):
        return
    offsets = doc.to_array(IDX).tolist()
    firsts = sorted({bisect_right(offsets, start) - 1 for start in starts})
    flags: Any = np.full((len(doc), 1), -1, dtype=np.int64)
    # White space before the first sentence belongs to it.
    flags[[0, *firsts[1:]]] = 1
    # One call: setting `is_sent_start` token by token scans the whole Doc each time.
    doc.from_array([SENT_START], flags.view(np.uint64))


def _split(block: str) -> Iterator[tuple[int, str]]:
    import sentencex

    for found in sentencex.get_sentence_boundaries("en", block):
        if content := found["text"].lstrip():
            yield found["start_index"] + len(found["text"]) - len(content), content


def _inner_starts(sentence: str) -> set[int]:
    unquoted = {offset for offset, _ in _split(re.sub(r"[\"“”'‘’]", "x", sentence))}
    return unquoted & {match.end() for match in _INNER_END.finditer(sentence)}
