"""ROUGE (Lin 2004), by way of the ``rouge-score`` package, which must be installed."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from .bootstrap import central_interval, resample
from .score import Score

KINDS = ("rouge1", "rouge2", "rougeL")


class Estimate(NamedTuple):
    """A mean over documents, and the bounds of its 95% interval."""

    mean: float
    low: float
    high: float


def rouge(references: Sequence[str], summary: str) -> dict[str, float]:
    """The F1 of each kind, with stemming, against the reference that matches best in that kind."""
    scores = _scorer().score_multi(references, summary)
    return {kind: float(scores[kind].fmeasure) for kind in KINDS}


def estimate(values: Sequence[float]) -> Estimate:
    """The mean of one value for each document. For two systems, pass the differences."""
    documents = [[Score.of_counts(value, gold=1, predicted=1)] for value in values]
    means = resample(documents, lambda totals: totals[0].recall)
    return Estimate(sum(values) / len(values), *central_interval(means))


@cache
def _scorer() -> Any:
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenizers import DefaultTokenizer

    # This is the default too, but to choose it the package would set up the root logger.
    return RougeScorer(KINDS, tokenizer=DefaultTokenizer(use_stemmer=True))
