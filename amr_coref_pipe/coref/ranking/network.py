"""The default resolver."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from ...encoder.adapters import Adapters
from ...encoder.bert import Encoder
from ...encoder.pretrained import encoder_shape
from ...encoder.transfer import integers
from ...graph import Document, Mention
from ...lexicon.frames import open_roles
from ..labels import Labels
from ..nodes import DocumentNodes
from ..resolver import Resolver, marginal_loss
from ..windows import encode_words
from .decoding import ChainBuilder, Options
from .features import Features
from .layers import NodeEncoder, Slot, SlotEncoder, feed_forward
from .ranker import Askers, Ranker
from .repeats import RepeatLinker

# Below this score a node or role is so unlikely to be a mention that it is not ranked.
_HOPELESS = -4.5


class RankingResolver(Resolver):
    """Ranks earlier nodes for each node, and nearby nodes for each unfilled role of a frame.

    With ``learns_repeats``, training changes only the ``RepeatLinker``, and otherwise all but that.
    """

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
        masking: float,
        learns_repeats: bool,
    ) -> None:
        super().__init__()
        shape = encoder_shape(encoder)
        self.encoder_name, self.n_layers, self.masking = encoder, n_layers, masking
        self.window_pieces, self.context_words = window_pieces, context_words
        self.adapters = Adapters(shape, first=n_frozen_layers, n_layers=n_layers, rank=rank)
        self.nodes = NodeEncoder(word_width=shape.width, width=width, dropout=dropout)
        self.slots = SlotEncoder(width)
        self.node_score, self.slot_score = (feed_forward(width, 128, 1) for _ in range(2))
        self.antecedents = Ranker(width, n_before=400, n_after=0, n_kept=24)
        self.fillers = Ranker(width, n_before=150, n_after=40, n_kept=24)
        self.repeats, self.learns_repeats = RepeatLinker(shape.width, width), learns_repeats

    def fit_vocabulary(self, documents: Sequence[DocumentNodes]) -> None:
        """Fill the tables that depend on the training data."""
        self.nodes.fit(documents)
        self.slots.fit(documents)

    def loss(self, documents: Sequence[DocumentNodes]) -> Tensor:
        """Mention and ranking losses, for nodes and for implicit roles, per hundred nodes."""
        if self.learns_repeats:
            return self._repeats_loss(documents)
        # The merged copy of the adapters is about to go out of date.
        self._encoders.pop(False, None)
        words = torch.cat(self._encode(documents))
        reduced = self._encoders[True].dtype == torch.bfloat16
        with torch.autocast(self.device.type, torch.bfloat16, reduced):
            return self._batch_loss(documents, words) / 100

    def resolve(self, documents: Sequence[DocumentNodes], threshold: float) -> list[Document]:
        """The documents with chains. A link needs a probability of at least ``threshold``."""
        return [
            self._resolved(document, words, threshold)
            if document.nodes
            else replace(document.document, clusters=[])
            for document, words in zip(documents, self._encode(documents), strict=True)
        ]

    def _encode(self, documents: Sequence[DocumentNodes]) -> list[Tensor]:
        if self.training not in self._encoders:
            self._encoders[self.training] = Encoder(
                self.encoder_name,
                self.n_layers,
                self.adapters,
                training=self.training,
                masking=self.masking,
                device=self.device,
            )
        return encode_words(
            self._encoders[self.training],
            documents,
            n_pieces=self.window_pieces,
            n_context_words=self.context_words,
        )

    def _read_nodes(self, features: Features, words: Tensor, projected: list[bool]) -> Askers:
        marks = integers(projected, self.device)[features.column["document"]]
        states = self.nodes(features, words, marks)
        places = torch.arange(len(states), device=self.device)
        return Askers(places, states, self.node_score(states)[:, 0].float(), features.uses)

    def _read_slots(self, features: Features, nodes: Askers, slots: list[Slot]) -> Askers:
        states = self.slots(features, nodes.states, slots)
        places = integers([node for node, _ in slots], self.device)
        uses = features.uses_of([[(node, f":{role}")] for node, role in slots])
        return Askers(places, states, self.slot_score(states)[:, 0].float() - 2, uses)

    def _batch_loss(self, documents: Sequence[DocumentNodes], words: Tensor) -> Tensor:
        labels, features = list(map(Labels, documents)), Features(documents, self.device)
        nodes = self._read_nodes(features, words, [not own.has_implicit_roles for own in labels])
        chains = integers([chain for own in labels for chain in own.node_chains], self.device)

        def task_loss(ranker: Ranker, askers: Askers, gold: Tensor) -> Tensor:
            loss = functional.binary_cross_entropy_with_logits(
                askers.scores, (gold > 0).float(), reduction="sum"
            )
            for ranking in ranker(features, askers, nodes):
                own = gold[ranking.rows, None]
                for weight, others, values in (
                    (0.3, ranking.reach, ranking.coarse),
                    (1.0, ranking.candidates, ranking.scores),
                ):
                    correct = (chains[others] == own) & (own > 0) & (values > -1e3)
                    loss = loss + weight * marginal_loss(values, correct).sum()
            return loss

        known = integers([flag for own in labels for flag in own.known], self.device).bool()
        asked = nodes.where(features.eligible & known)
        loss = task_loss(self.antecedents, asked, chains[asked.places])
        slots, gold, first = [], [], 0
        for document, own in zip(documents, labels, strict=True):
            for node, role in _open_slots(document) if own.has_implicit_roles else ():
                predicate = document.nodes[node].mention
                slots.append((first + node, role))
                gold.append(
                    own.chain_of.get(Mention(predicate.sentence, predicate.variable, role), 0)
                )
            first += len(document.nodes)
        if slots:
            askers = self._read_slots(features, nodes, slots)
            loss = loss + task_loss(self.fillers, askers, integers(gold, self.device))
        return loss

    def _repeats_loss(self, documents: Sequence[DocumentNodes]) -> Tensor:
        self.eval().repeats.train()
        with torch.no_grad():
            vectors = self._encode(documents)
            states = [
                self._read_nodes(Features([document], self.device), words, [False]).states
                for document, words in zip(documents, vectors, strict=True)
            ]
        return torch.stack(list(map(self.repeats.loss, documents, vectors, states))).sum() / 100

    def _resolved(self, document: DocumentNodes, words: Tensor, threshold: float) -> Document:
        features = Features([document], self.device)
        nodes = self._read_nodes(features, words, [False])

        def options(ranker: Ranker, askers: Askers) -> dict[int, Options]:
            likely = (askers.scores > _HOPELESS) & features.eligible[askers.places]
            found: list[Options] = []
            for ranking in ranker(features, askers.where(likely), nodes):
                chances = functional.pad(ranking.scores, (1, 0)).softmax(-1)[:, 1:]
                for row in zip(ranking.candidates.tolist(), chances.tolist(), strict=True):
                    found.append([pair for pair in zip(*row, strict=True) if pair[1] > 1e-4])
            return dict(zip(likely.nonzero()[:, 0].tolist(), found, strict=True))

        builder = ChainBuilder(document, threshold)
        antecedents = options(self.antecedents, nodes)
        for node in range(len(document.nodes)):
            builder.add_node(node, antecedents.get(node, []))
        if slots := _open_slots(document):
            fillers = options(self.fillers, self._read_slots(features, nodes, slots))
            builder.add_roles({slots[number]: found for number, found in fillers.items()})
        sentences = self.repeats.linked(document, words, nodes.states)
        return replace(document.document, sentences=sentences, clusters=builder.chains())


def _open_slots(document: DocumentNodes) -> list[Slot]:
    graphs = [sentence.graph for sentence in document.document.sentences]
    return [
        (number, role)
        for number, node in enumerate(document.nodes)
        for role in open_roles(graphs[node.mention.sentence], node.mention.variable)
    ]
