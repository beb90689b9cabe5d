"""Train the systems behind Tables 2 to 4 and Figures 3 to 5 of Fu et al. (2021).

Each run leaves its model and its chains for every set in a folder. A finished run is not repeated.
"""

import argparse
import random
import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from amr_coref_pipe.formats.jsonl import read_documents, write_documents
from amr_coref_pipe.graph import Document

SETS = ("dev", "test", "out-of-domain")
LAYERS = (1, 2, 3, 4, 5, 6, 7)
WINDOWS = (50, 100, 150, 200, 250, 300, 10_000)
PERCENTS = (20, 40, 60, 80, 100)
ABLATIONS = ("concept-identification", "distance", "speaker", "characters", "root-links")
# A run's config, and its changes to the model there. A percent run also gets less data.
RUNS: dict[str, tuple[str, dict[str, Any]]] = {
    "ours": ("coref", {}),
    "bert-graph": ("fu-bert-graph", {}),
    "bert": ("fu-bert", {}),
    "base": ("fu-base", {}),
    "gold-mentions": ("fu-base", {"gold_mentions": True}),
    **{f"without-{part}": ("fu-base", {"without": [part]}) for part in ABLATIONS},
    **{f"layers-{n}": ("fu-base", {"n_layers": n}) for n in LAYERS},
    **{f"window-{n}": ("fu-base", {"n_antecedents": n}) for n in WINDOWS},
    **{f"percent-{n}": ("fu-base", {}) for n in PERCENTS},
}
SAME_AS_BASE = ("layers-3", "window-250", "percent-100")


def gather(args: argparse.Namespace) -> None:
    """Join the files of each set, and take nested random shares of the training documents."""
    for name in ("train", *SETS):
        documents = [d for path in vars(args)[name] for d in read_documents(path)]
        write_documents(args.output / f"{name}.jsonl", documents)
        if name == "train":
            random.Random(0).shuffle(documents)
            for percent in PERCENTS[:-1]:
                share = documents[: max(1, len(documents) * percent // 100)]
                write_documents(args.output / f"percent-{percent}.jsonl", share)


def run(args: argparse.Namespace, name: str) -> None:
    import spacy
    import torch
    from spacy.cli.train import train

    if args.workers > 1:
        torch.set_num_threads(1)
    (config, changes), folder = RUNS[name], args.output / name
    data = name if name.startswith("percent") else "train"
    overrides = {
        "paths.train": [str(args.output / f"{data}.jsonl")],
        "paths.dev": [str(args.output / "dev.jsonl")],
        "corpora.train.shares": [1],
        "nlp.pipeline": ["amr_coref"],
        "training.frozen_components": [],
        "training.batcher.size": 800,
        "training.max_steps": args.steps,
        "training.eval_frequency": max(1, args.steps // 3),
    }
    overrides |= {f"components.amr_coref.model.{key}": value for key, value in changes.items()}
    train(Path(f"configs/{config}.cfg"), folder, use_gpu=args.gpu_id, overrides=overrides)
    pipe = spacy.load(folder / "model-last").get_pipe("amr_coref")
    for part in SETS:
        gold = list(read_documents(args.output / f"{part}.jsonl"))
        given = gold if changes.get("gold_mentions") else list(map(without_chains, gold))
        write_documents(folder / f"{part}.jsonl", pipe.model.predict((given, pipe.threshold)))


def without_chains(document: Document) -> Document:
    return Document(document.id, document.sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    for name in ("train", *SETS):
        parser.add_argument(f"--{name}", dest=name, type=Path, nargs="+", required=True)
    parser.add_argument("--runs", default="", metavar="REGEX", help="only these; by default all")
    parser.add_argument("--steps", type=int, default=1500, help="of about 800 words")
    parser.add_argument("--workers", type=int, default=1, help="runs at a time")
    parser.add_argument("--gpu-id", type=int, default=-1)
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    gather(args)
    names = [
        name
        for name in RUNS
        if re.search(args.runs, name)
        and name not in SAME_AS_BASE
        and not (args.output / name / f"{SETS[-1]}.jsonl").exists()
    ]
    with ProcessPoolExecutor(args.workers, get_context("spawn")) as pool:
        list(pool.map(partial(run, args), names))


if __name__ == "__main__":
    main()
