"""The bundled parser's weights and vocabulary, and the folder in which they are kept."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path

import numpy as np
import torch
from numpy.typing import ArrayLike
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ..encoder.adapters import Adapters
from ..encoder.bert import Encoder
from ..encoder.pretrained import encoder_shape
from ..encoder.transfer import integers
from .concept_network import ConceptNetwork, LabelEmbedding
from .edge_network import EdgeNetwork, EdgeScores
from .vocabulary import ROOT, Vocabulary

WEIGHTS_FILE = "model.safetensors"


@dataclass(frozen=True, kw_only=True)
class ParserSettings:
    """The architecture."""

    encoder: str = "FacebookAI/roberta-base"
    n_layers: int = 10
    n_frozen_layers: int = 2
    rank: int = 48
    concept_width: int = 384
    label_width: int = 128
    edge_width: int = 320
    dropout: float = 0.1
    masking: float = 0.0


class ParserNetwork(nn.Module):
    """Every tuned weight of the parser."""

    def __init__(self, settings: ParserSettings, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.settings, self.vocabulary = settings, vocabulary
        shape, n_literals = encoder_shape(settings.encoder), len(vocabulary.literals)
        self.adapters = Adapters(
            shape, first=settings.n_frozen_layers, n_layers=settings.n_layers, rank=settings.rank
        )
        self.word_norm = nn.Sequential(nn.LayerNorm(shape.width), nn.Dropout(settings.dropout))
        self.labels = LabelEmbedding(n_literals, settings.label_width)
        self.concepts = ConceptNetwork(
            in_width=shape.width,
            label_width=settings.label_width,
            width=settings.concept_width,
            n_literals=n_literals,
        )
        self.node_input = nn.Sequential(
            nn.Linear(shape.width + settings.label_width, 2 * settings.edge_width),
            nn.GELU(),
            nn.Linear(2 * settings.edge_width, settings.edge_width),
        )
        self.node_label = nn.Linear(settings.label_width, settings.edge_width)
        self.edges = EdgeNetwork(width=settings.edge_width, n_roles=len(vocabulary.roles))

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return self.node_label.weight.device

    def build_encoder(self, *, training: bool) -> Encoder:
        """The pretrained encoder under this network's adapters."""
        return Encoder(
            self.settings.encoder,
            self.settings.n_layers,
            self.adapters,
            training=training,
            masking=self.settings.masking,
            device=self.device,
        )

    def tensor(self, values: ArrayLike) -> Tensor:
        """Whole numbers on the network's device."""
        return integers(values, self.device)

    def score_edges(self, words: Tensor, sentences: Sequence[np.ndarray]) -> EdgeScores:
        """Edge scores for each sentence's nodes: rows of a word in ``words`` and label features."""
        padded = np.zeros((len(sentences), 1 + max(map(len, sentences)), 4), np.int64)
        for rows, nodes in zip(padded, sentences, strict=True):
            rows[0, :2] = nodes[0, 0], ROOT
            rows[1 : 1 + len(nodes)] = nodes
        table = self.tensor(padded)
        anchors, labels = table[..., 0], self.labels(table[..., 1:])
        anchored = nn.functional.embedding(anchors, words) * (table[..., 1:2] != ROOT)
        states = self.node_input(torch.cat([anchored, labels], dim=-1)) + self.node_label(labels)
        return self.edges(states, anchors, present=table[..., 1] > 0)

    def save(self, folder: Path) -> None:
        """Write a folder that ``amrlib.load_stog_model`` loads."""
        folder.mkdir(parents=True, exist_ok=True)
        weights = {key: value.half().cpu() for key, value in self.state_dict().items()}
        save_file(weights, folder / WEIGHTS_FILE)
        contents = {
            "settings.json": asdict(self.settings),
            "vocabulary.json": {
                f.name: getattr(self.vocabulary, f.name) for f in fields(Vocabulary)
            },
            "amrlib_meta.json": {
                "model_type": "stog",
                "inference_module": "amr_coref_pipe.parser.inference",
                "inference_class": "GraphParser",
                "model_fn": WEIGHTS_FILE,
                "kwargs": {},
            },
        }
        for name, content in contents.items():
            (folder / name).write_text(json.dumps(content, indent=0) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "ParserNetwork":
        """Read a folder that ``save`` wrote."""
        settings, vocabulary = (
            json.loads((folder / name).read_text(encoding="utf-8"))
            for name in ("settings.json", "vocabulary.json")
        )
        network = cls(ParserSettings(**settings), Vocabulary(**vocabulary))
        network.load_state_dict(load_file(folder / WEIGHTS_FILE))
        return network.eval()
