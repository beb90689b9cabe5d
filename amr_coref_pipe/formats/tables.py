"""Tab-separated tables that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from ..graph.penman_text import one_line

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@")


def format_rows(rows: Iterable[Iterable[Cell]]) -> str:
    """A line a row. Text that a spreadsheet would run as a formula gets a ``'`` before it."""
    table = io.StringIO()
    csv.writer(table, "excel-tab", lineterminator="\n").writerows(map(_safe, row) for row in rows)
    return table.getvalue()


def _safe(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = one_line(cell).replace("\t", " ")
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
