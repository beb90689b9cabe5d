"""The standard coreference metrics, over chains of any hashable members."""

import logging
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from ..graph.chains import Member
from .assignment import best_assignment
from .score import Score

logger = logging.getLogger(__name__)

# How many members each gold chain and predicted chain share, by their positions.
Overlaps = Counter[tuple[int, int]]


@dataclass(frozen=True)
class ChainScores:
    """The counts of every metric. Add those of the documents to score a corpus."""

    muc: Score = Score()
    b_cubed: Score = Score()
    ceaf_e: Score = Score()
    ceaf_m: Score = Score()
    lea: Score = Score()
    mentions: Score = Score()

    def __add__(self, other: "ChainScores") -> "ChainScores":
        return ChainScores(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    @property
    def average(self) -> float:
        """CoNLL F1: the mean F1 of MUC, B-cubed and CEAF-e."""
        return (self.muc.f1 + self.b_cubed.f1 + self.ceaf_e.f1) / 3

    def as_dict(self) -> dict[str, Any]:
        """Precision, recall and F1 of each metric, and ``average``."""
        metrics = {f.name: getattr(self, f.name).as_dict() for f in fields(self)}
        return metrics | {"average": self.average}


def score_chains(
    gold: Iterable[Iterable[Hashable]],
    predicted: Iterable[Iterable[Hashable]],
    *,
    singletons: bool = False,
) -> ChainScores:
    """Score one document. Members match when they are equal.

    One-member chains are dropped from both sides unless ``singletons`` is set. A member of
    several chains stays in the first, with a logged warning.
    """
    key = partition(gold, singletons=singletons, name="the gold side")
    response = partition(predicted, singletons=singletons, name="the predicted side")
    overlaps = count_overlaps(key, response)
    key_sizes, response_sizes = [list(map(len, side)) for side in (key, response)]
    n_key, n_response = sum(key_sizes), sum(response_sizes)
    cells = [(n, key_sizes[row], response_sizes[column]) for (row, column), n in overlaps.items()]
    similarities = {
        (row, column): 2 * n / (key_sizes[row] + response_sizes[column])
        for (row, column), n in overlaps.items()
    }
    return ChainScores(
        muc=Score.of_counts(
            overlaps.total() - len(overlaps),
            gold=n_key - len(key),
            predicted=n_response - len(response),
        ),
        b_cubed=Score(
            sum(n * n / theirs for n, _, theirs in cells),
            n_response,
            sum(n * n / ours for n, ours, _ in cells),
            n_key,
        ),
        ceaf_e=Score.of_counts(_best_total(similarities), gold=len(key), predicted=len(response)),
        ceaf_m=Score.of_counts(_best_total(dict(overlaps)), gold=n_key, predicted=n_response),
        lea=Score(
            sum(_lea_credit(n, theirs, ours) for n, ours, theirs in cells),
            n_response,
            sum(_lea_credit(n, ours, theirs) for n, ours, theirs in cells),
            n_key,
        ),
        mentions=Score.of_counts(overlaps.total(), gold=n_key, predicted=n_response),
    )


def partition(
    chains: Iterable[Iterable[Member]], *, singletons: bool, name: str | None = None
) -> list[list[Member]]:
    """The chains with each member in its first chain only. With ``name``, repeats are logged."""
    homes: dict[Member, int] = {}
    repeated: dict[Member, None] = {}
    for number, chain in enumerate(chains):
        for member in chain:
            if homes.setdefault(member, number) != number:
                repeated[member] = None
    if repeated and name:
        logger.warning(
            "%s has %d mention(s) in more than one chain, such as %s; each stays in its first",
            name,
            len(repeated),
            next(iter(repeated)),
        )
    groups: dict[int, list[Member]] = {}
    for member, number in homes.items():
        groups.setdefault(number, []).append(member)
    return [group for group in groups.values() if singletons or len(group) > 1]


def chain_numbers(chains: Sequence[Sequence[Member]]) -> dict[Member, int]:
    """The position of each member's chain."""
    return {member: number for number, chain in enumerate(chains) for member in chain}


def count_overlaps(
    gold: Sequence[Sequence[Member]], predicted: Sequence[Sequence[Member]]
) -> Overlaps:
    """The shared members of each two chains that have any."""
    columns = chain_numbers(predicted)
    return Counter(
        (row, columns[member]) for member, row in chain_numbers(gold).items() if member in columns
    )


def _best_total(weights: dict[tuple[int, int], float]) -> float:
    assignment = best_assignment((*cell, weight) for cell, weight in weights.items())
    return sum(weights[cell] for cell in assignment.items())


def _lea_credit(shared: int, size: int, other_size: int) -> float:
    """A chain's size times the share of its links that one other chain has.

    A singleton has one link, to itself (Moosavi and Strube 2016).
    """
    if size == 1:
        return float(other_size == 1)
    return shared * (shared - 1) / (size - 1)
