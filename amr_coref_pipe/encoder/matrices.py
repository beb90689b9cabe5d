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


class IntegerMatrix(Matrix):
    """The layer in 8-bit integers.

    Each row of the input has its own scale and integer sums are exact, so a row's result does not
    depend on what else is in the batch. A few input columns are far larger than the rest; a
    ``sample`` of inputs shows which, and their size is moved into the weights (Xiao et al. 2023).
    """

    def __init__(self, weight: Tensor, bias: Tensor, sample: Tensor) -> None:
        sizes = sample.abs().amax(0)
        self._shrink = (sizes.median() / sizes).clamp(max=1) ** 0.6
        weight = weight / self._shrink
        features = torch.cpu.get_capabilities()
        # Without VNNI, pairs of products are summed in 16 bits, which full-range weights overflow.
        top = 127 if features.get("avx512_vnni") or features.get("avx_vnni") else 63
        self._scales = _largest(weight)[:, 0] / top
        self._zero_points = torch.zeros(len(weight), dtype=torch.long)
        rounded = (weight / self._scales[:, None]).round_().to(torch.int8)
        super().__init__(torch.ops.onednn.qlinear_prepack(rounded, None), bias)

    def __call__(self, inputs: Tensor) -> Tensor:
        """Shape: (rows, in_width) to (rows, out_width)."""
        inputs = inputs * self._shrink
        steps = _largest(inputs) / 127
        # The cast cuts fractions off, so half is added to the zero point of 128.
        rounded = inputs.mul_(1 / steps).add_(128.5).to(torch.uint8)
        sums = torch.ops.onednn.qlinear_pointwise(
            *(rounded, 1.0, 128),
            *(self.weight, self._scales, self._zero_points, None),
            *(1.0, 0, torch.float32),
            *("none", [], ""),
        )
        return torch.addcmul(self.bias, sums, steps, out=sums)


def _largest(rows: Tensor) -> Tensor:
    return torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-9)


def training_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it; elsewhere it would be emulated, slowly."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.bfloat16 if native else torch.float32


def batch_words(device: torch.device) -> int:
    """The words to encode at once: what fits a CPU's cache, or what keeps a GPU busy."""
    return 768 if device.type == "cpu" else 8192


def has_integer_kernels(device: torch.device) -> bool:
    """Whether ``IntegerMatrix`` runs on the device: any x86 processor with AVX2."""
    x86 = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx2"))
    return x86 and torch.backends.mkldnn.is_available()
