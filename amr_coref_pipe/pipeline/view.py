"""The viewer in Python. Nothing here imports spaCy unless it is given a Doc."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, cast

from ..errors import InputError
from ..formats.html import (
    HTML_HEADER,
    Page,
    Phrase,
    Side,
    format_comparison,
    format_html,
    format_phrases_html,
    graph_side,
    phrase_side,
)
from ..graph import Document, Mention
from ..graph.builder import Representation
from ..metrics.coreference import partition, score_chains
from ..metrics.head_matching import text_chains
from ..metrics.mention_matching import comparable_chains, explicit_chains, has_text_chains
from ..metrics.pairing import pair_documents
from ..parser.aligning import with_alignments

if TYPE_CHECKING:
    from spacy.tokens import Doc

    Viewable = Doc | Document | Iterable[Doc | Document]


def view(
    documents: "Viewable",
    representation: Representation = "docAMR",
    *,
    height: int = Page.height,
) -> Page:
    """The page of ``--to html``, which shows in a notebook and has ``save(path)``.

    A document that has ``text_clusters`` and no graphs is shown with those chains.
    """
    parts = (
        format_phrases_html(document, _phrases(document))
        if _has_only_phrases(document)
        else format_html(with_alignments(document), representation)
        for document in _documents(documents)
    )
    return Page(HTML_HEADER + "".join(parts), height)


def view_comparison(
    gold: "Viewable",
    predicted: "Viewable",
    representation: Representation = "docAMR",
    *,
    singletons: bool = False,
    height: int = Page.height,
) -> Page:
    """Gold and predicted chains side by side. Documents and mentions pair as in the scores."""
    pairs = pair_documents(_documents(gold), _documents(predicted))
    parts = (_comparison(*pair, representation, singletons) for pair in pairs)
    return Page(HTML_HEADER + "".join(parts), height)


def _comparison(
    gold: Document, predicted: Document, representation: Representation, singletons: bool
) -> str:
    key, response = comparable_chains(gold, predicted)
    by_phrases = has_text_chains(gold)

    def shown(document: Document, as_phrases: bool) -> tuple[Side, list[Mention | Phrase]]:
        """A side, and its mentions in the order in which the scorer has named them."""
        if as_phrases:
            phrases = _phrases(document)
            return phrase_side(document, phrases), [*chain(*phrases)]
        chains = partition(document.clusters or [], singletons=True)
        side = graph_side(with_alignments(replace(document, bridging=[])), representation)
        return side, [*chain(*(explicit_chains(chains) if by_phrases else chains))]

    ours, gold_mentions = shown(gold, by_phrases)
    theirs, predicted_mentions = shown(predicted, by_phrases and _has_only_phrases(predicted))
    named = dict(zip(chain(*key), gold_mentions, strict=True))
    names = zip(predicted_mentions, chain(*response), strict=True)
    partners = {mention: named[name] for mention, name in names if name in named}
    note = f"CoNLL F1 {100 * score_chains(key, response, singletons=singletons).average:.1f}"
    return format_comparison(ours, theirs, partners, singletons=singletons, note=note)


def _documents(given: "Viewable") -> list[Document]:
    if isinstance(given, Document):
        return [given]
    if hasattr(given, "user_data"):
        from .storage import to_document

        return [to_document(cast("Doc", given))]
    if isinstance(given, str) or not isinstance(given, Iterable):
        kind = type(given).__name__
        raise InputError(f"expected a Doc from the pipeline, or a Document, not {kind}")
    return [document for item in given for document in _documents(item)]


def _has_only_phrases(document: Document) -> bool:
    return has_text_chains(document) and not any(sentence.amr for sentence in document.sentences)


def _phrases(document: Document) -> list[list[Phrase]]:
    chains = ([Phrase(m.sentence, m.span) for m in found] for found in text_chains(document))
    return partition(chains, singletons=True)
