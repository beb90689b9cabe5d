"""A passage's tokens and sentences. UCCA's XML marks neither."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ..errors import InputError
from ..graph import CharSpan
from .layer import Layer
from .passage import HIDDEN, Passage, Unit

_FULL_STOP = re.compile(r"\.|。")
_END_MARK = re.compile(r"[.?!…。？！]+")
_CLOSER = re.compile(r"[)\]”’»]+|''")


@dataclass(frozen=True)
class PassageText:
    """The terminals that are tokens, as positions, sentence by sentence."""

    passage: Passage
    sentences: list[list[int]]

    @cached_property
    def token_index(self) -> dict[int, int]:
        """Each token's index, as UCoref JSON counts, by the position of its terminal."""
        positions = (position for sentence in self.sentences for position in sentence)
        return {position: index for index, position in enumerate(positions)}

    @cached_property
    def sentence_index(self) -> dict[int, int]:
        """Each token's sentence, by the position of its terminal."""
        return {position: n for n, sentence in enumerate(self.sentences) for position in sentence}

    @cached_property
    def tokens(self) -> list[str]:
        """The text of each token. White space in one becomes a space, and a blank word ``_``."""
        terminals = self.passage.terminals
        return [" ".join(terminals[position].text.split()) or "_" for position in self.token_index]

    @cached_property
    def string(self) -> str:
        """The tokens joined by spaces. Character spans point into this."""
        return " ".join(self.tokens)

    @cached_property
    def spans(self) -> list[CharSpan]:
        """The characters of each token."""
        starts = accumulate((len(token) + 1 for token in self.tokens), initial=0)
        return [(start, start + len(t)) for start, t in zip(starts, self.tokens, strict=False)]

    @cached_property
    def sentence_spans(self) -> list[CharSpan]:
        """The characters of each sentence."""
        bounds = ((self.token_index[s[0]], self.token_index[s[-1]]) for s in self.sentences)
        return [(self.spans[first][0], self.spans[last][1]) for first, last in bounds]

    def indices(self, unit: Unit) -> list[int]:
        """The indices of the unit's words."""
        return [self.token_index[position] for position in unit.words]


def passage_text(passage: Passage, layer: Layer | None = None) -> PassageText:
    """Split a passage at its sentence-end terminals or, with none, by punctuation and structure.

    A sentence-end terminal is punctuation that is blank, or that the layer's indices skip.
    """
    ends = _blanks(passage) if layer is None else _skipped_terminals(passage, layer)
    starts = {position + 1 for position in ends} if ends else _sentence_starts(passage)
    sentences: list[list[int]] = [[]]
    for position in range(len(passage.terminals)):
        if position in starts:
            sentences.append([])
        if position not in ends:
            sentences[-1].append(position)
    return PassageText(passage, [sentence for sentence in sentences if sentence])


def readable_text(passage: Passage) -> PassageText:
    """The text of a passage that is to be resolved. One whose words are hidden is refused."""
    if not passage.has_words:
        raise InputError(f"the words of {passage.id} are {HIDDEN}; resolving needs the real words")
    return passage_text(passage)


def _blanks(passage: Passage) -> set[int]:
    blank = ("", HIDDEN) if passage.has_words else ("",)
    terminals = enumerate(passage.terminals)
    return {position for position, t in terminals if t.is_punctuation and t.text.strip() in blank}


def _skipped_terminals(passage: Passage, layer: Layer) -> set[int]:
    """Wherever the indices fall further behind the positions, punctuation was skipped."""
    lags: dict[int, Counter[int]] = defaultdict(Counter)
    for mention, tokens in layer.mentions.items():
        unit = passage.units.get(mention)
        if unit and len(unit.words) == len(tokens):
            for position, token in zip(unit.words, sorted(tokens), strict=True):
                lags[position][position - token] += 1
    terminals, blanks = passage.terminals, _blanks(passage)
    ends: set[int] = set()
    gap: list[int] = []
    for position, terminal in enumerate(terminals):
        if terminal.is_punctuation:
            gap.append(position)
        # A lag that no punctuation explains is a wrong index, which the validator reports.
        elif fitting := [lag for lag in lags[position] if 0 <= lag - len(ends) <= len(gap)]:
            lag = min(fitting, key=lambda lag: (-lags[position][lag], lag))
            gap.sort(key=lambda p: (p in blanks, terminals[p - 1].is_punctuation, p), reverse=True)
            ends.update(gap[: lag - len(ends)])
            gap = []
    if (ends - blanks or not passage.has_words) and gap[-1:] == [len(terminals) - 1]:
        ends.add(gap[-1])
    return ends | blanks.intersection(gap)


def _sentence_starts(passage: Passage) -> set[int]:
    terminals = passage.terminals
    holders = {word: unit for unit in passage.units.values() for word in unit.own_words}
    starts: set[int] = set()
    last_word, mark, cut, quoted = -1, "", 0, False
    for position, terminal in enumerate(terminals):
        if position and terminal.paragraph != terminals[position - 1].paragraph:
            starts.add(position)
            mark, quoted = "", False
        if terminal.is_punctuation:
            closes = _CLOSER.fullmatch(terminal.text) or (terminal.text == '"' and quoted)
            quoted ^= terminal.text == '"'
            if _END_MARK.fullmatch(terminal.text):
                mark, cut = terminal.text, position + 1
            elif closes and cut == position:
                cut += 1
            continue
        goes_on = terminal.text[:1].islower() and not _FULL_STOP.fullmatch(mark)
        before, after = holders.get(last_word), holders.get(position)
        if mark and last_word >= 0 and not goes_on and _between_scenes(before, after):
            starts.add(cut)
        last_word, mark = position, ""
    return starts


def _between_scenes(before: Unit | None, after: Unit | None) -> bool:
    """Whether two words meet only in a list of parallel scenes, unlike those of ``Mr . Li``."""
    if before is None or after is None:
        return True
    above = {before, *before.ancestors()}
    common = next((unit for unit in [after, *after.ancestors()] if unit in above), None)
    return common is None or common.parent is None or bool(common.children("H"))
