"""Finds and loads amrlib parsing models."""

from pathlib import Path
from typing import Any

from ..bundled import bundled_folder
from ..errors import ModelError
from .released.catalog import RELEASES, release_folder
from .released.meta import META_FILE, is_parse_xfm, read_meta

BUNDLED = "bundled"


def find_parser(name: str) -> Path:
    """The folder of a model: ``bundled``, the path of an amrlib model, or a downloaded release."""
    folder = bundled_folder("parser") if name == BUNDLED else Path(name)
    if (folder / META_FILE).is_file():
        return folder
    if name in RELEASES:
        if (release_folder(name) / META_FILE).is_file():
            return release_folder(name)
        raise ModelError(
            f"the parser {name} is not installed; to get it ({RELEASES[name].size}), run: "
            f"amr-coref download {name}"
        )
    if folder.is_dir():
        raise ModelError(f"{name} is no amrlib model: it has no {META_FILE}")
    raise ModelError(
        f"{name} is no amrlib model: give a folder with an {META_FILE}, {BUNDLED}, or a parser "
        f"from amr-coref download ({', '.join(RELEASES)})"
    )


def load_parser(folder: Path, *, device: str, stock: bool = False, **options: Any) -> Any:
    """The model, with amrlib's interface. ``options`` go to its class.

    A ``parse_xfm`` model runs through CTranslate2, unless ``stock`` asks for amrlib's own code.
    """
    from amrlib.models.model_factory import load_inference_model

    meta = read_meta(folder)
    if not is_parse_xfm(meta):
        return load_inference_model(str(folder), device=device, **options)
    from .released.loading import load_xfm

    return load_xfm(folder, meta.get("kwargs", {}), options, device=device, stock=stock)
