"""UCoref: coreference as a layer over UCCA (Prange, Schneider and Abend 2019).

``resolver`` and ``doc`` import spaCy, so their functions are not listed here.
"""

from .candidates import Candidate, find_candidates
from .layer import Layer, format_layer, read_layer, with_minimum_spans, without_implicit
from .passage import Passage, Unit
from .projection import SpanMention, project
from .text import passage_text
from .ucca_xml import format_passage, parse_passage, read_passage
from .validation import read_annotated, validate

__all__ = [
    "Candidate",
    "Layer",
    "Passage",
    "SpanMention",
    "Unit",
    "find_candidates",
    "format_layer",
    "format_passage",
    "parse_passage",
    "passage_text",
    "project",
    "read_annotated",
    "read_layer",
    "read_passage",
    "validate",
    "with_minimum_spans",
    "without_implicit",
]
