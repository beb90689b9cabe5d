"""The forward pass of BERT and RoBERTa over sequences that are packed, not padded.

transformers is not used here: it pads, and importing it takes longer than a short text does.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby

import torch
from torch import Tensor
from torch.nn import functional

from ..lexicon.words import Word, split_words
from .adapters import Adapters
from .matrices import IntegerMatrix, Matrix, has_integer_kernels, training_dtype
from .pretrained import Weights, encoder_shape, piece_vectors, pieces_for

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

    With ``training``, gradients reach the adapters. Without, the adapters as they now stand are
    merged into the matrices, which become ``integers`` where the processor can use them.
    """

    @torch.no_grad()
    def __init__(
        self,
        name: str,
        n_layers: int,
        adapters: Adapters | None = None,
        *,
        training: bool = False,
        integers: bool = True,
        device: torch.device | str = "cpu",
    ) -> None:
        self.shape, self.pieces = encoder_shape(name), pieces_for(name)
        self.n_layers, self.device = n_layers, torch.device(device)
        self.dtype = training_dtype(self.device) if training else torch.float32
        self._adapters = adapters if training else None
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
        self._converting = integers and not training and has_integer_kernels(self.device)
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
        states = self._words[ids + filler] + self._positions[positions + filler]
        groups = [(len(list(run)), length) for length, run in groupby(sorted(lengths))]
        states = self._layers(states.to(self.dtype), groups + [(1, len(filler))] * bool(filler))
        return mean_rows(states.float(), [word for sequence in rows for word in sequence])

    def _layers(self, states: Tensor, groups: list[tuple[int, int]]) -> Tensor:
        states = self._drop(self._norm("embeddings", states))
        for layer in range(self.n_layers):
            attended = self._attend(self._apply(f"attend_{layer}", states), groups)
            states = self._norm(
                f"mix_{layer}", self._drop(self._apply(f"mix_{layer}", attended)).add_(states)
            )
            inner = functional.gelu(self._apply(f"widen_{layer}", states))
            narrowed = self._drop(self._apply(f"narrow_{layer}", inner))
            states = self._norm(f"narrow_{layer}", narrowed.add_(states))
        return states

    def _attend(self, projected: Tensor, groups: list[tuple[int, int]]) -> Tensor:
        """Attention within each group of (count, length) sequences, so none needs a mask."""
        results = []
        parts = projected.split([count * length for count, length in groups])
        for part, (count, length) in zip(parts, groups, strict=True):
            heads = part.view(count, length, 3, self.shape.n_heads, -1).permute(2, 0, 3, 1, 4)
            if heads.requires_grad:
                # The fused kernel's backward pass is several times slower on a CPU.
                query, key, value = heads.contiguous()
                result = (query @ key.mT).mul_(query.shape[-1] ** -0.5).softmax(-1) @ value
            else:
                result = functional.scaled_dot_product_attention(*heads)
            results.append(result.transpose(1, 2).reshape(count * length, -1))
        return torch.cat(results)

    def _apply(self, key: str, inputs: Tensor) -> Tensor:
        matrix = self._matrices[key]
        outputs = matrix(inputs)
        if self._converting:
            self._matrices[key] = IntegerMatrix(matrix.weight, matrix.bias, inputs)
        if self._adapters and key in self._adapters:
            return self._adapters[key](inputs, outputs)
        return outputs

    def _drop(self, states: Tensor) -> Tensor:
        """Dropout while training. Rows pick from a few masks, which is quicker than one each."""
        if not (self._adapters and self._adapters.training and torch.is_grad_enabled()):
            return states
        mask = functional.dropout(states.new_ones(_MASK_ROWS, states.shape[1]), _DROPOUT)
        return states * mask[torch.randint(_MASK_ROWS, (len(states),), device=self.device)]

    def _norm(self, key: str, states: Tensor) -> Tensor:
        weight, bias = self._norms[key]
        return functional.layer_norm(states, weight.shape, weight, bias, self.shape.epsilon)


def mean_rows(vectors: Tensor, groups: Sequence[range]) -> Tensor:
    """The mean of each group of rows; zero for an empty group. Shape: (groups, width)."""
    rows = [row for group in groups for row in group]
    starts = [0, *accumulate(map(len, groups))][:-1]
    flat, offsets = (
        torch.tensor(x, dtype=torch.long, device=vectors.device) for x in (rows, starts)
    )
    return functional.embedding_bag(flat, vectors, offsets)
