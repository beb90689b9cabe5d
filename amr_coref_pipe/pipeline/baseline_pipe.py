"""The ``amr_coref_baseline`` component, which takes the place of ``amr_coref`` in comparisons."""

from bisect import bisect_right
from dataclasses import replace

from spacy.tokens import Doc, Span

from ..coref.baselines import BASELINES
from ..corpora.projection import project
from ..corpora.text_documents import StoredPhrase, head_position
from ..errors import InputError
from ..graph import Chain
from ..graph.checks import sentence_graphs
from .storage import Stored, store, with_sentences

TEXT_CLUSTERS = "text-clusters"


class AmrCorefBaseline:
    """Chains by rule or, with ``text-clusters``, from an earlier text coreference component.

    That component must have set span groups named ``coref_clusters_1``, ``coref_clusters_2``...
    """

    def __init__(self, method: str) -> None:
        if method not in (known := [*BASELINES, TEXT_CLUSTERS]):
            raise InputError(f"unknown baseline {method!r}; choose from {', '.join(known)}")
        self.method = method

    def __call__(self, doc: Doc) -> Doc:
        content = with_sentences(doc)
        if content.document.clusters is None:
            sentence_graphs(content.document)
            rule = BASELINES.get(self.method)
            chains = rule(content.document) if rule else _projected(doc, content)
            store(doc, replace(content.document, clusters=chains), content.starts)
        return doc


def _projected(doc: Doc, content: Stored) -> list[Chain]:
    groups = [group for key, group in doc.spans.items() if key.startswith("coref_clusters")]
    chains = [[m for span in group if (m := _text_mention(span, content))] for group in groups]
    document = replace(content.document, extra={"text_clusters": chains})
    return project(document, all_entities=True).clusters or []


def _text_mention(span: Span, content: Stored) -> StoredPhrase | None:
    """The span within its sentence, or None if it lies in no one sentence."""
    number = bisect_right(content.starts, span.start_char) - 1
    if number < 0 or not len(span):
        return None
    offset = content.starts[number]
    if span.end_char - offset > len(content.document.sentences[number].text):
        return None
    parsed = span.doc.has_annotation("DEP")
    head = span.root if parsed else span[head_position([token.text for token in span])]
    return StoredPhrase(
        sentence=number,
        span=[span.start_char - offset, span.end_char - offset],
        head=[head.idx - offset, head.idx + len(head) - offset],
    )
