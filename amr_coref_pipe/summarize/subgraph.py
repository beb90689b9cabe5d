"""The ``subgraph`` method, after Liu et al. (2015): scores for the merged graph's nodes and edges.

As in that paper, nodes that say the same thing count as one. A node is known here by its terms.
"""

import re
from collections import Counter
from math import log, log1p

import numpy as np

from ..graph import Mention
from ..graph.builder import merged_graph
from ..graph.concepts import is_pronoun
from .outline import Outline
from .scorer import Scorer, probability
from .selection import Items
from .term_features import Vocabulary, term_features

NodeKey = tuple[str, ...]
EdgeKey = tuple[NodeKey, str, NodeKey]
# A sentence's number and one of its parts.
Place = tuple[int, int]

_ROLE_KINDS = [
    re.compile(kind)
    for kind in (":ARG0", ":ARG1", r":ARG[2-9]", ":mod", r":op\d+", ":time|:location")
]
_EDGE_WEIGHT = 0.5


class SourceGraph:
    """The nodes and edges that have words, each with the places that state it."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        merged = merged_graph(outline.document, "merge-all")
        keys = {variable: self._key(node.sources) for variable, node in merged.nodes.items()}
        self.nodes: dict[NodeKey, list[Place]] = {}
        self.edges: dict[EdgeKey, list[Place]] = {}
        for variable, node in merged.nodes.items():
            if keys[variable]:
                places = filter(None, map(self._place, node.sources))
                self.nodes.setdefault(keys[variable], []).extend(places)
        for (source, role, target), origins in merged.edges.items():
            if not keys[source] or not keys.get(target) or keys[source] == keys[target]:
                continue
            for origin in origins:
                ends = list(filter(None, map(self._place, (origin.source, origin.target))))
                if origin.kind == "sentence" and ends:
                    self.edges.setdefault((keys[source], role, keys[target]), []).append(max(ends))

    def node_features(self, vocabulary: Vocabulary) -> np.ndarray:
        """The mean features of a node's terms, then its frequency, its degree and its length."""
        features = term_features(self._outline, vocabulary)
        degrees = Counter(end for source, _, target in self.edges for end in (source, target))
        rows = [
            np.append(
                sum(features[term] for term in key) / len(key),
                [log(len(places)), log1p(degrees[key]), log(len(key))],
            )
            for key, places in self.nodes.items()
        ]
        return np.array(rows)

    def edge_features(self, node_logits: np.ndarray) -> np.ndarray:
        """The scores of an edge's ends, its frequency, its first sentence and its kind of role."""
        logits = dict(zip(self.nodes, node_logits.tolist(), strict=True))
        rows = [
            [
                *sorted((logits[source], logits[target])),
                log(len(places)),
                log1p(min(places)[0]),
                *(bool(kind.fullmatch(role)) for kind in _ROLE_KINDS),
            ]
            for (source, role, target), places in self.edges.items()
        ]
        return np.array(rows, dtype=float)

    def _key(self, sources: list[Mention]) -> NodeKey:
        """The terms of a node's first name or, if it has none, of its first word."""
        found = []
        for mention in sources:
            line = self._outline.lines.get(mention.sentence)
            graph = self._outline.document.sentences[mention.sentence].graph
            concept = graph.concepts[mention.variable]
            if line and concept != "name" and not is_pronoun(concept):
                positions = line.anchors.get(mention.variable, ())
                if key := tuple(term for p in positions for term in line.token_terms[p]):
                    found.append((mention.variable not in graph.names, mention.sentence, key))
        return min(found)[2] if found else ()

    def _place(self, mention: Mention | None) -> Place | None:
        if mention is None or (line := self._outline.lines.get(mention.sentence)) is None:
            return None
        return mention.sentence, line.node_parts[mention.variable]


def subgraph_items(
    outline: Outline, vocabulary: Vocabulary, node_scorer: Scorer, edge_scorer: Scorer
) -> Items:
    """The nodes and edges, each worth the chance that a summary has it."""
    graph = SourceGraph(outline)
    node_logits = node_scorer.logits(graph.node_features(vocabulary))
    node_worth = probability(node_logits) * [len(key) for key in graph.nodes]
    edge_worth = _EDGE_WEIGHT * probability(edge_scorer.logits(graph.edge_features(node_logits)))
    stated = {n: [Counter[int]() for _ in line.parents] for n, line in outline.lines.items()}
    for item, places in enumerate([*graph.nodes.values(), *graph.edges.values()]):
        for sentence, part in places:
            stated[sentence][part][item] += 1
    worth = np.concatenate([node_worth, edge_worth]).tolist()
    return Items({item: [value] for item, value in enumerate(worth)}, stated)
