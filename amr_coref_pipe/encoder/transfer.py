"""Whole numbers from Python, as tensors on a device."""

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor


def integers(values: ArrayLike, device: torch.device) -> Tensor:
    """The copy does not wait for a GPU's queue to empty, as that of ``torch.tensor`` does."""
    return torch.from_numpy(np.asarray(values, np.int64)).to(device, non_blocking=True)
