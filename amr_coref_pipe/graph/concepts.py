"""The classes of concept that decide how a chain is merged."""

import re
from collections.abc import Iterable

# From the most telling to the least. Quantifiers such as `most` and `nobody` are left out:
# dropping one would change what the sentence says.
_RANKED_PRONOUNS = """
    i we you he she that this these those it they one
    someone somebody something anyone anybody anything whoever whomever whatever whichever
"""

# AMR's named-entity types in three tiers: specific, general, and the two that say least.
_ENTITY_TYPES = """
    city city-district county state province territory country local-region country-region
    world-region continent ocean sea lake river gulf bay strait canal peninsula mountain volcano
    valley canyon island desert forest moon planet star constellation
    company government-organization military criminal-organization political-party market-sector
    school university research-institute team league
    airport station port tunnel bridge road railway-line building theater museum palace hotel
    worship-place market sports-facility park zoo amusement-park
    ship aircraft aircraft-type spaceship car-make picture music show broadcast-program
    book newspaper magazine journal
    earthquake war conference festival natural-disaster incident
    family animal language nationality ethnic-group regional-group religious-group
    political-movement award law court-decision treaty music-key musical-note food-dish
    writing-script variable program
    molecular-physical-entity small-molecule protein protein-family protein-segment amino-acid
    macro-molecular-complex enzyme nucleic-acid pathway gene dna-sequence cell cell-line species
    taxon disease medical-condition

    publication work-of-art vehicle game product facility organization location natural-object
    event

    person thing
"""

_PRONOUN_FORMS = {
    "i": "i me my mine myself",
    "we": "we us our ours ourselves",
    "you": "you your yours yourself yourselves u ya thou thee thy",
    "he": "he him his himself",
    "she": "she her hers herself",
    "it": "it its itself",
    "they": "they them their theirs themselves",
    "this": "this these",
    "that": "that those",
}
PRONOUNS = {form: concept for concept, forms in _PRONOUN_FORMS.items() for form in forms.split()}
"""The concept of each pronoun word."""
FIRST_AND_SECOND_PERSON = ("i", "we", "you")
SENSE = re.compile(r"-\d\d$")

_PRONOUN_RANKS = {concept: rank for rank, concept in enumerate(_RANKED_PRONOUNS.split())}
_TYPE_RANKS = {concept: rank for rank, concept in enumerate(_ENTITY_TYPES.split())}


def is_pronoun(concept: str) -> bool:
    """Whether a node of this concept only points to something else."""
    return concept in _PRONOUN_RANKS


def joint_pronoun(pronouns: Iterable[str]) -> str:
    """The concept for a chain that holds nothing but these pronouns."""
    distinct = set(pronouns)
    if len(distinct) > 1 and distinct & {"i", "you"}:
        return "interlocutor-entity"
    return min(distinct, key=_PRONOUN_RANKS.__getitem__)


def type_rank(concept: str) -> int:
    """Lower for a more specific entity type, and highest for a concept that is not one."""
    return _TYPE_RANKS.get(concept, len(_TYPE_RANKS))
