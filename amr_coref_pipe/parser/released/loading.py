"""Chooses between the fast path and amrlib's own inference for a ``parse_xfm`` folder."""

import logging
from pathlib import Path
from typing import Any

from amrlib.models.model_factory import load_inference_model

from ...errors import ModelError
from .folder import has_tokenizer, read_xfm_folder
from .inference import ARCHITECTURES, FastParser

logger = logging.getLogger(__name__)

_STOCK_OPTIONS = ("batch_size", "num_beams", "tok_name_or_path")
_FAST_OPTIONS = (*_STOCK_OPTIONS, "quantization", "threads")


def load_xfm(
    folder: Path, defaults: dict[str, Any], options: dict[str, Any], *, device: str, stock: bool
) -> Any:
    """``defaults`` are the meta file's ``kwargs``, and ``options`` are the user's."""
    settings = {name: value for name, value in defaults.items() if name in _FAST_OPTIONS}
    if has_tokenizer(folder):
        settings.pop("tok_name_or_path", None)
    settings |= options
    source = read_xfm_folder(folder, settings.get("tok_name_or_path"))
    if not stock and source.architecture not in ARCHITECTURES:
        logger.warning("%s is no BART or T5 model, so stock inference runs it", folder)
        stock = True
    known = _STOCK_OPTIONS if stock else _FAST_OPTIONS
    if unknown := sorted(options.keys() - known):
        raise ModelError(f"the parser has no option {unknown[0]}; it has stock, {', '.join(known)}")
    if not stock:
        return FastParser(folder, device=device, **settings)
    source.load_tokenizer()  # It fails sooner and more clearly here than inside amrlib.
    settings["tok_name_or_path"] = source.tokenizer
    parser = load_inference_model(str(folder), device=device, **settings)
    # amrlib means to set this, but looks for it where transformers 5 no longer keeps it.
    parser.model.generation_config.no_repeat_ngram_size = 0
    return parser
