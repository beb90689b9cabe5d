"""Train a parser, stage by stage. Each report of dev scores writes a checkpoint."""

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
from amr_coref_pipe.parser.parsing import PLACEHOLDER
from amr_coref_pipe.parser.targets import make_targets
from amr_coref_pipe.parser.training import Banks, Stage, train_stage
from amr_coref_pipe.parser.vocabulary import Vocabulary
from amr_coref_pipe.parser.vocabulary_building import build_vocabulary


def dev_scores(network: ParserNetwork, banks: dict[str, list[Sentence]]) -> str:
    encoder = network.build_encoder(training=True)
    scores = []
    for name, bank in banks.items():
        parsed = parse_texts(network, encoder, [sentence.text for sentence in bank])
        predicted = [graph[0] if graph else PLACEHOLDER for graph in parsed]
        score = smatch([str(sentence.amr) for sentence in bank], predicted, wiki=False)
        scores.append(f"{name} P {score.precision:.3f} R {score.recall:.3f} F {score.f1:.3f}")
    return ", ".join(scores)


def read_banks(
    data: Path, aligner: Aligner, wanted: set[str], vocabulary: Vocabulary | None
) -> tuple[Banks, Vocabulary]:
    examples = {
        name: [example for sentence in bank if (example := make_example(sentence, aligner))]
        for name, bank in training_banks(data, GRAPHS).items()
        if name in wanted
    }
    everything = [example for bank in examples.values() for example in bank]
    vocabulary = vocabulary or build_vocabulary(everything, read_verbs(data))
    banks = {name: [make_targets(e, vocabulary) for e in bank] for name, bank in examples.items()}
    return banks, vocabulary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--aligner", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--stages", nargs="+", help="the stages to run; by default all")
    parser.add_argument("--workers", type=int, default=1, help="processes, on a CPU")
    parser.add_argument("--report-every", type=int, default=1, metavar="EPOCHS")
    parser.add_argument("--gpu-id", type=int, default=-1)
    args = parser.parse_args()
    config = tomllib.loads(args.config.read_text(encoding="utf-8"))
    device, workers = (f"cuda:{args.gpu_id}", 1) if args.gpu_id >= 0 else ("cpu", args.workers)
    torch.set_flush_denormal(True)

    data = data_folder()
    wanted = {bank for stage in config["stages"].values() for bank in stage["shares"]}
    start = ParserNetwork.load(args.start) if args.start else None
    banks, vocabulary = read_banks(
        data, Aligner.load(args.aligner), wanted, start and start.vocabulary
    )
    dev = gold_banks(data, "dev")
    torch.manual_seed(0)
    network = start or ParserNetwork(ParserSettings(**config["network"]), vocabulary)
    for name in args.stages or config["stages"]:
        stage = Stage(**config["stages"][name])
        for epoch, losses in enumerate(train_stage(network.to(device), banks, stage, workers), 1):
            if epoch % args.report_every and epoch < stage.n_epochs:
                continue
            network.save(args.output)
            shown = " ".join(f"{loss:.3f}" for loss in losses)
            scores = dev_scores(network, dev)
            print(f"{name} epoch {epoch}: losses {shown}; dev Smatch {scores}", flush=True)


if __name__ == "__main__":
    main()
