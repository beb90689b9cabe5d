"""Vocabularies that are saved with the weights, so that layer sizes never depend on data."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

import torch
from torch import Tensor, nn

from ..encoder.transfer import integers

_UNUSED = 1 << 32


def fingerprint(text: str | None) -> int:
    """A number that stands for a text in every process; 0 for no text."""
    return crc32(text.encode(errors="replace")) + 1 if text else 0


class KeyTable(nn.Module):
    """Numbers the commonest strings from 1 to ``size - 1``. Any other string gets 0."""

    keys: Tensor

    def __init__(self, size: int) -> None:
        super().__init__()
        self.register_buffer("keys", torch.full((size,), _UNUSED + 1))

    def fit(self, texts: Iterable[str], min_count: int) -> None:
        """Choose the strings."""
        common = Counter(texts).most_common(len(self.keys) - 2)
        chosen = sorted({0} | {fingerprint(text) for text, n in common if n >= min_count})
        self.keys.fill_(_UNUSED + 1)
        self.keys[: len(chosen)] = torch.tensor(chosen)

    def forward(self, texts: Iterable[str]) -> Tensor:
        """Shape: (texts,)."""
        wanted = integers([fingerprint(text) for text in texts], self.keys.device)
        rows = torch.searchsorted(self.keys, wanted)
        return rows * (self.keys[rows] == wanted)


class StringEmbedding(nn.Module):
    """A vector for each common string, and one for all others."""

    def __init__(self, size: int, width: int, *, min_count: int = 3, dropout: float = 0.0) -> None:
        super().__init__()
        self.table, self.vectors = KeyTable(size), nn.Embedding(size, width)
        self.min_count, self.dropout = min_count, dropout
        nn.init.normal_(self.vectors.weight, std=0.1)

    def fit(self, texts: Iterable[str]) -> None:
        """Choose the strings that get a vector."""
        self.table.fit(texts, self.min_count)

    def forward(self, texts: Iterable[str]) -> Tensor:
        """Shape: (texts, width)."""
        rows = self.table(texts)
        if self.training and self.dropout:
            rows = rows * (torch.rand(len(rows), device=rows.device) >= self.dropout)
        return self.vectors(rows)
