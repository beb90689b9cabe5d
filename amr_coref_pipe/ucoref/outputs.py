"""The formats that a passage and its layer are written in, and the files that they go to."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from ..errors import InputError
from ..formats.conll import format_spans
from ..formats.files import atomic_output, default_id
from ..pipeline.jobs.outputs import Output
from .export import to_conll, to_html
from .layer import Layer, format_layer, with_minimum_spans, without_implicit
from .passage import Passage

# A format's name is also the extension of its files.
_FORMATS: dict[str, Callable[[Passage, Layer], str]] = {
    "json": lambda _, layer: format_layer(layer),
    "conll": lambda passage, layer: format_spans(to_conll(passage, layer)),
    "html": to_html,
}


def format_annotated(
    passage: Passage, layer: Layer, name: str, *, minimum_spans: bool, implicit: bool
) -> str:
    """The text of a layer in the format of that name."""
    if not implicit:
        layer = without_implicit(passage, layer)
    if minimum_spans:
        layer = with_minimum_spans(passage, layer)
    return _FORMATS[name](passage, layer)


def output_paths(
    passages: Sequence[Path], output: str | None, name: str, *, inputs: Iterable[Path]
) -> list[Path | None]:
    """The file of each passage in a format, or None for standard output.

    ``output`` is a folder if it is one, ends in a slash, or must hold several files.
    It may not be one of the ``inputs``.
    """
    needs_folder = len(passages) > 1 and name != "conll"
    place = Output.named(output or "-")
    if (target := place.path) is None:
        if needs_folder:
            raise InputError(f"a file in {name} holds one passage; name a folder with -o")
        return [None] * len(passages)
    if target.is_file() and any(path.is_file() and target.samefile(path) for path in inputs):
        raise InputError(f"{target} is an input; name another file with -o")
    if not (needs_folder or place.is_folder):
        return [target] * len(passages)
    sources: dict[Path, Path] = {}
    for passage in passages:
        path = target / f"{default_id(passage)}.{name}"
        if path in sources:
            raise InputError(f"{sources[path]} and {passage} would both be written to {path}")
        # A layer beside its passage may be someone's annotation.
        if name == "json" and path.exists() and target.samefile(passage.parent):
            raise InputError(f"{path} exists beside its passage; name another folder with -o")
        sources[path] = passage
    try:
        target.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{target}: cannot make the folder: {error.strerror}") from error
    return list(sources)


def write_outputs(texts: Iterable[str], targets: Sequence[Path | None]) -> None:
    """Write each text to its place from ``output_paths``."""
    for target, group in groupby(zip(targets, texts, strict=True), key=itemgetter(0)):
        with atomic_output(target) if target else nullcontext(sys.stdout) as stream:
            stream.writelines(text for _, text in group)
