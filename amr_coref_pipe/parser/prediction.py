"""Runs the parser's network over a batch of sentences."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor

from ..encoder.bert import Encoder
from ..lexicon.words import Word
from .concept_network import IMPOSSIBLE, N_SLOTS
from .decoding import choose_links, choose_roles
from .network import ParserNetwork
from .nodes import Arc, is_constant
from .vocabulary import ROOT, STOP, Spellings

# Smatch gains from a node that is right a little less than half the time.
STOP_PENALTY = 1.0

Anchored = tuple[int, str]
"""A node: the index of its word, and its label."""


@dataclass
class Prediction:
    """A sentence's nodes in the order of their words, with the top and the edges."""

    anchors: list[int]
    labels: list[str]
    top: int
    arcs: list[Arc]


@torch.inference_mode()
def predict(
    network: ParserNetwork, encoder: Encoder, sentences: list[list[Word]]
) -> list[Prediction]:
    """One graph for each sentence. Each must have a word."""
    words = network.word_norm(encoder(sentences))
    spellings = [row for sentence in sentences for row in network.vocabulary.spellings(sentence)]
    rows = _predict_labels(network, words, spellings)
    starts = [0, *accumulate(map(len, sentences))]
    nodes = [_nodes(rows, spellings, range(*starts[n : n + 2])) for n in range(len(sentences))]
    features = network.vocabulary.label_features
    tables = [np.array([(word, *features(label)) for word, label in own]) for own in nodes]
    scores = network.score_edges(words, tables)
    parents = scores.parents[-1].softmax(-1).cpu().numpy()
    edges = scores.edges.sigmoid().cpu().numpy()
    labels = [[label for _, label in sentence] for sentence in nodes]
    chosen = [
        choose_links(names, *(x[n, 1 : len(names) + 1, : len(names) + 1] for x in (parents, edges)))
        for n, names in enumerate(labels)
    ]
    pairs = [(n, c + 1, p + 1) for n, (_, links) in enumerate(chosen) for p, c, _ in links]
    table = network.tensor(pairs).view(-1, 3)
    roles = network.edges.roles(scores, table).softmax(-1).cpu().numpy()
    predictions = []
    for start, sentence, names, (top, links) in zip(starts, nodes, labels, chosen, strict=False):
        arcs = choose_roles(names, links, roles[: len(links)], network.vocabulary.roles)
        roles = roles[len(links) :]
        predictions.append(Prediction([anchor - start for anchor, _ in sentence], names, top, arcs))
    return predictions


def _predict_labels(
    network: ParserNetwork, words: Tensor, spellings: list[Spellings]
) -> list[list[str]]:
    literals = network.vocabulary.literals
    rows: list[list[str]] = [[] for _ in spellings]
    active = torch.arange(len(rows), device=network.device)
    spelt = network.tensor(network.vocabulary.spelt_ids(spellings))
    states = network.concepts.start(words)
    for _ in range(N_SLOTS):
        scores = network.concepts.scores(states, spelt[active])
        scores[:, STOP] -= STOP_PENALTY
        scores[:, ROOT] = IMPOSSIBLE
        choices = scores.argmax(-1)
        going = choices != STOP
        if not going.any():
            break
        active, features = active[going], []
        for word, choice in zip(active.tolist(), choices[going].tolist(), strict=True):
            label = (
                literals[choice]
                if choice < len(literals)
                else spellings[word][choice - len(literals)]
            )
            rows[word].append(str(label))
            features.append(network.vocabulary.label_features(str(label)))
        embedded = network.labels(network.tensor(features))
        states = network.concepts.advance(states[going], embedded)
    return rows


def _nodes(rows: list[list[str]], spellings: list[Spellings], words: range) -> list[Anchored]:
    nodes = [(word, label) for word in words for label in rows[word]]
    if all(is_constant(label) for _, label in nodes):
        # A graph needs a concept at its top.
        word = nodes[0][0] if nodes else max(words, key=lambda word: len(spellings[word][0] or ""))
        nodes.insert(0, (word, "thing" if nodes else spellings[word][0] or "thing"))
    return nodes
