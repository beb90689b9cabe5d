"""The evidence that a word without a node stands for a node of its sentence, or for none."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from .concepts import PRONOUNS, SENSE
from .document import CharSpan, Sentence
from .sentence_graph import Variable

_FORMS = "|".join(form for form, concept in PRONOUNS.items() if concept not in ("this", "that"))
PERSONAL_PRONOUN = re.compile(rf"(?<![\w.-])(?:{_FORMS})(?![\w-]|\.\w)", re.IGNORECASE)
_WORD = re.compile(r"['’]?\w+|[^\w\s]")
_PLURAL = re.compile(r"(?:[^su']s|people|men|children)$", re.IGNORECASE)
_DISTANCES = (-20, -10, -6, -3, -2, -1, 0, 1, 2, 3, 4, 7, 11)
_POSSESSIVES = {"my", "our", "your", "his", "its", "their"}

Cues = dict[Variable | None, list[str]]


def loose_words(sentence: Sentence) -> list[CharSpan]:
    """The personal pronouns, and the repeats of a noun or a name, that no node is aligned to."""
    spans, text = sentence.alignments or {}, sentence.text
    nouns = {text[slice(*spans[node])] for node in _nouns(sentence)}
    repeated = "|".join(
        map(re.escape, sorted((n for n in nouns if text.count(n) > 1), key=len, reverse=True))
    )
    matches = list(PERSONAL_PRONOUN.finditer(text)) if spans else []
    matches += re.finditer(rf"(?<!\w)(?:{repeated})(?!\w)", text) if repeated else ()
    return [
        match.span()
        for match in matches
        if match[0] != "US"
        and not any(a < match.end() and match.start() < b for a, b in spans.values())
    ]


def _nouns(sentence: Sentence) -> Iterator[Variable]:
    graph = sentence.graph
    for node, (start, end) in (sentence.alignments or {}).items():
        words = sentence.text[start:end]
        is_spelt = node in graph.names or graph.concepts[node][:3] == words[:3].lower()
        if (
            is_spelt
            and words[1:]
            and node not in graph.name_nodes
            and words.lower() not in PRONOUNS
        ):
            yield node


class SentenceCues:
    """A sentence's nodes, each with its place among the words and with the edges into it."""

    def __init__(self, sentence: Sentence) -> None:
        graph, spans = sentence.graph, sentence.alignments or {}
        matches = list(_WORD.finditer(sentence.text))
        self._words = [match[0].lower().replace("’", "'") for match in matches]
        self._ends = [match.end() for match in matches]
        self._sentence, self._concepts = sentence, graph.concepts
        self._places = {node: bisect_left(self._ends, end) for node, (_, end) in spans.items()}
        self._kinds = {
            node: _kind(sentence, node)
            for node in graph.concepts
            if node in spans and node not in graph.name_nodes
        }
        self._governors = {
            node: sorted(
                (
                    (self._places[other], role)
                    for role, other in graph.neighbours[node]
                    if other in spans and (role.endswith("-of") or role == ":part")
                ),
                key=lambda governor: abs(governor[0] - self._places[node]),
            )
            for node in self._kinds
        }

    def of(self, span: CharSpan) -> Cues:
        """The cues for each node that loose words may stand for, and under None for no node."""
        word = self._sentence.text[slice(*span)]
        if word.lower() in PRONOUNS:
            return self._of_pronoun(bisect_right(self._ends, span[0]), word.lower())
        first, last = bisect_right(self._ends, span[0]), bisect_left(self._ends, span[1])
        cues: Cues = {None: []}
        for node in _nouns(self._sentence):
            if self._sentence.text[slice(*(self._sentence.alignments or {})[node])] == word:
                spare = self._governors[node][1:]
                reach = min((abs(place - last) for place, _ in spare), default=-1)
                cues[node] = [
                    f"repeat of {self._kinds[node]}",
                    f"repeat before {([''] + self._words)[first]}",
                    f"repeat after {(self._words + [''])[last + 1]}",
                    f"repeat at {bisect_right(_DISTANCES, self._places[node] - last)}",
                    f"repeat governed at {bisect_right(_DISTANCES, reach)}",
                ]
        return cues

    def _of_pronoun(self, place: int, word: str) -> Cues:
        pronoun = PRONOUNS[word]
        before, _, after, second = ([""] + self._words + ["", "", ""])[place : place + 4]
        ahead = self._words[place + 1 : place + 7]
        cues: Cues = {
            None: [
                f"none {word}",
                f"none {pronoun} before {before}",
                f"none {pronoun} after {after}",
                f"none {pronoun} second {second}",
                *(f"none {pronoun} ahead {w}" for w in ("to", "that", "like") if w in ahead),
            ]
        }
        case = "owner" if word in _POSSESSIVES else "self" if "sel" in word else word == pronoun
        ranks: dict[tuple[str, bool], int] = {}
        for node in sorted(self._kinds, key=lambda node: abs(self._places[node] - place)):
            kind, gap = self._kinds[node], self._places[node] - place
            if kind.startswith("event") and not self._governors[node]:
                continue
            alike = "like" if kind == pronoun else pronoun
            rank = ranks[kind, gap < 0] = ranks.get((kind, gap < 0), 0) + 1
            # The nearest governor is the one that the node's own word accounts for.
            own, spare = self._governors[node][:1], self._governors[node][1:]
            cues[node] = [
                f"{pronoun} is {kind}",
                f"{pronoun} concept {self._concepts[node]}",
                f"{alike} at {bisect_right(_DISTANCES, gap)}",
                f"{case} at {bisect_right(_DISTANCES, gap)}",
                f"{kind} rank {min(rank, 3)} {gap < 0}",
                f"{alike} spare {min(len(spare), 2)}",
                f"{alike} follows {self._words[self._places[node] - 1] * bool(self._places[node])}",
                *(f"{case} {gap < 0} own {role}" for _, role in own),
            ]
            for governor, role in sorted(spare, key=lambda g: abs(g[0] - place))[:1]:
                reach = bisect_right(_DISTANCES, governor - place)
                cues[node] += [f"{case} governed at {reach}", f"{case} governed by {role}"]
                cues[node] += [f"{alike} governed near {abs(governor - place) < 4}"]
        return cues


def _kind(sentence: Sentence, node: Variable) -> str:
    concept = sentence.graph.concepts[node]
    if concept in PRONOUNS or concept == "and":
        return concept
    if node in sentence.graph.names:
        return "named person" if concept == "person" else "named"
    plural = "s" * bool(_PLURAL.search(sentence.text, *(sentence.alignments or {})[node]))
    return (
        "person" if concept == "person" else "event" if SENSE.search(concept) else "noun"
    ) + plural
