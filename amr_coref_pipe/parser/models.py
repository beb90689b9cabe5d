"""Finds and loads amrlib parsing models."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from ..errors import ModelError

BUNDLED = "bundled"


def find_parser(name: str) -> Path:
    """The folder of a model: ``bundled``, or the path of an amrlib model."""
    folder = Path(str(files("amr_coref_components") / "parser")) if name == BUNDLED else Path(name)
    if not (folder / "amrlib_meta.json").is_file():
        raise ModelError(f"{name} is no amrlib model: it has no amrlib_meta.json")
    return folder


def load_parser(folder: Path, *, device: str, **options: Any) -> Any:
    """The model, through amrlib's own interface."""
    from amrlib.models.model_factory import load_inference_model

    return load_inference_model(str(folder), device=device, **options)
