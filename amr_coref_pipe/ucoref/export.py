"""A layer as spans of running text, for formats that know nothing of UCCA."""

import logging

from ..formats.conll import ConllDocument, TokenSpan
from ..formats.html import HTML_HEADER, format_tokens_html
from .layer import Layer
from .passage import Passage
from .text import passage_text

logger = logging.getLogger(__name__)


def to_conll(passage: Passage, layer: Layer) -> ConllDocument:
    """Each mention from its first word to its last, within the sentence of its head.

    Implicit units are left out. Of mentions with one span, that of the largest referent stays.
    """
    text = passage_text(passage, layer)
    firsts = [text.token_index[sentence[0]] for sentence in text.sentences]
    owners: dict[TokenSpan, str] = {}
    explicit = 0
    for referent, members in sorted(layer.referents.items(), key=lambda item: -len(item[1])):
        for unit in (passage.units[member] for member in members if layer.mentions[member]):
            explicit += 1
            sentence = text.sentence_index[(unit.head.words or unit.words)[0]]
            inside = [word for word in unit.words if text.sentence_index[word] == sentence]
            start, last = (text.token_index[inside[end]] - firsts[sentence] for end in (0, -1))
            owners.setdefault(TokenSpan(sentence, start, last + 1), referent)
    if lost := explicit - len(owners):
        logger.warning(
            "%s: %d mentions share a span with another and are left out", passage.id, lost
        )
    chains: dict[str, list[TokenSpan]] = {}
    for span in sorted(owners):
        chains.setdefault(owners[span], []).append(span)
    sentences = [[text.tokens[text.token_index[p]] for p in s] for s in text.sentences]
    return ConllDocument(passage.id, sentences, list(chains.values()))


def to_html(passage: Passage, layer: Layer) -> str:
    """A page of the viewer, with the mentions that ``to_conll`` gives."""
    return HTML_HEADER + format_tokens_html(to_conll(passage, layer))
