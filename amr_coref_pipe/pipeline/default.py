"""The pipeline that ``spacy.load("amr_coref_pipe")`` gives."""

from collections.abc import Mapping
from typing import Any

from spacy import util
from spacy.language import Language
from thinc.api import Config

from ..graph.limits import MAX_DOCUMENT_CHARACTERS
from . import factories  # noqa: F401 (it registers the components)

_COMPONENTS = ["amr_sentencizer", "amr_parser", "amr_aligner", "amr_coref"]


def load(*, config: Mapping[str, Any] | None = None, **options: Any) -> Language:
    """The default pipeline. It takes the options of ``spacy.load``."""
    defaults = {
        "nlp": {"lang": "en", "pipeline": _COMPONENTS},
        "components": {name: {"factory": name} for name in _COMPONENTS},
    }
    overrides = util.dot_to_dict(util.dict_to_dot(dict(config or {}), for_overrides=True))
    meta = {"name": "amr_coref_pipe", "version": util.get_package_version("amr_coref_pipe")}
    nlp = util.load_model_from_config(Config(defaults).merge(overrides), auto_fill=True, **options)
    nlp.meta.update(meta)
    nlp.max_length = MAX_DOCUMENT_CHARACTERS
    return nlp
