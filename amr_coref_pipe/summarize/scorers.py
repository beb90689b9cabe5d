"""The trained parts of the ``sentences`` and ``subgraph`` methods, and their training."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from ..errors import InputError, ModelError
from ..graph import Document
from .outline import Outline, outline_of
from .references import reference_summaries
from .scorer import Scorer
from .subgraph import SourceGraph
from .term_features import Usage, Vocabulary, document_terms, term_features
from .terms import terms

FILE_NAME = "scorers.json"

_FEWEST_DOCUMENTS = 3
_SCORED = ("terms", "nodes", "edges")


@dataclass
class Scorers:
    """How likely a summary is to hold a term, a node and an edge of its document."""

    vocabulary: Vocabulary
    terms: Scorer
    nodes: Scorer
    edges: Scorer

    def save(self, folder: Path) -> None:
        """Write ``scorers.json``."""
        data = {name: getattr(self, name).to_json() for name in _SCORED}
        data |= {"size": self.vocabulary.size, "usage": self.vocabulary.usage}
        (folder / FILE_NAME).write_text(json.dumps(data) + "\n", encoding="utf-8")


@lru_cache(maxsize=2)
def load_scorers(folder: Path) -> Scorers:
    """The scorers that ``save`` wrote."""
    try:
        data = json.loads((folder / FILE_NAME).read_text(encoding="utf-8-sig"))
        usage = {term: Usage(*counts) for term, counts in data["usage"].items()}
        scorers = [Scorer.from_json(data[name]) for name in _SCORED]
        return Scorers(Vocabulary(data["size"], usage), *scorers)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder} is no summariser: cannot read its {FILE_NAME}") from error


class _Example:
    """A training document, with the share of its summaries that has each of its terms."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        summaries = [Counter(terms(text)) for text in reference_summaries(outline.document)]
        self.usage = {
            term: Usage(
                1,
                sum(term in summary for summary in summaries) / len(summaries),
                sum(summary[term] for summary in summaries) / len(summaries),
            )
            for term in document_terms(outline)
        }

    def share(self, key: Iterable[str]) -> float:
        found = [self.usage[term].summaries for term in key]
        return sum(found) / len(found)

    def others(self, totals: dict[str, Usage], size: int) -> Vocabulary:
        """The vocabulary without this document, so that its features do not hold its answers."""
        usage = {term: _sum(totals[term], own, -1) for term, own in self.usage.items()}
        return _vocabulary(size - 1, usage)


def train_scorers(documents: Iterable[Document]) -> Scorers:
    """Learn from resolved documents that have reference summaries."""
    examples = [_Example(outline) for outline in map(outline_of, documents) if outline.lines]
    totals: dict[str, Usage] = {}
    for example in examples:
        for term, own in example.usage.items():
            totals[term] = _sum(totals.get(term, Usage()), own, 1)
    vocabularies = [example.others(totals, len(examples)) for example in examples]
    graphs = [SourceGraph(example.outline) for example in examples]
    if not any(graph.edges for graph in graphs):
        raise InputError("there is nothing to learn from: no document has two linked words")
    term_rows, node_rows, term_targets, node_targets, edge_targets = [], [], [], [], []
    for example, vocabulary, graph in zip(examples, vocabularies, graphs, strict=True):
        features = term_features(example.outline, vocabulary)
        term_rows += list(features.values())
        term_targets += [example.share([term]) for term in features]
        node_rows.append(graph.node_features(vocabulary))
        node_targets += [example.share(key) for key in graph.nodes]
        edge_targets += [example.share(one) * example.share(other) for one, _, other in graph.edges]
    nodes = Scorer.fit(_stacked(node_rows), np.array(node_targets))
    edge_rows = [g.edge_features(nodes.logits(r)) for g, r in zip(graphs, node_rows, strict=True)]
    return Scorers(
        _vocabulary(len(examples), totals),
        terms=Scorer.fit(np.array(term_rows), np.array(term_targets)),
        nodes=nodes,
        edges=Scorer.fit(_stacked(edge_rows), np.array(edge_targets)),
    )


def _sum(total: Usage, own: Usage, sign: int) -> Usage:
    return Usage(*(round(a + sign * b, 3) for a, b in zip(total, own, strict=True)))


def _vocabulary(size: int, usage: dict[str, Usage]) -> Vocabulary:
    common = {term: usage[term] for term in sorted(usage) if usage[term][0] >= _FEWEST_DOCUMENTS}
    return Vocabulary(size, common)


def _stacked(tables: list[np.ndarray]) -> np.ndarray:
    return np.vstack([table for table in tables if len(table)])
