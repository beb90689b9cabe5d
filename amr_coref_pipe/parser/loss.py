"""The parser's training loss."""

from itertools import accumulate

import torch
from torch import Tensor
from torch.nn import functional

from ..encoder.bert import Encoder
from .concept_network import IMPOSSIBLE
from .examples import ParserExample
from .network import ParserNetwork
from .vocabulary import STOP

_IGNORED = -100


def parser_loss(network: ParserNetwork, encoder: Encoder, batch: list[ParserExample]) -> Tensor:
    """The losses of concepts, parents, edges and roles, for each word of the batch. Shape: (4,)."""
    encoded = encoder([example.words for example in batch])
    with torch.autocast(network.device.type, torch.bfloat16, encoder.dtype == torch.bfloat16):
        words = network.word_norm(encoded)
        losses = [_concept_loss(network, words, batch), *_edge_losses(network, words, batch)]
    return torch.stack(losses) / len(words)


def _concept_loss(network: ParserNetwork, words: Tensor, batch: list[ParserExample]) -> Tensor:
    vocabulary = network.vocabulary
    rows = [row for example in batch for row in example.rows]
    spellings = [row for example in batch for row in vocabulary.spellings(example.words)]
    active = list(range(len(rows)))
    states, owners, targets = [network.concepts.start(words)], [], []
    for slot in range(max(map(len, rows)) + 1):
        owners += active
        for word in active:
            if slot == len(rows[word]):
                targets.append(STOP)
            elif (label := rows[word][slot]) in spellings[word]:
                targets.append(len(vocabulary.literals) + spellings[word].index(label))
            else:
                targets.append(vocabulary.literal_ids.get(label, _IGNORED))
        going = [n for n, word in enumerate(active) if slot < len(rows[word])]
        if active := [active[n] for n in going]:
            features = [network.label_features(rows[word][slot]) for word in active]
            labels = network.labels(torch.tensor(features, device=network.device))
            states.append(network.concepts.advance(states[-1][going], labels))
    scores = network.concepts.scores(torch.cat(states), network.spelt_ids(spellings)[owners])
    return functional.cross_entropy(
        scores, torch.tensor(targets, device=network.device), reduction="sum"
    )


def _edge_losses(network: ParserNetwork, words: Tensor, batch: list[ParserExample]) -> list[Tensor]:
    starts = accumulate((len(example.words) for example in batch), initial=0)
    nodes = [
        [(start + word, label) for word, row in enumerate(example.rows) for label in row]
        for start, example in zip(starts, batch, strict=False)
    ]
    scores = network.score_edges(words, nodes)
    role_ids = {role: number for number, role in enumerate(network.vocabulary.roles)}
    table = torch.tensor(
        [
            (number, child + 1, parent + 1, role_ids.get(role, _IGNORED))
            for number, example in enumerate(batch)
            for parent, role, child in example.arcs
        ],
        device=network.device,
    )
    gold = torch.zeros_like(scores.edges, dtype=torch.bool)
    gold[table[:, 0], table[:, 1], table[:, 2]] = True
    real = gold.any(-1)
    # Any of a node's parents may define it, but the top must hang from the root.
    allowed = gold[real]
    allowed[allowed[:, 0].clone(), 1:] = False
    parents = sum(
        -weight * guess[real].log_softmax(-1).masked_fill(~allowed, IMPOSSIBLE).logsumexp(-1).sum()
        for weight, guess in zip((0.4, 0.7), scores.parents, strict=True)
    )
    edges = functional.binary_cross_entropy_with_logits(
        scores.edges[real], gold[real].float(), reduction="sum"
    )
    roles = functional.cross_entropy(
        network.edges.roles(scores, table[:, :3]), table[:, 3], reduction="sum"
    )
    return [torch.as_tensor(parents), 0.5 * edges, roles]
