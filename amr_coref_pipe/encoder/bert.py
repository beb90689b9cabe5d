"""The forward pass of BERT and RoBERTa over sequences that are packed, not padded.

transformers is not used here: it pads, and importing it takes longer than a short text does.
"""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn import functional

from ..lexicon.words import Word, split_words
from .adapters import Adapters
from .attention import Attend, attention
from .matrices import IntegerMatrix, Matrix, has_integer_kernels, training_dtype
from .pretrained import Weights, encoder_shape, piece_vectors, pieces_for
from .transfer import integers

_MATRICES = {
    "attend": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
}
_NORMS = {"mix": "attention.output.LayerNorm", "narrow": "output.LayerNorm"}
# The matrix library compiles a kernel for each shape, so row counts are rounded up.
_ROW_STEP = 16
_DROPOUT = 0.1
_MASK_ROWS = 64
# Any prose will do: the encoder's outlying columns are the same for every text.
_SAMPLE = (
    '"Why didn\'t you tell me?" asked Dr. Okafor. In May 1998 her company had sold 40 of its old '
    "ships, and now they were slowly rusting in a harbour near Lisbon."
)


class Encoder:
    """The first ``n_layers`` of a pretrained model. It is no torch module, so it is never saved.

    With ``training``, gradients reach the adapters, and the share ``masking`` of the pieces is
    hidden. Without, the adapters as they now stand are merged into the matrices, which become
    ``quantized`` where the processor can use them.
    """

    @torch.no_grad()
    def __init__(
        self,
        name: str,
        n_layers: int,
        adapters: Adapters | None = None,
        *,
        training: bool = False,
        masking: float = 0.0,
        quantized: bool = True,
        device: torch.device | str = "cpu",
    ) -> None:
        self.shape, self.pieces = encoder_shape(name), pieces_for(name)
        self.n_layers, self.device = n_layers, torch.device(device)
        self.dtype = training_dtype(self.device) if training else torch.float32
        self._adapters, self._masking = adapters if training else None, masking
        weights = Weights(name)
        self._words = piece_vectors(name).to(device)
        positions = weights["embeddings.position_embeddings.weight"][self.shape.first_position :]
        self._positions = (positions + weights["embeddings.token_type_embeddings.weight"][0]).to(
            device
        )
        norms = {"embeddings": "embeddings.LayerNorm"}
        self._matrices: dict[str, Matrix] = {}
        for layer in range(n_layers):
            prefix = f"encoder.layer.{layer}."
            norms |= {f"{part}_{layer}": prefix + key for part, key in _NORMS.items()}
            for part, keys in _MATRICES.items():
                weight, bias = (
                    torch.cat([weights[f"{prefix}{key}.{kind}"] for key in keys]).to(device)
                    for kind in ("weight", "bias")
                )
                key = f"{part}_{layer}"
                if adapters and key in adapters and not training:
                    weight += adapters[key].matrix()  # type: ignore[operator]
                self._matrices[key] = Matrix(weight.to(self.dtype), bias.to(self.dtype))
        self._norms = {
            key: [weights[f"{norm}.{kind}"].to(device, self.dtype) for kind in ("weight", "bias")]
            for key, norm in norms.items()
        }
        self._converting = quantized and not training and has_integer_kernels(self.device)
        if self._converting:
            self([split_words(_SAMPLE)])
            self._converting = False

    def __call__(self, sequences: Sequence[Sequence[Word]]) -> Tensor:
        """The mean of each word's pieces, for all words in order. Shape: (words, width)."""
        split = [[self.pieces.of(word) for word in words] for words in sequences]
        lengths = [2 + sum(map(len, words)) for words in split]
        if max(lengths) > self.shape.n_positions:
            raise ValueError(f"{max(lengths)} pieces do not fit the encoder")
        ids: list[int] = []
        positions: list[int] = []
        rows: list[list[range]] = [[] for _ in split]
        for number in sorted(range(len(split)), key=lengths.__getitem__):
            ids.append(self.pieces.first)
            for word in split[number]:
                rows[number].append(range(len(ids), len(ids) + len(word)))
                ids += word
            ids.append(self.pieces.last)
            positions += range(lengths[number])
        filler = [0] * (-len(ids) % _ROW_STEP)
        pieces, places = integers([ids + filler, positions + filler], self.device)
        if self._masking and self._is_learning():
            hidden = torch.rand(len(pieces), device=self.device) < self._masking
            pieces = pieces.masked_fill(hidden & (places > 0), self.pieces.mask)
        states = self._words[pieces] + self._positions[places]
        packed = sorted(lengths) + [len(filler)] * bool(filler)
        attend = attention(packed, self.shape.n_heads, self.device)
        states = self._layers(states.to(self.dtype), attend)
        return mean_rows(states.float(), [word for sequence in rows for word in sequence])

    def _layers(self, states: Tensor, attend: Attend) -> Tensor:
        states = self._drop(self._norm("embeddings", states))
        for layer in range(self.n_layers):
            attended = attend(self._apply(f"attend_{layer}", states))
            states = self._norm(
                f"mix_{layer}", self._drop(self._apply(f"mix_{layer}", attended)).add_(states)
            )
            inner = functional.gelu(self._apply(f"widen_{layer}", states))
            narrowed = self._drop(self._apply(f"narrow_{layer}", inner))
            states = self._norm(f"narrow_{layer}", narrowed.add_(states))
        return states

    def _apply(self, key: str, inputs: Tensor) -> Tensor:
        matrix = self._matrices[key]
        outputs = matrix(inputs)
        if self._converting:
            self._matrices[key] = IntegerMatrix(matrix.weight, matrix.bias, inputs)
        if self._adapters and key in self._adapters:
            return self._adapters[key](inputs, outputs)
        return outputs

    def _is_learning(self) -> bool:
        return bool(self._adapters and self._adapters.training and torch.is_grad_enabled())

    def _drop(self, states: Tensor) -> Tensor:
        """Dropout while training. On a CPU, rows pick from a few masks, which is quicker."""
        if not self._is_learning():
            return states
        if self.device.type != "cpu":
            return functional.dropout(states, _DROPOUT)
        mask = functional.dropout(states.new_ones(_MASK_ROWS, states.shape[1]), _DROPOUT)
        return states * mask[torch.randint(_MASK_ROWS, (len(states),), device=self.device)]

    def _norm(self, key: str, states: Tensor) -> Tensor:
        weight, bias = self._norms[key]
        return functional.layer_norm(states, weight.shape, weight, bias, self.shape.epsilon)


def mean_rows(vectors: Tensor, groups: Sequence[range]) -> Tensor:
    """The mean of each group of rows; zero for an empty group. Shape: (groups, width)."""
    rows = [row for group in groups for row in group]
    starts = [0, *accumulate(map(len, groups))][:-1]
    flat, offsets = (integers(x, vectors.device) for x in (rows, starts))
    return functional.embedding_bag(flat, vectors, offsets)
