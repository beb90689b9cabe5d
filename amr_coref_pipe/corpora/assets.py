"""Where the open corpora lie once they have been fetched."""

import os
from pathlib import Path
from typing import Literal

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")

MANIFEST = Path("assets/manifest.tsv")
DATA = Path("assets/data")
LABELS = Path("assets/labels")
AGREEMENT = Path("assets/agreement")
GRAPHS = Path("assets/graphs")
TEACHER_GRAPHS = GRAPHS / "teacher.amr.xz"


def mirror_folder() -> Path | None:
    """The local copy of the corpora that ``AMR_COREF_MIRROR`` names, if it is set."""
    name = os.environ.get("AMR_COREF_MIRROR")
    return Path(name) if name else None


def data_folder() -> Path:
    """The mirror, or else the project's own downloads."""
    return mirror_folder() or DATA
