"""Low-rank updates to an encoder's frozen matrices (LoRA, Hu et al. 2022)."""

import torch
from torch import Tensor, nn

from .pretrained import EncoderShape


class LowRank(nn.Module):
    """Adds ``x @ down @ up`` to a frozen layer's output. It starts at zero."""

    def __init__(self, in_width: int, out_width: int, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(in_width, rank) * (3 * in_width) ** -0.5)
        self.up = nn.Parameter(torch.zeros(rank, out_width))

    def forward(self, inputs: Tensor, outputs: Tensor) -> Tensor:
        """Shapes: (pieces, in_width) and (pieces, out_width)."""
        return outputs.addmm_(inputs @ self.down.to(inputs.dtype), self.up.to(inputs.dtype))

    def matrix(self) -> Tensor:
        """The update as one matrix. Shape: (out_width, in_width)."""
        return self.up.T @ self.down.T


class Adapters(nn.ModuleDict):
    """The updates of layers ``first`` to ``n_layers - 1``: all that is saved of an encoder."""

    def __init__(self, shape: EncoderShape, *, first: int, n_layers: int, rank: int) -> None:
        width, inner = shape.width, shape.inner_width
        sizes = {
            "attend": (width, 3 * width),
            "mix": (width, width),
            "widen": (width, inner),
            "narrow": (inner, width),
        }
        super().__init__(
            {
                f"{part}_{layer}": LowRank(*size, rank)
                for layer in range(first, n_layers)
                for part, size in sizes.items()
            }
        )
