"""Trains the bundled parser, one stage at a time."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from tqdm import tqdm

from ..encoder.optimizer import Optimizer
from .examples import ParserExample
from .loss import parser_loss
from .network import ParserNetwork
from .vocabulary import N_RULES, Vocabulary

Banks = dict[str, list[ParserExample]]


@dataclass(frozen=True, kw_only=True)
class Stage:
    """``shares`` is how many times a bank's sentences are seen in an epoch, on average."""

    shares: dict[str, float]
    n_epochs: int
    adapter_rate: float
    head_rate: float
    decay_share: float
    batch_words: int = 640
    seed: int = 0


def train_stage(network: ParserNetwork, banks: Banks, stage: Stage) -> Iterator[list[float]]:
    """Train in place. After each epoch, yield its mean losses with the network in eval mode."""
    rng = random.Random(stage.seed)
    encoder = network.build_encoder(training=True)
    optimizer = Optimizer(
        network,
        adapter_rate=stage.adapter_rate,
        head_rate=stage.head_rate,
        decay_share=stage.decay_share,
    )
    for epoch in range(stage.n_epochs):
        network.train()
        batches = _epoch_batches(banks, stage, rng)
        total = torch.zeros(4, device=network.device)
        for step, batch in enumerate(tqdm(batches, desc=f"epoch {epoch + 1}", mininterval=20)):
            losses = parser_loss(network, encoder, batch)
            losses.sum().backward()
            optimizer.step((epoch + step / len(batches)) / stage.n_epochs)
            total += losses.detach()
        network.eval()
        yield (total / len(batches)).tolist()


def with_vocabulary(old: ParserNetwork, vocabulary: Vocabulary) -> ParserNetwork:
    """A network for a grown vocabulary that keeps all that ``old`` has learnt."""
    vocabulary.roles = old.vocabulary.roles
    new = ParserNetwork(old.settings, vocabulary)
    kept = [label for label in vocabulary.literals if label in old.vocabulary.literal_ids]
    source, target = (
        [v.literal_ids[label] for label in kept] for v in (old.vocabulary, vocabulary)
    )
    rules = list(range(-N_RULES, 0))
    weights, fresh = old.state_dict(), new.state_dict()
    for key, tail in (
        ("labels.tables.0.weight", []),
        ("concepts.output.weight", rules),
        ("concepts.output.bias", rules),
    ):
        fresh[key][target + tail] = weights[key][source + tail]
        weights[key] = fresh[key]
    new.load_state_dict(weights)
    return new


def _epoch_batches(banks: Banks, stage: Stage, rng: random.Random) -> list[list[ParserExample]]:
    examples: list[ParserExample] = []
    for name, share in stage.shares.items():
        bank = banks[name]
        examples += bank * int(share) + rng.sample(bank, round(share % 1 * len(bank)))
    rng.shuffle(examples)
    batches: list[list[ParserExample]] = []
    # Sorting within pools keeps padding low, and keeps copies of a sentence apart.
    for start in range(0, len(examples), 4000):
        size = stage.batch_words
        for example in sorted(examples[start : start + 4000], key=lambda e: len(e.words)):
            if size >= stage.batch_words:
                batches.append([])
                size = 0
            batches[-1].append(example)
            size += len(example.words)
    rng.shuffle(batches)
    return batches
