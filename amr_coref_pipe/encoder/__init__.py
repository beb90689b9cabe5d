"""The pretrained text encoder that the parser and the resolver adapt."""

import os

import torch

# OpenMP's threads do not survive a fork, and a child that waited for them would hang.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
