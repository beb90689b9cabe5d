"""The default resolver."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ...encoder.adapters import Adapters
from ...encoder.bert import Encoder
from ...encoder.pretrained import encoder_shape
from ...graph import Chain, Mention
from ...lexicon.frames import open_roles
from ..labels import Labels
from ..nodes import DocumentNodes
from ..resolver import Resolver, marginal_loss
from ..windows import encode_words
from .decoding import ChainBuilder, Options
from .features import Features
from .layers import NodeEncoder, Slot, SlotEncoder, feed_forward
from .ranker import Ranker, Ranking

# Below this score a node or role is so unlikely to be a mention that it is not ranked.
_HOPELESS = -4.5


class _Nodes(NamedTuple):
    features: Features
    states: Tensor
    scores: Tensor


class RankingResolver(Resolver):
    """Ranks earlier nodes for each node, and nearby nodes for each unfilled role of a frame."""

    def __init__(
        self,
        *,
        encoder: str,
        n_layers: int,
        n_frozen_layers: int,
        rank: int,
        window_pieces: int,
        context_words: int,
        width: int,
        dropout: float,
    ) -> None:
        super().__init__()
        shape = encoder_shape(encoder)
        self.encoder_name, self.n_layers = encoder, n_layers
        self.window_pieces, self.context_words = window_pieces, context_words
        self.adapters = Adapters(shape, first=n_frozen_layers, n_layers=n_layers, rank=rank)
        self.nodes = NodeEncoder(word_width=shape.width, width=width, dropout=dropout)
        self.slots = SlotEncoder(width)
        self.node_score, self.slot_score = (feed_forward(width, 128, 1) for _ in range(2))
        self.antecedents = Ranker(width, n_before=400, n_after=0, n_kept=24)
        self.fillers = Ranker(width, n_before=150, n_after=40, n_kept=24)

    def fit_vocabulary(self, documents: Sequence[DocumentNodes]) -> None:
        """Fill the tables that depend on the training data."""
        self.nodes.fit(documents)
        self.slots.fit(documents)

    def loss(self, documents: Sequence[DocumentNodes]) -> Tensor:
        """Mention and ranking losses, for nodes and for implicit roles, per hundred nodes."""
        # The merged copy of the adapters is about to go out of date.
        self._encoders.pop(False, None)
        total = torch.zeros((), device=self.device)
        for document, words in zip(documents, self._encode(documents), strict=True):
            reduced = self._encoders[True].dtype == torch.bfloat16
            with torch.autocast(self.device.type, torch.bfloat16, reduced):
                total = total + self._document_loss(document, words)
        return total / 100

    def resolve(self, documents: Sequence[DocumentNodes], threshold: float) -> list[list[Chain]]:
        """Each document's chains. A link needs a probability of at least ``threshold``."""
        return [
            self._document_chains(document, words, threshold) if document.nodes else []
            for document, words in zip(documents, self._encode(documents), strict=True)
        ]

    def _encode(self, documents: Sequence[DocumentNodes]) -> list[Tensor]:
        if self.training not in self._encoders:
            self._encoders[self.training] = Encoder(
                self.encoder_name,
                self.n_layers,
                self.adapters,
                training=self.training,
                device=self.device,
            )
        return encode_words(
            self._encoders[self.training],
            documents,
            n_pieces=self.window_pieces,
            n_context_words=self.context_words,
        )

    def _read(self, document: DocumentNodes, words: Tensor, projected: bool = False) -> _Nodes:
        features = Features(document, self.device)
        states = self.nodes(document, features, words, projected)
        return _Nodes(features, states, self.node_score(states)[:, 0].float())

    def _rank(
        self, ranker: Ranker, nodes: _Nodes, places: Tensor, askers: Tensor, scores: Tensor
    ) -> Iterator[Ranking]:
        return ranker(
            nodes.features,
            places=places,
            askers=askers,
            asker_scores=functional.logsigmoid(scores),
            nodes=nodes.states,
            node_scores=functional.logsigmoid(nodes.scores),
        )

    def _document_loss(self, document: DocumentNodes, words: Tensor) -> Tensor:
        labels = Labels(document)
        nodes = self._read(document, words, projected=not labels.has_implicit_roles)
        chains = torch.tensor(labels.node_chains, device=self.device)

        def task_loss(
            ranker: Ranker, places: Tensor, askers: Tensor, scores: Tensor, gold: Tensor
        ) -> Tensor:
            loss = functional.binary_cross_entropy_with_logits(
                scores, (gold > 0).float(), reduction="sum"
            )
            for ranking in self._rank(ranker, nodes, places, askers, scores):
                own = gold[ranking.rows, None]
                for weight, others, values in (
                    (0.3, ranking.reach, ranking.coarse),
                    (1.0, ranking.candidates, ranking.scores),
                ):
                    correct = (chains[others] == own) & (own > 0) & (values > -1e3)
                    loss = loss + weight * marginal_loss(values, correct).sum()
            return loss

        places = (nodes.features.eligible & chains.new_tensor(labels.known).bool()).nonzero()[:, 0]
        loss = task_loss(
            self.antecedents, places, nodes.states[places], nodes.scores[places], chains[places]
        )
        if labels.has_implicit_roles and (slots := _open_slots(document)):
            mentions = (document.nodes[node].mention for node, _ in slots)
            gold = [
                labels.chain_of.get(Mention(mention.sentence, mention.variable, role), 0)
                for mention, (_, role) in zip(mentions, slots, strict=True)
            ]
            loss = loss + task_loss(
                self.fillers, *self._read_slots(document, nodes, slots), chains.new_tensor(gold)
            )
        return loss

    def _read_slots(
        self, document: DocumentNodes, nodes: _Nodes, slots: list[Slot]
    ) -> tuple[Tensor, Tensor, Tensor]:
        states = self.slots(document, nodes.states, slots)
        places = torch.tensor([node for node, _ in slots], device=self.device)
        return places, states, self.slot_score(states)[:, 0].float() - 2

    def _document_chains(
        self, document: DocumentNodes, words: Tensor, threshold: float
    ) -> list[Chain]:
        nodes = self._read(document, words)

        def options(
            ranker: Ranker, places: Tensor, askers: Tensor, scores: Tensor
        ) -> dict[int, Options]:
            likely = ((scores > _HOPELESS) & nodes.features.eligible[places]).nonzero()[:, 0]
            found: list[Options] = []
            for ranking in self._rank(
                ranker, nodes, places[likely], askers[likely], scores[likely]
            ):
                chances = functional.pad(ranking.scores, (1, 0)).softmax(-1)[:, 1:]
                for row in zip(ranking.candidates.tolist(), chances.tolist(), strict=True):
                    found.append([pair for pair in zip(*row, strict=True) if pair[1] > 1e-4])
            return dict(zip(likely.tolist(), found, strict=True))

        builder = ChainBuilder(document, threshold)
        everything = torch.arange(len(document.nodes), device=self.device)
        antecedents = options(self.antecedents, everything, nodes.states, nodes.scores)
        for node in range(len(document.nodes)):
            builder.add_node(node, antecedents.get(node, []))
        if slots := _open_slots(document):
            fillers = options(self.fillers, *self._read_slots(document, nodes, slots))
            builder.add_roles({slots[number]: found for number, found in fillers.items()})
        return builder.chains()


def _open_slots(document: DocumentNodes) -> list[Slot]:
    graphs = [sentence.graph for sentence in document.document.sentences]
    return [
        (number, role)
        for number, node in enumerate(document.nodes)
        for role in open_roles(graphs[node.mention.sentence], node.mention.variable)
    ]
