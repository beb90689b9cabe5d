"""CoNLL-2012: a token a line, with the chains as brackets in the last column."""

import logging
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..graph import CharSpan, Document
from ..graph.checks import located
from ..graph.links import graphs_and_chains
from ..graph.naming import mention_span
from ..graph.penman_text import one_line
from ..graph.repeats import with_repeats
from .files import input_name, read_text

logger = logging.getLogger(__name__)

_BEGIN = re.compile(r"#\s*begin document\s*(?:\((.*)\);?\s*(?:part\s+(\d{1,9}))?|(.*))\s*")
_END = re.compile(r"#\s*end document\s*")
_BRACKET = re.compile(r"\((\w+)(\))?|(\w+)\)")
_BRACKETS = re.compile(r"(?:\(\w++\)?|\w++\)|\|)++")
_TOKEN = re.compile(r"(?:\w[\u0300-\u036f]*)+(?:[-.](?:\w[\u0300-\u036f]*)+)*|['’]\w{1,2}\b|\S")
_WORD_COLUMN, _SPEAKER_COLUMN = 3, 9


class TokenSpan(NamedTuple):
    """Tokens of one sentence. All three count from 0, and ``end`` is past the last token."""

    sentence: int
    start: int
    end: int


@dataclass
class ConllDocument:
    """Tokens by sentence, and chains of their spans. ``speakers`` is empty or one a sentence."""

    id: str
    sentences: list[list[str]] = field(default_factory=list)
    chains: list[list[TokenSpan]] = field(default_factory=list)
    speakers: list[str | None] = field(default_factory=list)
    part: int = 0


def format_conll(document: Document) -> str:
    """The chains over the document's words. Implicit roles have no words, and are left out."""
    return format_spans(to_token_spans(document))


def to_token_spans(document: Document) -> ConllDocument:
    """The document as tokens, with repeated mentions. Shared words go to their first mention."""
    chains = [[m for m in c if not m.role] for c in graphs_and_chains(document)[1].values()]
    owners: list[dict[CharSpan, int]] = [{} for _ in document.sentences]
    found: list[list[TokenSpan]] = []
    n_mentions = 0
    for number, (chain, repeats) in enumerate(with_repeats(document, chains)):
        own = [
            (m.sentence, mention_span(document.sentences[m.sentence], m.variable)) for m in chain
        ]
        for index, span in own + repeats:
            if span:
                owners[index].setdefault(span, number)
        found.append([])
        n_mentions += len(chain) + len(repeats)
    result = ConllDocument(document.id)
    for index, (sentence, owned) in enumerate(zip(document.sentences, owners, strict=True)):
        tokens = _tokenize(sentence.text, {offset for span in owned for offset in span})
        result.sentences.append([sentence.text[start:end] for start, end in tokens])
        result.speakers.append(sentence.speaker)
        for (start, end), number in owned.items():
            first, last = bisect_left(tokens, (start,)), bisect_left(tokens, (end,))
            if first < last:
                found[number].append(TokenSpan(index, first, last))
    if lost := n_mentions - sum(map(len, found)):
        logger.warning("%s: %d mentions have no words of their own in CoNLL", document.id, lost)
    result.chains = [sorted(set(chain)) for chain in found if chain]
    return result


def _tokenize(text: str, cuts: set[int]) -> list[CharSpan]:
    """Words and punctuation, cut again wherever a mention starts or ends."""
    tokens: list[CharSpan] = []
    for start, end in (match.span() for match in _TOKEN.finditer(text)):
        tokens += pairwise([start, *(cut for cut in range(start + 1, end) if cut in cuts), end])
    return tokens


def format_spans(document: ConllDocument) -> str:
    """Twelve columns a token. A sentence without tokens gets a ``_``, to keep its place."""
    brackets: dict[tuple[int, int], list[str]] = {}
    spans = [(span, number) for number, chain in enumerate(document.chains) for span in chain]
    # Outer spans open first and close last.
    for span, number in sorted(spans, key=lambda pair: pair[0].start - pair[0].end):
        closer = ")" if span.end - span.start == 1 else ""
        brackets.setdefault((span.sentence, span.start), []).append(f"({number}{closer}")
    for span, number in sorted(spans, key=lambda pair: pair[0].end - pair[0].start):
        if span.end - span.start > 1:
            brackets.setdefault((span.sentence, span.end - 1), []).append(f"{number})")
    # A row that began with "#" would be a comment.
    name = _cell(document.id).replace("#", "_")
    lines = [f"#begin document ({one_line(document.id)}); part {document.part:03}"]
    for index, tokens in enumerate(document.sentences):
        speaker = _cell((document.speakers and document.speakers[index]) or "-")
        for position, token in enumerate(tokens or [""]):
            chains = "|".join(brackets.get((index, position), "-"))
            cells = name, document.part, position, _cell(token), *"-*---", speaker, "*", chains
            lines.append("\t".join(map(str, cells)))
        lines.append("")
    return "\n".join([*lines, "#end document", ""])


def _cell(text: str) -> str:
    return "_".join(text.split()) or "_"


def read_conll(path: Path) -> Iterator[ConllDocument]:
    """Each document, or part, of a file. Chains come as written, repeated mentions included."""
    reader, name = None, input_name(path)
    for number, raw in enumerate(read_text(path).split("\n"), 1):
        line = raw.lstrip("\ufeff").strip()
        with located(f"{name}: line {number}"):
            if begin := _BEGIN.fullmatch(line):
                if reader:
                    raise InputError('"#end document" is missing before this line')
                reader = _Reader(ConllDocument(begin[1] or begin[3] or "", part=int(begin[2] or 0)))
            elif reader and _END.fullmatch(line):
                yield reader.finish()
                reader = None
            elif reader and not line.startswith("#"):
                reader.add_row(line)
            elif line and not line.startswith("#"):
                raise InputError('expected CoNLL-2012, which starts with "#begin document"')
    if reader:
        raise InputError(f'{name}: the last document has no "#end document"')


class _Reader:
    """Takes the rows of one document. An empty row ends a sentence."""

    def __init__(self, document: ConllDocument) -> None:
        self.document = document
        self.tokens: list[str] = []
        self.chains: dict[str, list[TokenSpan]] = {}
        self.opened: dict[str, list[int]] = {}

    def add_row(self, line: str) -> None:
        if not line:
            self._end_sentence()
            return
        cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        if len(cells) < 2:
            raise InputError("a row needs two columns or more")
        if not self.tokens:
            speaker = cells[_SPEAKER_COLUMN] if len(cells) > _SPEAKER_COLUMN + 1 else "-"
            self.document.speakers.append(None if speaker in ("-", "_", "") else speaker)
        if cells[-1] not in ("-", "_", "*"):
            self._add_brackets(cells[-1])
        # Files made for the scorer alone may have no words.
        self.tokens.append(cells[_WORD_COLUMN] if len(cells) > _WORD_COLUMN + 1 else "_")

    def finish(self) -> ConllDocument:
        self._end_sentence()
        self.document.chains = [sorted(chain) for chain in self.chains.values()]
        return self.document

    def _add_brackets(self, cell: str) -> None:
        if not _BRACKETS.fullmatch(cell):
            raise InputError(f"the last column must hold brackets such as (3), not {cell!r:.40}")
        sentence, position = len(self.document.sentences), len(self.tokens)
        for opens, at_once, closes in _BRACKET.findall(cell):
            chain = self.chains.setdefault(opens or closes, [])
            if opens:
                self.opened.setdefault(opens, []).append(position)
            if closes or at_once:
                if not (starts := self.opened.get(opens or closes)):
                    raise InputError(f"a mention of chain {closes} closes, but none is open")
                chain.append(TokenSpan(sentence, starts.pop(), position + 1))

    def _end_sentence(self) -> None:
        for chain, starts in self.opened.items():
            if starts:
                raise InputError(f"a mention of chain {chain} is open at the end of its sentence")
        if self.tokens:
            self.document.sentences.append(self.tokens)
        self.tokens, self.opened = [], {}
