"""Where the trained components that ship with the package lie."""

from importlib.resources import files
from pathlib import Path


def bundled_folder(component: str) -> Path:
    """The folder of ``parser``, ``aligner``, ``coref`` or ``summarizer``."""
    return Path(str(files("amr_coref_components") / component))
