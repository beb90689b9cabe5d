"""Scores as a table for people, in percent."""

from collections.abc import Iterator, Mapping
from typing import Any

_LABELS = {
    "muc": "MUC",
    "b_cubed": "B-cubed",
    "ceaf_e": "CEAF-e",
    "ceaf_m": "CEAF-m",
    "lea": "LEA",
    "average": "Average (CoNLL F1)",
    "sentence_smatch": "Sentence Smatch",
}
_LABEL_WIDTH = 22


def format_scores(scores: Mapping[str, Any]) -> str:
    """A row for each score. A group of scores is indented under its name."""
    header = f"{'':{_LABEL_WIDTH}}{'precision':>10}{'recall':>8}{'F1':>8}"
    return "\n".join([header, *_rows(scores.get("coref", scores), "")])


def _rows(scores: Mapping[str, Any], indent: str) -> Iterator[str]:
    intervals = scores.get("interval", {})
    for key, value in scores.items():
        if key == "interval":
            continue
        label = indent + _LABELS.get(key, key.replace("_", " ").capitalize())
        if isinstance(value, Mapping) and "f1" not in value:
            yield label
            yield from _rows(value, indent + "  ")
            continue
        parts = value if isinstance(value, Mapping) else {"f1": value}
        precision, recall, f1 = (
            f"{100 * parts[name]:.1f}" if name in parts else ""
            for name in ("precision", "recall", "f1")
        )
        row = f"{label:{_LABEL_WIDTH}}{precision:>10}{recall:>8}{f1:>8}"
        if key in intervals:
            row += "  (95% interval {:.1f} to {:.1f})".format(*(100 * x for x in intervals[key]))
        yield row
