"""Turns a summary's graphs into text with an amrlib generation model."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from ..errors import ModelError
from .excerpts import Excerpt


@lru_cache(maxsize=1)
def load_generator(folder: Path) -> Any:
    """The model in a folder, through amrlib's own interface."""
    from amrlib.models.model_factory import load_inference_model

    try:
        model = load_inference_model(str(folder), device="cpu")
    except Exception as error:  # The model's folder names the code that loads it.
        raise ModelError(f"cannot load the amrlib generation model {folder}: {error}") from error
    if not hasattr(model, "generate"):
        raise ModelError(f"{folder} is an amrlib model, but not one that generates text")
    return model


def regenerated(excerpts: list[Excerpt], generator: Any) -> list[Excerpt]:
    """The excerpts in the model's words. One whose graph is too long for it keeps its own."""
    texts, clipped = generator.generate([excerpt.amr for excerpt in excerpts])
    return [
        excerpt._replace(text=" ".join(text.split())) if text.strip() and not is_cut else excerpt
        for excerpt, text, is_cut in zip(excerpts, texts, clipped, strict=True)
    ]
