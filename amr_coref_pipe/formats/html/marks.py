"""Cutting a sentence at its marks, so that no offset reaches JavaScript, which counts UTF-16."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import Any

from ...graph import CharSpan

Mark = dict[str, Any]


def marked_text(text: str, marks: Iterable[tuple[CharSpan, Mark]]) -> list[str | Mark | None]:
    """The text in pieces, with each mark where it opens and None where the innermost closes.

    A mark that crosses the end of another is cut there, and its first part has ``cut`` set.
    """

    def entry(start: int, end: int, order: int, mark: Mark) -> tuple[int, bool, int, int, Mark]:
        return start, end > start, -end, order, mark

    waiting = [entry(*span, order, mark) for order, (span, mark) in enumerate(marks)]
    heapify(waiting)
    pieces: list[str | Mark | None] = []
    open_ends: list[int] = []
    position = 0

    def advance(goal: int) -> None:
        nonlocal position
        while open_ends and open_ends[-1] <= goal:
            pieces.extend((text[position : open_ends[-1]], None))
            position = open_ends.pop()
        pieces.append(text[position:goal])
        position = goal

    while waiting:
        start, _, negated_end, order, mark = heappop(waiting)
        end = -negated_end
        advance(start)
        if open_ends and end > open_ends[-1]:
            heappush(waiting, entry(open_ends[-1], end, order, mark))
            end, mark = open_ends[-1], mark | {"cut": True}
        pieces.append(mark)
        open_ends.append(end)
    advance(max([len(text), *open_ends]))
    return [piece for piece in pieces if piece != ""]
