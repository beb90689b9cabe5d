"""Predicts the nodes of each word, one label after another."""

import torch
from torch import Tensor, nn

from .vocabulary import N_KINDS, N_ROLE_SETS, N_RULES, UNKNOWN

N_SLOTS = 6
IMPOSSIBLE = -1e4


class LabelEmbedding(nn.Module):
    """A label's vector, from its literal id, its kind and its frame's set of roles."""

    def __init__(self, n_literals: int, width: int) -> None:
        super().__init__()
        self.tables = nn.ModuleList(
            nn.Embedding(size, width) for size in (n_literals, N_KINDS, N_ROLE_SETS)
        )
        for parameter in self.parameters():
            nn.init.normal_(parameter, std=0.2)

    def forward(self, labels: Tensor) -> Tensor:
        """Shape: (..., 3) to (..., width)."""
        literal, kind, role_set = labels.unbind(-1)
        if self.training:
            # Rare labels all arrive as UNKNOWN, so that vector needs practice.
            literal = literal.masked_fill(
                torch.rand(literal.shape, device=literal.device) < 0.12, UNKNOWN
            )
        return self.tables[0](literal) + self.tables[1](kind) + self.tables[2](role_set)


class ConceptNetwork(nn.Module):
    """A recurrent cell for each word. Each step picks a literal label, a rule's label or STOP."""

    def __init__(self, *, in_width: int, label_width: int, width: int, n_literals: int) -> None:
        super().__init__()
        self.start = nn.Sequential(nn.Linear(in_width, width), nn.GELU())
        self.update = nn.Sequential(
            nn.Linear(width + label_width, width), nn.GELU(), nn.Linear(width, width)
        )
        self.norm = nn.LayerNorm(width)
        self.output = nn.Linear(width, n_literals + N_RULES)

    def advance(self, states: Tensor, labels: Tensor) -> Tensor:
        """The states once each word has taken a label. Shapes: (words, width or label_width)."""
        return states + self.update(torch.cat([self.norm(states), labels], dim=-1))

    def scores(self, states: Tensor, spelt: Tensor) -> Tensor:
        """Scores of the literals, then of the rules. Shape: (words, n_literals + N_RULES).

        ``spelt`` (words, N_RULES) has the literal id of each rule's label, or -1 if it has none.
        A label that a rule spells is scored as rule plus literal, and in that place alone.
        """
        literals, rules = (
            self.output(self.norm(states))
            .float()
            .split_with_sizes([self.output.out_features - N_RULES, N_RULES], dim=-1)
        )
        ids = spelt.clamp(min=UNKNOWN)
        known = literals.gather(1, ids) * (spelt > UNKNOWN)
        rules = (rules + known).masked_fill(spelt < 0, IMPOSSIBLE)
        return torch.cat([literals.scatter(1, ids, IMPOSSIBLE), rules], dim=-1)
