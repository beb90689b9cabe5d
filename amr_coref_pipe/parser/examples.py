"""Training examples for the parser: graphs whose nodes sit on words, in a fixed order."""

import re
from dataclasses import dataclass

from ..graph import Sentence
from ..lexicon.words import Word, split_words
from .aligner import Aligner, AlignmentProblem
from .concept_network import N_SLOTS
from .nodes import Arc, to_nodes

_LONGEST = 64


@dataclass
class ParserExample:
    """``rows`` holds each word's labels. Arcs number the labels in that order, the root as -1."""

    words: list[Word]
    rows: list[list[str]]
    arcs: list[Arc]


def make_example(sentence: Sentence, aligner: Aligner) -> ParserExample | None:
    """The example, or None if the sentence is too long or a word would have too many nodes."""
    words, graph = split_words(sentence.text), to_nodes(sentence.graph)
    if not 0 < len(words) <= _LONGEST or len(graph.labels) > _LONGEST:
        return None
    problem = AlignmentProblem(words, graph)
    anchors = aligner.solve(problem, aligner.word_scores(problem))
    slots: list[list[int]] = [[] for _ in words]
    for node, anchor in enumerate(anchors):
        slots[anchor].append(node)
    if max(map(len, slots)) > N_SLOTS:
        return None
    depths = {0: 0}
    for parent, _, child in problem.tree:
        depths[child] = depths[parent] + 1
    # The node that the word spells comes first, then the others from the inside out.
    for anchor, nodes in enumerate(slots):
        nodes.sort(key=lambda n: (problem.spelling[n, anchor] < 0.2, -depths[n], graph.labels[n]))
    index = {node: n for n, node in enumerate(node for nodes in slots for node in nodes)}
    arcs = [
        Arc(index[parent], re.sub(r"^(:op|:snt)\d+$", r"\1", role), index[child])
        for parent, role, child in graph.arcs
        if parent != child
    ]
    rows = [[graph.labels[node] for node in nodes] for nodes in slots]
    return ParserExample(words, rows, [Arc(-1, "", index[0]), *arcs])
