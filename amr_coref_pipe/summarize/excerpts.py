"""What a summary takes from one sentence, and the graph of that."""

import re
from collections.abc import Callable, Collection
from itertools import count
from typing import NamedTuple

import penman
from penman.types import Branch, Node

from ..graph import Mention
from ..graph.concepts import is_pronoun
from ..graph.sentence_graph import SentenceGraph, Variable
from .outline import Outline

_DESCRIBING_ROLE = re.compile(r":(?:name|wiki|op\d+)")


class Excerpt(NamedTuple):
    """The words and the graph that are kept of a sentence, whose number counts from 0."""

    sentence: int
    text: str
    amr: str


def excerpt_graph(
    outline: Outline, number: int, kept: Collection[Variable], replaced: Collection[Variable]
) -> str:
    """A sentence's graph with only the kept nodes. A replaced pronoun becomes its referent."""
    graph = outline.document.sentences[number].graph
    free = (name for n in count(1) if (name := f"x{n}") not in graph.concepts)

    def subtree(variable: Variable) -> Node:
        branches: list[Branch] = [("/", graph.concepts[variable])]
        if variable in replaced:
            branches = _referent(outline, Mention(number, variable), free.__next__) or branches
        for edge in graph.branches:
            if edge.source == variable and (edge.target in kept or edge in graph.attributes):
                defines = graph.definitions.get(edge.target) == edge
                branches.append((edge.role, subtree(edge.target) if defines else edge.target))
        return variable, branches

    top = subtree(graph.top)
    return penman.format(penman.Tree(_without_loose_ends(top, graph)), indent=None)


def _without_loose_ends(top: Node, graph: SentenceGraph) -> Node:
    """Drop the references to a kept node that was written out under one that is gone."""
    nodes = penman.Tree(top).nodes()
    gone = graph.concepts.keys() - {variable for variable, _ in nodes}
    for _, branches in nodes:
        branches[1:] = [b for b in branches[1:] if isinstance(b[1], tuple) or b[1] not in gone]
    return top


def _referent(outline: Outline, pronoun: Mention, new_name: Callable[[], str]) -> list[Branch]:
    """The concept and the name of the member that best describes a pronoun's chain."""
    chain = outline.referents.chains[outline.referents.chain_of[pronoun]]
    members = [
        (outline.document.sentences[mention.sentence].graph, mention.variable)
        for mention in sorted(chain, key=lambda mention: mention.sentence)
        if not mention.role and not is_pronoun(outline.document.concept(mention))
    ]
    if not members:
        return []
    graph, variable = max(members, key=lambda m: len(m[0].names.get(m[1], "").split()))

    def description(node: Variable) -> list[Branch]:
        branches: list[Branch] = [("/", graph.concepts[node])]
        for edge in graph.branches:
            if edge.source == node and _DESCRIBING_ROLE.fullmatch(edge.role):
                if edge.target not in graph.concepts:
                    branches.append((edge.role, edge.target))
                elif graph.definitions.get(edge.target) == edge:
                    branches.append((edge.role, (new_name(), description(edge.target))))
        return branches

    return description(variable)
