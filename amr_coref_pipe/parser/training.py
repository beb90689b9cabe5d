"""Trains the bundled parser, one stage at a time."""

import multiprocessing
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import torch
from torch import Tensor
from tqdm import tqdm

from ..encoder.optimizer import Optimizer
from .loss import parser_loss
from .network import ParserNetwork
from .targets import Targets

Banks = dict[str, list[Targets]]


@dataclass(frozen=True, kw_only=True)
class Stage:
    """``shares`` is how many times a bank's sentences are seen in an epoch, on average."""

    shares: dict[str, float]
    n_epochs: int
    adapter_rate: float
    head_rate: float
    decay_share: float
    batch_words: int = 2400
    seed: int = 0


def train_stage(
    network: ParserNetwork, banks: Banks, stage: Stage, n_workers: int = 1
) -> Iterator[list[float]]:
    """Train in place. After each epoch, yield its mean losses with the network in eval mode.

    Several workers are forked processes of one thread each, which update the same weights without
    a lock (Recht et al. 2011). That is faster than threads, which wait for each other at each step.
    """
    rng = random.Random(stage.seed)
    batches = [b for _ in range(stage.n_epochs) for b in _epoch_batches(banks, stage, rng)]
    encoder = network.build_encoder(training=True)
    taken = multiprocessing.Value("i", 0)

    def steps(seed: int) -> Iterator[tuple[int, Tensor]]:
        torch.manual_seed(seed)
        optimizer = Optimizer(
            network,
            adapter_rate=stage.adapter_rate,
            head_rate=stage.head_rate,
            decay_share=stage.decay_share,
        )
        while True:
            with taken.get_lock():
                step, taken.value = taken.value, taken.value + 1
            if step >= len(batches):
                return
            losses = parser_loss(network.train(), encoder, batches[step])
            losses.sum().backward()
            optimizer.step(step / len(batches))
            yield step, losses.detach()

    workers = [
        multiprocessing.get_context("fork").Process(target=list, args=(steps(seed),), daemon=True)
        for seed in range(stage.seed + 1, stage.seed + n_workers)
    ]
    for worker in workers:
        torch.set_num_threads(1)
        network.share_memory()
        worker.start()
    with tqdm(total=len(batches), desc="parser", mininterval=20) as progress:
        epochs = groupby(steps(stage.seed), lambda item: item[0] * stage.n_epochs // len(batches))
        for epoch, items in epochs:
            losses = []
            for step, loss in items:
                losses.append(loss)
                progress.update(step + 1 - progress.n)
            for worker in workers if epoch == stage.n_epochs - 1 else ():
                worker.join()
            network.eval()
            yield torch.stack(losses).mean(0).tolist()


def _epoch_batches(banks: Banks, stage: Stage, rng: random.Random) -> list[list[Targets]]:
    examples: list[Targets] = []
    for name, share in stage.shares.items():
        bank = banks[name]
        examples += bank * int(share) + rng.sample(bank, round(share % 1 * len(bank)))
    rng.shuffle(examples)
    batches: list[list[Targets]] = []
    # Sorting within pools keeps padding low, and keeps copies of a sentence apart.
    pool = 6 * stage.batch_words
    for start in range(0, len(examples), pool):
        size = stage.batch_words
        for example in sorted(examples[start : start + pool], key=lambda e: len(e.words)):
            if size >= stage.batch_words:
                batches.append([])
                size = 0
            batches[-1].append(example)
            size += len(example.words)
    rng.shuffle(batches)
    return batches
