"""The bundled parser, as an amrlib model."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from amrlib.models.inference_bases import STOGInferenceBase

from ..encoder.bert import Encoder
from ..encoder.matrices import batch_words
from ..graph import CharSpan
from ..graph.sentence_graph import Variable
from ..lexicon.words import Word, split_words
from .decoding import write_graph
from .network import ParserNetwork
from .nodes import Arc
from .prediction import Prediction, predict

AlignedGraph = tuple[str, dict[Variable, CharSpan]]

LONGEST_PART = 70
_BREAKS = {".": 4, "!": 4, "?": 4, ";": 4, ":": 3, "--": 3, "—": 3, ",": 2}


class GraphParser(STOGInferenceBase):
    """Puts nodes on words, then edges between nodes. ``amrlib.load_stog_model`` builds it."""

    def __init__(
        self,
        model_dir: str,
        model_fn: str | None = None,
        *,
        device: str | None = None,
        batch_size: int | None = None,
        num_beams: int | None = None,
    ) -> None:
        """amrlib's usual ``batch_size`` and ``num_beams`` are accepted, and have no effect."""
        self.network = ParserNetwork.load(Path(model_dir)).to(device or "cpu")

    @cached_property
    def encoder(self) -> Encoder:
        """Built at first use, since a pipeline that is given graphs never needs it."""
        return self.network.build_encoder(training=False)

    def parse_sents(self, sents: list[str], add_metadata: bool = True) -> list[str | None]:
        """Each sentence's graph in PENMAN, or None if it has no letter or digit."""
        return [
            graph and (f"# ::snt {' '.join(text.split())}\n" if add_metadata else "") + graph[0]
            for text, graph in zip(sents, self.parse_aligned(sents), strict=True)
        ]

    def parse_spans(self, spans: Iterable[Any], add_metadata: bool = True) -> list[str | None]:
        """The same for spaCy spans."""
        return self.parse_sents([span.text.strip() for span in spans], add_metadata)

    def parse_aligned(self, texts: list[str]) -> list[AlignedGraph | None]:
        """Each sentence's graph, with the characters that each variable came from."""
        return parse_texts(self.network, self.encoder, texts)


def parse_texts(
    network: ParserNetwork, encoder: Encoder, texts: list[str]
) -> list[AlignedGraph | None]:
    """Parse in batches of like length. A long sentence is parsed in parts and then joined."""
    sentences = [split_words(text) for text in texts]
    parts = [
        (number, part)
        for number, words in enumerate(sentences)
        for part in _parts(words, range(len(words)))
        if any(character.isalnum() for index in part for character in words[index].text)
    ]
    predictions: dict[tuple[int, range], Prediction] = {}
    for batch in _batches(
        sorted(parts, key=lambda item: len(item[1])), batch_words(encoder.device)
    ):
        words = [sentences[number][part.start : part.stop] for number, part in batch]
        predictions.update(zip(batch, predict(network, encoder, words), strict=True))
    grouped: list[list[tuple[int, Prediction]]] = [[] for _ in texts]
    for number, part in parts:
        grouped[number].append((part.start, predictions[number, part]))
    return [
        write_graph(words, **vars(_joined(group))) if group else None
        for words, group in zip(sentences, grouped, strict=True)
    ]


def _parts(words: list[Word], part: range) -> Iterator[range]:
    while len(part) > LONGEST_PART:
        reach = part[LONGEST_PART // 4 : min(LONGEST_PART, len(part) - LONGEST_PART // 4)]
        last = max(reach, key=lambda index: (_BREAKS.get(words[index].text, 0), index))
        yield range(part.start, last + 1)
        part = range(last + 1, part.stop)
    yield part


def _batches(parts: list[tuple[int, range]], n_words: int) -> Iterator[list[tuple[int, range]]]:
    batch: list[tuple[int, range]] = []
    for item in parts:
        if (len(batch) + 1) * len(item[1]) > n_words:
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


def _joined(parts: list[tuple[int, Prediction]]) -> Prediction:
    whole = Prediction([0], ["multi-sentence"], 0, []) if parts[1:] else Prediction([], [], 0, [])
    for start, part in parts:
        offset = len(whole.labels)
        if offset:
            whole.arcs.append(Arc(0, ":snt", offset + part.top))
        else:
            whole.top = part.top
        whole.anchors += [start + anchor for anchor in part.anchors]
        whole.labels += part.labels
        whole.arcs += [Arc(offset + p, role, offset + c) for p, role, c in part.arcs]
    return whole
