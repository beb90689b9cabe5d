"""What appendix A.2 of the paper says must corefer, and what must not."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from . import cues
from .candidates import SCENE, Candidate, is_predication, is_relational_noun
from .decisions import apposed_to, relativized
from .passage import Passage, Unit


class Pair(NamedTuple):
    """Two mentions, and what the first is to the second, such as ``an appositive of``."""

    unit: Unit
    other: Unit
    relation: str


def structural_links(passage: Passage, mentions: Mapping[Unit, Candidate]) -> Iterator[Pair]:
    """The mentions that corefer by their construction. ``mentions`` comes from ``by_unit``."""
    for unit, candidate in mentions.items():
        if candidate.unit is not unit:
            continue
        subject, predicate = _equated(passage, unit) or (None, None)
        for first, second, relation in (
            (unit, apposed_to(passage, unit), "an appositive of"),
            (unit, relativized(passage, unit), "the relative pronoun of"),
            (predicate, subject, "equated with"),
        ):
            if first and second and first in mentions and second in mentions:
                yield Pair(mentions[first].unit, mentions[second].unit, relation)


def coordination_conflicts(referent: Sequence[Candidate]) -> Iterator[Pair]:
    """The Centers of a referent that also holds their whole, or another Center of it."""
    units = {candidate.unit for candidate in referent}
    conjuncts: dict[Unit, Unit] = {}
    for unit, _, _, whole in referent:
        if whole and whole in units:
            yield Pair(unit, whole, "one Center of")
        elif whole and conjuncts.setdefault(whole, unit) is not unit:
            yield Pair(unit, conjuncts[whole], "coordinated with")


def negation_conflicts(passage: Passage, referent: Sequence[Candidate]) -> Iterator[Pair]:
    """The negated scenes of a referent that also holds an affirmed one."""
    negated = {c.unit: cues.is_negated(passage, c.unit) for c in referent if c.tag == SCENE}
    if affirmed := next((scene for scene in negated if not negated[scene]), None):
        yield from (Pair(s, affirmed, "the negation of") for s in negated if negated[s])


def _equated(passage: Passage, scene: Unit) -> tuple[Unit, Unit] | None:
    """The two sides of *Ada is the winner* or *Ada is a teacher*, but not of *Ada is a star*."""
    main = scene.head_child
    if main is None or not scene.is_scene or scene.children("D"):
        return None
    sides = [side for side in scene.children("A", remote=True) if side.words and side is not main]
    sides.sort(key=lambda side: side.words[0])
    if is_predication(passage, scene):
        # In "he is my friend" the possessor is a Participant too; "it is mine" equates nothing.
        named = sides and not cues.personal_pronoun(passage, main)
        return (sides[0], main) if named and not cues.is_negated(passage, scene) else None
    if len(sides) != 2 or not cues.is_copula(passage, main) or cues.is_negated(passage, scene):
        return None
    predicate = sides[1]
    if predicate.children("R"):
        return None
    definite = cues.words(passage, predicate)[0] in cues.DEFINITE_MARKS
    definite = definite or (cues.is_name(passage, predicate) and not predicate.is_scene)
    relational = any(map(is_relational_noun, predicate.head_path))
    return (sides[0], predicate) if definite or relational else None
