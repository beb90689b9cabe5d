"""Runs a batch of documents through a pipeline, stage by stage."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

from ...errors import ModelError
from ...graph import Document
from ..docs import from_document
from ..storage import store, to_document, with_sentences
from .models import component_name

# A document with more sentences is parsed in parts of this length, to show progress.
_PART = 200
_ACTIVITIES = {"amr_parser": "parsing", "amr_aligner": "aligning", "amr_coref": "resolving"}


def annotate(
    nlp: Language, documents: list[Document], report: Callable[[str], None]
) -> list[Document]:
    """The documents after every component. ``report`` is told what is going on."""
    # The zone drops the batch's words from the vocabulary, which would else grow with the corpus.
    # spaCy does not close a zone that an exception passes through.
    with nlp.memory_zone():
        try:
            return _annotate(nlp, documents, report)
        except Exception as error:
            failure = error
    raise failure


def _annotate(
    nlp: Language, documents: list[Document], report: Callable[[str], None]
) -> list[Document]:
    docs = [from_document(nlp, document) for document in documents]
    parser = component_name(nlp, "amr_parser")
    for name in nlp.pipe_names:
        if name == parser and not all(document.is_parsed for document in documents):
            _load_parser(nlp, name)
            for doc in docs:
                _parse_if_long(nlp, name, doc, report)
        report(_ACTIVITIES.get(nlp.pipe_factories[name], ""))
        docs = _stage(nlp, name, docs)
    return list(map(to_document, docs))


def _stage(nlp: Language, name: str, docs: Iterable[Doc]) -> list[Doc]:
    return list(nlp.pipe(docs, disable=[other for other in nlp.pipe_names if other != name]))


def _load_parser(nlp: Language, name: str) -> None:
    """A parser that cannot load must stop the run, and not pass for a bad document."""
    try:
        _ = nlp.get_pipe(name).parser  # type: ignore[attr-defined]
    except ModelError:
        raise
    except Exception as error:  # The model's folder names the code that loads it.
        raise ModelError(f"cannot load the parser: {type(error).__name__}: {error}") from error


def _parse_if_long(nlp: Language, name: str, doc: Doc, report: Callable[[str], None]) -> None:
    content = with_sentences(doc)
    document, sentences = content.document, []
    if len(document.sentences) <= _PART or document.is_parsed:
        return
    for start in range(0, len(document.sentences), _PART):
        report(f"parsing sentence {start + 1:,} of {len(document.sentences):,}")
        part = Document(document.id, document.sentences[start : start + _PART])
        sentences += to_document(*_stage(nlp, name, [from_document(nlp, part)])).sentences
    store(doc, replace(document, sentences=sentences), content.starts)
