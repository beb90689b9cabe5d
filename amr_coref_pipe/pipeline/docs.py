"""Docs from what the user already has: sentences, graphs, speakers or a whole Document."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeAlias

import penman
from penman.models.amr import model as amr_model
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..formats.amr_alignments import read_alignments
from ..graph import Document, Sentence
from ..graph.checks import check_sentence, check_size, located
from .extensions import register_extensions
from .sentencizer import set_sentence_starts
from .storage import store

_COMMENTS = re.compile(r"(?:\s*#[^\n]*\n)*\s*")

Graph: TypeAlias = str | penman.Graph | None


def make_doc(
    nlp: Language,
    sentences: Iterable[str],
    amrs: Iterable[Graph] | None = None,
    speakers: Iterable[str | None] | None = None,
) -> Doc:
    """A Doc of exactly these sentences, to be passed to ``nlp``.

    ``amrs`` holds PENMAN strings or penman graphs, and None for a sentence that is to be parsed.
    Alignments in them are kept.
    """
    for name, values in (("sentences", sentences), ("amrs", amrs), ("speakers", speakers)):
        if isinstance(values, str):
            raise InputError(f"{name} must be a list with one item a sentence, not a string")
    texts = list(sentences)
    graphs = [None] * len(texts) if amrs is None else list(amrs)
    names = [None] * len(texts) if speakers is None else list(speakers)
    if not len(texts) == len(graphs) == len(names):
        name, count = (
            ("amrs", len(graphs)) if len(graphs) != len(texts) else ("speakers", len(names))
        )
        raise InputError(f"there are {len(texts)} sentences but {count} {name}")
    document = Document("document")
    for number, (text, graph, speaker) in enumerate(zip(texts, graphs, names, strict=True)):
        with located(f"sentence {number}"):
            if not isinstance(text, str):
                raise InputError(f"expected a string, not {type(text).__name__}")
            sentence = _sentence(text, graph)
        sentence.speaker = None if speaker is None else str(speaker)
        document.sentences.append(sentence)
    return from_document(nlp, document)


def from_document(nlp: Language, document: Document) -> Doc:
    """A Doc that holds a ``Document``, to be passed to ``nlp``. ``to_document`` is the way back."""
    register_extensions()
    check_size(document)
    text, starts = _layout(document)
    doc = _tokenize(nlp, text, starts)
    if document.sentences:
        set_sentence_starts(doc, starts)
    store(doc, document, starts)
    return doc


def _sentence(text: str, graph: Graph) -> Sentence:
    if isinstance(graph, penman.Graph):
        try:
            graph = penman.encode(graph, model=amr_model)
        except penman.PenmanError as error:
            raise InputError(f"the graph cannot be written as PENMAN: {error}") from error
    if not isinstance(graph, str | None):
        raise InputError(f"expected PENMAN or a penman.Graph, not {type(graph).__name__}")
    sentence = Sentence(text, graph)
    if graph is not None and (nodes := check_sentence(sentence)):
        header = _COMMENTS.match(graph)
        assert header is not None
        sentence.amr = graph[header.end() :].rstrip()
        metadata = penman.parse(header[0] + "(x)").metadata
        sentence.alignments = read_alignments(text, sentence.amr, nodes, metadata)
    return sentence


def _layout(document: Document) -> tuple[str, list[int]]:
    """The document's own text if it holds the sentences in order, or else those joined."""
    text, starts, end = document.text, [], 0
    for sentence in document.sentences if text is not None else ():
        start = str(text).find(sentence.text, max(end, sentence.start or 0))
        if start < 0:
            break
        starts.append(start)
        end = start + len(sentence.text)
    if text is not None and len(starts) == len(document.sentences):
        return text, starts
    texts = [sentence.text for sentence in document.sentences]
    return " ".join(texts), [0, *accumulate(len(text) + 1 for text in texts)][:-1]


def _tokenize(nlp: Language, text: str, starts: Sequence[int]) -> Doc:
    doc = nlp.tokenizer(text)
    if all(not start or text[start - 1].isspace() for start in starts):
        return doc
    # A sentence that touches the one before it must still begin a token.
    bounds = [0, *starts, len(text)]
    parts = [nlp.tokenizer(text[start:end]) for start, end in zip(bounds, bounds[1:], strict=False)]
    return Doc.from_docs(parts, ensure_whitespace=False)
