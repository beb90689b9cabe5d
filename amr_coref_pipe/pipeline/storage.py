"""Keeps a Document on a spaCy Doc, as one string of JSON in ``user_data``.

A string survives ``to_bytes``, DocBin and other processes unchanged. What is decoded from it is
cached beside the Doc, for as long as the Doc lives and the string stays the same.
"""

import json
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from ..errors import InputError
from ..formats.jsonl import document_from_json, document_to_json
from ..graph import Document, Sentence

KEY = "amr_coref_pipe"


@dataclass
class Stored:
    """A document, and the offset of each of its sentences in the text of the Doc."""

    document: Document
    starts: list[int]
    source: str = ""


_decoded: "WeakKeyDictionary[Doc, Stored]" = WeakKeyDictionary()


def store(doc: Doc, document: Document, starts: list[int]) -> None:
    """Put a document on a Doc."""
    source = json.dumps({"document": document_to_json(document, None), "starts": starts})
    doc.user_data[KEY] = source
    _decoded[doc] = Stored(document, starts, source)


def stored(doc: Doc) -> Stored | None:
    """What the Doc holds, if anything. It is shared, so change it only through ``store``."""
    source = doc.user_data.get(KEY)
    if source is None:
        return None
    if doc not in _decoded or _decoded[doc].source != source:
        data = json.loads(source)
        _decoded[doc] = Stored(document_from_json(data["document"]), data["starts"], source)
    return _decoded[doc]


def with_sentences(doc: Doc) -> Stored:
    """What the Doc holds. If that has no sentences yet, they are taken from ``doc.sents``."""
    current = stored(doc)
    if current and (current.document.sentences or current.document.is_parsed):
        return current
    if len(doc) and not doc.has_annotation("SENT_START"):
        raise InputError(
            "the Doc has no sentence boundaries; "
            'first add a splitter: nlp.add_pipe("amr_sentencizer")'
        )
    text, sentences = doc.text, []
    for span in doc.sents if len(doc) else ():
        content = text[span.start_char : span.end_char]
        if content.strip():
            start = span.end_char - len(content.lstrip())
            sentences.append(Sentence(content.strip(), start=start))
    document = current.document if current else Document("document")
    return Stored(
        replace(document, text=text, sentences=sentences), [s.start or 0 for s in sentences]
    )


def to_document(doc: Doc) -> Document:
    """The Doc's sentences, graphs and chains as a ``Document``, which every writer takes."""
    return with_sentences(doc).document
