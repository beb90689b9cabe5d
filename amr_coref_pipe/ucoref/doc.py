"""The layer on a spaCy Doc, as ``doc._.ucoref``. Importing this module adds the extension."""

from dataclasses import dataclass

import spacy
from spacy.tokens import Doc, Span, Token
from spacy.vocab import Vocab

from .layer import Layer
from .passage import Passage
from .text import passage_text

_KEY = "amr_coref_pipe.ucoref"


@dataclass(frozen=True)
class UnitMention:
    """A mention. ``span`` and ``head`` run from the first word to the last, and are None for an
    implicit unit. ``tokens`` holds the unit's own words, without gaps or punctuation.
    """

    unit: str
    tag: str
    tokens: list[Token]
    span: Span | None
    head: Span | None


def to_doc(passage: Passage, layer: Layer, vocab: Vocab | None = None) -> Doc:
    """A Doc of the passage's tokens and sentences, which stores the layer as plain data."""
    text = passage_text(passage, layer)
    starts = [position == sentence[0] for sentence in text.sentences for position in sentence]
    spaces = [index + 1 < len(starts) for index in range(len(starts))]
    vocab = spacy.blank("en").vocab if vocab is None else vocab
    doc = Doc(vocab, text.tokens, spaces, sent_starts=list(starts))
    # Characters, unlike token indices, stay right when tokens are merged.
    doc.user_data[_KEY] = [
        [
            [
                unit.id,
                layer.tag(unit.id),
                *([text.spans[i] for i in text.indices(part)] for part in (unit, unit.head)),
            ]
            for unit in map(passage.units.__getitem__, members)
        ]
        for members in layer.referents.values()
    ]
    return doc


def _referents(doc: Doc) -> list[list[UnitMention]] | None:
    if (referents := doc.user_data.get(_KEY)) is None:
        return None
    return [
        [
            UnitMention(unit, tag, _tokens(doc, words), _cover(doc, words), _cover(doc, head))
            for unit, tag, words, head in referent
        ]
        for referent in referents
    ]


def _cover(doc: Doc, words: list[list[int]]) -> Span | None:
    return doc.char_span(words[0][0], words[-1][1], alignment_mode="expand") if words else None


def _tokens(doc: Doc, words: list[list[int]]) -> list[Token]:
    return [doc[i] for i in sorted({t.i for word in words for t in _cover(doc, [word]) or ()})]


Doc.set_extension("ucoref", getter=_referents, force=True)
