"""Resolvers that need no training."""

from collections.abc import Callable, Hashable

from ..graph import Chain, Document, Mention
from ..graph.chains import join_pairs
from ..graph.concepts import FIRST_AND_SECOND_PERSON
from .nodes import DocumentNodes, Node

_PEOPLE = {"person": {"he", "she"}, "man": {"he"}, "boy": {"he"}, "woman": {"she"}, "girl": {"she"}}
_THIRD_PERSON = ("he", "she", "it", "they")


def equal_entities(document: Document) -> list[Chain]:
    """The rules of Liu et al. (2015): named entities and dates merge when they are identical."""

    def key(node: Node) -> Hashable:
        if node.concept == "date-entity" and node.constants:
            return tuple(sorted(node.constants))
        return node.name and (node.concept, node.name)

    return join_pairs(_equal_pairs(DocumentNodes(document).nodes, key))


def names_and_pronouns(document: Document) -> list[Chain]:
    """Equal names merge, and a pronoun takes the nearest earlier node that agrees with it."""

    def key(node: Node) -> Hashable:
        if node.concept in FIRST_AND_SECOND_PERSON:
            return node.concept, node.voice.speaker
        return node.name and node.name.lower()

    nodes = DocumentNodes(document)
    pairs = _equal_pairs(nodes.nodes, key)
    latest: dict[str, Mention] = {}
    for node in nodes.nodes:
        if node.concept in latest:
            pairs.append((latest[node.concept], node.mention))
        word = nodes.words[node.words[-1]].text if node.words else ""
        latest |= dict.fromkeys(_agreeing_pronouns(node, word), node.mention)
    return join_pairs(pairs)


BASELINES = {"equal-entities": equal_entities, "names-and-pronouns": names_and_pronouns}


def _equal_pairs(
    nodes: list[Node], key: Callable[[Node], Hashable]
) -> list[tuple[Mention, Mention]]:
    firsts: dict[Hashable, Mention] = {}
    pairs = [(firsts.setdefault(key(n), n.mention), n.mention) for n in nodes if key(n)]
    return [(first, mention) for first, mention in pairs if first != mention]


def _agreeing_pronouns(node: Node, word: str) -> set[str]:
    if node.concept in _THIRD_PERSON:
        return {node.concept}
    if node.name:
        return _PEOPLE.get(node.concept, {"it"})
    if word.lower() in (
        node.concept + "s",
        node.concept + "es",
        "people",
        "men",
        "women",
        "children",
    ):
        return {"they"} if node.concept.isalpha() else set()
    return _PEOPLE.get(node.concept, set())
