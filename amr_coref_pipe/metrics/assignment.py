"""The heaviest one-to-one choice among weighted pairs.

SciPy's solvers, the sparse one too, take time in the square of the number of rows. Here a row
costs only as much as the rivals that it displaces, which keeps long documents linear.
"""

from collections.abc import Iterable
from heapq import heappop, heappush


def best_assignment(options: Iterable[tuple[int, int, float]]) -> dict[int, int]:
    """Row to column, from (row, column, weight) options. No column is negative.

    A row may stay without a column. The method is that of shortest augmenting paths.
    """
    offers: dict[int, list[tuple[int, float]]] = {}
    for row, column, weight in options:
        if weight > 0:
            if row not in offers:
                offers[row] = [(~row, 0.0)]  # a private column that stands for "none"
            offers[row].append((column, weight))
    prices = {column: 0.0 for offer in offers.values() for column, _ in offer}
    holders: dict[int, tuple[int, float]] = {}
    for row in offers:
        _seat(row, offers, prices, holders)
    return {row: column for column, (row, _) in holders.items() if column >= 0}


def _seat(
    row: int,
    offers: dict[int, list[tuple[int, float]]],
    prices: dict[int, float],
    holders: dict[int, tuple[int, float]],
) -> None:
    """Give the row a column, moving earlier rows along the path that loses least."""
    queue: list[tuple[float, bool, int, int, float, int | None]] = []
    reached: dict[int, tuple[float, int, float, int | None]] = {}
    column: int | None = None
    loss, lowest_free = 0.0, float("inf")
    while True:
        for wanted, weight in offers[row]:
            cost = loss + prices[wanted] - weight
            if cost < lowest_free and wanted not in reached:
                taken = wanted in holders
                if not taken:
                    lowest_free = cost
                heappush(queue, (cost, taken, wanted, row, weight, column))
        while (step := heappop(queue))[2] in reached:
            pass
        cost, taken, column, row, weight, vacated = step
        reached[column] = (cost, row, weight, vacated)
        if not taken:
            break
        row, weight = holders[column]
        loss = cost + weight - prices[column]
    for visited, (visit_cost, *_) in reached.items():
        prices[visited] += cost - visit_cost
    while column is not None:
        _, row, weight, vacated = reached[column]
        holders[column] = (row, weight)
        column = vacated
