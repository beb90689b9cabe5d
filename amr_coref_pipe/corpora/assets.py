"""Where the open corpora lie once they have been fetched."""

import os
from pathlib import Path
from typing import Literal

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")

DATA = Path("assets/data")
LABELS = Path("assets/labels")
GRAPHS = Path("assets/graphs")


def data_folder() -> Path:
    """The mirror that ``AMR_COREF_MIRROR`` names, or else the project's own downloads."""
    return Path(os.environ.get("AMR_COREF_MIRROR") or DATA)
