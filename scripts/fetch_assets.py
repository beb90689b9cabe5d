"""Download the open corpora. Where AMR_COREF_MIRROR names a folder, only verify that folder."""

import argparse
import sys
from pathlib import Path

from amr_coref_pipe.corpora.assets import DATA, MANIFEST, mirror_folder
from amr_coref_pipe.corpora.fetching import fetch, read_manifest, verify
from amr_coref_pipe.errors import AmrCorefError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manifest", type=Path, default=MANIFEST, metavar="FILE")
    parser.add_argument("--to", type=Path, default=DATA, metavar="FOLDER")
    args = parser.parse_args()
    assets, mirror = read_manifest(args.manifest), mirror_folder()
    if mirror and not mirror.is_dir():
        sys.exit(f"AMR_COREF_MIRROR names {mirror}, which is not a folder")
    faults = verify(assets, mirror) if mirror else fetch(assets, args.to)
    if faults:
        sys.exit("\n".join([*faults, f"{len(faults)} of {len(assets)} files failed"]))
    print(f"{len(assets)} files in {f'the mirror {mirror}' if mirror else args.to} are verified")


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
