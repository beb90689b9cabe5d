"""Precision, recall and F1, kept as counts so that they add up over a corpus."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Score:
    """The two fractions of a metric. A fraction with nothing to count is 0."""

    predicted_correct: float = 0
    predicted: float = 0
    gold_found: float = 0
    gold: float = 0

    @classmethod
    def of_counts(cls, matched: float, *, gold: float, predicted: float) -> "Score":
        """The score of a metric in which a match counts alike for both sides."""
        return cls(matched, predicted, matched, gold)

    @classmethod
    def of_sets(cls, gold: Set[object], predicted: Set[object]) -> "Score":
        """How far two sets agree."""
        return cls.of_counts(len(gold & predicted), gold=len(gold), predicted=len(predicted))

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.predicted_correct + other.predicted_correct,
            self.predicted + other.predicted,
            self.gold_found + other.gold_found,
            self.gold + other.gold,
        )

    @property
    def precision(self) -> float:
        return self.predicted_correct / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.gold_found / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        precision, recall = self.precision, self.recall
        return 2 * precision * recall / (precision + recall) if precision + recall else 0.0

    def as_dict(self) -> dict[str, float]:
        """``precision``, ``recall`` and ``f1``."""
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1}
