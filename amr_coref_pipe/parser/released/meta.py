"""``amrlib_meta.json``, the file that makes a folder an amrlib model."""

import json
from pathlib import Path
from typing import Any

from ...errors import ModelError

META_FILE = "amrlib_meta.json"

_REQUIRED = ("inference_module", "inference_class", "model_fn")
# amrlib takes all three for the same class.
_XFM_MODULES = (".parse_xfm.inference", ".parse_t5.inference", "amrlib.models.parse_xfm.inference")


def read_object(path: Path) -> dict[str, Any]:
    """The JSON object in one of a model's files."""
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ModelError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ModelError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(content, dict):
        raise ModelError(f"{path} must hold a JSON object")
    return content


def read_meta(folder: Path) -> dict[str, Any]:
    """A parser's meta file. That of a model which writes text from graphs is refused."""
    meta = read_object(folder / META_FILE)
    if missing := [key for key in _REQUIRED if key not in meta]:
        raise ModelError(f"{folder / META_FILE} lacks {', '.join(missing)}")
    if meta.get("model_type") == "gtos":
        raise ModelError(f"{folder} is no parser: this amrlib model turns graphs into text")
    return meta


def is_parse_xfm(meta: dict[str, Any]) -> bool:
    """Whether amrlib would run the model with its ``parse_xfm`` class."""
    return meta["inference_module"] in _XFM_MODULES and meta["inference_class"] == "Inference"
