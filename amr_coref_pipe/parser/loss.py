"""The parser's training loss."""

from itertools import accumulate

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..encoder.bert import Encoder
from .concept_network import IMPOSSIBLE
from .network import ParserNetwork
from .targets import Targets


def parser_loss(network: ParserNetwork, encoder: Encoder, batch: list[Targets]) -> Tensor:
    """The losses of concepts, parents, edges and roles, for each word of the batch. Shape: (4,)."""
    encoded = encoder([example.words for example in batch])
    starts = accumulate((len(example.words) for example in batch), initial=0)
    nodes = [
        example.nodes + (start, 0, 0, 0) for example, start in zip(batch, starts, strict=False)
    ]
    with torch.autocast(network.device.type, torch.bfloat16, encoder.dtype == torch.bfloat16):
        words = network.word_norm(encoded)
        concepts = _concept_loss(network, words, batch, np.concatenate(nodes))
        losses = [concepts, *_edge_losses(network, words, batch, nodes)]
    return torch.stack(losses) / len(words)


def _concept_loss(
    network: ParserNetwork, words: Tensor, batch: list[Targets], nodes: np.ndarray
) -> Tensor:
    choices = np.concatenate([example.choices for example in batch])
    n_labels = np.bincount(nodes[:, 0], minlength=len(words))
    firsts = n_labels.cumsum() - n_labels
    labels = network.labels(network.tensor(nodes[:, 1:]))
    states, owners = [network.concepts.start(words)], [np.arange(len(words))]
    for slot in range(n_labels.max()):
        going = np.flatnonzero(n_labels[owners[-1]] > slot)
        owners.append(owners[-1][going])
        before = states[-1].index_select(0, network.tensor(going))
        taken = labels.index_select(0, network.tensor(firsts[owners[-1]] + slot))
        states.append(network.concepts.advance(before, taken))
    spelt = np.concatenate([example.spelt for example in batch])[np.concatenate(owners)]
    targets = np.concatenate([choices[rows, slot] for slot, rows in enumerate(owners)])
    scores = network.concepts.scores(torch.cat(states), network.tensor(spelt))
    return functional.cross_entropy(scores, network.tensor(targets), reduction="sum")


def _edge_losses(
    network: ParserNetwork, words: Tensor, batch: list[Targets], nodes: list[np.ndarray]
) -> list[Tensor]:
    scores = network.score_edges(words, nodes)
    numbers = np.repeat(np.arange(len(batch)), [len(example.arcs) for example in batch])
    arcs = np.column_stack([numbers, np.concatenate([example.arcs for example in batch])])
    gold = np.zeros(scores.edges.shape, dtype=bool)
    gold[tuple(arcs[:, :3].T)] = True
    gold = gold.reshape(-1, gold.shape[-1])
    real = np.flatnonzero(gold.any(-1))
    # Any of a node's parents may define it, but the top must hang from the root.
    allowed = gold[real]
    allowed[allowed[:, 0].copy(), 1:] = False
    rows, barred, table = (
        network.tensor(real),
        network.tensor(~allowed).bool(),
        network.tensor(arcs),
    )
    first, second, edges = (
        pairs.flatten(0, 1).index_select(0, rows) for pairs in (*scores.parents, scores.edges)
    )
    parents = sum(
        -weight * guess.log_softmax(-1).masked_fill(barred, IMPOSSIBLE).logsumexp(-1).sum()
        for weight, guess in ((0.4, first), (0.7, second))
    )
    further = functional.binary_cross_entropy_with_logits(
        edges, network.tensor(gold[real]).float(), reduction="sum"
    )
    roles = functional.cross_entropy(
        network.edges.roles(scores, table[:, :3]), table[:, 3], reduction="sum"
    )
    return [torch.as_tensor(parents), 0.5 * further, roles]
