"""Check our labels. The checks that need the open corpora run where those are present."""

import argparse
import sys
from pathlib import Path

from amr_coref_pipe.corpora.assets import DATA, LABELS, mirror_folder
from amr_coref_pipe.corpora.label_folder import LabelFolder
from amr_coref_pipe.errors import AmrCorefError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=LABELS)
    parser.add_argument(
        "--partial",
        action="store_true",
        help="the folder is not the whole corpus: leave out coverage, size and rates",
    )
    args = parser.parse_args()
    labels = LabelFolder(args.folder, mirror_folder() or (DATA if DATA.is_dir() else None))
    if labels.data is None:
        print(f"{DATA} is absent, so only the graphs in {args.folder} are compared with the labels")
    faults = list(labels.file_faults())
    if not args.partial:
        faults += [*labels.coverage_faults(), *labels.size_faults(), *labels.rate_faults()]
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(labels.links)} documents in {args.folder} have no fault")


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
