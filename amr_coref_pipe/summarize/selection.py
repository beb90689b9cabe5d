"""The integer program that chooses the parts of a summary.

Each item, such as a word or a node, earns its worth if a chosen part states it. A part needs the
part that holds it, and each core hangs from the document's root, so the chosen graph is connected.
"""

import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .outline import CORE, NOISE, Choice, Line, Outline

# What reads badly out of context, in expected matching words.
_SENTENCE_COST = 0.3
_WORD_COST = 0.01
_FRAGMENT_COST = 1.0
_QUESTION_COST = 1.0
_QUOTATION_COST = 0.7
_BROKEN_SPEECH_COST = 0.5
_REPLACED_PRONOUN_COST = 0.3
_UNKNOWN_PRONOUN_COST = 1.5
_SHORTEST_SENTENCE = 5
# Where so little is worth its cost that half the budget would stay unused, the costs count less.
_COST_WEIGHTS = (1.0, 0.1, 0.01)
_NUMBER = re.compile(r"\d+")
_BROKEN_SPEECH = re.compile(r"\w+-[,.]?|[—–]")

# The shortlist has this many words for each word of the budget, and at most so many to spare.
_SHORTLIST_FACTOR, _MOST_SPARE_WORDS = 8, 2000
_RANKING_LENGTH = 10
# A count of nodes, unlike a time limit, gives the same answer on every run.
_SOLVER_OPTIONS = {"mip_max_nodes": 200, "mip_rel_gap": 0.01}


class Items(NamedTuple):
    """``worth`` gives the falling worth of an item's first, second and later statements.

    ``stated`` gives, by sentence and part, how often the part states each item.
    """

    worth: Mapping[Any, Sequence[float]]
    stated: Mapping[int, Sequence[Counter[Any]]]


def ranked_lines(outline: Outline, items: Items) -> list[Line]:
    """The lines, from the most worth for their length down. A repeated one comes once."""

    def density(line: Line) -> float:
        counts = sum(items.stated[line.number], Counter())
        worth = sum(sum(items.worth.get(item, ())[:count]) for item, count in counts.items())
        return (worth - sum(_costs(line))) / (sum(line.lengths) + _RANKING_LENGTH)

    distinct: dict[tuple[str, ...], Line] = {}
    for line in _without_pull_quotes(list(outline.lines.values())):
        distinct.setdefault(tuple(line.part_texts), line)
    return sorted(distinct.values(), key=density, reverse=True)


def _without_pull_quotes(lines: list[Line]) -> list[Line]:
    """Articles repeat a quotation without its marks, and that copy reads as their own view."""
    quoted = set()
    for line in lines:
        words = [token.word for token in line.tokens]
        starts = [n for n, token in enumerate(line.tokens) if token.quoted]
        quoted |= {tuple(words[n : n + _SHORTEST_SENTENCE]) for n in starts}

    def is_copy(line: Line) -> bool:
        words = tuple(token.word for token in line.tokens)
        ends = {words[:_SHORTEST_SENTENCE], words[-_SHORTEST_SENTENCE:]}
        return ends <= quoted and not any(token.quoted for token in line.tokens)

    return [line for line in lines if not is_copy(line)]


def choose(ranked: list[Line], items: Items, words: int) -> Choice:
    """The parts of most worth within the budget. It is empty only if no sentence's core fits."""
    shortlist, room = [], min(_SHORTLIST_FACTOR * words, words + _MOST_SPARE_WORDS)
    # Sentences of one pattern, such as a log's, would otherwise fill the shortlist.
    patterns: set[tuple[str, ...]] = set()
    for line in ranked:
        if room > 0 and line.lengths[CORE] <= words and (pattern := _pattern(line)) not in patterns:
            patterns.add(pattern)
            shortlist.append(line)
            room -= min(sum(line.lengths), words)
    if not shortlist:
        return {}
    columns = [(line, part) for line in shortlist for part in range(len(line.parents))]
    for cost_weight in _COST_WEIGHTS:
        chosen = _solve(columns, items, words, cost_weight)
        if 2 * sum(line.lengths[part] for line, part in chosen) >= words:
            break
    choice: Choice = {}
    for line, part in chosen or [(shortlist[0], CORE)]:
        choice.setdefault(line.number, set()).add(part)
    return choice


def _pattern(line: Line) -> tuple[str, ...]:
    return tuple(_NUMBER.sub("0", token.word) for token in line.tokens)


def _costs(line: Line) -> list[float]:
    costs = [_WORD_COST * length for length in line.lengths]
    is_title = line.number == 0
    is_fragment = line.lengths[CORE] < _SHORTEST_SENTENCE or not (line.final_mark or is_title)
    costs[CORE] += (
        _SENTENCE_COST
        + _FRAGMENT_COST * is_fragment
        + _QUESTION_COST * (line.final_mark == "?")
        + _QUOTATION_COST * (line.starts_quoted or line.tokens[-1].quoted)
        + _BROKEN_SPEECH_COST
        * sum(bool(line.speaker and _BROKEN_SPEECH.fullmatch(t.text)) for t in line.tokens)
    )
    for pronoun in line.pronouns:
        if (part := line.parts[pronoun.position]) != NOISE:
            costs[part] += _REPLACED_PRONOUN_COST if pronoun.replacement else _UNKNOWN_PRONOUN_COST
    return costs


def _solve(
    columns: list[tuple[Line, int]], items: Items, words: int, cost_weight: float
) -> list[tuple[Line, int]]:
    """One binary variable for each part, then a continuous one for each statement of an item."""
    from scipy.sparse import coo_array

    from ..metrics.integer_programs import maximise

    gains = [-cost * cost_weight for line, part in columns if part == CORE for cost in _costs(line)]
    holders: dict[Hashable, dict[int, int]] = {}
    for column, (line, part) in enumerate(columns):
        for item, count in items.stated[line.number][part].items():
            holders.setdefault(item, {})[column] = count
    # A row holds coefficients by column, and the upper bound of their sum.
    rows: list[tuple[dict[int, int], int]] = [
        ({column: line.lengths[part] for column, (line, part) in enumerate(columns)}, words),
        ({column: -1 for column, (_, part) in enumerate(columns) if part == CORE}, -1),
    ]
    for column, (line, part) in enumerate(columns):
        if part != CORE:
            rows.append(({column: 1, column - part + line.parents[part]: -1}, 0))
    for item, counts in holders.items():
        worth = items.worth.get(item, ())[: sum(counts.values())]
        if len(counts) == 1:
            gains[next(iter(counts))] += sum(worth)
        elif worth:
            row = {column: -min(count, len(worth)) for column, count in counts.items()}
            rows.append((row | dict.fromkeys(range(len(gains), len(gains) + len(worth)), 1), 0))
            gains += worth
    cells = [(r, column, value) for r, (row, _) in enumerate(rows) for column, value in row.items()]
    row_numbers, column_numbers, values = np.array(cells).T
    matrix = coo_array((values, (row_numbers, column_numbers)), shape=(len(rows), len(gains)))
    bounds = np.array([bound for _, bound in rows])
    best = maximise(np.array(gains), matrix, bounds, len(columns), **_SOLVER_OPTIONS)
    return [] if best is None else [c for c, x in zip(columns, best, strict=False) if x > 0.5]
