"""Train the summariser into a folder, for `summarize --summarizer` and summary_experiment.py.

The d2s model for the default resolver's graphs goes into the folder, any other in a subfolder.
"""

import argparse
import logging
import sys
from pathlib import Path

from summary_systems import NO_GRAPH, SYSTEMS, add_document_options, read_systems

from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.graph import Document
from amr_coref_pipe.summarize.scorers import train_scorers


def train_d2s(args: argparse.Namespace, systems: dict[str, list[Document]]) -> None:
    import torch

    from amr_coref_pipe.summarize.d2s import D2S, DEFAULT_BASE

    states: dict[str, torch.Tensor] = {}
    for name in args.d2s:
        if (documents := systems.get("default" if name == NO_GRAPH else name)) is None:
            print(f"d2s on {name}: left out, since its documents are absent")
            continue
        torch.manual_seed(0)
        model = D2S(args.base or DEFAULT_BASE, reads_graph=name != NO_GRAPH)
        for epoch, loss in enumerate(model.fit(documents, args.epochs, states), 1):
            print(f"d2s on {name}: epoch {epoch}, loss {loss:.3f}", flush=True)
        folder = args.output if name == "default" else args.output / name
        folder.mkdir(exist_ok=True)
        model.save(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_document_options(parser)
    parser.add_argument("output", type=Path)
    parser.add_argument(
        "--d2s",
        nargs="*",
        choices=[*SYSTEMS, NO_GRAPH],
        default=["default"],
        help="the graphs on which to train a d2s model each (default: default)",
    )
    parser.add_argument("--base", help="a T5 model's name or folder (default: flan-t5-small)")
    parser.add_argument("--epochs", type=int, default=3)
    args = parser.parse_args()
    logging.getLogger("amr_coref_pipe.summarize.t5").setLevel(logging.ERROR)
    systems = read_systems(args)
    args.output.mkdir(parents=True, exist_ok=True)
    train_scorers(systems["default"]).save(args.output)
    if args.d2s:
        train_d2s(args, systems)


if __name__ == "__main__":
    try:
        main()
    except AmrCorefError as error:
        sys.exit(f"error: {error}")
