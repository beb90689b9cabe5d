"""Builds chains from left to right, weighing each mention against whole chains."""

import math
from dataclasses import dataclass, field

from ...graph import Chain, Mention
from ..nodes import DocumentNodes, Node
from .features import name_words
from .layers import Slot

Options = list[tuple[int, float]]
"""Nodes that a mention may refer to, each with its probability."""

# Implicit roles are rarer and less certain, so their F1 peaks at a lower probability.
IMPLICIT_SHARE = 0.85
# The network is too sure of itself. These slopes and shifts of its log odds were fitted on dev.
_NODE_CALIBRATION, _ROLE_CALIBRATION = (0.58, -0.14), (0.42, -0.51)
# What is left of a link's probability when the chain has names and none resembles the new one.
OTHER_NAME_SHARE = 0.25
_CLASHING_PRONOUNS = {
    "he": {"she", "we", "they"},
    "she": {"he", "we", "they"},
    "i": {"we"},
    "we": {"i", "he", "she"},
    "they": {"he", "she"},
}


@dataclass(eq=False)
class _Entity:
    scores: dict[Mention, float] = field(default_factory=dict)
    concepts: set[str] = field(default_factory=set)
    name_words: set[str] = field(default_factory=set)
    wikis: set[str] = field(default_factory=set)
    speaker: str | None = None

    def fit(self, node: Node) -> float:
        """1 if the node could belong here, down to 0 if it contradicts a member."""
        speaker = _own_speaker(node)
        if self.concepts & _CLASHING_PRONOUNS.get(node.concept, set()):
            return 0.0
        if speaker and self.speaker not in (None, speaker):
            return 0.0
        if self.speaker and node.concept == "you" and node.voice[:2] == (self.speaker, False):
            return 0.0
        if node.wiki and self.wikis:
            return float(node.wiki in self.wikis)
        if node.name and self.name_words and self.name_words.isdisjoint(name_words(node.name)):
            return OTHER_NAME_SHARE
        return 1.0

    def add(self, node: Node, score: float) -> None:
        self.link(node.mention, score)
        self.concepts.add(node.concept)
        self.name_words.update(name_words(node.name))
        self.wikis.update(filter(None, [node.wiki]))
        self.speaker = self.speaker or _own_speaker(node)

    def link(self, mention: Mention, score: float) -> None:
        # The first mention is as sure as the surest link into its chain.
        first = next(iter(self.scores), mention)
        self.scores[mention] = score
        self.scores[first] = max(self.scores[first], score)


class ChainBuilder:
    """Add every node in order, then the roles."""

    def __init__(self, document: DocumentNodes, threshold: float) -> None:
        self._document, self._threshold = document, threshold
        self._entities: list[_Entity] = []
        self._speakers: dict[str | None, _Entity] = {}

    def add_node(self, number: int, options: Options) -> None:
        """Join the likeliest chain that the node does not contradict, or start a new one."""
        node = self._document.nodes[number]
        chances = self._by_entity(options)
        fitted = {entity: chance * entity.fit(node) for entity, chance in chances.items()}
        # What a contradiction takes from one chain is shared among the other outcomes.
        remaining = max(1 - sum(chances.values()) + sum(fitted.values()), 0.05)
        entity = max(fitted, key=fitted.__getitem__, default=None)
        score = _calibrated(fitted[entity] / remaining, *_NODE_CALIBRATION) if entity else 0.0
        if (speaker := _own_speaker(node)) in self._speakers:
            entity, score = self._speakers[speaker], 1.0
        if entity is None or score < self._threshold or not score:
            entity, score = _Entity(), 0.0
        entity.add(node, score)
        self._entities.append(entity)
        if speaker:
            self._speakers[speaker] = entity

    def add_roles(self, options: dict[Slot, Options]) -> None:
        """Give each role its likeliest chain that fills no other role of the predicate."""
        taken = {(node, entity) for node, entity in enumerate(self._entities)}
        taken |= {(s, self._entities[t]) for s, role, t in self._document.edges if ":ARG" in role}
        ranked = [
            (chance, slot, entity)
            for slot, found in options.items()
            for entity, raw in self._by_entity(found).items()
            if (chance := _calibrated(raw, *_ROLE_CALIBRATION)) >= self._threshold * IMPLICIT_SHARE
        ]
        filled: set[Slot] = set()
        for chance, (node, role), entity in sorted(ranked, key=lambda item: -item[0]):
            if (node, role) not in filled and (node, entity) not in taken:
                filled.add((node, role))
                taken.add((node, entity))
                predicate = self._document.nodes[node].mention
                entity.link(Mention(predicate.sentence, predicate.variable, role), chance)

    def chains(self) -> list[Chain]:
        """The chains of two members or more, in order of their first node."""
        return [
            [
                Mention(m.sentence, m.variable, m.role, round(score, 3))
                for m, score in sorted(entity.scores.items(), key=lambda item: item[0].sentence)
            ]
            for entity in dict.fromkeys(self._entities)
            if len(entity.scores) > 1
        ]

    def _by_entity(self, options: Options) -> dict[_Entity, float]:
        chances: dict[_Entity, float] = {}
        for node, chance in options:
            chances[self._entities[node]] = chances.get(self._entities[node], 0.0) + chance
        return chances


def _calibrated(chance: float, slope: float, shift: float) -> float:
    """Platt scaling. No chance at all stays none."""
    chance = min(chance, 0.999)
    odds = (chance / (1 - chance)) ** slope * math.exp(shift)
    return odds / (1 + odds)


def _own_speaker(node: Node) -> str | None:
    """The given speaker, if the node is that speaker's own "I"."""
    return node.voice.speaker if node.concept == "i" and not node.voice.quoted else None
