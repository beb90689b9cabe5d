"""Smatch and its sub-scores, without :wiki, on the human-made graphs of a split."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.sentence_banks import gold_banks
from amr_coref_pipe.formats.files import atomic_output
from amr_coref_pipe.metrics.smatch import smatch
from amr_coref_pipe.metrics.smatch_subscores import smatch_subscores
from amr_coref_pipe.parser.models import find_parser, load_parser
from amr_coref_pipe.parser.parsing import parse_sentences


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--parser", default="bundled")
    arguments.add_argument("--split", choices=["dev", "test"], default="test")
    arguments.add_argument("--output", type=Path, help="also write the scores here, as JSON")
    args = arguments.parse_args()
    parser = load_parser(find_parser(args.parser), device="cpu")
    results = {}
    for name, bank in gold_banks(data_folder(), args.split).items():
        parsed = parse_sentences(parser, [replace(sentence, amr=None) for sentence in bank])
        gold, predicted = ([str(sentence.amr) for sentence in side] for side in (bank, parsed))
        scores = {"smatch": smatch(gold, predicted, wiki=False)}
        scores |= smatch_subscores(gold, predicted, wiki=False)
        results[name] = {key: score.as_dict() for key, score in scores.items()}
        figures = ", ".join(f"{key} {100 * score.f1:.1f}" for key, score in scores.items())
        print(f"{name} {args.split}, {len(bank)} sentences: {figures}")
    if args.output:
        args.output.parent.mkdir(parents=True, exist_ok=True)
        with atomic_output(args.output) as output:
            json.dump(results, output, indent=1)


if __name__ == "__main__":
    main()
