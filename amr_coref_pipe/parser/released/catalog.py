"""The released parsers that have a name, and where each one is installed."""

from pathlib import Path
from typing import NamedTuple

from ...errors import ModelError
from .cache import cache_folder

HOME = "https://github.com/bjascob/amrlib-models/releases/download"


class Release(NamedTuple):
    """``archive`` is the address below ``HOME`` or a mirror. ``size`` is as its author gives it."""

    archive: str
    size: str


# parse_spring is left out: its code needs a tokenizer that transformers 5 no longer has.
RELEASES = {
    "parse_xfm_bart_base": Release(
        "parse_xfm_bart_base-v0_1_0/model_parse_xfm_bart_base-v0_1_0.tar.gz", "492 MB"
    ),
    "parse_xfm_bart_large": Release(
        "parse_xfm_bart_large-v0_1_0/model_parse_xfm_bart_large-v0_1_0.tar.gz", "1.4 GB"
    ),
    "parse_t5": Release("model_parse_t5-v0_2_0/model_parse_t5-v0_2_0.tar.gz", "785 MB"),
}


def release_folder(name: str) -> Path:
    """Where a released parser lies once it is downloaded. An unknown name is refused."""
    if name not in RELEASES:
        raise ModelError(f"no released parser is called {name!r}; there are {', '.join(RELEASES)}")
    return cache_folder() / "parsers" / name
