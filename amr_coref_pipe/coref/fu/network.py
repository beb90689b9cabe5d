"""AMRcoref: concept identification (section 2.2), antecedents (2.3) and the joint loss (2.4)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...encoder.bert import Encoder, mean_rows
from ...encoder.matrices import batch_words, training_dtype
from ...encoder.pretrained import encoder_shape
from ...encoder.transfer import integers
from ...graph import Chain, Document, Mention
from ...graph.chains import join_pairs
from ...lexicon.frames import open_roles
from ..labels import Labels
from ..nodes import DocumentNodes
from ..resolver import Resolver, bucket, marginal_loss
from ..tables import StringEmbedding, fingerprint
from ..windows import encode_words
from .draft import ENTITY, FUNCTIONAL, N_TYPES, REGULAR, VERB_0, DraftGraph
from .layers import CharacterCnn, GraphRecurrentNetwork

Ablation = Literal["concept-identification", "distance", "speaker", "characters", "root-links"]

_DISTANCES = (2, 3, 4, 5, 8, 16, 32, 64)
_FEATURE_WIDTH = 32
_HIDDEN_WIDTH = 150


class FuResolver(Resolver):
    """``bert`` names a frozen encoder, or is None for AMRcoref-base.

    ``without`` and ``gold_mentions`` give the rows of Table 4. Gold mentions are read from the
    chains of the document that is being resolved.
    """

    def __init__(
        self,
        *,
        bert: str | None,
        token_graph: bool,
        width: int,
        n_layers: int,
        tanh_update: bool,
        n_antecedents: int,
        antecedent_weight: float,
        dropout: float,
        without: Sequence[Ablation],
        gold_mentions: bool,
    ) -> None:
        super().__init__()
        self.bert, self.token_graph, self.without = bert, token_graph, set(without)
        self.n_antecedents, self.antecedent_weight = n_antecedents, antecedent_weight
        self.gold_mentions = gold_mentions
        self.concepts = StringEmbedding(8192, width, min_count=3)
        self.roles = StringEmbedding(192, _FEATURE_WIDTH)
        # The gates of equation 5 flatten small inputs, so these start at unit size.
        for table in (self.concepts, self.roles):
            nn.init.normal_(table.vectors.weight)
        self.characters = CharacterCnn()
        self.dropout = nn.Dropout(dropout)
        node_width = width + CharacterCnn.width + (encoder_shape(bert).width if bert else 0)
        self.grn = GraphRecurrentNetwork(
            node_width=node_width,
            label_width=_FEATURE_WIDTH,
            width=width,
            n_layers=n_layers,
            tanh_update=tanh_update,
        )
        self.types = nn.Embedding(N_TYPES, _FEATURE_WIDTH)
        self.distances = nn.Embedding(len(_DISTANCES) + 1, _FEATURE_WIDTH)
        self.speakers = nn.Embedding(3, _FEATURE_WIDTH)
        full = width + _FEATURE_WIDTH
        self.type_score, self.mention_score = _scorer(full), _scorer(full)
        # The first layer of equation 13, in blocks, so that only the product is paid for each pair.
        self.pair_inputs = nn.ModuleList(
            nn.Linear(size, _HIDDEN_WIDTH) for size in (full, full, _FEATURE_WIDTH, _FEATURE_WIDTH)
        )
        self.product = nn.Linear(full, _HIDDEN_WIDTH, bias=False)
        self.pair_score = nn.Linear(_HIDDEN_WIDTH, 1)
        self._sentence_vectors: dict[str, Tensor] = {}

    def fit_vocabulary(self, documents: Sequence[DocumentNodes]) -> None:
        """Choose the concepts and roles that get a vector."""
        drafts = [self._draft(document) for document in documents]
        self.concepts.fit(label for draft in drafts for label in draft.labels)
        self.roles.fit(role for draft in drafts for _, role, _ in draft.edges)

    def loss(self, documents: Sequence[DocumentNodes]) -> Tensor:
        """Equation 14. Candidates are filtered by their gold type, and carry the predicted one."""
        total = torch.zeros((), device=self.device)
        for document in documents:
            draft, labels = self._draft(document), Labels(document)
            gold = draft.gold(labels)
            types, chains = integers(gold, self.device)
            owners = draft.owners[: draft.n_concepts]
            known = integers(
                [owner is None or labels.known[owner] for owner in owners], self.device
            )
            states, scores = self._read(draft)
            if "concept-identification" not in self.without:
                allowed = functional.one_hot(types, N_TYPES).bool()
                if not labels.has_implicit_roles:
                    allowed[:, VERB_0:REGULAR] = allowed[:, REGULAR, None]
                right = scores.log_softmax(-1).masked_fill(~allowed, -1e4).logsumexp(-1)
                total = total - (right * known).sum() / known.sum().clamp(min=1)
            chosen = self._choose_types(draft, scores)
            kept = self._select(draft, gold[0])
            places = integers(kept, self.device)
            for rows, others, links in self._link_scores(draft, states, chosen, kept):
                own = chains[places[rows], None]
                correct = (chains[places[others]] == own) & (own > 0) & (links > -1e3)
                loss = (marginal_loss(links, correct) * known[places[rows]]).sum()
                total = total + self.antecedent_weight * loss
        return total

    def resolve(self, documents: Sequence[DocumentNodes], threshold: float) -> list[Document]:
        """Each node takes its best antecedent, as in the paper, so ``threshold`` is not used."""
        return [
            replace(d.document, clusters=self._chains(self._draft(d)) if d.nodes else [])
            for d in documents
        ]

    def _draft(self, document: DocumentNodes) -> DraftGraph:
        return DraftGraph(
            document, link_roots="root-links" not in self.without, tokens=self.token_graph
        )

    def _read(self, draft: DraftGraph) -> tuple[Tensor, Tensor]:
        """Equations 1 to 6. Shapes: (concepts, width) and (concepts, N_TYPES)."""
        spelt = self.characters(draft.labels) * ("characters" not in self.without)
        inputs = [self.concepts(draft.labels), spelt]
        if self.bert:
            inputs.append(mean_rows(self._bert_vectors(self.bert, draft.document), draft.words))
        sources, roles, targets = zip(*draft.edges, strict=True)
        ends = integers([sources, targets], self.device)
        states = self.grn(self.dropout(torch.cat(inputs, dim=-1)), *ends, self.roles(roles))
        states = self.dropout(states[: draft.n_concepts])
        typed = [
            states[:, None].expand(-1, N_TYPES, -1),
            self.types.weight.expand(len(states), -1, -1),
        ]
        return states, self.type_score(torch.cat(typed, dim=-1))[..., 0]

    def _bert_vectors(self, bert: str, document: DocumentNodes) -> Tensor:
        """BERT is frozen and sees one sentence at a time, so training encodes each only once."""
        cache, texts = self._sentence_vectors, [s.text for s in document.document.sentences]
        if all(text in cache for text in texts):
            return torch.cat([cache[text] for text in texts]).float()
        if not self._encoders:
            self._encoders[False] = Encoder(bert, encoder_shape(bert).n_layers, device=self.device)
        with torch.no_grad():
            [vectors] = encode_words(
                self._encoders[False], [document], n_pieces=0, n_context_words=0
            )
        if cache or self.training:
            sizes = [len(words) for words in document.sentence_words]
            cache.update(zip(texts, vectors.half().split(sizes), strict=True))
        return vectors.half().float()

    def _choose_types(self, draft: DraftGraph, scores: Tensor) -> Tensor:
        """Equation 8."""
        if self.gold_mentions:
            return integers(draft.gold(Labels(draft.document))[0], self.device)
        if "concept-identification" in self.without:
            return torch.full((len(scores),), ENTITY, device=self.device)
        return scores.argmax(-1)

    def _select(self, draft: DraftGraph, types: list[int]) -> list[int]:
        dropped = {FUNCTIONAL} if "concept-identification" not in self.without else set()
        dropped |= {REGULAR} if self.gold_mentions else set()
        return [
            place
            for place, kind in enumerate(types)
            if draft.owners[place] is not None and kind not in dropped
        ]

    def _link_scores(
        self, draft: DraftGraph, states: Tensor, types: Tensor, places: list[int]
    ) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        """Equations 9 and 11 to 13, in blocks: rows of ``places``, candidates and scores."""
        vectors = torch.cat([states, self.types(types)], dim=-1)
        vectors = vectors.index_select(0, integers(places, self.device))
        mention_scores = self.mention_score(vectors)[:, 0]
        as_anaphor, as_antecedent, distance, speaker = self.pair_inputs
        nodes = [draft.document.nodes[draft.owners[place] or 0] for place in places]
        speakers = integers([fingerprint(node.voice.speaker) for node in nodes], self.device)
        by_distance = distance(self.distances.weight) * ("distance" not in self.without)
        by_speaker = speaker(self.speakers.weight) * ("speaker" not in self.without)
        by_feature = (by_distance[:, None] + by_speaker).flatten(0, 1)
        reduced = self.training and training_dtype(self.device) == torch.bfloat16
        size = batch_words(self.device) // 12
        for start in range(0, len(places), size):
            stop = min(start + size, len(places))
            rows = torch.arange(start, stop, device=self.device)
            others = torch.arange(max(0, start - self.n_antecedents), stop, device=self.device)
            gaps, ours, theirs = rows[:, None] - others, speakers[rows, None], speakers[others]
            features = 3 * bucket(gaps, _DISTANCES) + ((ours > 0) & (theirs > 0)) * (
                1 + (ours == theirs)
            )
            with torch.autocast(self.device.type, torch.bfloat16, reduced):
                later, earlier = vectors[rows, None], vectors[others]
                hidden = (
                    earlier @ (later * self.product.weight).mT
                    + as_anaphor(later)
                    + as_antecedent(earlier)
                )
                hidden = (
                    hidden + functional.one_hot(features, len(by_feature)).to(hidden) @ by_feature
                )
                pair_scores = self.pair_score(hidden.relu())[..., 0].float()
            links = mention_scores[rows, None] + mention_scores[others] + pair_scores
            yield (
                rows,
                others[None],
                links.masked_fill((gaps < 1) | (gaps > self.n_antecedents), -1e4),
            )

    def _chains(self, draft: DraftGraph) -> list[Chain]:
        states, scores = self._read(draft)
        types = self._choose_types(draft, scores)
        kinds = types.tolist()
        places = self._select(draft, kinds)
        mentions = [_legal(draft, place, kinds[place]) for place in places]
        pairs, chances = [], {}
        for rows, others, links in self._link_scores(draft, states, types, places):
            first = int(others[0, 0])
            best, choices = functional.pad(links, (1, 0)).softmax(-1).max(-1)
            for row, choice, chance in zip(
                rows.tolist(), choices.tolist(), best.tolist(), strict=True
            ):
                if choice:
                    pairs.append((mentions[first + choice - 1], mentions[row]))
                    chances[mentions[row]] = round(chance, 3)
                    chances.setdefault(pairs[-1][0], round(chance, 3))
        return [
            [Mention(m.sentence, m.variable, m.role, chances[m]) for m in chain]
            for chain in join_pairs(pairs)
        ]


def _legal(draft: DraftGraph, place: int, kind: int) -> Mention:
    """The node's mention. A role that is filled or not in the frame gives way to the node."""
    mention = draft.mention(place, kind)
    assert mention is not None
    graph = draft.document.document.sentences[mention.sentence].graph
    if mention.role in open_roles(graph, mention.variable):
        return mention
    return Mention(mention.sentence, mention.variable)


def _scorer(width: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, _HIDDEN_WIDTH), nn.ReLU(), nn.Linear(_HIDDEN_WIDTH, 1))
