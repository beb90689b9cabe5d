"""The ``d2s`` method: a decoder that attends to the text and the graph (Fu et al., 3.5)."""

import random
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from ..encoder.optimizer import Optimizer
from ..errors import ModelError
from ..graph import Document
from .d2s_network import Additions, GraphInput
from .references import reference_summaries, source_text
from .t5 import load_t5

FILE_NAME = "d2s.safetensors"
DEFAULT_BASE = "google/flan-t5-small"

_MOST_WRITTEN_PIECES = 200
# Left alone, the model often stops after a few words. It is not pushed past a usual summary.
_USUAL_WORDS = 50
_RATE = 1e-3


class D2S:
    """A frozen T5 with trained additions. Without ``reads_graph`` it is a plain seq2seq model."""

    def __init__(self, base: str = DEFAULT_BASE, *, reads_graph: bool = True) -> None:
        self.t5, self.reads_graph = load_t5(base), reads_graph
        self.additions = Additions(self.t5.model.config.d_model, reads_graph=reads_graph)

    @torch.no_grad()
    def write(self, document: Document, words: int) -> str:
        """A summary of about that many words. It may be longer."""
        with self._attending(self._graph(document)):
            pieces = self.t5.model.generate(
                encoder_outputs=BaseModelOutput(self.t5.text_states(document)),
                min_new_tokens=min(words, _USUAL_WORDS, len(source_text(document).split()) // 3),
                max_new_tokens=min(2 * words + 8, _MOST_WRITTEN_PIECES),
                no_repeat_ngram_size=3,
            )
        return self.t5.tokenizer.decode(pieces[0].tolist())

    def fit(
        self, documents: Sequence[Document], epochs: int, states: MutableMapping[str, Tensor]
    ) -> Iterator[float]:
        """Train the additions, an epoch for each mean loss that is taken.

        ``states`` caches the frozen encoder's work by text, and can serve several models.
        """
        examples = []
        for document in documents:
            if (text := source_text(document)) not in states:
                states[text] = self.t5.text_states(document)
            graph = self._graph(document)
            for summary in reference_summaries(document):
                pieces = self.t5.pieces(summary)[:_MOST_WRITTEN_PIECES]
                examples.append((BaseModelOutput(states[text]), graph, torch.tensor([pieces])))
        optimizer = Optimizer(self.additions, adapter_rate=_RATE, head_rate=_RATE, decay_share=0.6)
        shuffler = random.Random(0)
        for epoch in range(epochs):
            shuffler.shuffle(examples)
            total = 0.0
            for number, (encoded, graph, labels) in enumerate(examples):
                with self._attending(graph):
                    output = self.t5.model(encoder_outputs=encoded, labels=labels, use_cache=False)
                output.loss.backward()
                optimizer.step((epoch + number / len(examples)) / epochs)
                total += output.loss.item()
            yield total / len(examples)

    def save(self, folder: Path) -> None:
        """Write the additions, in half precision, with the name of their base model."""
        weights = {name: tensor.half() for name, tensor in self.additions.state_dict().items()}
        save_file(weights, folder / FILE_NAME, metadata={"base": self.t5.name})

    def _graph(self, document: Document) -> GraphInput | None:
        return self.t5.graph_input(document) if self.reads_graph else None

    @contextmanager
    def _attending(self, graph: GraphInput | None) -> Iterator[None]:
        """Put the additions before the feed-forward parts of the decoder's top layers."""
        encoder = self.additions.graph_encoder
        nodes = encoder(graph)[None] if encoder and graph else None

        def hook(layer: nn.Module, _: nn.Module, inputs: tuple[Tensor]) -> Tensor:
            return layer(inputs[0], nodes)

        blocks: Iterator[Any] = reversed(self.t5.model.decoder.block)
        with self.t5.lock, ExitStack() as hooks:
            for layer, block in zip(self.additions.adapters, blocks, strict=False):
                hooks.enter_context(block.layer[-1].register_forward_pre_hook(partial(hook, layer)))
            yield


@lru_cache(maxsize=2)
def load_d2s(folder: Path) -> D2S:
    """The model that ``save`` wrote."""
    try:
        weights = load_file(folder / FILE_NAME)
        base = safe_open(folder / FILE_NAME, framework="pt").metadata()["base"]
    except (OSError, SafetensorError, KeyError, TypeError) as error:
        raise ModelError(f"{folder} has no d2s model: cannot read its {FILE_NAME}") from error
    model = D2S(base, reads_graph=any(name.startswith("graph_encoder") for name in weights))
    model.additions.load_state_dict(weights)
    return model
