"""What every trainable resolver offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import load, save
from torch import Tensor, nn

from ..encoder.bert import Encoder
from ..encoder.transfer import integers
from ..graph import Document
from .nodes import DocumentNodes


class Resolver(nn.Module, ABC):
    """A network that finds chains. Its pretrained encoder is built on demand and never saved."""

    def __init__(self) -> None:
        super().__init__()
        self._encoders: dict[bool, Encoder] = {}

    @abstractmethod
    def fit_vocabulary(self, documents: Sequence[DocumentNodes]) -> None:
        """Fill the tables that depend on the training data."""

    @abstractmethod
    def loss(self, documents: Sequence[DocumentNodes]) -> Tensor:
        """The loss on the documents' own chains."""

    @abstractmethod
    def resolve(self, documents: Sequence[DocumentNodes], threshold: float) -> list[Document]:
        """The documents with chains. A link needs a probability of at least ``threshold``."""

    def forward(self, documents: Sequence[Document], threshold: float) -> Any:
        """The loss in training mode, and else the resolved documents."""
        nodes = [DocumentNodes(document) for document in documents]
        return self.loss(nodes) if self.training else self.resolve(nodes, threshold)

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return next(self.parameters()).device

    def to_safetensors(self) -> bytes:
        """The weights, in half precision."""
        weights = self.state_dict().items()
        return save({k: (v.half() if v.is_floating_point() else v).cpu() for k, v in weights})

    def from_safetensors(self, content: bytes) -> None:
        """Take the weights that ``to_safetensors`` gave."""
        self.load_state_dict(load(content))
        self._encoders.clear()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_encoders": {}}


def marginal_loss(scores: Tensor, correct: Tensor) -> Tensor:
    """Minus the log probability of the correct candidates, or of none if no candidate is correct.

    Shapes: (mentions, candidates) to (mentions,). Having no antecedent scores 0.
    """
    scores = nn.functional.pad(scores, (1, 0))
    correct = torch.cat([~correct.any(1, keepdim=True), correct], dim=1)
    return scores.logsumexp(1) - scores.masked_fill(~correct, -1e4).logsumexp(1)


def bucket(values: Tensor, starts: Sequence[int]) -> Tensor:
    """How many of ``starts`` each value has reached."""
    return torch.bucketize(values.contiguous(), integers(starts, values.device), right=True)
