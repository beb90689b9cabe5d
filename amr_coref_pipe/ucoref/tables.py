"""Small tables for a terminal."""

from collections.abc import Mapping

from ..metrics.score import Score

Column = Mapping[str, int | str | None]


def format_table(title: str, columns: Mapping[str, Column]) -> str:
    """Aligned columns under their names. A missing value is a dash."""
    names = dict.fromkeys(row for column in columns.values() for row in column)
    rows = [[title, *columns]]
    rows += [[name, *(_cell(column.get(name)) for column in columns.values())] for name in names]
    first, *widths = (max(map(len, cells)) for cells in zip(*rows, strict=True))
    lines = ("  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows)
    return "\n".join(lines) + "\n"


def score_columns(scores: Mapping[str, Score]) -> dict[str, Column]:
    """Precision, recall and F1 in percent, as the paper prints them."""
    return {
        name: {row: percent(getattr(score, measure)) for row, score in scores.items()}
        for name, measure in (("P", "precision"), ("R", "recall"), ("F", "f1"))
    }


def percent(fraction: float) -> str:
    """``41.7`` for 0.4175."""
    return f"{100 * fraction:.1f}"


def _cell(value: int | str | None) -> str:
    return "-" if value is None else str(value)
