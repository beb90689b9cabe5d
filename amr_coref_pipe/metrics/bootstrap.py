"""A seeded bootstrap over documents."""

from collections.abc import Callable, Sequence
from dataclasses import astuple

from .score import Score

_RESAMPLES = 2000
_SEED = 0


def resample(
    documents: Sequence[Sequence[Score]], statistic: Callable[[list[Score]], float]
) -> list[float]:
    """The statistic of the summed scores, for each draw of as many documents with replacement.

    The draws depend on the number of documents alone, so the values of two systems pair up.
    """
    import numpy as np

    counts = np.array([[astuple(score) for score in scores] for scores in documents], dtype=float)
    draws = np.random.RandomState(_SEED)  # unlike a Generator, its stream is fixed for good
    totals = (
        counts[draws.randint(len(counts), size=len(counts))].sum(axis=0) for _ in range(_RESAMPLES)
    )
    return [statistic([Score(*row) for row in total.tolist()]) for total in totals]


def central_interval(values: Sequence[float]) -> list[float]:
    """The bounds of the middle 95% of the values."""
    ordered, tail = sorted(values), len(values) // 40
    return [ordered[tail], ordered[-1 - tail]]
