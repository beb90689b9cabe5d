"""Which sentences each node of a document graph is in, and which triples state coreference."""

import re
from collections import deque
from dataclasses import dataclass
from graphlib import TopologicalSorter

from .triples import Node, Relation, Triples

_SENTENCE_ROLE = re.compile(r":snt\d+")
_BRIDGING_ROLES = (":part", ":subset")
_CHAIN_CONCEPTS = ("coref-entity", "implicit-role")
_MAX_NEAREST = 8


@dataclass(frozen=True)
class Membership:
    """For each node, all its sentences as bits, and the few whose tops are nearest.

    Number 0 stands for the root and whatever else no sentence reaches.
    """

    bits: list[int]
    nearest: list[list[int]]

    @classmethod
    def undivided(cls, graph: Triples) -> "Membership":
        """The membership under which any node may map to any other."""
        return cls([1] * len(graph.concepts), [[0]] * len(graph.concepts))


def sentence_tops(graph: Triples) -> list[tuple[str, Node]]:
    """The ``:sntN`` roles of a ``document`` root, with their targets. Other graphs have none."""
    if graph.concepts[0] != "document":
        return []
    return [
        (role, target)
        for source, role, target in graph.relations
        if source == 0 and _SENTENCE_ROLE.fullmatch(role)
    ]


def find_sentences(graph: Triples, numbers: dict[str, int]) -> Membership:
    """A node is in each sentence whose top reaches it. ``numbers`` numbers the roles from 1."""
    tops = sorted((numbers[role], top) for role, top in sentence_tops(graph))
    steps = _steps(graph)
    nearest: list[list[int]] = [[] for _ in steps]
    queue = deque(tops)
    while queue:
        sentence, node = queue.popleft()
        if len(nearest[node]) < _MAX_NEAREST and sentence not in nearest[node]:
            nearest[node].append(sentence)
            queue.extend((sentence, following) for following in steps[node])
    bits = [reached or 1 for reached in _reach(steps, tops)]
    return Membership(bits, [sentences or [0] for sentences in nearest])


def _steps(graph: Triples) -> list[list[Node]]:
    """The nodes that each node leads to."""
    steps: list[list[Node]] = [[] for _ in graph.concepts]
    for (source, role, target), inverted in graph.relations.items():
        if 0 in (source, target):
            continue
        if role != ":coref":
            steps[source].append(target)
        if inverted or role == ":coref" or role in _BRIDGING_ROLES:
            steps[target].append(source)
    return steps


def _reach(steps: list[list[Node]], tops: list[tuple[int, Node]]) -> list[int]:
    """Pass the sentences' bits down the graph once, with each cycle taken as one node."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    sources = [node for node, following in enumerate(steps) for _ in following]
    targets = [target for following in steps for target in following]
    matrix = coo_array(([1] * len(sources), (sources, targets)), shape=(len(steps), len(steps)))
    groups = connected_components(matrix, connection="strong")[1].tolist()
    parents: dict[int, list[int]] = {group: [] for group in groups}
    for source, target in zip(sources, targets, strict=True):
        if groups[source] != groups[target]:
            parents[groups[target]].append(groups[source])
    bits = dict.fromkeys(groups, 0)
    for sentence, top in tops:
        bits[groups[top]] |= 1 << sentence
    for group in TopologicalSorter(parents).static_order():
        for parent in parents[group]:
            bits[group] |= bits[parent]
    return [bits[group] for group in groups]


def coreference_items(graph: Triples, membership: Membership) -> tuple[set[Node], set[Relation]]:
    """The nodes whose concept triple the coreference subscore counts, and its relations."""
    bits = membership.bits
    chain_nodes = {node for node, name in enumerate(graph.concepts) if name in _CHAIN_CONCEPTS}
    foreign_parents: dict[Node, set[int]] = {}
    for source, _, target in graph.relations:
        if bits[target].bit_count() > 1 and bits[source] != bits[target]:
            foreign_parents.setdefault(target, set()).add(bits[source])
    meeting_points = chain_nodes | {node for node, sets in foreign_parents.items() if len(sets) > 1}
    return chain_nodes, {
        relation
        for relation in graph.relations
        if relation.target in meeting_points
        or relation.role == ":coref"
        or (relation.role in _BRIDGING_ROLES and bits[relation.source] != bits[relation.target])
    }
