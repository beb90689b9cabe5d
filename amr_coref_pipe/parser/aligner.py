"""Aligns each node of a graph to a word, with a hidden Markov model over the graph's tree.

A node scores a word by their spelling and by a learnt table of labels for each lemma. An edge
scores the distance between the words of its two ends. Viterbi decoding finds the best whole.
"""

import json
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from ..bundled import bundled_folder
from ..graph import CharSpan, Sentence
from ..graph.concepts import PRONOUNS
from ..graph.sentence_graph import SentenceGraph, Variable, unquote
from ..lexicon.numbers import number_at
from ..lexicon.stems import stems, without_sense
from ..lexicon.words import Word, lemma, split_words
from .nodes import CONSTANT, NodeGraph, is_constant, name_parts, to_nodes

FILE_NAME = "aligner.json"
# Where each class of child-minus-parent word distances starts, and how many distances it holds.
DISTANCE_STARTS = np.array([-7, -3, -2, -1, 0, 1, 2, 3, 4, 8])
DISTANCE_WIDTHS = np.array([12, 4, 1, 1, 1, 1, 1, 1, 1, 4, 12])
_NEAR = [0.06, 0.09, 0.05, 0.08, 0.12, 0.04, 0.14, 0.13, 0.08, 0.13, 0.08]
_SAME_WORD = np.log(np.where(np.arange(11) == 5, 1.0, 1e-9))
_ARTICLES = {"the", "a", "an"}
_SHARED_PREFIX = 4
_RARE_LABEL_RATE = 1e-5
_REUSE_COST = 6.0
_ENOUGH_EVIDENCE = 0.1


class AlignmentProblem:
    """What the aligner needs of one sentence, apart from its learnt tables."""

    def __init__(self, words: list[Word], graph: NodeGraph) -> None:
        self.graph = graph
        lowered = [word.text.lower() for word in words]
        self.lemmas = [lemma(word) for word in lowered]
        self.keys = [label.lower() for label in graph.labels]
        self.spelling = _spelling_scores(lowered, graph.labels)
        self.names = name_parts(graph)
        # Breadth first from the top, so that parents come before their children.
        self.tree = []
        children: dict[int, list[tuple[str, int]]] = {}
        for parent, role, child in graph.arcs:
            children.setdefault(parent, []).append((role, child))
        order, seen = [0], {0}
        for parent in order:
            for role, child in children.get(parent, []):
                if child not in seen:
                    seen.add(child)
                    order.append(child)
                    self.tree.append((parent, role, child))
        spelt = self.spelling.max(axis=1) >= 0.2
        self.kinds = [
            "*" if spelt[node] or node in self.names else key for node, key in enumerate(self.keys)
        ]

    def contexts(self, parent: int, role: str, child: int) -> tuple[str, str]:
        """The keys of an edge's distance table, the more specific first."""
        ends = self.kinds[parent], self.kinds[child]
        vague = ["*" if end == "*" else "?" for end in ends]
        return f"{ends[0]} {role} {ends[1]}", f"{vague[0]} {role} {vague[1]}"

    def is_tied(self, parent: int, role: str, child: int) -> bool:
        """Whether both ends belong on one word: a typed node, its name and its first part."""
        return parent in self.names and (role == ":name" or child == self.names[parent][0])


@dataclass
class Aligner:
    """``rates[lemma][label]`` is how often the lemma brings the label; ``background`` any word."""

    rates: dict[str, dict[str, float]] = field(default_factory=dict)
    background: dict[str, float] = field(default_factory=dict)
    distances: dict[str, list[float]] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> "Aligner":
        """Read the tables that ``save`` wrote."""
        return cls(**json.loads((folder / FILE_NAME).read_text(encoding="utf-8")))

    def save(self, folder: Path) -> None:
        """Write the tables into a folder."""
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_NAME).write_text(json.dumps(vars(self), indent=0), encoding="utf-8")

    def align(self, text: str, graph: SentenceGraph) -> dict[Variable, CharSpan]:
        """The characters of each node that a word states. A named node gets its whole name."""
        words, nodes = split_words(text), to_nodes(graph)
        if not words:
            return {}
        problem = AlignmentProblem(words, nodes)
        scores = self.word_scores(problem)
        anchors = self.solve(problem, scores)
        evidence = scores[np.arange(len(anchors)), anchors]
        stated = set(np.flatnonzero(evidence >= _ENOUGH_EVIDENCE).tolist()) | problem.names.keys()
        # The `person` of "teacher" is stated by the word of its `teach-01`.
        for parent, role, child in reversed(problem.tree):
            derived = role.endswith("-of") or nodes.labels[parent].endswith("-91")
            if derived and child in stated and anchors[parent] == anchors[child]:
                stated.add(parent)
        spans = node_spans(nodes, words, anchors)
        return {name: spans[name] for node, name in nodes.variables.items() if node in stated}

    def aligned(self, sentence: Sentence) -> Sentence:
        """The sentence with alignments, unless it has them already or has no graph."""
        if sentence.amr is None or sentence.alignments is not None:
            return sentence
        return replace(sentence, alignments=self.align(sentence.text, sentence.graph))

    def word_scores(self, problem: AlignmentProblem) -> np.ndarray:
        """How well each word explains each node. Shape: (nodes, words)."""
        tables = [self.rates.get(word, {}) for word in problem.lemmas]
        learnt = np.array([[table.get(key, 0.0) for table in tables] for key in problem.keys])
        floor = np.array([self.background.get(key, _RARE_LABEL_RATE) for key in problem.keys])
        weight = np.array([0.05 if word in _ARTICLES else 1.0 for word in problem.lemmas])
        return problem.spelling + (learnt + floor[:, None]) * weight

    def solve(self, problem: AlignmentProblem, word_scores: np.ndarray) -> list[int]:
        """The word of each node."""
        best = np.log(word_scores)
        best[list(problem.names)] = 0
        classes = distance_classes(len(problem.lemmas))
        tables = {}
        for parent, role, child in reversed(problem.tree):
            tables[child] = self._distance_scores(problem, parent, role, child)
            best[parent] += (tables[child][classes] + best[child]).max(axis=1)
        anchors = [int(best[0].argmax())] * len(best)
        # The tree cannot say that a word brings a label only once, so the way down does.
        taken = {problem.keys[0]: [anchors[0]]}
        for parent, _, child in problem.tree:
            scores = tables[child][classes[anchors[parent]]] + best[child]
            used = taken.setdefault(problem.keys[child], [])
            scores[used] -= _REUSE_COST
            anchors[child] = int(scores.argmax())
            used.append(anchors[child])
        return anchors

    def _distance_scores(
        self, problem: AlignmentProblem, parent: int, role: str, child: int
    ) -> np.ndarray:
        if problem.is_tied(parent, role, child):
            return _SAME_WORD
        specific, vague = problem.contexts(parent, role, child)
        shares = self.distances.get(specific) or self.distances.get(vague) or default_shares(vague)
        return np.log(shares / DISTANCE_WIDTHS)


@cache
def bundled_aligner() -> Aligner:
    """The aligner that ships with the package."""
    return Aligner.load(bundled_folder("aligner"))


def default_shares(context: str) -> np.ndarray:
    """The distances expected of an unseen edge. A node that no word spells often shares a word."""
    shares = np.array(_NEAR)
    if "?" in context:
        shares[5] = 0.8
    return shares / shares.sum()


@lru_cache(maxsize=128)
def distance_classes(n_words: int) -> np.ndarray:
    """The distance class of each (parent word, child word)."""
    positions = np.arange(n_words)
    return np.searchsorted(DISTANCE_STARTS, positions - positions[:, None], side="right")


def node_spans(graph: NodeGraph, words: list[Word], anchors: list[int]) -> dict[Variable, CharSpan]:
    """The characters of each variable, given the word of each node."""
    names = name_parts(graph)
    spans = {}
    for node, variable in graph.variables.items():
        first = last = anchors[node]
        for part in names.get(node, []):
            if first <= anchors[part] <= last + 3:
                length = len(split_words(unquote(graph.labels[part].removeprefix(CONSTANT))))
                last = max(last, min(anchors[part] + length, len(words)) - 1)
        spans[variable] = (words[first].start, words[last].end)
    return spans


def _spelling_scores(words: list[str], labels: list[str]) -> np.ndarray:
    forms: dict[str, dict[int, float]] = {}
    for index, word in enumerate(words):
        for stem in stems(word):
            forms.setdefault(stem, {})[index] = 0.3
        if number := number_at(words, index):
            forms.setdefault(number, {})[index] = 0.8
        for form in (word, lemma(word), word.replace(".", "")):
            forms.setdefault(form, {})[index] = 1.0
    scores = np.zeros((len(labels), len(words)))
    for node, label in enumerate(labels):
        text = (unquote(label[1:]) if is_constant(label) else without_sense(label)).lower()
        if text == "-" or label.endswith("-91"):
            continue
        first = next(iter(split_words(text)), None)
        head = first.text if first and len(first.text) > 1 else text
        if len(head) >= _SHARED_PREFIX:
            scores[node] = [0.05 * word.startswith(head[:_SHARED_PREFIX]) for word in words]
        for form, weight in ((head, 0.4), (text, 1.0)):
            for index, score in forms.get(form, {}).items():
                scores[node, index] = max(scores[node, index], score * weight)
        # One node for "I ... my ... me" goes to the first of them.
        if label in PRONOUNS and label not in ("that", "this") and labels.count(label) == 1:
            scores[node, scores[node].argmax() + 1 :] *= 1e-3
            scores[node] *= 30
    return scores
