"""Smatch (Cai and Knight 2013), and document Smatch (Naseem et al. 2022)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..graph.checks import located
from ..graph.sentence_graph import Variable
from .document_structure import Membership, coreference_items, find_sentences, sentence_tops
from .score import Score
from .triples import NodeMap, Triples, count_matches, read_triples, shared_relations


@dataclass(frozen=True)
class DocumentSmatch:
    """Smatch, and the part of it that states coreference."""

    smatch: Score
    coreference: Score


def smatch(gold: Sequence[str], predicted: Sequence[str], *, wiki: bool = True) -> Score:
    """Compare PENMAN graphs pair by pair and sum the counts. ``wiki=False`` ignores ``:wiki``.

    Two graphs with a ``document`` root get document Smatch.
    """
    return document_smatch(gold, predicted, wiki=wiki).smatch


def document_smatch(
    gold: Sequence[str], predicted: Sequence[str], *, wiki: bool = True
) -> DocumentSmatch:
    """``smatch`` with the coreference subscore, to which only document graphs add."""
    total = coreference = Score()
    for pair in read_pairs(gold, predicted, wiki=wiki):
        comparison = Comparison(*pair)
        total += comparison.score()
        coreference += comparison.coreference_score()
    return DocumentSmatch(total, coreference)


def node_mapping(gold: str, predicted: str, *, wiki: bool = True) -> dict[Variable, Variable]:
    """Predicted variable to gold variable. Nodes that match no triple have no partner."""
    ours, theirs = read_triples(gold, wiki=wiki), read_triples(predicted, wiki=wiki)
    mapping = Comparison(ours, theirs).mapping
    related = {
        node
        for source, _, target in shared_relations(ours, theirs, mapping)
        for node in (source, target)
    }
    return {
        theirs.variables[image]: ours.variables[node]
        for node, image in sorted(mapping.items())
        if node in related or ours.labels[node] & theirs.labels[image]
    }


def read_pairs(
    gold: Sequence[str], predicted: Sequence[str], *, wiki: bool
) -> Iterator[tuple[Triples, Triples]]:
    """The triples of each pair. An error names the side and the graph's number."""
    if len(gold) != len(predicted):
        raise InputError(f"there are {len(gold)} gold graphs but {len(predicted)} predicted ones")

    def read(side: str, amrs: Sequence[str]) -> Iterator[Triples]:
        for number, amr in enumerate(amrs, 1):
            with located(f"{side} graph {number}"):
                yield read_triples(amr, wiki=wiki)

    return zip(read("gold", gold), read("predicted", predicted), strict=True)


class Comparison:
    """Two graphs under the best mapping of gold nodes to predicted nodes."""

    def __init__(self, gold: Triples, predicted: Triples) -> None:
        self.gold, self.predicted = gold, predicted
        tops = [sentence_tops(gold), sentence_tops(predicted)]
        self.is_document = all(tops)
        roles = sorted({(len(role), role) for side in tops for role, _ in side})
        numbers = {role: number for number, (_, role) in enumerate(roles, 1)}
        self.memberships = [
            find_sentences(graph, numbers) if self.is_document else Membership.undivided(graph)
            for graph in (gold, predicted)
        ]
        self.mapping = self._search()

    def score(self) -> Score:
        """The share of all triples that match."""
        matched = count_matches(self.gold, self.predicted, self.mapping)
        return Score.of_counts(matched, gold=len(self.gold), predicted=len(self.predicted))

    def coreference_score(self) -> Score:
        """The share of the triples that state coreference, and do so on both sides."""
        if not self.is_document:
            return Score()
        gold, predicted = self.gold, self.predicted
        our_nodes, our_relations = coreference_items(gold, self.memberships[0])
        their_nodes, their_relations = coreference_items(predicted, self.memberships[1])
        matched = sum(
            node in our_nodes and gold.concepts[node] == predicted.concepts[image]
            for node, image in self.mapping.items()
        ) + sum(
            relation in our_relations and image in their_relations
            for relation, image in shared_relations(gold, predicted, self.mapping).items()
        )
        return Score.of_counts(
            matched,
            gold=len(our_nodes) + len(our_relations),
            predicted=len(their_nodes) + len(their_relations),
        )

    def _search(self) -> NodeMap:
        gold, predicted = self.gold, self.predicted
        if gold.labels == predicted.labels and gold.relations.keys() == predicted.relations.keys():
            return {node: node for node in range(len(gold.labels))}
        # Imported here because the search needs numpy and scipy.
        from .candidates import blocks, pose_problem
        from .search import solve

        return solve(pose_problem(gold, predicted, *self.memberships), blocks(self.memberships[0]))
