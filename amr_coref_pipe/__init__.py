"""Document-level AMR for spaCy: ``spacy.load("amr_coref_pipe")``.

Importing this package is quick. spaCy and torch are imported when a pipeline is first needed.
"""

from importlib import import_module
from typing import Any

__all__ = [
    "from_document",
    "load",
    "make_doc",
    "summarize_doc",
    "to_document",
    "view",
    "view_comparison",
]

_MODULES = {
    "from_document": "docs",
    "load": "default",
    "make_doc": "docs",
    "summarize_doc": "summaries",
    "to_document": "storage",
    "view": "view",
    "view_comparison": "view",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".pipeline.{_MODULES[name]}", __name__), name)
