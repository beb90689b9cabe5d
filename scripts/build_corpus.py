"""Turn the assets into JSON Lines files, named SET.SPLIT.jsonl.

`labelled` writes our own corpus, the three UMR documents that people labelled, and GUM's chains of
words for the pipeline baseline. `parsed` parses GUM and LitBank, and projects the chains of their
training splits onto the graphs.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from amr_coref_pipe.coref.word_graphs import labelled_words
from amr_coref_pipe.corpora.assets import LABELS, SPLITS, data_folder
from amr_coref_pipe.corpora.gum import read_gum
from amr_coref_pipe.corpora.labelled import labelled_sets
from amr_coref_pipe.corpora.litbank import read_litbank
from amr_coref_pipe.corpora.projection import project
from amr_coref_pipe.formats.jsonl import write_documents
from amr_coref_pipe.parser.aligner import Aligner
from amr_coref_pipe.parser.models import find_parser, load_parser
from amr_coref_pipe.parser.parsing import parse_sentences


def write_labelled(args: argparse.Namespace) -> None:
    aligner = Aligner.load(args.aligner)
    for name, documents in labelled_sets(data_folder(), args.labels).items():
        for document in documents:
            # UMR gives alignments for a few sentences only; all sets get the aligner's instead.
            given = document.sentences
            if document.id.startswith("umr"):
                given = [replace(sentence, alignments=None) for sentence in given]
            document.sentences = [aligner.aligned(sentence) for sentence in given]
        write_documents(args.output / f"{name}.jsonl", documents)
    words = map(labelled_words, read_gum(data_folder(), "train"))
    write_documents(args.output / "gum-words.train.jsonl", words)


def write_parsed(args: argparse.Namespace) -> None:
    data = data_folder()
    device = f"cuda:{args.gpu_id}" if args.gpu_id >= 0 else "cpu"
    parser = load_parser(find_parser(args.parser), device=device)
    aligner = Aligner.load(args.aligner)
    for name, read in (("gum", read_gum), ("litbank", read_litbank)):
        for split in SPLITS[:2]:
            documents = read(data, split)
            for document in tqdm(documents, desc=f"{name} {split}", mininterval=5):
                parsed = parse_sentences(parser, document.sentences)
                document.sentences = [aligner.aligned(sentence) for sentence in parsed]
            if split == "train":
                documents = [project(d, all_entities=name == "gum") for d in documents]
            write_documents(args.output / f"{name}.{split}.jsonl", documents)
        write_documents(args.output / f"{name}.test.jsonl", read(data, "test"))
    write_documents(args.output / "gentle.test.jsonl", read_gum(data, "test2"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["labelled", "parsed"])
    parser.add_argument("output", type=Path)
    parser.add_argument("--aligner", type=Path, required=True)
    parser.add_argument("--parser", default="bundled")
    parser.add_argument("--labels", type=Path, default=LABELS)
    parser.add_argument("--gpu-id", type=int, default=-1)
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    (write_labelled if args.part == "labelled" else write_parsed)(args)


if __name__ == "__main__":
    main()
