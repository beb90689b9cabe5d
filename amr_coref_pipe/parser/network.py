"""The bundled parser's weights and vocabulary, and the folder in which they are kept."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ..encoder.adapters import Adapters
from ..encoder.bert import Encoder
from ..encoder.pretrained import encoder_shape
from ..lexicon.frames import frame_roles
from .concept_network import N_ROLE_SETS, ConceptNetwork, LabelEmbedding
from .edge_network import EdgeNetwork, EdgeScores
from .vocabulary import ROOT, UNKNOWN, Spellings, Vocabulary, kind_of

WEIGHTS_FILE = "model.safetensors"

Anchored = tuple[int, str]
"""A node: the index of its word, and its label."""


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
        name, n_layers = self.settings.encoder, self.settings.n_layers
        return Encoder(name, n_layers, self.adapters, training=training, device=self.device)

    def spelt_ids(self, spellings: list[Spellings]) -> Tensor:
        """The ``spelt`` argument of ``ConceptNetwork.scores``."""
        ids = self.vocabulary.literal_ids
        rows = [[ids.get(label, UNKNOWN) if label else -1 for label in row] for row in spellings]
        return torch.tensor(rows, device=self.device)

    def label_features(self, label: str) -> tuple[int, int, int]:
        """The input of ``LabelEmbedding``."""
        role_set = sum(1 << int(role[3]) for role in frame_roles().get(label, ())) % N_ROLE_SETS
        return self.vocabulary.literal_ids.get(label, UNKNOWN), kind_of(label), role_set

    def score_edges(self, words: Tensor, sentences: list[list[Anchored]]) -> EdgeScores:
        """Edge scores for the nodes of each sentence, whose anchors index the rows of ``words``."""
        size = 1 + max(map(len, sentences))
        rows = [
            [(nodes[0][0], ROOT, 0, 0)]
            + [(anchor, *self.label_features(label)) for anchor, label in nodes]
            + [(0, 0, 0, 0)] * (size - 1 - len(nodes))
            for nodes in sentences
        ]
        table = torch.tensor(rows, device=self.device)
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
