"""The search for the node mapping that matches the most triples.

A pair of nodes earns its shared labels. A link, which is a gold and a predicted relation with
one role, earns 1 if the pairs at both its ends are chosen. Splitting that 1 between the ends
leaves a plain assignment problem, whose value bounds the optimum from above. Shifting the
shares (Lagrangian relaxation) soon closes the gap in most cases, and so proves a mapping best.
Integer programming settles the rest.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import block_array, coo_array

from .assignment import best_assignment
from .integer_programs import maximise
from .triples import Node, NodeMap

Pair = tuple[Node, Node]
Link = tuple[Pair, str, Pair]

# All limits count work, never time, so that every run gives the same mapping.
_ROUNDS = 150
_ROUNDS_BEFORE_REFINING = 20
_PATIENCE = 3
_MAX_EXACT_LINKS = 1500
_MAX_BRANCHES = 200
_MAX_TABLE = 300 * 300


@dataclass
class Problem:
    """The (gold, predicted) pairs that may be chosen, what each earns alone, and the links."""

    gains: dict[Pair, int]
    links: list[Link]


def solve(problem: Problem, blocks: Iterable[list[Node]]) -> NodeMap:
    """The best mapping found. A large problem is refined one block of gold nodes at a time."""
    if len(problem.links) <= _MAX_EXACT_LINKS:
        return _solve_small(problem, {})
    mapping, proven = _Program(problem).relax({}, _ROUNDS_BEFORE_REFINING)
    return mapping if proven else _refine(problem, mapping, blocks)


def _solve_small(problem: Problem, start: NodeMap) -> NodeMap:
    if not problem.links:
        return best_assignment((*pair, gain) for pair, gain in problem.gains.items())
    program = _Program(problem)
    mapping, proven = program.relax(start, _ROUNDS)
    if proven or len(problem.links) > _MAX_EXACT_LINKS:
        return mapping
    return max(mapping, program.branch_and_bound(), key=program.value)


def _refine(problem: Problem, mapping: NodeMap, blocks: Iterable[list[Node]]) -> NodeMap:
    """Solve each block anew while all other nodes keep their partners."""
    pairs_of: dict[Node, list[Pair]] = {}
    links_of: dict[Pair, list[Link]] = {pair: [] for pair in problem.gains}
    for pair in problem.gains:
        pairs_of.setdefault(pair[0], []).append(pair)
    for link in problem.links:
        links_of[link[0]].append(link)
        links_of[link[2]].append(link)
    taken = set(mapping.values())
    for block in blocks:
        start = {node: mapping.pop(node) for node in block if node in mapping}
        taken.difference_update(start.values())
        pairs = (pair for node in block for pair in pairs_of.get(node, ()))
        part = Problem({pair: problem.gains[pair] for pair in pairs if pair[1] not in taken}, [])
        for pair in part.gains:
            for link in links_of[pair]:
                other = link[2] if link[0] == pair else link[0]
                if mapping.get(other[0]) == other[1]:
                    part.gains[pair] += 1
                elif other == link[2] and other in part.gains:
                    part.links.append(link)
        solved = _solve_small(part, start)
        mapping.update(solved)
        taken.update(solved.values())
    return mapping


class _Program:
    """A problem in arrays.

    A slot is one end of one relation under one pair. A chosen pair can use each of its slots
    for one link only, and a link needs four: both ends of both its relations.
    """

    def __init__(self, problem: Problem) -> None:
        self.numbers = {pair: number for number, pair in enumerate(problem.gains)}
        self.gains = np.array(list(problem.gains.values()), dtype=float)
        self.gold, self.predicted = np.array(list(problem.gains)).T
        self.rows, self.columns = (
            np.unique(nodes, return_inverse=True)[1] for nodes in (self.gold, self.predicted)
        )
        self.shape = self.rows.max() + 1, self.columns.max() + 1
        slots: dict[tuple[int, str, int, Node], int] = {}
        needs = []
        for source, role, target in problem.links:
            start, end = self.numbers[source], self.numbers[target]
            needs += [
                slots.setdefault((start, role, 0, target[0]), len(slots)),
                slots.setdefault((start, role, 1, target[1]), len(slots)),
                slots.setdefault((end, role, 2, source[0]), len(slots)),
                slots.setdefault((end, role, 3, source[1]), len(slots)),
            ]
        self.needs = np.array(needs).reshape(-1, 4).T.copy()  # (4, links)
        self.owners = np.array([slot[0] for slot in slots])  # (slots,)
        self.ends = self.owners[self.needs]  # (4, links)

    def value(self, mapping: NodeMap) -> float:
        """The number of triples that the mapping matches."""
        return self._earned(self._chosen(mapping))

    def relax(self, start: NodeMap, rounds: int) -> tuple[NodeMap, bool]:
        """A mapping no worse than ``start``, and whether it is proven best."""
        best, best_value = start, self.value(start)
        # The first bound is tightest when the more contested slot of each end takes its half.
        demand = np.bincount(self.needs.ravel())[self.needs]
        shares = (1 + np.sign(demand - demand[[1, 0, 3, 2]])) / 4
        lowest_bound, pace, stalled = np.inf, 1.0, 0
        for _ in range(rounds):
            slot_values = np.zeros(len(self.owners))
            np.maximum.at(slot_values, self.needs.ravel(), shares.ravel())
            profits = self.gains + np.bincount(self.owners, slot_values, len(self.gains))
            chosen = self._assign(profits)
            value, bound = self._earned(chosen), profits[chosen].sum()
            if value > best_value:
                best, best_value = self._mapping(chosen), value
            stalled = 0 if bound < lowest_bound else stalled + 1
            lowest_bound = min(lowest_bound, bound)
            if lowest_bound < best_value + 0.999:
                return best, True
            if stalled == _PATIENCE:
                pace, stalled = pace / 2, 0
            used = chosen[self.ends] & (shares == slot_values[self.needs])
            use = (
                used / np.bincount(self.needs[used], minlength=len(self.owners)).clip(1)[self.needs]
            )
            slope = use - use.sum(axis=0) / 4
            steepness = (slope * slope).sum()
            if not steepness:
                break
            shares -= slope * (pace * (bound - best_value) / steepness)
        return best, False

    def branch_and_bound(self) -> NodeMap:
        """The optimum by integer programming, unless the limit on branches is reached."""

        def incidence(groups: np.ndarray) -> coo_array:
            columns = np.broadcast_to(np.arange(groups.shape[-1]), groups.shape).ravel()
            return coo_array((np.ones(groups.size), (groups.ravel(), columns)))

        n_pairs, n_slots, n_links = len(self.gains), len(self.owners), self.needs.shape[1]
        supply = coo_array(
            (-np.ones(n_slots), (np.arange(n_slots), self.owners)), shape=(n_slots, n_pairs)
        )
        matrix = block_array(
            [
                [supply, incidence(self.needs)],
                [incidence(self.rows), None],
                [incidence(self.columns), None],
            ]
        )
        gains = np.concatenate([self.gains, np.ones(n_links)])
        bounds = np.arange(matrix.shape[0]) >= n_slots
        best = maximise(
            gains, matrix, bounds, len(gains), mip_max_nodes=_MAX_BRANCHES, presolve="off"
        )
        return {} if best is None else self._mapping(best[:n_pairs] > 0.5)

    def _assign(self, profits: np.ndarray) -> np.ndarray:
        """Which pairs the most profitable one-to-one choice has."""
        if self.shape[0] * self.shape[1] > _MAX_TABLE:
            options = zip(
                self.gold.tolist(), self.predicted.tolist(), profits.tolist(), strict=True
            )
            return self._chosen(best_assignment(options))
        table, chosen = np.zeros(self.shape), np.zeros(self.shape, dtype=bool)
        table[self.rows, self.columns] = profits
        chosen[linear_sum_assignment(table, maximize=True)] = True
        return chosen[self.rows, self.columns]

    def _mapping(self, chosen: np.ndarray) -> NodeMap:
        return dict(zip(self.gold[chosen].tolist(), self.predicted[chosen].tolist(), strict=True))

    def _chosen(self, mapping: NodeMap) -> np.ndarray:
        chosen = np.zeros(len(self.gains), dtype=bool)
        chosen[[self.numbers[pair] for pair in mapping.items()]] = True
        return chosen

    def _earned(self, chosen: np.ndarray) -> float:
        both_ends = chosen[self.ends[0]] & chosen[self.ends[2]]
        return self.gains[chosen].sum() + np.count_nonzero(both_ends)
