"""``Doc._.amr``, ``Doc._.amr_clusters`` and ``Span._.amr``: getters over the stored Document."""

from bisect import bisect_left
from dataclasses import dataclass

import penman
from spacy.tokens import Doc, Span

from ..formats.amr import sentence_penman
from ..graph import Mention
from ..graph.builder import document_graph
from .storage import Stored, stored


@dataclass(frozen=True)
class DocMention:
    """A member of a chain.

    ``role`` marks an implicit role, such as ``ARG4``, of the predicate ``concept``. ``span`` is
    None for an implicit role, which no word states, and for a node without an alignment.
    """

    sentence: int
    variable: str
    concept: str
    role: str | None
    span: Span | None
    score: float | None


def register_extensions() -> None:
    """Add the extensions. Doing so again is harmless."""
    Doc.set_extension("amr", getter=doc_amr, force=True)
    Doc.set_extension("amr_clusters", getter=doc_clusters, force=True)
    Span.set_extension("amr", getter=span_amr, force=True)


def doc_amr(doc: Doc) -> penman.Graph | None:
    """The document graph in the docAMR representation, or None before parsing."""
    current = stored(doc)
    if current is None or not current.document.is_parsed:
        return None
    return document_graph(current.document)


def doc_clusters(doc: Doc) -> list[list[DocMention]] | None:
    """The chains, or None before they are resolved."""
    current = stored(doc)
    if current is None or current.document.clusters is None:
        return None
    return [[_on_doc(doc, current, m) for m in chain] for chain in current.document.clusters]


def span_amr(span: Span) -> penman.Graph | None:
    """The graph of the sentence that the span covers, or None if the span is no parsed sentence.

    Its alignments count the span's tokens from 0.
    """
    current = stored(span.doc)
    if current is None:
        return None
    sentences, starts = current.document.sentences, current.starts
    first, stop = bisect_left(starts, span.start_char), bisect_left(starts, span.end_char)
    inside = [number for number in range(first, stop) if sentences[number].text.strip()]
    if len(inside) != 1:
        return None
    sentence, start = sentences[inside[0]], starts[inside[0]]
    if sentence.amr is None or span.text.strip() != sentence.text.strip():
        return None
    tokens = [(max(t.idx - start, 0), max(t.idx + len(t) - start, 0)) for t in span]
    return sentence_penman(sentence, tokens)


def _on_doc(doc: Doc, current: Stored, mention: Mention) -> DocMention:
    sentence, offset = (
        current.document.sentences[mention.sentence],
        current.starts[mention.sentence],
    )
    start, end = (sentence.alignments or {}).get(mention.variable, (0, 0))
    span = None
    if start < end and not mention.role:
        span = doc.char_span(offset + start, offset + end, alignment_mode="expand")
    concept = current.document.concept(mention)
    return DocMention(
        mention.sentence, mention.variable, concept, mention.role, span, mention.score
    )
