"""From scores to a well-formed graph: one tree, some re-entrancies, and legal roles."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
import penman
from penman.types import Branch, Node

from ..graph import CharSpan
from ..graph.sentence_graph import Edge, Variable, turn_forward
from ..lexicon.frames import frame_roles
from ..lexicon.words import Word
from .aligner import node_spans
from .nodes import CONSTANT, Arc, NodeGraph, is_constant

REENTRANCY_THRESHOLD = 0.55
_NUMBERED = (":op", ":snt")
_CORE_ROLE = re.compile(r":ARG\d")


class Link(NamedTuple):
    """An edge that has no role yet."""

    parent: int
    child: int
    in_tree: bool


def choose_links(
    labels: list[str], parents: np.ndarray, edges: np.ndarray
) -> tuple[int, list[Link]]:
    """The top node, a greedy spanning tree and the likely further edges.

    Both arrays hold probabilities, shaped (child, 1 + parent); column 0 is the root.
    """
    constant = np.array([is_constant(label) for label in labels])
    top = int(np.where(constant, -1, parents[:, 0]).argmax())
    scores = np.where(constant, -1, parents[:, 1:] + 0.5 * edges[:, 1:])
    group, links, placed = list(range(len(labels))), [], {top}
    for position in np.argsort(-scores, axis=None, kind="stable").tolist():
        if len(placed) == len(labels):
            break
        child, parent = divmod(position, len(labels))
        if child not in placed and group[child] != group[parent]:
            placed.add(child)
            links.append(Link(parent, child, in_tree=True))
            old, new = group[child], group[parent]
            group = [new if member == old else member for member in group]
    closed = constant | np.array([label == "name" for label in labels])
    extra = np.where(closed[:, None] | closed, 0, edges[:, 1:])
    for parent, child, _ in links:
        extra[child, parent] = extra[parent, child] = 0
    likely = (extra + extra.T > REENTRANCY_THRESHOLD) & (extra > extra.T)
    links += [Link(int(p), int(c), in_tree=False) for c, p in np.argwhere(likely)]
    return top, links


def choose_roles(
    labels: list[str], links: list[Link], probabilities: np.ndarray, roles: list[str]
) -> list[Arc]:
    """Each link's likeliest role that its frame allows and that no surer link has taken.

    A tree link always gets a role. Any other is dropped if its best role is not free.
    """
    ranked = np.argsort(-probabilities, axis=1, kind="stable")
    sureness = probabilities.max(axis=1)
    taken: set[tuple[str, str]] = set()
    arcs = []
    for number in sorted(range(len(links)), key=lambda n: (not links[n].in_tree, -sureness[n])):
        parent, child, in_tree = links[number]
        for role in (roles[index] for index in ranked[number, : None if in_tree else 1]):
            source, forward, _ = turn_forward(Edge(str(parent), role, str(child)))
            if forward != role and is_constant(labels[child]):
                continue
            if _CORE_ROLE.fullmatch(forward):
                legal = frame_roles().get(labels[int(source)])
                if (source, forward) in taken or (legal and forward[1:] not in legal):
                    continue
                taken.add((source, forward))
            arcs.append(Arc(parent, role, child))
            break
        else:
            arcs += [Arc(parent, ":mod", child)] * in_tree
    return arcs


def write_graph(
    words: list[Word], anchors: list[int], labels: list[str], top: int, arcs: list[Arc]
) -> tuple[str, dict[Variable, CharSpan]]:
    """The graph in PENMAN, and the characters of each variable.

    The first arc into a node defines it. Nodes must be in the order of their words.
    """
    defining = {arc.child: arc for arc in reversed(arcs) if arc.child != top}
    children: dict[int, list[Arc]] = {}
    for arc in sorted(
        arcs, key=lambda arc: (not _CORE_ROLE.fullmatch(arc.role), arc.role, arc.child)
    ):
        children.setdefault(arc.parent, []).append(arc)
    variables: dict[int, Variable] = {}
    initials: Counter[str] = Counter()

    def variable(node: int) -> Variable:
        if node not in variables:
            initial = labels[node][0] if "a" <= labels[node][0] <= "z" else "x"
            initials[initial] += 1
            variables[node] = initial + (str(initials[initial]) if initials[initial] > 1 else "")
        return variables[node]

    def build(node: int) -> Node:
        name, branches = variable(node), list[Branch]([("/", labels[node])])
        numbers: Counter[str] = Counter()
        for arc in children.get(node, []):
            role, label = arc.role, labels[arc.child]
            if role in _NUMBERED:
                numbers[role] += 1
                role += str(numbers[role])
            if is_constant(label):
                branches.append((role, label.removeprefix(CONSTANT)))
            elif defining.get(arc.child) is not arc:
                branches.append((role, variable(arc.child)))
            elif label != "name" or arc.child in children or role != ":name":
                branches.append((role, build(arc.child)))
        return name, _distinct(branches)

    amr = penman.format(penman.Tree(build(top)), indent=4)
    in_order = NodeGraph(labels, sorted(arcs, key=lambda arc: arc.child), variables)
    return amr, node_spans(in_order, words, anchors)


def _distinct(branches: list[Branch]) -> list[Branch]:
    return [branch for number, branch in enumerate(branches) if branch not in branches[:number]]
