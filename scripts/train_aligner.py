"""Train the aligner on every sentence graph that may ship."""

import argparse
from pathlib import Path

from amr_coref_pipe.corpora.assets import GRAPHS, data_folder
from amr_coref_pipe.corpora.sentence_banks import training_banks
from amr_coref_pipe.lexicon.words import split_words
from amr_coref_pipe.parser.aligner import AlignmentProblem
from amr_coref_pipe.parser.aligner_training import train_aligner
from amr_coref_pipe.parser.nodes import to_nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--graphs", type=Path, default=GRAPHS)
    args = parser.parse_args()
    problems = [
        AlignmentProblem(split_words(sentence.text), to_nodes(sentence.graph))
        for bank in training_banks(data_folder(), args.graphs).values()
        for sentence in bank
    ]
    train_aligner(problems).save(args.output)


if __name__ == "__main__":
    main()
