"""A graph as the triples that Smatch counts."""

from dataclasses import dataclass
from typing import NamedTuple

from ..graph.sentence_graph import Edge, Variable, read_graph, turn_forward, unquote

Node = int
NodeMap = dict[Node, Node]
Label = tuple[str, str]

CONCEPT = "/"
TOP: Label = ("", "top")


class Relation(NamedTuple):
    """An edge between two nodes, in lower case and under its uninverted role."""

    source: Node
    role: str
    target: Node


@dataclass(frozen=True)
class Triples:
    """Nodes are numbered as written, so the top is 0.

    ``labels`` holds each node's concept, attributes and top mark. ``relations`` tells of each
    relation whether it was written inverted.
    """

    variables: list[Variable]
    concepts: list[str]
    labels: list[set[Label]]
    relations: dict[Relation, bool]

    def __len__(self) -> int:
        return sum(map(len, self.labels)) + len(self.relations)


def read_triples(amr: str, *, wiki: bool = True) -> Triples:
    """Read PENMAN. Case, quotes, alignment marks and repeated triples are dropped."""
    graph = read_graph(amr)
    nodes = {variable: node for node, variable in enumerate(graph.concepts)}
    concepts = [unquote(concept).lower() for concept in graph.concepts.values()]
    labels = [{(CONCEPT, concept)} for concept in concepts]
    labels[0].add(TOP)
    for source, role, value in graph.attributes:
        if wiki or role.lower() != ":wiki":
            labels[nodes[source]].add((role.lower(), unquote(value).lower()))
    relations: dict[Relation, bool] = {}
    for written in graph.written_edges:
        source, role, target = turn_forward(
            Edge(written.source, written.role.lower(), written.target)
        )
        if role == ":mod":
            source, role, target = target, ":domain", source
        relation = Relation(nodes[source], role, nodes[target])
        relations[relation] = relations.get(relation, False) or source != written.source
    return Triples(list(nodes), concepts, labels, relations)


def shared_relations(
    gold: Triples, predicted: Triples, mapping: NodeMap
) -> dict[Relation, Relation]:
    """Each gold relation that the mapping matches, with its predicted partner."""
    images = {
        relation: Relation(mapping[relation.source], relation.role, mapping[relation.target])
        for relation in gold.relations
        if relation.source in mapping and relation.target in mapping
    }
    return {relation: image for relation, image in images.items() if image in predicted.relations}


def count_matches(gold: Triples, predicted: Triples, mapping: NodeMap) -> int:
    """How many triples agree when gold nodes are mapped to predicted ones."""
    labels = sum(
        len(gold.labels[node] & predicted.labels[image]) for node, image in mapping.items()
    )
    return labels + len(shared_relations(gold, predicted, mapping))
