"""The viewer: one page that holds its styles, its scripts and its documents.

A page is ``HTML_HEADER`` and then any number of the texts that the ``format_`` functions give.
"""

from .comparison import format_comparison
from .content import format_html, format_phrases_html, format_tokens_html
from .page import HTML_HEADER, Page
from .sides import Phrase, Side, graph_side, phrase_side

__all__ = [
    "HTML_HEADER",
    "Page",
    "Phrase",
    "Side",
    "format_comparison",
    "format_html",
    "format_phrases_html",
    "format_tokens_html",
    "graph_side",
    "phrase_side",
]
