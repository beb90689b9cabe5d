"""Projects chains of character spans onto UCCA units. No model is involved."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..graph.chains import join_pairs
from . import cues
from .anchors import Anchors
from .candidates import PARTICIPANT, SCENE, Candidate, by_unit, find_candidates
from .decisions import choose_mentions, may_be_referred_to
from .guidelines import coordination_conflicts, negation_conflicts, structural_links
from .layer import Layer
from .passage import Passage, Unit
from .prediction import build_layer
from .text import readable_text

# How many sentences away a pronoun that no chain holds may find its like. The pronouns of the
# speaker and the addressee are not listed, and reach any distance.
_REACH = {"he": 1, "she": 1, "they": 1, "it": 0}

Link = tuple[Unit, Unit]


class SpanMention(NamedTuple):
    """Characters of ``passage_text(passage).string``.

    With ``role``, such as ``ARG0``, they are a predicate's, and the mention is that argument of it.
    ``pronoun``, such as ``you``, says what the argument would be called.
    """

    start: int
    end: int
    role: str | None = None
    pronoun: str | None = None


def project(passage: Passage, chains: Iterable[Iterable[SpanMention]]) -> Layer:
    """The ``max.imp`` layer that the chains and the passage's own structure give together.

    A span with no mention headed in it is dropped. A unit stays with the first chain to reach it.
    """
    return _Projection(passage).run([list(chain) for chain in chains])


class _Projection:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.text = passage, readable_text(passage)
        candidates = find_candidates(passage)
        self.chosen = set(choose_mentions(passage, candidates))
        self.mentions = [
            c for c in candidates if c in self.chosen or may_be_referred_to(passage, c)
        ]
        self.owners = by_unit(self.mentions)
        self.anchors = Anchors(self.text, self.mentions)
        self.pronouns = {
            mention.unit: pronoun
            for mention in self.mentions
            if mention.tag != SCENE and (pronoun := cues.personal_pronoun(passage, mention.unit))
        }
        self.chain_of: dict[Unit, int] = {}
        self.chain_pronouns: dict[int, set[str]] = defaultdict(set)
        self.links: list[Link] = []
        self.first_members: dict[int, Unit] = {}

    def run(self, chains: list[list[SpanMention]]) -> Layer:
        found = [
            (number, mention, unit)
            for number, chain in enumerate(chains)
            for mention in chain
            if (unit := self.anchors.find(mention.start, mention.end))
        ]
        for number, mention, unit in found:
            if mention.role is None and unit not in self.chain_of:
                self._add(unit, number)
        # With one slot to fill, ARG0 is the likeliest to be what UCCA left implicit.
        for number, mention, predicate in sorted(found, key=lambda item: item[1].role or ""):
            if mention.role and (unit := self._argument(predicate, number, mention.pronoun)):
                if mention.pronoun:
                    self.pronouns.setdefault(unit, mention.pronoun)
                self._add(unit, number)
        self.links += [pair[:2] for pair in structural_links(self.passage, self.owners)]
        self.links += list(self._reflexive_links())
        self.links += list(self._pronoun_links())
        groups = [part for group in join_pairs(self.links) for part in self._separate(group)]
        linked = {unit for group in groups if len(group) > 1 for unit in group}
        kept = [m for m in self.mentions if m in self.chosen or m.unit in linked]
        return build_layer(self.text, kept, groups)

    def _add(self, unit: Unit, chain: int) -> None:
        self.chain_of.setdefault(unit, chain)
        if unit in self.pronouns:
            self.chain_pronouns[chain].add(self.pronouns[unit])
        if (first := self.first_members.setdefault(chain, unit)) is not unit:
            self.links.append((first, unit))

    def _dependents(self, mention: Unit, categories: str = "AE") -> list[Unit]:
        """The mentions that take part in this one or modify it, by remote edges too."""
        children = (c for step in mention.head_path for c in step.children(categories, remote=True))
        units = (self.owners[child].unit for child in children if child in self.owners)
        return sorted((unit for unit in units if unit is not mention), key=lambda u: u.words[:1])

    def _argument(self, predicate: Unit, chain: int, pronoun: str | None) -> Unit | None:
        """The pronoun or implicit unit under a predicate that a chain's argument can be."""
        dependents = self._dependents(predicate)
        if any(self.chain_of.get(unit) == chain for unit in dependents):
            return None
        free = [unit for unit in dependents if unit not in self.chain_of]
        known = {pronoun} if pronoun else self.chain_pronouns[chain]
        choices = (
            *(
                u
                for u in free
                if self.pronouns.get(u) in (known or _REACH) and not self._is_reflexive(u)
            ),
            *(u for u in free if u.implicit),
            *(u for u in dependents if pronoun and self.pronouns.get(u) == pronoun),
        )
        return choices[0] if choices else None

    def _is_reflexive(self, unit: Unit) -> bool:
        return cues.head_word(self.passage, unit).endswith(("self", "selves"))

    def _reflexive_links(self) -> Iterator[Link]:
        """A reflexive Participant is the first other Participant of its scene."""
        for scene in (mention.unit for mention in self.mentions if mention.tag == SCENE):
            participants = self._dependents(scene, PARTICIPANT)
            for unit in participants[1:]:
                subject, pronoun = participants[0], self.pronouns.get(unit)
                if (
                    pronoun
                    and self._is_reflexive(unit)
                    and self.pronouns.get(subject, pronoun) == pronoun
                ):
                    yield subject, unit

    def _pronoun_links(self) -> Iterator[Link]:
        """An unlinked pronoun joins the last one like it or, with none in reach, the next."""
        linked = {unit for link in self.links for unit in link}
        series: dict[str, list[tuple[int, Unit]]] = defaultdict(list)
        for unit, pronoun in self.pronouns.items():
            series[pronoun].append((_position(unit), unit))
        sentences = self.text.sentence_index
        for pronoun, units in series.items():
            units.sort(key=lambda item: item[0])
            settled = units[0][1] in linked
            for (before, previous), (here, unit) in pairwise(units):
                near = sentences[here] - sentences[before] <= _REACH.get(pronoun, len(sentences))
                if near and not (settled and unit in linked):
                    yield previous, unit
                settled = unit in linked or (near and settled)

    def _separate(self, group: Sequence[Unit]) -> list[list[Unit]]:
        """Split off a conjunct from its coordination, and a negated scene from an affirmed one."""
        members: list[Candidate] = [self.owners[unit] for unit in sorted(group, key=_position)]
        conjuncts = {pair.unit for pair in coordination_conflicts(members)}
        members = [member for member in members if member.unit not in conjuncts]
        negated = {pair.unit for pair in negation_conflicts(self.passage, members)}
        parts: dict[bool, list[Unit]] = defaultdict(list)
        side = False
        for member in members:
            # A pronoun goes with the last scene before it.
            side = member.unit in negated if member.tag == SCENE else side
            parts[side].append(member.unit)
        return list(parts.values())


def _position(unit: Unit) -> int:
    """Where a unit starts. An implicit one starts with its parent."""
    return next((step.words[0] for step in (unit, *unit.ancestors()) if step.words), 0)
