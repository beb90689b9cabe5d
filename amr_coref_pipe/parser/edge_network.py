"""Scores the edges between a sentence's nodes, and their roles."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..encoder.transfer import integers
from .concept_network import IMPOSSIBLE

_OFFSET_STARTS = (-20, -12, -8, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 9, 13, 21)
_N_OFFSETS = len(_OFFSET_STARTS) + 2
_N_HEADS = 8


class EdgeScores(NamedTuple):
    """Pair scores have shape (sentences, child, parent); parent 0 is the root."""

    parents: list[Tensor]
    edges: Tensor
    states: Tensor
    offsets: Tensor


class Attention(nn.Module):
    """A transformer layer whose heads are biased by the distance between the nodes' words."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.bias = nn.Linear(_N_OFFSETS, _N_HEADS, bias=False)
        self.mix = nn.Linear(width, width)
        self.dropout = nn.Dropout(0.15)
        self.feed = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width)
        )

    def forward(self, states: Tensor, offsets: Tensor, absent: Tensor) -> Tensor:
        """Shapes: (batch, nodes, width), (batch, nodes, nodes, offsets), (batch, 1, nodes)."""
        query, key, value = (
            self.project(states).unflatten(-1, (3, _N_HEADS, -1)).permute(2, 0, 3, 1, 4)
        )
        scores = query @ key.mT * query.shape[-1] ** -0.5 + 4 * self.bias(offsets).permute(
            0, 3, 1, 2
        )
        weights = scores.masked_fill(absent[:, None], IMPOSSIBLE).softmax(-1)
        states = states + self.dropout(self.mix((weights @ value).transpose(1, 2).flatten(2)))
        return states + self.dropout(self.feed(states))


class PairScorer(nn.Module):
    """Two scores for each pair: as the child's one parent, and as an edge of any kind."""

    def __init__(self, width: int, pair_width: int = 48) -> None:
        super().__init__()
        self.project = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * (width + pair_width))
        )
        self.sizes = [width, width, pair_width, pair_width]
        self.combine = nn.Linear(_N_HEADS + _N_OFFSETS, pair_width)
        self.output = nn.Linear(pair_width, 2)

    def forward(self, states: Tensor, offsets: Tensor) -> Tensor:
        """Shape: (sentences, child, parent, 2)."""
        query, key, child, parent = self.project(states).split(self.sizes, dim=-1)
        query, key = (x.unflatten(-1, (_N_HEADS, -1)).transpose(1, 2) for x in (query, key))
        products = (query @ key.mT * query.shape[-1] ** -0.5).permute(0, 2, 3, 1)
        pairs = self.combine(torch.cat([products, offsets.to(products.dtype)], dim=-1))
        scores = self.output(functional.relu(pairs + child[:, :, None] + parent[:, None]))
        return (scores + products[..., :4].sum(-1, keepdim=True) / 2).float()


class EdgeNetwork(nn.Module):
    """Guesses each node's parent, tells each node its guessed neighbours, and guesses again."""

    def __init__(self, *, width: int, n_roles: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Attention(width) for _ in range(3))
        self.first_guess, self.second_guess = PairScorer(width), PairScorer(width)
        self.norm = nn.LayerNorm(width)
        self.neighbours = nn.Linear(3 * width, width)
        self.as_child, self.as_parent = nn.Linear(width, 2 * width), nn.Linear(width, 2 * width)
        self.role_offset = nn.Linear(_N_OFFSETS, width)
        self.role_output = nn.Linear(width, n_roles)

    def forward(self, states: Tensor, anchors: Tensor, present: Tensor) -> EdgeScores:
        """``anchors`` is each node's word; node 0 is the root. Shapes: (batch, nodes, ...)."""
        starts = integers(_OFFSET_STARTS, anchors.device)
        classes = torch.bucketize(anchors[:, :, None] - anchors[:, None], starts, right=True)
        classes[:, 0] = classes[:, :, 0] = _N_OFFSETS - 1
        offsets = functional.one_hot(classes, _N_OFFSETS).to(states.dtype)
        absent = ~present[:, None]
        barred = absent | torch.eye(anchors.shape[1], dtype=torch.bool, device=anchors.device)
        for layer in self.layers[:-1]:
            states = layer(states, offsets, absent)
        first = self.first_guess(states, offsets)[..., 0].masked_fill(barred, IMPOSSIBLE)
        guess = first.softmax(-1) * present[..., None]
        normed = self.norm(states)
        children = guess[:, 1:].mT @ normed[:, 1:] / 2
        around = torch.cat([guess @ normed, children, guess @ children], dim=-1)
        states = self.layers[-1](states + self.neighbours(around), offsets, absent)
        second, edges = (
            self.second_guess(states, offsets).masked_fill(barred[..., None], IMPOSSIBLE).unbind(-1)
        )
        return EdgeScores([first, second], edges, self.norm(states), offsets)

    def roles(self, scores: EdgeScores, pairs: Tensor) -> Tensor:
        """Role scores of (sentence, child, parent) rows. Shape: (pairs, n_roles)."""
        sentence, child, parent = pairs.unbind(-1)
        child_sum, child_factor = self.as_child(scores.states[sentence, child]).chunk(2, dim=-1)
        parent_sum, parent_factor = self.as_parent(scores.states[sentence, parent]).chunk(2, dim=-1)
        offset = self.role_offset(scores.offsets[sentence, child, parent])
        hidden = functional.gelu(child_sum + parent_sum + child_factor * parent_factor + offset)
        return self.role_output(hidden).float()
