"""The speed of stock amrlib with a bart-base parser, without needing that parser's weights.

`facebook/bart-base` has the shape of parse_xfm_bart_base, so a decoding step costs the same. It
writes no graphs, so each batch is forced to the length of its longest real graph. A trained model
runs as long, because transformers keeps finished sentences in the batch. Loading the model and
reading its output back are not timed.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import penman
from amrlib.models.parse_xfm.inference import Inference
from amrlib.models.parse_xfm.penman_serializer import PenmanSerializer
from penman.models.noop import model as as_written
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.little_prince import little_prince_split, read_little_prince
from amr_coref_pipe.graph import Sentence

MODEL = "facebook/bart-base"
BATCH_SIZE = 12
LIMITS = {"max_in_len": 1024, "max_out_len": 1024}


class Batch(NamedTuple):
    """``steps`` counts the word pieces of the longest graph, with its end token."""

    texts: list[str]
    steps: int


@cache
def stock_parser() -> Inference:
    """amrlib's own class on the CPU, with its defaults of 4 beams and batches of 12."""
    model = AutoModelForSeq2SeqLM.from_pretrained(MODEL)
    model.generation_config.no_repeat_ngram_size = 0
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    return Inference(
        model=model, tokenizer=tokenizer, config=LIMITS, device="cpu", ret_raw_gen=True
    )


def stock_batches(sentences: Sequence[Sentence]) -> list[Batch]:
    """The batches that amrlib makes of sentences with graphs."""
    return [Batch([s.text for s in group], max(map(_steps, group))) for group in _groups(sentences)]


def _groups(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    ordered = sorted(sentences, key=lambda sentence: -len(sentence.text))
    return [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]


def _steps(sentence: Sentence) -> int:
    graph = penman.decode(str(sentence.amr), model=as_written)
    graph.triples = [triple for triple in graph.triples if triple[1] != ":wiki"]
    serial = PenmanSerializer(penman.encode(graph, model=as_written)).get_graph_string()
    return len(stock_parser().tokenizer.tokenize(serial)) + 1


def stock_speed(
    sentences: Sequence[Sentence], clock: Callable[[], float] = time.perf_counter
) -> float:
    """Sentences a second. Each sentence needs its ``text`` and a real graph as ``amr``."""
    parser, batches = stock_parser(), stock_batches(sentences)

    def run(batch: Batch) -> None:
        # transformers counts the decoder's start token too.
        parser.max_graph_len = parser.model.generation_config.min_length = batch.steps + 1
        parser.parse_sents(batch.texts)

    run(Batch(["Warm up."], 3))
    start = clock()
    for batch in batches:
        run(batch)
    return len(sentences) / (clock() - start)


def dev_sentences() -> list[Sentence]:
    """The Little Prince dev sentences."""
    chapters = read_little_prince(data_folder())
    return [s for c in chapters if little_prince_split(c.id) == "dev" for s in c.sentences]


def spread(sentences: Sequence[Sentence], size: int) -> list[Sentence]:
    """About ``size`` sentences, as whole batches from all parts of the range of lengths.

    A sample of single sentences would mix short and long ones in a batch, which slows stock.
    """
    groups = _groups(sentences)
    count = min(max(round(size / BATCH_SIZE), 1), len(groups))
    return [s for n in range(count) for s in groups[(2 * n + 1) * len(groups) // (2 * count)]]


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--size", type=int, default=36, help="how many dev sentences")
    sentences = spread(dev_sentences(), arguments.parse_args().size)
    print(f"{len(sentences)} sentences: {stock_speed(sentences):.2f} a second")


if __name__ == "__main__":
    main()
