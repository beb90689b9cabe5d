"""Learns the aligner's tables from sentences and graphs, with no alignments given."""

from collections import Counter, defaultdict

import numpy as np
from tqdm import tqdm

from .aligner import Aligner, AlignmentProblem, default_shares, distance_classes

# Taken off every count, so that a rare word cannot explain whatever it happened to meet.
_DISCOUNT = 0.9
_PRIOR_WEIGHT = 8.0
_COMMON_CONTEXT = 15


def train_aligner(
    problems: list[AlignmentProblem], *, n_word_rounds: int = 3, n_tree_rounds: int = 2
) -> Aligner:
    """Rounds of IBM model 1, then rounds of Viterbi training that learn the distances too."""
    occurrences = Counter(word for problem in problems for word in problem.lemmas)
    n_words = occurrences.total()
    labels = Counter(key for problem in problems for key in problem.keys)
    aligner = Aligner(
        background={key: round(0.2 * n / n_words, 7) for key, n in labels.items() if n >= 30}
    )
    for number in tqdm(range(n_word_rounds + n_tree_rounds), desc="aligner", disable=None):
        counts: dict[tuple[str, str], float] = defaultdict(float)
        distances: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(11))
        for problem in problems:
            if number < n_word_rounds:
                _count_softly(aligner, problem, counts)
            else:
                _count_best(aligner, problem, counts, distances)
        aligner.rates = {}
        for (word, key), count in counts.items():
            rate = (count - _DISCOUNT) / (occurrences[word] + 1)
            if rate > 0.002:
                aligner.rates.setdefault(word, {})[key] = round(rate, 4)
        aligner.distances = _distance_shares(distances)
    return aligner


def _count_softly(
    aligner: Aligner, problem: AlignmentProblem, counts: dict[tuple[str, str], float]
) -> None:
    scores = aligner.word_scores(problem)
    scores /= scores.sum(axis=1, keepdims=True)
    for node, (key, shares) in enumerate(zip(problem.keys, scores.tolist(), strict=True)):
        if node not in problem.names:
            for word, share in zip(problem.lemmas, shares, strict=True):
                if share > 0.01:
                    counts[word, key] += share


def _count_best(
    aligner: Aligner,
    problem: AlignmentProblem,
    counts: dict[tuple[str, str], float],
    distances: dict[tuple[str, str], np.ndarray],
) -> None:
    anchors = aligner.solve(problem, aligner.word_scores(problem))
    for node, key in enumerate(problem.keys):
        if node not in problem.names:
            counts[problem.lemmas[anchors[node]], key] += 1
    classes = distance_classes(len(problem.lemmas))
    for parent, role, child in problem.tree:
        if not problem.is_tied(parent, role, child):
            distance = classes[anchors[parent], anchors[child]]
            distances[problem.contexts(parent, role, child)][distance] += 1


def _distance_shares(counts: dict[tuple[str, str], np.ndarray]) -> dict[str, list[float]]:
    totals: dict[str, np.ndarray] = {}
    for (_, vague), count in counts.items():
        totals[vague] = totals.get(vague, _PRIOR_WEIGHT * default_shares(vague)) + count
    for (specific, vague), count in counts.items():
        if specific != vague and count.sum() >= _COMMON_CONTEXT:
            totals[specific] = count + _PRIOR_WEIGHT * totals[vague] / totals[vague].sum()
    return {key: (total / total.sum() + 1e-3).round(4).tolist() for key, total in totals.items()}
