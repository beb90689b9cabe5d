"""Pronouns that have no node of their own, such as *his* in *Bill lost his keys*.

AMR gives all mentions of a thing in one sentence one node, and the node is aligned to one of them.
"""

import re

from .concepts import PRONOUNS
from .document import Chain, CharSpan, Document, Mention, Sentence
from .sentence_graph import Variable

_PERSONAL = "|".join(form for form, concept in PRONOUNS.items() if concept not in ("this", "that"))
_PRONOUN = re.compile(rf"(?<![\w.-])(?:{_PERSONAL})(?![\w-]|\.\w)", re.IGNORECASE)
_SPEAKERS = ("i", "we", "you")
_NAMED_BEINGS = ("person", "animal")
_FRAME = re.compile(r"-\d\d$")
_PLURAL = re.compile(r"(?:s|people|men|children|and|body|one)$", re.IGNORECASE)
# In characters, from a pronoun to the word that governs it.
_REACH = 50


Repeat = tuple[int, CharSpan]
"""A pronoun's sentence, and its characters there."""


def with_repeats(document: Document, chains: list[Chain]) -> list[tuple[Chain, list[Repeat]]]:
    """Each chain as the text has it: less its unspoken nodes, and with its further pronouns.

    A node that is in no chain but has further pronouns gets a chain.
    """
    repeats = {
        Mention(number, variable): [(number, span) for span in spans]
        for number, sentence in enumerate(document.sentences)
        for variable, spans in repeated_mentions(sentence).items()
    }
    chained = [(chain, [r for m in chain for r in repeats.pop(m, [])]) for chain in chains]
    chained += [([node], found) for node, found in repeats.items()]
    return [
        ([m for m in chain if not _is_unspoken(document.sentences[m.sentence], m.variable)], found)
        for chain, found in chained
    ]


def _is_unspoken(sentence: Sentence, variable: Variable) -> bool:
    """Whether a node is a pronoun that no word states, such as the *you* of a command."""
    spans = sentence.alignments or {}
    if variable not in spans or sentence.graph.concepts.get(variable) not in _SPEAKERS:
        return False
    own, neighbours = spans[variable], sentence.graph.neighbours[variable]
    is_borrowed = any(spans.get(other) == own for _, other in neighbours)
    return is_borrowed and not _PRONOUN.search(sentence.text, *own)


def repeated_mentions(sentence: Sentence) -> dict[Variable, list[CharSpan]]:
    """The further pronouns that stand for each node."""
    spans = sentence.alignments or {}
    found: dict[Variable, list[CharSpan]] = {}
    for match in _PRONOUN.finditer(sentence.text) if spans else ():
        start, end = match.span()
        is_taken = match[0] == "US" or any(a <= start and end <= b for a, b in spans.values())
        if not is_taken and (node := _referent(sentence, PRONOUNS[match[0].lower()], start, end)):
            found.setdefault(node, []).append((start, end))
    return found


def _referent(sentence: Sentence, pronoun: str, start: int, end: int) -> Variable | None:
    """A node of the pronoun's own concept, or else a shared one whose edge the pronoun spells."""
    graph, spans = sentence.graph, sentence.alignments or {}

    def distance(node: Variable) -> int:
        return max(spans[node][0] - end, start - spans[node][1])

    ranked = []
    for node, concept in graph.concepts.items():
        if node not in spans:
            continue
        governors = [
            other
            for role, other in graph.neighbours[node]
            if other in spans and (role.endswith("-of") or role == ":part")
        ]
        # The nearest governor is the one that the node's own word accounts for.
        governors.sort(key=lambda other: abs(spans[other][0] - spans[node][0]))
        gap = min(map(distance, governors[1:]), default=None)
        if concept == pronoun and (pronoun != "it" or gap is not None):
            ranked.append((0, distance(node) if gap is None else gap, node))
        elif gap is not None and gap <= _REACH and _agrees(sentence, node, pronoun):
            ranked.append((1, gap + _REACH * (spans[node][0] > start), node))
    return min(ranked)[2] if ranked else None


def _agrees(sentence: Sentence, node: Variable, pronoun: str) -> bool:
    """Whether a pronoun could stand for a node of another concept."""
    concept, is_named = sentence.graph.concepts[node], node in sentence.graph.names
    if pronoun in _SPEAKERS or concept in PRONOUNS:
        return pronoun == "it" and concept in ("this", "that")
    is_plural = not is_named and bool(
        _PLURAL.search(sentence.text, *(sentence.alignments or {})[node])
    )
    if pronoun == "they":
        return is_plural or concept != "person"
    if pronoun == "it":
        return not is_plural and concept != "person"
    return not is_plural and (concept in _NAMED_BEINGS or not (is_named or _FRAME.search(concept)))
