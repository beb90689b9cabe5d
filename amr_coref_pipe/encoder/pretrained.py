"""Finds a pretrained BERT or RoBERTa model by name or folder, and reads its parts."""

import json
import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor

from ..errors import ModelError
from ..lexicon.words import Word

logger = logging.getLogger(__name__)

# More than this is a URL or noise, and would only crowd out the other words.
_PIECES_A_WORD = 6


@dataclass(frozen=True)
class EncoderShape:
    """The sizes in a model's ``config.json``."""

    width: int
    inner_width: int
    n_heads: int
    n_layers: int
    n_positions: int
    first_position: int
    epsilon: float


def model_file(name: str, file_name: str) -> Path:
    """A file of a model folder, or of a hub model. The hub is asked only for what is not cached."""
    if Path(name).is_dir():
        if not (path := Path(name) / file_name).is_file():
            raise ModelError(f"the encoder folder {name} has no {file_name}")
        return path
    import huggingface_hub

    try:
        if isinstance(cached := huggingface_hub.try_to_load_from_cache(name, file_name), str):
            return Path(cached)
        logger.warning("Downloading %s of the encoder %s. This happens once.", file_name, name)
        return Path(huggingface_hub.hf_hub_download(name, file_name))
    except Exception as error:  # The hub's client raises errors of several unrelated families.
        raise ModelError(
            f"cannot get the encoder {name} ({type(error).__name__}). "
            f"With a network, run: hf download {name} config.json tokenizer.json model.safetensors"
        ) from error


@cache
def encoder_shape(name: str) -> EncoderShape:
    """The sizes of a model."""
    config = json.loads(model_file(name, "config.json").read_text(encoding="utf-8"))
    if config["model_type"] not in ("bert", "roberta"):
        raise ModelError(f"{name} is a {config['model_type']} model; use a BERT or RoBERTa model")
    first_position = config["pad_token_id"] + 1 if config["model_type"] == "roberta" else 0
    return EncoderShape(
        width=config["hidden_size"],
        inner_width=config["intermediate_size"],
        n_heads=config["num_attention_heads"],
        n_layers=config["num_hidden_layers"],
        n_positions=config["max_position_embeddings"] - first_position,
        first_position=first_position,
        epsilon=config["layer_norm_eps"],
    )


class Weights:
    """A model's tensors, read on demand, under names without the ``bert.`` or ``roberta.``."""

    def __init__(self, name: str) -> None:
        self._file = safe_open(model_file(name, "model.safetensors"), framework="pt")
        self._keys = {}
        for key in self._file.keys():  # noqa: SIM118 (it is no dict)
            plain = key.removeprefix("bert.").removeprefix("roberta.")
            self._keys[plain.replace(".gamma", ".weight").replace(".beta", ".bias")] = key

    def __getitem__(self, key: str) -> Tensor:
        # A view would keep the whole file mapped for as long as it lives.
        return self._file.get_tensor(self._keys[key]).to(torch.float32, copy=True)


@cache
def piece_vectors(name: str) -> Tensor:
    """A model's largest table, shared by all its users. Shape: (pieces, width)."""
    return Weights(name)["embeddings.word_embeddings.weight"]


class Pieces:
    """Turns words into a model's word pieces."""

    def __init__(self, name: str) -> None:
        self._tokenizer = Tokenizer.from_file(str(model_file(name, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.first, self.last = self._tokenizer.encode("").ids
        self.mask = self._tokenizer.token_to_id("<mask>") or self._tokenizer.token_to_id("[MASK]")
        self._split = lru_cache(maxsize=100_000)(self._split_text)

    def of(self, word: Word) -> list[int]:
        """The pieces of one word: at least one."""
        return self._split(" " + word.text if word.spaced else word.text)

    def _split_text(self, text: str) -> list[int]:
        ids = self._tokenizer.encode(text[:100], add_special_tokens=False).ids
        return ids[:_PIECES_A_WORD] or [self.last]


@cache
def pieces_for(name: str) -> Pieces:
    """The tokenizer of a model, shared by all its users."""
    return Pieces(name)
