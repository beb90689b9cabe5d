"""Predicts the layer of a passage with the AMR pipeline."""

from spacy.language import Language

from ..errors import ModelError
from ..pipeline.docs import make_doc
from ..pipeline.storage import to_document
from .amr_chains import span_chains
from .layer import Layer
from .passage import Passage
from .projection import project
from .text import readable_text


def resolve(nlp: Language, passage: Passage) -> Layer:
    """The passage's ``max.imp`` layer. ``nlp`` is ``spacy.load("amr_coref_pipe")`` or the like."""
    text = readable_text(passage)
    sentences = [text.string[start:end] for start, end in text.sentence_spans]
    document = to_document(nlp(make_doc(nlp, sentences)))
    if not document.is_parsed or (sentences and document.clusters is None):
        raise ModelError("the pipeline gave no chains; it needs amr_parser and amr_coref")
    return project(passage, span_chains(document, [start for start, _ in text.sentence_spans]))
