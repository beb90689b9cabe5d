"""Train one stage of the bundled parser. A checkpoint is written after each epoch."""

import argparse
import tomllib
from pathlib import Path

import torch

from amr_coref_pipe.corpora.assets import GRAPHS, data_folder
from amr_coref_pipe.corpora.sentence_banks import gold_banks, training_banks
from amr_coref_pipe.corpora.verbalizations import read_verbs
from amr_coref_pipe.graph import Sentence
from amr_coref_pipe.metrics.smatch import smatch
from amr_coref_pipe.parser.aligner import Aligner
from amr_coref_pipe.parser.examples import make_example
from amr_coref_pipe.parser.inference import parse_texts
from amr_coref_pipe.parser.network import ParserNetwork, ParserSettings
from amr_coref_pipe.parser.training import Stage, train_stage, with_vocabulary
from amr_coref_pipe.parser.vocabulary import build_vocabulary


def dev_scores(network: ParserNetwork, banks: dict[str, list[Sentence]]) -> str:
    encoder = network.build_encoder(training=True)
    scores = []
    for name, bank in banks.items():
        parsed = parse_texts(network, encoder, [sentence.text for sentence in bank])
        predicted = [graph[0] if graph else "(a / amr-empty)" for graph in parsed]
        score = smatch([str(sentence.amr) for sentence in bank], predicted, wiki=False)
        scores.append(f"{name} P {score.precision:.3f} R {score.recall:.3f} F {score.f1:.3f}")
    return ", ".join(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("stage")
    parser.add_argument("output", type=Path)
    parser.add_argument("--aligner", type=Path, required=True)
    parser.add_argument("--graphs", type=Path, default=GRAPHS)
    parser.add_argument("--start", type=Path, help="the folder of the stage before")
    parser.add_argument("--gpu-id", type=int, default=-1)
    args = parser.parse_args()
    config = tomllib.loads(args.config.read_text(encoding="utf-8"))
    stage = Stage(**config["stages"][args.stage])
    torch.manual_seed(stage.seed)
    torch.set_flush_denormal(True)

    data, aligner = data_folder(), Aligner.load(args.aligner)
    banks = {
        name: [example for sentence in bank if (example := make_example(sentence, aligner))]
        for name, bank in training_banks(data, args.graphs).items()
        if name in stage.shares
    }
    examples = [example for bank in banks.values() for example in bank]
    vocabulary = build_vocabulary(
        [(example.words, example.rows) for example in examples],
        (arc.role for example in examples for arc in example.arcs[1:]),
        read_verbs(data),
    )
    if args.start:
        network = with_vocabulary(ParserNetwork.load(args.start), vocabulary)
    else:
        network = ParserNetwork(ParserSettings(**config["network"]), vocabulary)
    network.to(f"cuda:{args.gpu_id}" if args.gpu_id >= 0 else "cpu")
    dev = gold_banks(data, "dev")
    for epoch, losses in enumerate(train_stage(network, banks, stage), 1):
        network.save(args.output)
        shown = " ".join(f"{loss:.3f}" for loss in losses)
        print(f"epoch {epoch}: losses {shown}; dev Smatch {dev_scores(network, dev)}", flush=True)


if __name__ == "__main__":
    main()
