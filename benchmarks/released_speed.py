"""Stock amrlib beside the CTranslate2 path, on the same weights and the CPU.

With a parse_xfm parser, both parse gold sentences, and are scored without :wiki. Without one,
both run `facebook/bart-base` on stock's batches, each forced to the length of its longest real
graph. That understates our speed, since CTranslate2 would drop each sentence as it ends.
Loading and conversion are not timed.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from stock_baseline import (
    LIMITS,
    MODEL,
    Batch,
    dev_sentences,
    spread,
    stock_batches,
    stock_parser,
    stock_speed,
)

from amr_coref_pipe.corpora.sembank import read_sembank
from amr_coref_pipe.graph import Sentence
from amr_coref_pipe.metrics.smatch import smatch
from amr_coref_pipe.parser.models import find_parser, load_parser
from amr_coref_pipe.parser.parsing import parse_sentences
from amr_coref_pipe.parser.released.cache import CACHE_VARIABLE
from amr_coref_pipe.parser.released.generator import Generator
from amr_coref_pipe.parser.released.inference import FastParser

Clock = Callable[[], float]


def compare_parses(folder: Path, sentences: list[Sentence], beams: list[int], clock: Clock) -> None:
    gold = [str(sentence.amr) for sentence in sentences]
    systems = {"stock": {"stock": True}} | {f"int8, {n} beams": {"num_beams": n} for n in beams}
    results: dict[str, tuple[float, list[str]]] = {}
    for name, options in systems.items():
        parser = load_parser(folder, device="cpu", **options)
        parser.parse_sents(["Warm up."])
        start = clock()
        graphs = [str(sentence.amr) for sentence in parse_sentences(parser, sentences)]
        speed = len(sentences) / (clock() - start)
        stocks_speed, stocks_graphs = results.setdefault("stock", (speed, graphs))
        same = sum(ours == theirs for ours, theirs in zip(graphs, stocks_graphs, strict=True))
        print(
            f"{name}: {speed:.2f} sentences a second, {speed / stocks_speed:.1f} times stock, "
            f"Smatch {100 * smatch(gold, graphs, wiki=False).f1:.1f}, {same} graphs as stock's"
        )


def compare_forced(sentences: list[Sentence], beams: list[int], clock: Clock) -> None:
    baseline, batches = stock_speed(sentences, clock), stock_batches(sentences)
    print(f"stock: {baseline:.2f} sentences a second; steps: {[batch.steps for batch in batches]}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[CACHE_VARIABLE] = scratch
        model = stock_parser().model
        model.config.task_specific_params = {"parse_amr": {"model_name_or_path": MODEL, **LIMITS}}
        model.save_pretrained(Path(scratch, "model"))
        generator = FastParser(Path(scratch, "model")).generator
    run_forced(generator, Batch(["Warm up."], 3), 1)
    for n_beams in beams:
        start = clock()
        for batch in batches:
            run_forced(generator, batch, n_beams)
        speed = len(sentences) / (clock() - start)
        print(
            f"int8, {n_beams} beams: {speed:.2f} sentences a second, "
            f"{speed / baseline:.1f} times stock"
        )


def run_forced(generator: Generator, batch: Batch, n_beams: int) -> None:
    steps = batch.steps
    generator.settings.search.update(min_decoding_length=steps, max_decoding_length=steps)
    outputs = generator.generate(batch.texts, n_beams=n_beams, batch_size=len(batch.texts))
    assert all(beams[0].cut for beams in outputs), "an output ended before the forced length"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("parser", nargs="?", help="the name or folder of a parse_xfm model")
    arguments.add_argument("--gold", type=Path, help="an AMR file (default: Little Prince dev)")
    arguments.add_argument("--size", type=int, default=24, help="how many of its sentences")
    arguments.add_argument("--beams", type=int, nargs="+", default=[1, 2, 4], help="our widths")
    arguments.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    options = arguments.parse_args()
    pool = list(read_sembank(options.gold)) if options.gold else dev_sentences()
    sentences = spread(pool, options.size)
    clock = time.process_time if options.cpu_time else time.perf_counter
    print(f"{len(sentences)} sentences")
    if options.parser:
        compare_parses(find_parser(options.parser), sentences, options.beams, clock)
    else:
        compare_forced(sentences, options.beams, clock)


if __name__ == "__main__":
    main()
