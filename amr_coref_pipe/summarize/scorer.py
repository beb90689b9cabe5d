"""A small network that turns a row of features into a probability."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

_HIDDEN_WIDTH = 12
_ITERATIONS = 120
_WEIGHT_PENALTY = 8.0
_SEED = 0


@dataclass
class Scorer:
    """A logistic model with one hidden layer beside it. Features are standardised first."""

    mean: np.ndarray
    spread: np.ndarray
    hidden: np.ndarray
    output: np.ndarray

    def logits(self, features: np.ndarray) -> np.ndarray:
        """Shapes: (rows, features) to (rows,)."""
        return _layers(_inputs(features, self.mean, self.spread), self.hidden) @ self.output

    def to_json(self) -> dict[str, Any]:
        """The weights as plain data."""
        return {f.name: getattr(self, f.name).round(5).tolist() for f in fields(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Scorer":
        """The inverse of ``to_json``."""
        return cls(**{name: np.array(values) for name, values in data.items()})

    @classmethod
    def fit(cls, features: np.ndarray, targets: np.ndarray) -> "Scorer":
        """Minimise the cross-entropy with targets from 0 to 1. The result is the same each time."""
        from scipy.optimize import minimize

        mean, spread = features.mean(axis=0), features.std(axis=0)
        spread[spread < 1e-3] = 1
        inputs = _inputs(features, mean, spread)
        width = inputs.shape[1]

        def unpack(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            return weights[: width * _HIDDEN_WIDTH].reshape(width, -1), weights[
                width * _HIDDEN_WIDTH :
            ]

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            hidden, output = unpack(weights)
            layers = _layers(inputs, hidden)
            logits = layers @ output
            errors = probability(logits) - targets
            inner = np.outer(errors, output[width:]) * (1 - layers[:, width:] ** 2)
            gradient = np.concatenate([(inputs.T @ inner).ravel(), errors @ layers])
            value = (np.logaddexp(0, logits) - targets * logits).sum()
            penalty = _WEIGHT_PENALTY * weights
            return value + penalty @ weights / 2, gradient + penalty

        size = width * _HIDDEN_WIDTH + width + _HIDDEN_WIDTH
        start = np.random.RandomState(_SEED).normal(0, 0.1, size)
        best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
        return cls(mean, spread, *unpack(best.x))


def probability(logits: np.ndarray) -> np.ndarray:
    """The logistic function."""
    return (1 + np.tanh(logits / 2)) / 2


def _inputs(features: np.ndarray, mean: np.ndarray, spread: np.ndarray) -> np.ndarray:
    # The bound keeps a document that is unlike any in training from giving wild scores.
    standard = ((features.reshape(-1, len(mean)) - mean) / spread).clip(-8, 8)
    return np.column_stack([standard, np.ones(len(standard))])


def _layers(inputs: np.ndarray, hidden: np.ndarray) -> np.ndarray:
    return np.hstack([inputs, np.tanh(inputs @ hidden)])
