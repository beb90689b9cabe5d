"""The sub-scores of Damonte et al. (2017), which show what kind of error a parser makes."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from .score import Score
from .smatch import Comparison, read_pairs
from .triples import CONCEPT, TOP, Label, Relation, Triples

_SENSE = re.compile(r"-\d\d+$")
_CORE_ROLE = re.compile(r":arg\d+")


def smatch_subscores(
    gold: Sequence[str], predicted: Sequence[str], *, wiki: bool = True
) -> dict[str, Score]:
    """Score sentence graphs on each aspect alone, summed over the pairs.

    The keys are ``concepts``, ``names``, ``negation``, ``reentrancies``, ``roles``,
    ``unlabelled`` and ``no_senses``.
    """
    totals = dict.fromkeys([*_CONCEPT_SETS, *_VIEWS], Score())
    for ours, theirs in read_pairs(gold, predicted, wiki=wiki):
        for name, select in _CONCEPT_SETS.items():
            totals[name] += Score.of_sets(select(ours), select(theirs))
        for name, view in _VIEWS.items():
            totals[name] += Comparison(view(ours), view(theirs)).score()
    return totals


def _named(graph: Triples) -> set[str]:
    return {graph.concepts[source] for source, role, _ in graph.relations if role == ":name"}


def _negated(graph: Triples) -> set[str]:
    return {
        concept
        for concept, labels in zip(graph.concepts, graph.labels, strict=True)
        if (":polarity", "-") in labels
    }


def _reentrancies(graph: Triples) -> Triples:
    parents = Counter(relation.target for relation in graph.relations)
    return _subgraph(graph, lambda relation: parents[relation.target] > 1)


def _core_roles(graph: Triples) -> Triples:
    return _subgraph(graph, lambda relation: bool(_CORE_ROLE.fullmatch(relation.role)))


def _subgraph(graph: Triples, keep: Callable[[Relation], bool]) -> Triples:
    """Some relations, and the concepts at their ends."""
    relations = {relation: how for relation, how in graph.relations.items() if keep(relation)}
    ends = {node for source, _, target in relations for node in (source, target)}
    labels = [
        {(CONCEPT, concept)} if node in ends else set()
        for node, concept in enumerate(graph.concepts)
    ]
    return replace(graph, labels=labels, relations=relations)


def _unlabelled(graph: Triples) -> Triples:
    def without_role(label: Label) -> Label:
        return label if label == TOP or label[0] == CONCEPT else (":", label[1])

    return replace(
        graph,
        labels=[set(map(without_role, labels)) for labels in graph.labels],
        relations={relation._replace(role=":"): how for relation, how in graph.relations.items()},
    )


def _without_senses(graph: Triples) -> Triples:
    concepts = [_SENSE.sub("-01", concept) for concept in graph.concepts]
    labels = [
        labels - {(CONCEPT, old)} | {(CONCEPT, new)}
        for labels, old, new in zip(graph.labels, graph.concepts, concepts, strict=True)
    ]
    return replace(graph, concepts=concepts, labels=labels)


_CONCEPT_SETS: dict[str, Callable[[Triples], set[str]]] = {
    "concepts": lambda graph: set(graph.concepts),
    "names": _named,
    "negation": _negated,
}
_VIEWS: dict[str, Callable[[Triples], Triples]] = {
    "reentrancies": _reentrancies,
    "roles": _core_roles,
    "unlabelled": _unlabelled,
    "no_senses": _without_senses,
}
