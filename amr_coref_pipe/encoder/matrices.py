"""Frozen linear layers, in the number format that suits the processor."""

import torch
from torch import Tensor
from torch.nn import functional


class Matrix:
    """A frozen linear layer."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self.weight, self.bias = weight, bias

    def __call__(self, inputs: Tensor) -> Tensor:
        """Shape: (rows, in_width) to (rows, out_width)."""
        return functional.linear(inputs, self.weight, self.bias)


def training_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it; elsewhere it would be emulated, slowly."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.bfloat16 if native else torch.float32


def inference_matrix(weight: Tensor, bias: Tensor) -> Matrix:
    """The layer, for inference."""
    return Matrix(weight, bias)
