"""Which mention a stretch of text stands for."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from ..graph.concepts import PRONOUNS
from . import cues
from .candidates import Candidate
from .comparison import dice
from .decisions import partitive
from .passage import Passage, Unit
from .text import PassageText


class Anchors:
    """Finds mentions by their heads, since AMR aligns a node to one word of a phrase."""

    def __init__(self, text: PassageText, mentions: Sequence[Candidate]) -> None:
        self._text = text
        owners: dict[int, Unit | None] = {}
        # Inner mentions come later, and so take a head that they share with an outer one.
        for mention in mentions:
            if not mention.unit.head.outgoing:
                owners |= dict.fromkeys(_head_words(text.passage, mention.unit), mention.unit)
        for mention in reversed(mentions):
            owners |= _other_anchors(text.passage, mention.unit)
        units = {mention.unit for mention in mentions}
        self._owners = {text.token_index[p]: u for p, u in owners.items() if u and u in units}

    def find(self, start: int, end: int) -> Unit | None:
        """Of the mentions headed inside these characters, the one that fits them best."""
        spans = self._text.spans
        tokens = range(
            bisect_right(spans, start, key=lambda span: span[1]),
            bisect_left(spans, end, key=lambda span: span[0]),
        )

        def fit(unit: Unit) -> float:
            shared = sum(index in tokens for index in self._text.indices(unit))
            return dice(shared, len(unit.words), len(tokens))

        headed = dict.fromkeys(self._owners[token] for token in tokens if token in self._owners)
        return max(headed, key=fit, default=None)


def _head_words(passage: Passage, mention: Unit) -> list[int]:
    """The minimum span, less a pronoun inside an idiom such as *enjoy yourself*."""
    positions, words = mention.head.words, cues.words(passage, mention.head)
    return [
        p for p, word in zip(positions, words, strict=True) if word not in PRONOUNS
    ] or positions


def _other_anchors(passage: Passage, mention: Unit) -> dict[int, Unit | None]:
    """Where the word that stands for a mention is not its UCCA head."""
    head = mention.head
    for step in mention.head_path:
        if found := partitive(passage, step):
            whole = dict.fromkeys(head.words, found.number)
            return {**whole, **dict.fromkeys(found.part.words, mention)}
    # "and" stands for a coordination, "top" for "the top of the hill", "did" for "she did".
    stand_ins = head.children("NL")
    if not stand_ins and len(head.children("C")) > 1:
        stand_ins = head.children("C")[:1] if "of" in cues.words(passage, head) else []
    elif not stand_ins:
        stand_ins = head.children("QDF")
    return {word: mention for unit in stand_ins for word in unit.head.words}
