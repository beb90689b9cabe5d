"""Which units are mentions, and which may be: section 3 of Prange et al. (2019)."""

from typing import Literal, NamedTuple

from . import cues
from .passage import Passage, Unit

SCENE, PARTICIPANT = "Scene", "A"
_OPTIONAL = "TERQD"

Status = Literal["mention", "candidate", "disjunction"]


class Candidate(NamedTuple):
    """A unit that stands for itself and for each head below it.

    A ``mention`` always refers, a ``candidate`` needs a decision, and a ``disjunction`` never
    refers as a whole. ``whole`` is the multi-Center unit of which this is one Center.
    """

    unit: Unit
    tag: str
    status: Status
    whole: Unit | None = None


def find_candidates(passage: Passage) -> list[Candidate]:
    """Every unit that is or may be a mention, outer ones first."""
    found: list[Candidate] = []
    # Both hold the status that a unit has before the rule for disjunctions applies.
    owners: dict[Unit, Candidate] = {}
    centers: dict[Unit, Candidate] = {}
    for unit in passage.units.values():
        if unit in owners or not (candidate := _classify(passage, unit, centers.get(unit))):
            continue
        path = _own_path(passage, unit)
        owners |= dict.fromkeys(path, candidate)
        if len(path[-1].children("C", remote=True)) > 1:
            centers |= dict.fromkeys(path[-1].children("C"), candidate)
        if not any(step.is_scene for step in path) and cues.is_disjunction(passage, path[-1]):
            candidate = candidate._replace(status="disjunction")
        found.append(candidate)
    return found


def by_unit(candidates: list[Candidate]) -> dict[Unit, Candidate]:
    """The candidate that each unit stands for: itself, or the one that it is the head of."""
    owners: dict[Unit, Candidate] = {}
    for candidate in candidates:
        path = candidate.unit.head_path
        implicit_heads = [head for head in path[-1].children("PS") if head.implicit]
        owners |= dict.fromkeys(path + implicit_heads, candidate)
    return owners


def passes_category_filter(unit: Unit) -> bool:
    """Whether Table 1 counts the unit as a candidate. Only an edge's first category matters."""
    return any(edge.categories[0] in ("P", "S") for edge in unit.outgoing) or any(
        edge.categories[0] in (PARTICIPANT, *_OPTIONAL) for edge in unit.incoming
    )


def is_relational_noun(unit: Unit) -> bool:
    """Whether the unit is both the main relation of a scene and its Participant, as *teacher*."""
    return PARTICIPANT in unit.categories and not unit.categories.isdisjoint("PS")


def is_predication(passage: Passage, scene: Unit) -> bool:
    """Whether a relational noun is said of someone, as in *she is a teacher*.

    Such a scene is referred to and not merely evoked, so it and the noun are two mentions.
    """
    if scene.head_child is None or not is_relational_noun(scene.head_child):
        return False
    if "H" in scene.categories and len(set(scene.children(PARTICIPANT, remote=True))) > 1:
        return True
    return any(cues.is_copula(passage, child) for child in scene.children("F"))


def _own_path(passage: Passage, unit: Unit) -> list[Unit]:
    path = [unit]
    while (child := path[-1].head_child) and not is_predication(passage, path[-1]):
        path.append(child)
    return path


def _classify(passage: Passage, unit: Unit, whole: Candidate | None) -> Candidate | None:
    path = _own_path(passage, unit)
    inside = whole.unit if whole else None
    roles = _roles(unit)
    if not (unit.is_scene or whole or roles & {PARTICIPANT, *_OPTIONAL}):
        return None
    if unit.is_scene and not (len(path) > 1 and is_relational_noun(path[1])):
        return Candidate(unit, SCENE, "mention", inside)
    if any(PARTICIPANT in _roles(step) for step in path):
        return Candidate(unit, PARTICIPANT, "mention", inside)
    if any(step.is_scene for step in path):
        return Candidate(unit, SCENE, "mention", inside)
    if whole:
        return Candidate(unit, "C" if whole.tag == SCENE else whole.tag, whole.status, inside)
    tag = next(category for category in _OPTIONAL if category in roles)
    return Candidate(unit, tag, "candidate")


def _roles(unit: Unit) -> set[str]:
    return {category for edge in unit.incoming for category in edge.categories}
