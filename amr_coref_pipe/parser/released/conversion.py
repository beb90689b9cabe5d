"""Converts a ``parse_xfm`` model for CTranslate2. Only this step needs torch and transformers."""

import logging
import multiprocessing
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from ctranslate2.converters import TransformersConverter
from transformers.utils import logging as transformers_logging

from ...errors import ModelError
from .folder import XfmFolder
from .generator import Settings, save_parts

logger = logging.getLogger(__name__)

# Settings that steer stock decoding and that are not carried over, each with its neutral value.
_NOT_CARRIED = {
    "begin_suppress_tokens": [],
    "do_sample": False,
    "encoder_no_repeat_ngram_size": 0,
    "encoder_repetition_penalty": 1.0,
    "exponential_decay_length_penalty": None,
    "sequence_bias": None,
}


def convert(source: XfmFolder, quantization: str, target: Path) -> Path:
    """Write all that a ``Generator`` needs into the empty folder ``target``, and give it back."""
    if multiprocessing.parent_process():
        torch.set_num_threads(1)  # A forked worker would wait for threads that it lacks.
    converter = _Converter(source.path, source.load_tokenizer())
    try:
        with _without_progress_bars():
            converter.convert(str(target), quantization=quantization, force=True)
    except Exception as error:  # Each format of weights has its own family of errors.
        raise ModelError(f"cannot convert {source.path}: {error}") from error
    save_parts(target, converter.tokenizer.backend_tokenizer, _settings(source, converter))
    return target


class _Converter(TransformersConverter):
    """Takes a tokenizer from elsewhere, so that nothing need be added to the model's folder."""

    def __init__(self, folder: Path, tokenizer: Any) -> None:
        super().__init__(str(folder))
        self.tokenizer = tokenizer

    def load_tokenizer(self, *_: Any, **__: Any) -> Any:
        return self.tokenizer

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        model = super().load_model(*arguments, **options)
        self.config, self.generation = model.config, model.generation_config
        # The converter reads these two, but transformers' BART has this form whatever they say.
        self.config.normalize_before, self.config.normalize_embedding = False, True
        if self.generation.decoder_start_token_id is not None:
            self.config.decoder_start_token_id = self.generation.decoder_start_token_id
        return model


def _settings(source: XfmFolder, converter: _Converter) -> Settings:
    generation, tokens = converter.generation, converter.tokenizer.convert_ids_to_tokens
    for name, neutral in _NOT_CARRIED.items():
        if getattr(generation, name, None) not in (None, neutral):
            logger.warning("%s sets %s, which only stock inference applies", source.path, name)
    task, first, ends = source.task, generation.forced_bos_token_id, generation.eos_token_id
    ends = converter.tokenizer.eos_token_id if ends is None else ends
    positions = getattr(converter.config, "max_position_embeddings", sys.maxsize)
    banned = [[each] for each in generation.suppress_tokens or []]
    banned += generation.bad_words_ids or []
    # transformers counts the decoder's start token in its lengths, and CTranslate2 does not.
    shortest = generation.min_new_tokens or max((generation.min_length or 0) - 1, 0)
    return Settings(
        longest_input=min(task["max_in_len"], task.get("max_train_sent_len", positions), positions),
        prefix=[] if first is None else tokens([first]),
        end_tokens=tokens(ends if isinstance(ends, list) else [ends]),
        search={
            "max_decoding_length": min(task["max_out_len"], positions) - 1,
            "min_decoding_length": shortest,
            "length_penalty": _or_one(generation.length_penalty),
            "repetition_penalty": _or_one(generation.repetition_penalty),
            "suppress_sequences": [tokens(sequence) for sequence in banned],
        },
    )


def _or_one(value: float | None) -> float:
    return 1.0 if value is None else value


@contextmanager
def _without_progress_bars() -> Iterator[None]:
    shown = transformers_logging.is_progress_bar_enabled()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        if shown:
            transformers_logging.enable_progress_bar()
