"""A graph as the parser and the aligner see it: a list of labels, in which constants are nodes."""

from dataclasses import dataclass
from typing import NamedTuple

from ..graph.sentence_graph import SentenceGraph, Variable

# A concept cannot start with a bracket, so this keeps the constant `expressive` from the concept.
CONSTANT = "("


class Arc(NamedTuple):
    """An edge between two nodes, as written in PENMAN."""

    parent: int
    role: str
    child: int


@dataclass
class NodeGraph:
    """Labels, edges between their indices, and the variable of each node that has one."""

    labels: list[str]
    arcs: list[Arc]
    variables: dict[int, Variable]


def is_constant(label: str) -> bool:
    """Whether a label stands for a constant."""
    return label.startswith(CONSTANT)


def to_nodes(graph: SentenceGraph) -> NodeGraph:
    """The graph without its ``:wiki`` links. Node 0 is the top."""
    index = {variable: number for number, variable in enumerate(graph.concepts)}
    labels = list(graph.concepts.values())
    arcs = [Arc(index[source], role, index[target]) for source, role, target in graph.written_edges]
    for source, role, value in graph.attributes:
        if role != ":wiki":
            arcs.append(Arc(index[source], role, len(labels)))
            labels.append(CONSTANT + value)
    return NodeGraph(labels, arcs, dict(enumerate(index)))


def name_parts(graph: NodeGraph) -> dict[int, list[int]]:
    """The constants that spell each name, under the ``name`` node and under the named node."""
    parts: dict[int, list[int]] = {}
    for parent, role, child in graph.arcs:
        spells = role.startswith(":op") and is_constant(graph.labels[child])
        if spells and graph.labels[parent] == "name":
            parts.setdefault(parent, []).append(child)
    for parent, role, child in graph.arcs:
        if role == ":name" and child in parts:
            parts.setdefault(parent, parts[child])
    return parts
