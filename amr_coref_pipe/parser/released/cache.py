"""The user's cache folder, whose entries appear whole or not at all."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from ...errors import AmrCorefError, ModelError

CACHE_VARIABLE = "AMR_COREF_CACHE"


def cache_folder() -> Path:
    """The folder that ``AMR_COREF_CACHE`` names, or else the platform's place for caches."""
    from platformdirs import user_cache_path

    name = os.environ.get(CACHE_VARIABLE) or user_cache_path("amr_coref_pipe", appauthor=False)
    return Path(name).expanduser().absolute()


def build_once(entry: Path, build: Callable[[Path], Path], *, again: bool = False) -> bool:
    """Make the folder ``entry`` unless it exists, and say whether this call made it.

    ``build`` fills a new scratch folder and gives the folder, in it, that becomes the entry.
    Other processes that want the same entry wait. With ``again``, an old entry is replaced, but
    only once the new one is whole.
    """
    from filelock import FileLock

    if entry.is_dir() and not again:
        return False
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        # The system frees the lock of a process that was killed.
        with FileLock(entry.with_name(f".{entry.name}.lock")):
            if entry.is_dir() and not again:
                return False
            _build(entry, build)
    except AmrCorefError:
        raise
    except OSError as error:
        raise ModelError(
            f"cannot write in {entry.parent}: {error.strerror or error}; "
            f"set {CACHE_VARIABLE} to use another folder"
        ) from error
    return True


def _build(entry: Path, build: Callable[[Path], Path]) -> None:
    scratch = entry.with_name(f".{entry.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)  # What a killed process left.
    try:
        (scratch / "new").mkdir(parents=True)
        built = build(scratch / "new")
        if entry.exists():
            entry.rename(scratch / "old")
        built.rename(entry)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
