"""The ``amr_parser`` component."""

import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..parser.models import find_parser, load_parser
from ..parser.parsing import parse_sentences
from .batches import batches
from .devices import torch_device
from .storage import store, with_sentences


class AmrParser:
    """Gives a graph to each sentence that has none, through any amrlib parsing model."""

    def __init__(self, name: str, model: str, options: dict[str, Any]) -> None:
        self.name, self._source, self._options = name, model, options

    @cached_property
    def parser(self) -> Any:
        """The amrlib model, loaded at first use."""
        return load_parser(find_parser(self._source), device=torch_device(), **self._options)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Parse the sentences of many Docs together."""
        for batch in batches(docs, batch_size):
            contents = [with_sentences(doc) for doc in batch]
            waiting = [s for c in contents for s in c.document.sentences if s.amr is None]
            parsed = iter(parse_sentences(self.parser, waiting) if waiting else ())
            for doc, content in zip(batch, contents, strict=True):
                sentences = [
                    next(parsed) if s.amr is None else s for s in content.document.sentences
                ]
                store(doc, replace(content.document, sentences=sentences), content.starts)
                yield doc

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        """Copy the model's folder, so that the saved pipeline stands alone."""
        folder = find_parser(self._source)
        if folder.resolve() != Path(path).resolve():
            shutil.copytree(folder, path, dirs_exist_ok=True, copy_function=shutil.copyfile)

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> "AmrParser":
        """Use the saved model."""
        self._source = str(Path(path).resolve())
        self.__dict__.pop("parser", None)
        return self

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "parser"}
