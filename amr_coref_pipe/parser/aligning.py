"""Aligns whole documents. The aligner, and NumPy with it, loads only if a graph needs it."""

from dataclasses import replace

from ..graph import Document


def with_alignments(document: Document) -> Document:
    """The document, with the bundled aligner's spans for each graph that has none."""
    if all(s.amr is None or s.alignments is not None for s in document.sentences):
        return document
    from .aligner import bundled_aligner

    return replace(document, sentences=list(map(bundled_aligner().aligned, document.sentences)))
