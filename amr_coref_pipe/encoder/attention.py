"""Attention within each of several sequences whose rows lie end to end, shortest first."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

Attend = Callable[[Tensor], Tensor]
"""From queries, keys and values to results. Shape: (rows, 3 * width) to (rows, width)."""


def attention(lengths: list[int], n_heads: int, device: torch.device) -> Attend:
    """A CPU pays for each padded row, and a GPU for each call."""
    return (grouped if device.type == "cpu" else padded)(lengths, n_heads, device)


def grouped(lengths: list[int], n_heads: int, device: torch.device) -> Attend:
    """One call for each run of equal lengths, so that none needs a mask."""
    groups = [(len(list(run)), length) for length, run in groupby(lengths)]
    return partial(_attend_in_groups, groups, n_heads)


def _attend_in_groups(groups: list[tuple[int, int]], n_heads: int, projected: Tensor) -> Tensor:
    results = []
    parts = projected.split([count * length for count, length in groups])
    for part, (count, length) in zip(parts, groups, strict=True):
        heads = part.view(count, length, 3, n_heads, -1).permute(2, 0, 3, 1, 4)
        if heads.requires_grad:
            # The fused kernel's backward pass is several times slower on a CPU.
            query, key, value = heads.contiguous()
            result = (query @ key.mT).mul_(query.shape[-1] ** -0.5).softmax(-1) @ value
        else:
            result = functional.scaled_dot_product_attention(*heads)
        results.append(result.transpose(1, 2).reshape(count * length, -1))
    return torch.cat(results)


def padded(lengths: list[int], n_heads: int, device: torch.device) -> Attend:
    """One call for all, with a mask."""
    present = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    places = present.flatten().nonzero()[:, 0].to(device, non_blocking=True)
    mask = present[:, None, None].to(device, non_blocking=True)

    def attend(projected: Tensor) -> Tensor:
        rows = projected.new_zeros(present.numel(), projected.shape[1])
        heads = rows.index_copy(0, places, projected).view(*present.shape, 3, n_heads, -1)
        query, key, value = heads.permute(2, 0, 3, 1, 4)
        # cuDNN's kernel would be compiled anew for each shape.
        with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            result = functional.scaled_dot_product_attention(query, key, value, mask)
        return result.transpose(1, 2).reshape(present.numel(), -1).index_select(0, places)

    return attend
