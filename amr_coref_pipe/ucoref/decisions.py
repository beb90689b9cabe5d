"""Rules for the candidates that appendix A.1 of the paper leaves to an annotator."""

from typing import NamedTuple

from . import cues
from .candidates import Candidate, is_relational_noun
from .passage import Passage, Unit

_FREQUENCY_OR_DURATION = frozenset(
    """always never ever often sometimes usually seldom rarely frequently occasionally constantly
    regularly daily weekly monthly yearly once twice again times every each for throughout long
    forever briefly suddenly still already yet""".split()  # noqa: SIM905
)
_RELATIVE_PRONOUNS = frozenset(["who", "whom", "whose", "which"])
_RELATIVE_WORDS = _RELATIVE_PRONOUNS | {"that", "where", "when"}
_TITLES = frozenset(
    """mr mrs ms miss dr sir lord lady king queen prince princess president professor senator
    captain general judge""".split()  # noqa: SIM905
)
_SETS_OFF = frozenset([",", "(", "-LRB-", "--", "—", "–"])


class Partitive(NamedTuple):
    """In a flat *one of the 5 books*, ``part`` is *one* and ``number`` is *5*."""

    part: Unit
    number: Unit | None


def choose_mentions(passage: Passage, candidates: list[Candidate]) -> list[Candidate]:
    """The mentions, and those candidates that refer whether or not anything points back to them."""
    referring: set[Unit] = set()
    for candidate in candidates:
        if candidate.status == "mention" or (
            candidate.whole in referring if candidate.whole else _refers(passage, candidate)
        ):
            referring.add(candidate.unit)
    return [c for c in candidates if c.unit in referring and c.status != "disjunction"]


def may_be_referred_to(passage: Passage, candidate: Candidate) -> bool:
    """Whether a link is enough to make it a mention, as with a noun modifier or secondary verb."""
    determiner = cues.head_word(passage, candidate.unit) in cues.DEMONSTRATIVES | cues.ARTICLES
    return candidate.status == "candidate" and candidate.tag in ("E", "D") and not determiner


def _refers(passage: Passage, candidate: Candidate) -> bool:
    unit = candidate.unit
    words = cues.words(passage, unit)
    match candidate.tag:
        case "T":
            return _FREQUENCY_OR_DURATION.isdisjoint(words)
        case "E":
            possessor = cues.personal_pronoun(passage, unit)
            return bool(_has_relator(unit) or possessor or apposed_to(passage, unit))
        case "R":
            return " ".join(words) in _RELATIVE_PRONOUNS or bool(relativized(passage, unit))
        case "Q":
            found = unit.parent and partitive(passage, unit.parent)
            return bool(found and found.number is unit)
        case "D":
            # "for another reason" refers, and "in general" does not.
            return _has_relator(unit) and len(words) > 2
    # A disjunction of Participants, whose alternatives refer.
    return True


def _has_relator(unit: Unit) -> bool:
    return any(step.children("R") for step in unit.head_path)


def relativized(passage: Passage, pronoun: Unit) -> Unit | None:
    """The unit whose relative clause this pronoun opens."""
    word = cues.head_word(passage, pronoun)
    if word not in _RELATIVE_WORDS:
        return None
    clause = next((unit for unit in pronoun.ancestors() if "E" in unit.categories), None)
    if not (clause and clause.parent) or pronoun.head.words[0] not in clause.words[:2]:
        return None
    if not (clause.is_scene or clause.children("H")):
        return None
    if word == "that" and "R" in pronoun.categories:
        # "the fact that he left" has no gap, and so no remote edge to the noun.
        sources = (e.parent for unit in clause.parent.head_path for e in unit.incoming if e.remote)
        if not any(clause in (source, *source.ancestors()) for source in sources):
            return None
    return clause.parent


def apposed_to(passage: Passage, unit: Unit) -> Unit | None:
    """The unit of which this Elaborator is an appositive or a title."""
    parent = unit.parent
    center = parent.head_child if parent and "E" in unit.categories else None
    if not (center and center.words and unit.words) or _has_relator(unit):
        return None
    relational = any(map(is_relational_noun, unit.head_path[1:]))
    if cues.personal_pronoun(passage, unit) or (unit.is_scene and not relational):
        return None
    described = cues.words(passage, unit)[0] in cues.ARTICLES | cues.POSSESSIVES
    described = described and len(unit.words) > 1
    if unit.words[0] < center.words[0]:
        title = relational or described or cues.head_word(passage, unit).rstrip(".") in _TITLES
        return parent if title and cues.is_name(passage, center) else None
    set_off = passage.terminals[unit.words[0] - 1].text in _SETS_OFF
    if cues.is_name(passage, center):
        # Two names, as in "Paris, Texas", are two things.
        return parent if relational or described else None
    return parent if cues.is_name(passage, unit) or (set_off and described) else None


def partitive(passage: Passage, unit: Unit) -> Partitive | None:
    """The Quantities of a unit that picks some members from a known set, under one Center."""
    quantities = sorted((q for q in unit.children("Q") if q.words), key=lambda q: q.words[0])
    if not quantities or unit.is_scene or unit.head_child is None:
        return None
    part = quantities[0]
    rest = cues.words(passage, unit)[unit.words.index(part.words[-1]) + 1 :]
    known = cues.DEFINITE_MARKS | {"them", "us", "you"}
    if len(rest) < 2 or rest[0] != "of" or rest[1] not in known:
        return None
    if cues.head_word(passage, part) in ("all", "both", "each"):
        return None
    return Partitive(part, quantities[1] if len(quantities) > 1 else None)
