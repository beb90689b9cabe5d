"""A ``parse_xfm`` model run through CTranslate2, as an amrlib model."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from amrlib.models.inference_bases import STOGInferenceBase
from amrlib.models.parse_xfm.penman_serializer import PenmanDeSerializer

from ...errors import InputError, ModelError
from ...graph import Sentence
from ...graph.checks import check_sentence
from ..parsing import PLACEHOLDER
from .cache import build_once, cache_folder
from .folder import XfmFolder, read_xfm_folder
from .generator import Generator, Output
from .parts import fitting_parts, halves, joined

logger = logging.getLogger(__name__)

ARCHITECTURES = ("bart", "t5")
QUANTIZATIONS = ("int8", "float32")
STOCK_BEAMS = 4

# Raise it when a conversion's files change, so that old ones are not read.
_CONVERSION_FORMAT = 1
# In word pieces. A shorter text that gets no whole graph would gain nothing by being halved.
_SHORTEST_HALVED = 24


class _Graph(NamedTuple):
    """The graph of one part. ``amr`` is None if no beam read back."""

    text: str
    amr: str | None
    cut: bool

    @property
    def is_whole(self) -> bool:
        return self.amr is not None and not self.cut


class FastParser(STOGInferenceBase):
    """Converts the model at its first use, and keeps the result in the user's cache.

    A text is decoded with ``num_beams``, and again with stock's four if that gives no whole graph.
    """

    def __init__(
        self,
        model_dir: str | Path,
        model_fn: str | None = None,
        *,
        device: str = "cpu",
        num_beams: int = 2,
        batch_size: int = 24,
        quantization: str = "int8",
        threads: int | None = None,
        tok_name_or_path: str | None = None,
    ) -> None:
        counts = {"num_beams": num_beams, "batch_size": batch_size}
        for name, value in (counts if threads is None else {**counts, "threads": threads}).items():
            if not isinstance(value, int) or value < 1:
                raise ModelError(f"the parser's {name} is a whole number from 1, not {value!r}")
        if quantization not in QUANTIZATIONS:
            raise ModelError(f"the parser's quantization is int8 or float32, not {quantization!r}")
        source = read_xfm_folder(Path(model_dir), tok_name_or_path)
        self.generator = Generator(_converted(source, quantization), str(device), threads)
        self.num_beams, self.batch_size = num_beams, batch_size

    def parse_sents(
        self, sents: list[str], add_metadata: bool = True, disable_progress: bool = True
    ) -> list[str | None]:
        """Each sentence's graph in PENMAN, or None. Whatever is split or lost is logged.

        ``disable_progress`` is accepted for callers of amrlib's own class, and has no effect.
        """
        texts = [" ".join(sentence.split()) for sentence in sents]
        parts = {text: _with_words(fitting_parts(text, self._fits)) for text in texts}
        graphs = self._parse([part for group in parts.values() for part in group])
        amrs = {
            text: _assembled(text, [graph for part in group for graph in graphs[part]])
            for text, group in parts.items()
        }
        return [
            f"# ::snt {text}\n{amrs[text]}" if add_metadata and amrs[text] else amrs[text]
            for text in texts
        ]

    def parse_spans(self, spans: Iterable[Any], add_metadata: bool = True) -> list[str | None]:
        """The same for spaCy spans."""
        return self.parse_sents([span.text for span in spans], add_metadata)

    def _fits(self, text: str) -> bool:
        return len(self.generator.pieces(text)) <= self.generator.settings.longest_input

    def _parse(self, texts: list[str]) -> dict[str, list[_Graph]]:
        """Each text's graph or, if it gets no whole one, the graphs of its halves."""
        graphs = self._decode(list(dict.fromkeys(texts)), self.num_beams)
        if self.num_beams < STOCK_BEAMS:
            wider = self._decode([t for t, g in graphs.items() if not g.is_whole], STOCK_BEAMS)
            graphs |= {text: graph for text, graph in wider.items() if graph.amr}
        halved = {
            text: _with_words(halves(text))
            for text, graph in graphs.items()
            if not graph.is_whole and len(self.generator.pieces(text)) >= _SHORTEST_HALVED
        }
        parsed = {text: [graph] for text, graph in graphs.items()}
        if halved:
            smaller = self._parse([half for pair in halved.values() for half in pair])
            for text, pair in halved.items():
                parsed[text] = [graph for half in pair for graph in smaller[half]]
        return parsed

    def _decode(self, texts: list[str], n_beams: int) -> dict[str, _Graph]:
        # Memory grows with sentences times beams, and a second try should need no more.
        batch_size = max(self.batch_size * self.num_beams // n_beams, 1)
        outputs = self.generator.generate(texts, n_beams=n_beams, batch_size=batch_size)
        return {text: _first_graph(text, beams) for text, beams in zip(texts, outputs, strict=True)}


def _converted(source: XfmFolder, quantization: str) -> Path:
    form = f"{quantization}-{_CONVERSION_FORMAT}-ct2-{version('ctranslate2')}"
    entry = cache_folder() / "converted" / f"{source.fingerprint()[:32]}-{form}"
    build_once(entry, partial(_convert, source, quantization))
    return entry


def _convert(source: XfmFolder, quantization: str, target: Path) -> Path:
    logger.warning(
        "Converting %s for CTranslate2, with the tokenizer of %s. This happens once.",
        source.path,
        source.tokenizer,
    )
    from .conversion import convert

    return convert(source, quantization, target)


def _with_words(parts: list[str]) -> list[str]:
    return [part for part in parts if any(map(str.isalnum, part))]


def _first_graph(text: str, beams: list[Output]) -> _Graph:
    for beam in beams:
        with _quiet_repairs():
            amr = PenmanDeSerializer(beam.text).get_graph_string()
        # amrlib takes "()" for a success, and it is none.
        with suppress(InputError):
            if check_sentence(Sentence(text, amr)):
                return _Graph(text, amr, beam.cut)
    return _Graph(text, None, cut=False)


@contextmanager
def _quiet_repairs() -> Iterator[None]:
    """Otherwise each repaired bracket prints a line, in a program that set up no logging."""
    handler, loggers = logging.NullHandler(), list(map(logging.getLogger, ("amrlib", "penman")))
    for each in loggers:
        each.addHandler(handler)
    try:
        yield
    finally:
        for each in loggers:
            each.removeHandler(handler)


def _assembled(text: str, parts: list[_Graph]) -> str | None:
    if not any(part.amr for part in parts):
        return None
    if len(parts) > 1:
        logger.warning("%.60r could not be parsed whole, and is in %d parts", text, len(parts))
    for part in parts:
        if part.amr is None:
            logger.warning("the part %.60r got no graph, and has a placeholder", part.text)
        elif part.cut:
            logger.warning("the graph of %.60r was cut at the model's length limit", part.text)
    return joined([part.amr or PLACEHOLDER for part in parts])
