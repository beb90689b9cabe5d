"""Ranks the nodes that a mention may refer to, coarsely and then finely (Lee et al. 2018)."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...encoder.matrices import batch_words
from .features import N_DISTANCES, PAIR_SIZES, Features
from .layers import feed_forward

_BARRED = -1e4


class Askers(NamedTuple):
    """Nodes or unfilled roles, by rising ``places`` of their nodes. All have one row an asker."""

    places: Tensor
    states: Tensor
    scores: Tensor
    uses: Tensor

    def where(self, wanted: Tensor) -> "Askers":
        """Those that a mask picks."""
        rows = wanted.nonzero()[:, 0]
        return Askers(*(column.index_select(0, rows) for column in self))


class Ranking(NamedTuple):
    """The scores of a block of mentions, for all nodes in reach and for the best of them."""

    rows: slice
    reach: Tensor
    coarse: Tensor
    candidates: Tensor
    scores: Tensor


class Ranker(nn.Module):
    """Looks ``n_before`` nodes back and ``n_after`` ahead, so the cost is linear in length."""

    offsets: Tensor

    def __init__(self, width: int, *, n_before: int, n_after: int, n_kept: int) -> None:
        super().__init__()
        self.n_before, self.n_after, self.n_kept = n_before, n_after, n_kept
        self.sizes = [128, 192, 192]
        self.ask, self.answer = (feed_forward(width, width, sum(self.sizes)) for _ in range(2))
        self.coarse_features = nn.Linear(N_DISTANCES + 1, 1, bias=False)
        self.product = nn.Linear(192, 192)
        self.pair_features = nn.EmbeddingBag(sum(PAIR_SIZES), 192, mode="sum")
        nn.init.normal_(self.pair_features.weight, std=0.03)
        self.output = nn.Linear(192, 1)
        self.register_buffer("offsets", torch.tensor([0, *accumulate(PAIR_SIZES)][:-1]), False)

    def forward(self, features: Features, askers: Askers, nodes: Askers) -> Iterator[Ranking]:
        """Rank all ``nodes`` for each asker, within its own document."""
        places, documents = askers.places, features.column["document"]
        asker_scores, node_scores = (functional.logsigmoid(x.scores) for x in (askers, nodes))
        keys, factors, terms = self.answer(nodes.states).split(self.sizes, dim=-1)
        answers = torch.cat([factors, terms], dim=-1)
        queries, asker_factors, asker_terms = self.ask(askers.states).split(self.sizes, dim=-1)
        weights = 8 * self.coarse_features.weight[0]

        def prior(place: Tensor, others: Tensor) -> Tensor:
            gap = place - others
            allowed = (
                features.eligible[others] & (others >= 0) & (gap != 0) & (gap >= -self.n_after)
            )
            allowed &= documents[place] == documents[others]
            same = features.key[place] == features.key[others]
            near = functional.embedding(features.distances(place, others), weights[:, None])[..., 0]
            return (node_scores[others] + near + same * weights[-1]).masked_fill(~allowed, _BARRED)

        numbers, size = places.tolist(), batch_words(places.device) // 3
        for start in range(0, len(places), size):
            rows = slice(start, start + size)
            place = places[rows, None]
            first = max(0, numbers[start] - self.n_before)
            stop = min(len(keys), numbers[rows][-1] + self.n_after + 1)
            reach = torch.arange(first, stop, device=places.device)[None]
            coarse = (queries[rows] @ keys[first:stop].T).float() / 4 + prior(place, reach)
            coarse = coarse.masked_fill(place - reach > self.n_before, _BARRED)
            best, candidates = coarse.topk(min(self.n_kept, stop - first))
            candidates = candidates + first
            if not self.n_after:
                far = _new_candidates(features.far[places[rows]], candidates)
                product = (queries[rows, None] * keys[far]).sum(-1).float() / 4
                best = torch.cat([best, product + prior(place, far)], dim=1)
                candidates = torch.cat([candidates, far.clamp(min=0)], dim=1)
            factor, term = functional.embedding(candidates, answers).chunk(2, dim=-1)
            pairs = (features.pairs(place, candidates, askers.uses[rows]) + self.offsets).flatten(
                0, 1
            )
            hidden = (
                self.product(asker_factors[rows, None] * factor) + asker_terms[rows, None] + term
            )
            hidden = hidden + 4 * self.pair_features(pairs).view_as(hidden).to(hidden.dtype)
            fine = 3 * self.output(functional.relu(hidden))[..., 0].float()
            own = asker_scores[rows, None]
            yield Ranking(rows, reach, coarse + own, candidates, best + fine + own)


def _new_candidates(far: Tensor, chosen: Tensor) -> Tensor:
    """``far`` with -1 for any node that is already a candidate."""
    repeated = (far[:, :, None] == far[:, None]).tril(-1).any(-1)
    return far.masked_fill(repeated | (far[:, :, None] == chosen[:, None]).any(-1), -1)
