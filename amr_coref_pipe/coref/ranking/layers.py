"""The layers that turn word vectors into node vectors, and into vectors of unfilled roles."""

from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ...encoder.bert import mean_rows
from ...encoder.transfer import integers
from ...lexicon.frames import frame_roles
from ..nodes import DocumentNodes
from ..tables import KeyTable, StringEmbedding
from .features import Features

_PEOPLE = {"i", "we", "you", "he", "she", "they", "person"}
Slot = tuple[int, str]
"""An unfilled role: the index of its predicate's node, and the role, such as ``ARG1``."""


def feed_forward(in_width: int, width: int, out_width: int) -> nn.Sequential:
    """A network of one hidden layer."""
    return nn.Sequential(nn.Linear(in_width, width), nn.GELU(), nn.Linear(width, out_width))


class GraphLayer(nn.Module):
    """Each node hears its neighbours, through a gate that depends on the role."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.send = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width))
        self.update = feed_forward(2 * width, width, width)

    def forward(self, states: Tensor, senders: Tensor, hearers: Tensor, gates: Tensor) -> Tensor:
        """Shapes: (nodes, width), (messages,), (messages,) and (messages, width)."""
        sent = self.send(states).float()
        heard = torch.zeros_like(sent).index_add(0, hearers, sent.index_select(0, senders) * gates)
        return states + self.update(torch.cat([sent, heard], dim=-1))


class NodeEncoder(nn.Module):
    """A node's vector, from its words, its concept, its roles and its neighbours."""

    def __init__(self, *, word_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.concepts = StringEmbedding(2048, 96, min_count=15, dropout=0.15)
        self.tags = StringEmbedding(320, 96, min_count=10)
        self.roles = StringEmbedding(160, width, min_count=20)
        self.words = nn.Sequential(
            nn.LayerNorm(word_width), nn.Dropout(dropout), nn.Linear(word_width, width)
        )
        self.symbols = nn.Linear(2 * 96, width)
        self.projected = nn.Parameter(torch.zeros(width))
        self.layers = nn.ModuleList(GraphLayer(width) for _ in range(2))
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Dropout(dropout))

    def fit(self, documents: Sequence[DocumentNodes]) -> None:
        """Choose the concepts, tags and roles that get a vector."""
        self.concepts.fit(node.concept for document in documents for node in document.nodes)
        features = Features(documents, torch.device("cpu"))
        self.tags.fit(tag for row in features.tags for tag in row)
        self.roles.fit(_message_roles(features))

    def forward(self, features: Features, words: Tensor, projected: Tensor) -> Tensor:
        """Shape: (nodes, width). ``projected`` marks nodes under the conventions of text chains."""
        nodes, device = features.nodes, words.device
        spans = mean_rows(words, features.words)
        owners = integers([n for n, row in enumerate(features.tags) for _ in row], device)
        tags = self.tags(tag for row in features.tags for tag in row)
        tags = tags.new_zeros(len(nodes), tags.shape[1]).index_add(0, owners, tags)
        symbols = torch.cat([self.concepts(node.concept for node in nodes), tags], dim=-1)
        states = self.words(spans) + 4 * self.symbols(symbols) + self.projected * projected[:, None]
        ends = [(source, target) for source, _, target in features.edges]
        sources, targets = integers(ends, device).view(-1, 2).T
        gates = (4 * self.roles(_message_roles(features))).sigmoid()
        for layer in self.layers:
            states = layer(
                states, torch.cat([sources, targets]), torch.cat([targets, sources]), gates
            )
        return self.output(states)


class SlotEncoder(nn.Module):
    """An unfilled role's vector, from its predicate and from how that role is usually filled."""

    usage: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.frame_roles = StringEmbedding(1024, 48, min_count=40, dropout=0.2)
        self.numbers = nn.Embedding(10, 2 * width)
        nn.init.normal_(self.numbers.weight, std=0.3)
        self.usage_rows = KeyTable(16384)
        self.register_buffer("usage", torch.zeros(16384, 4))
        self.hints = feed_forward(48 + 4, 128, width)
        self.mix = feed_forward(width, width, width)
        self.norm = nn.LayerNorm(width)

    def fit(self, documents: Sequence[DocumentNodes]) -> None:
        """Count how often each frame's roles are filled, and how often by people or by events."""
        seen = [
            f"{node.concept} {role}"
            for document in documents
            for node in document.nodes
            for role in frame_roles().get(node.concept, ())
        ]
        self.frame_roles.fit(seen)
        self.usage_rows.fit(seen, min_count=1)
        fillers: Counter[tuple[str, str]] = Counter()
        for document in documents:
            for source, role, target in document.edges:
                filler = document.nodes[target].concept
                kind = "person" if filler in _PEOPLE else "event" if filler in frame_roles() else ""
                fillers[f"{document.nodes[source].concept} {role[1:]}", kind] += 1
        totals = Counter(seen)
        table = [
            [n, *(fillers[key, k] for k in ("person", "event", ""))] for key, n in totals.items()
        ]
        total, people, events, others = self.usage.new_tensor(table).view(-1, 4).T
        filled = people + events + others
        shares = [filled / (total + 1), people / (filled + 1), events / (filled + 1)]
        self.usage[self.usage_rows(totals)] = torch.stack([*shares, total.log1p() / 8], dim=1)
        self.usage[0] = 0

    def forward(self, features: Features, states: Tensor, slots: list[Slot]) -> Tensor:
        """Shape: (slots, width)."""
        keys = [f"{features.nodes[node].concept} {role}" for node, role in slots]
        numbers = integers([int(role[3]) for _, role in slots], states.device)
        scale, shift = self.numbers(numbers).chunk(2, dim=-1)
        hints = torch.cat([self.frame_roles(keys), 4 * self.usage[self.usage_rows(keys)]], dim=-1)
        mixed = (
            states.index_select(0, integers([node for node, _ in slots], states.device))
            * (1 + scale)
            + shift
            + 3 * self.hints(hints)
        )
        return self.norm(mixed + self.mix(mixed))


def _message_roles(features: Features) -> list[str]:
    roles = [role for _, role, _ in features.edges]
    return roles + [role + "-of" for role in roles]
