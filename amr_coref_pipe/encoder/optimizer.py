"""AdamW for a network that has adapters, with a warm-up and a final decay."""

import torch
from torch import nn


class Optimizer:
    """The rate holds steady, then falls to zero over the last ``decay_share`` of the run."""

    def __init__(
        self, network: nn.Module, *, adapter_rate: float, head_rate: float, decay_share: float
    ) -> None:
        self._parameters = dict(network.named_parameters())
        groups = [
            {
                "params": [
                    p for key, p in self._parameters.items() if ("adapters" in key) == inner
                ],
                "peak": rate,
            }
            for inner, rate in ((True, adapter_rate), (False, head_rate))
        ]
        self._adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        self._decay_share, self._n_steps = decay_share, 0

    def step(self, progress: float) -> None:
        """Apply and clear the gradients. ``progress`` runs from 0 to 1."""
        self._n_steps += 1
        factor = min(1, self._n_steps / 100, (1 - progress) / max(self._decay_share, 1e-9))
        for group in self._adam.param_groups:
            group["lr"] = group["peak"] * factor
        nn.utils.clip_grad_norm_(self._parameters.values(), 1.0, foreach=True)
        self._adam.step()
        self._adam.zero_grad()
