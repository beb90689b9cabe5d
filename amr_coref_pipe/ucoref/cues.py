"""What the English words of a unit say about it. Where the words are hidden, no cue fires."""

from ..graph.concepts import PRONOUNS
from .passage import Passage, Unit

DEMONSTRATIVES = frozenset(["this", "that", "these", "those"])
ARTICLES = frozenset(["a", "an", "the"])
POSSESSIVES = frozenset(["my", "your", "his", "her", "its", "our", "their"])
DEFINITE_MARKS = DEMONSTRATIVES | POSSESSIVES | {"the"}

_NEGATIONS = frozenset(["not", "n't", "nt", "no", "never", "cannot", "neither", "nor"])
_COPULAS = frozenset(["be", "am", "is", "are", "was", "were", "been", "being", "'s", "'m", "'re"])


def words(passage: Passage, unit: Unit) -> list[str]:
    """The unit's words in lower case."""
    return [passage.terminals[position].text.lower().replace("’", "'") for position in unit.words]


def head_word(passage: Passage, unit: Unit) -> str:
    """The minimum span in lower case. It may be several words, or none."""
    return " ".join(words(passage, unit.head))


def personal_pronoun(passage: Passage, unit: Unit) -> str | None:
    """``he`` for a unit headed by *him* or *his*, and so on."""
    word = head_word(passage, unit)
    return None if word in DEMONSTRATIVES or unit.head.outgoing else PRONOUNS.get(word)


def is_name(passage: Passage, unit: Unit) -> bool:
    """Whether the head is capitalised, and no pronoun."""
    head = unit.head.words
    capital = bool(head) and passage.terminals[head[0]].text[:1].isupper()
    return capital and head_word(passage, unit) not in PRONOUNS


def is_copula(passage: Passage, unit: Unit) -> bool:
    """Whether the unit is a form of *be*."""
    return head_word(passage, unit) in _COPULAS


def is_negated(passage: Passage, scene: Unit) -> bool:
    """Whether a negation modifies the scene, if only by a remote edge."""
    modifiers = (
        words(passage, child)
        for unit in scene.head_path
        for child in unit.children("DT", remote=True)
    )
    return any(
        not _NEGATIONS.isdisjoint(modifier[:2]) and modifier[-1] != "only" for modifier in modifiers
    )


def is_disjunction(passage: Passage, unit: Unit) -> bool:
    """Whether *or* joins the Centers or parallel scenes of the unit."""
    connectors = {head_word(passage, child) for child in unit.children("NL")}
    joined = len(unit.children("CH", remote=True)) > 1
    return joined and "and" not in connectors and not connectors.isdisjoint(["or", "nor"])
