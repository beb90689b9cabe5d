"""A frozen T5 model, and a document's text and graph as its tensors."""

import logging
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import log1p
from threading import Lock

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from transformers import T5ForConditionalGeneration
from transformers.utils import logging as transformers_logging

from ..encoder.pretrained import model_file
from ..graph import Document
from ..graph.builder import merged_graph
from ..graph.merged_graph import Node
from ..lexicon.stems import without_sense
from .d2s_network import N_ROLES, GraphInput
from .references import source_text

logger = logging.getLogger(__name__)

_PROMPT = "summarize: "
_MOST_PIECES = 512
_MOST_NODES = 1024
# No piece is this long, so the tokenizer need not see more.
_CHARACTERS_A_PIECE = 20


class T5:
    """``lock`` is held by whoever has hooks on the model, which all its users share."""

    def __init__(self, name: str) -> None:
        self.name, self.lock = name, Lock()
        self.tokenizer = Tokenizer.from_file(str(model_file(name, "tokenizer.json")))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        model_file(name, "config.json")
        folder = model_file(name, "model.safetensors").parent
        with _quiet_transformers():
            self.model = T5ForConditionalGeneration.from_pretrained(folder).requires_grad_(False)

    def pieces(self, text: str) -> list[int]:
        """The pieces of a text, with the mark that ends it."""
        return self.tokenizer.encode(text[: _MOST_PIECES * _CHARACTERS_A_PIECE]).ids

    def text_states(self, document: Document) -> Tensor:
        """The encoder's states for the start of the text. Shape: (1, pieces, width)."""
        pieces = self.pieces(_PROMPT + " ".join(source_text(document).split()))
        if len(pieces) > _MOST_PIECES:
            logger.warning("%s: d2s reads the text's first %d pieces", document.id, _MOST_PIECES)
            pieces[_MOST_PIECES - 1 : -1] = []
        return self.model.encoder(input_ids=torch.tensor([pieces])).last_hidden_state

    def graph_input(self, document: Document) -> GraphInput:
        """The document graph or, of a large one, the nodes that have the most edges."""
        merged = merged_graph(document)
        edges = [edge for edge in merged.edges if edge.target in merged.nodes]
        degrees = Counter(end for edge in edges for end in (edge.source, edge.target))
        kept = sorted(merged.nodes, key=degrees.__getitem__, reverse=True)[:_MOST_NODES]
        numbers = {variable: number for number, variable in enumerate(kept)}
        labels, features = [], []
        for variable in kept:
            node = merged.nodes[variable]
            name = _name(document, node)
            labels.append(self.pieces(name or without_sense(node.concept).replace("-", " ")))
            first = min((mention.sentence for mention in node.sources), default=len(kept))
            features.append(
                [log1p(len(node.sources)), log1p(degrees[variable]), 1 / (first + 1), bool(name)]
            )
        pieces = [label[:-1] or label for label in labels]
        embedded = functional.embedding_bag(
            torch.tensor([piece for label in pieces for piece in label]),
            self.model.shared.weight,
            torch.tensor([0, *map(len, pieces[:-1])]).cumsum(0),
        )
        triples = [
            (numbers[source], zlib.crc32(_kind(role).encode()) % N_ROLES, numbers[target])
            for source, role, target in edges
            if source in numbers and target in numbers
        ]
        return GraphInput(
            functional.rms_norm(embedded, embedded.shape[1:]),
            torch.tensor(features),
            torch.tensor(triples, dtype=torch.long).view(-1, 3),
        )


@lru_cache(maxsize=1)
def load_t5(name: str) -> T5:
    """A T5 model by name or folder, loaded once."""
    return T5(name)


@contextmanager
def _quiet_transformers() -> Iterator[None]:
    """Loading shows a progress bar, and for Flan-T5 a warning that no user can act on."""
    verbosity = transformers_logging.get_verbosity()
    shows_progress = transformers_logging.is_progress_bar_enabled()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers_logging.set_verbosity(verbosity)
        if shows_progress:
            transformers_logging.enable_progress_bar()


def _name(document: Document, node: Node) -> str | None:
    names = (document.sentences[m.sentence].graph.names.get(m.variable) for m in node.sources)
    return next(filter(None, names), None)


def _kind(role: str) -> str:
    return role if role.startswith(":ARG") else role.rstrip("0123456789")
