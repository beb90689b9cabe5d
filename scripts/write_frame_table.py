"""Write the table of each frame's role numbers again, from the PropBank frame list."""

import argparse
import sys
from pathlib import Path

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.propbank import format_role_table, read_frames
from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.formats.files import atomic_output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=Path("amr_coref_pipe/lexicon/frames.tsv"))
    args = parser.parse_args()
    with atomic_output(args.to) as output:
        output.write(format_role_table(read_frames(data_folder())))


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
