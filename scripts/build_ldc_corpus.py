"""Turn MS-AMR (LDC2020T02) into JSON Lines files, in the splits of Fu et al. and of DocAMR.

overlap.tsv lists the test sentences that the shipped models saw in training. clean.test.jsonl is
the test set without the documents that hold them.
"""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from amr_coref_pipe.corpora.assets import GRAPHS, LABELS, MANIFEST, data_folder
from amr_coref_pipe.corpora.fetching import read_manifest, verify
from amr_coref_pipe.corpora.ldc import read_ldc
from amr_coref_pipe.corpora.overlap import Overlap, find_overlaps, shipped_training_sets
from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.formats.files import atomic_output
from amr_coref_pipe.formats.jsonl import write_documents
from amr_coref_pipe.formats.tables import format_rows
from amr_coref_pipe.graph import Document
from amr_coref_pipe.parser.aligner import Aligner, bundled_aligner


def write_sets(folder: Path, sets: dict[str, list[Document]], aligner: Aligner) -> None:
    for name, documents in sets.items():
        for document in tqdm(documents, name, leave=False, delay=2):
            document.sentences = [aligner.aligned(s) for s in document.sentences]
        write_documents(folder / f"{name}.jsonl", documents)
        n_sentences = sum(len(document.sentences) for document in documents)
        print(f"{name}.jsonl: {len(documents)} documents, {n_sentences} sentences")


def write_overlaps(path: Path, overlaps: list[Overlap]) -> None:
    rows = [[name, s.id, " ".join(sets), s.text] for name, s, sets in overlaps]
    with atomic_output(path) as output:
        output.write(format_rows([["document", "sentence", "training_sets", "text"], *rows]))
    print(f"{path.name}: {len(overlaps)} test sentences are in the shipped models' training data")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the unpacked amr_annotation_3.0 folder")
    parser.add_argument("output", type=Path)
    parser.add_argument("--aligner", type=Path, help="a folder, in place of the bundled aligner")
    parser.add_argument(
        "--min-words",
        type=int,
        default=1,
        metavar="N",
        help='a shorter overlap, such as "Thanks.", is listed but leaves its document clean',
    )
    args = parser.parse_args()
    # Training data that is absent would pass for a clean test set.
    if faults := verify(read_manifest(MANIFEST), data_folder()):
        sys.exit(f"{faults[0]}; run scripts/fetch_assets.py first")
    aligner = Aligner.load(args.aligner) if args.aligner else bundled_aligner()
    sets = read_ldc(args.release)
    overlaps = find_overlaps(sets["fu.test"], shipped_training_sets(data_folder(), LABELS, GRAPHS))
    seen = {o.document for o in overlaps if len(o.sentence.text.split()) >= args.min_words}
    sets["clean.test"] = [document for document in sets["fu.test"] if document.id not in seen]
    args.output.mkdir(parents=True, exist_ok=True)
    write_sets(args.output, sets, aligner)
    write_overlaps(args.output / "overlap.tsv", overlaps)


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
