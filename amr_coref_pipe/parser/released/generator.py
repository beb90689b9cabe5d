"""Runs a converted model from texts to its raw outputs."""

import ctypes
import json
import multiprocessing
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

import ctranslate2
from tokenizers import Tokenizer

from ...errors import ModelError
from .meta import read_object

_SETTINGS_FILE, _TOKENIZER_FILE = "settings.json", "tokenizer.json"
# CTranslate2's own default. Further cores work on further batches.
_THREADS_A_BATCH = 4


@dataclass
class Settings:
    """``longest_input`` counts word pieces. ``search`` holds options of ``translate_batch``."""

    longest_input: int
    prefix: list[str]
    end_tokens: list[str]
    search: dict[str, Any]


class Output(NamedTuple):
    """One beam's text. ``cut`` is whether the length limit ended it."""

    text: str
    cut: bool


def save_parts(folder: Path, tokenizer: Tokenizer, settings: Settings) -> None:
    """Put beside the converted weights the rest of what a ``Generator`` reads."""
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / _TOKENIZER_FILE))
    (folder / _SETTINGS_FILE).write_text(json.dumps(asdict(settings)), encoding="utf-8")


class Generator:
    """A converted model. A forked or unpickled copy loads the weights again."""

    def __init__(self, folder: Path, device: str, threads: int | None) -> None:
        self.folder, self.device, self.threads = folder, device, threads
        self._translator: Any = None
        self._forked = False
        try:
            self.settings = Settings(**read_object(folder / _SETTINGS_FILE))
            self._tokenizer: Any = Tokenizer.from_file(str(folder / _TOKENIZER_FILE))
        except Exception as error:  # tokenizers raises the plain Exception.
            raise ModelError(f"{folder} is damaged; delete it to convert again: {error}") from error
        self._loaded()

    def pieces(self, text: str) -> list[str]:
        """The model's input for a text."""
        # A "</s>" in the text stays text. The tokenizer forgets this when it is pickled.
        self._tokenizer.encode_special_tokens = True
        return list(map(self._tokenizer.id_to_token, self._tokenizer.encode(text).ids))

    def generate(self, texts: list[str], *, n_beams: int, batch_size: int) -> list[list[Output]]:
        """Each text's beams, the best first. Texts of like length run together."""
        translator, settings = self._loaded(), self.settings
        sources = list(map(self.pieces, texts))
        order = sorted(range(len(texts)), key=lambda index: -len(sources[index]))
        outputs: list[list[Output]] = [[] for _ in texts]
        # One batch for each replica at a time, since Ctrl-C is heard only between calls.
        step = batch_size * translator.num_translators
        for start in range(0, len(order), step):
            group = order[start : start + step]
            results = translator.translate_batch(
                [sources[index] for index in group],
                [settings.prefix] * len(group) if settings.prefix else None,
                max_batch_size=batch_size,
                beam_size=n_beams,
                num_hypotheses=n_beams,
                no_repeat_ngram_size=0,  # Every graph repeats itself, whatever the config says.
                max_input_length=0,
                end_token=settings.end_tokens,
                return_end_token=True,
                **settings.search,
            )
            for index, result in zip(group, results, strict=True):
                outputs[index] = list(map(self._output, result.hypotheses))
        return outputs

    def _output(self, tokens: list[str]) -> Output:
        text = self._tokenizer.decode(list(map(self._tokenizer.token_to_id, tokens)))
        return Output(text, cut=not tokens or tokens[-1] not in self.settings.end_tokens)

    def _loaded(self) -> Any:
        if self._translator is None:
            kind, _, index = self.device.partition(":")
            threads = 1 if self._forked else self.threads or _available_threads()
            replicas = -(-threads // _THREADS_A_BATCH) if kind == "cpu" else 1
            try:
                self._translator = ctranslate2.Translator(
                    str(self.folder),
                    kind,
                    device_index=int(index or 0),
                    inter_threads=replicas,
                    intra_threads=threads // replicas,
                )
            except (RuntimeError, ValueError) as error:
                raise ModelError(
                    f"CTranslate2 cannot load {self.folder} on {self.device}: {error}; if the "
                    "folder is damaged, delete it, and else set the parser's option stock"
                ) from error
            _running.add(self)
        return self._translator

    def _after_fork(self) -> None:
        """The translator's threads are gone. Even freeing it would wait for them, so it leaks."""
        if self._translator is not None:
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._translator))
        self._translator, self._forked = None, True

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_translator": None, "_forked": False}


def _available_threads() -> int:
    if (setting := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(setting), 1)
    if multiprocessing.parent_process():
        return 1  # The other workers have the other cores.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _reset_running() -> None:
    for generator in _running:
        generator._after_fork()


_running: WeakSet[Generator] = WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_reset_running)
