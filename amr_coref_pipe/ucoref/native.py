"""Coreference in another scheme, as spans of tokens, and where a passage lies in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..formats.conll import read_conll
from ..formats.files import read_text
from .passage import HIDDEN, Terminal
from .text import PassageText

NAMED_ENTITY = "named entity"

_ENTITY_COLUMN = 10
_ESCAPED_BRACKET = re.compile(r"-[LR][RSC]B-")


class NativeMention(NamedTuple):
    """Tokens from ``start`` to before ``end``, with the scheme's type for them if it gives one."""

    start: int
    end: int
    kind: str | None = None


@dataclass
class NativeDocument:
    """Sentences of tokens, and referents whose mentions count tokens through the document."""

    id: str
    sentences: list[list[str]]
    referents: list[list[NativeMention]]


def read_native_conll(path: Path) -> list[NativeDocument]:
    """Each part of a CoNLL-2012 file. A named entity that is in no chain becomes a singleton."""
    parts = list(read_conll(path))
    rows = (line.split() for line in read_text(path).split("\n"))
    cells = (_entity_cell(row) for row in rows if row and not row[0].startswith("#"))
    documents = []
    for part in parts:
        starts = list(accumulate(map(len, part.sentences), initial=0))
        referents = [
            [NativeMention(starts[n] + start, starts[n] + end) for n, start, end in chain]
            for chain in part.chains
        ]
        linked = {mention[:2] for referent in referents for mention in referent}
        names = _named_entities(list(islice(cells, starts[-1])))
        referents += [[name] for name in names if name[:2] not in linked]
        documents.append(NativeDocument(f"{part.id} part {part.part}", part.sentences, referents))
    return documents


def excerpt(text: PassageText, documents: Sequence[NativeDocument]) -> NativeDocument:
    """The sentences of ``documents`` that are the passage, with the mentions inside them.

    Hidden words are matched by the places of the punctuation alone.
    """
    terminals = [text.passage.terminals[position] for position in text.token_index]
    places = [(d, *place) for d in documents for place in _places(terminals, d.sentences)]
    if not places:
        raise InputError(
            f"the {len(terminals)} tokens of {text.passage.id} are in none of the other files; "
            "both sides must be tokenised alike"
        )
    if len(places) > 1:
        found = " and ".join(f"sentence {first + 1} of {d.id}" for d, first, _ in places[:2])
        raise InputError(f"{text.passage.id} fits at both {found}; keep only one of them")
    document, first, last = places[0]
    start, end = (sum(map(len, document.sentences[:n])) for n in (first, last))
    inside = (
        [
            NativeMention(mention.start - start, mention.end - start, mention.kind)
            for mention in referent
            if start <= mention.start and mention.end <= end
        ]
        for referent in document.referents
    )
    return NativeDocument(document.id, document.sentences[first:last], list(filter(None, inside)))


def _places(terminals: list[Terminal], sentences: list[list[str]]) -> Iterator[tuple[int, int]]:
    """Each run of sentences that starts with the terminals, as its first and one past its last."""
    tokens = [token for sentence in sentences for token in sentence]
    starts = list(accumulate(map(len, sentences), initial=0))
    for first, start in enumerate(starts[:-1]):
        end = start + len(terminals)
        if end <= len(tokens) and all(_fits(t, tokens[n]) for n, t in enumerate(terminals, start)):
            yield first, next(n for n in range(first, len(starts)) if starts[n] >= end)


def _fits(terminal: Terminal, token: str) -> bool:
    letters = _letters(token)
    if terminal.text != HIDDEN:
        return _letters(terminal.text) == letters
    return terminal.is_punctuation != bool(letters) or bool(_ESCAPED_BRACKET.fullmatch(token))


def _letters(token: str) -> str:
    """Corpora spell punctuation in many ways, so it is not compared."""
    return "".join(filter(str.isalnum, _ESCAPED_BRACKET.sub("", token))).casefold()


def _entity_cell(row: list[str]) -> str:
    return row[_ENTITY_COLUMN] if len(row) > _ENTITY_COLUMN + 1 else "*"


def _named_entities(cells: list[str]) -> Iterator[NativeMention]:
    start = None
    for index, cell in enumerate(cells):
        if cell.startswith("("):
            start = index
        if cell.endswith(")") and start is not None:
            yield NativeMention(start, index + 1, NAMED_ENTITY)
            start = None
