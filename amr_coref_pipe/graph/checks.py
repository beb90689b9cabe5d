"""What every document must satisfy, wherever it comes from."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ..errors import InputError
from . import limits
from .document import Chain, Document, Mention, Sentence
from .limits import check_limit
from .sentence_graph import SentenceGraph

logger = logging.getLogger(__name__)

_IMPLICIT_ROLE = re.compile(r"ARG(?:[0-9]+|[A-Z][A-Z-]*)")


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put the place, such as a file and a line, before the message of an ``InputError``."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def check_size(document: Document) -> None:
    """Refuse a document that has too many sentences or too much text."""
    check_limit(len(document.sentences), limits.MAX_SENTENCES, "sentences in a document")
    length = max(len(document.text or ""), sum(len(s.text) for s in document.sentences))
    check_limit(length, limits.MAX_DOCUMENT_CHARACTERS, "characters in a document")


def check_sentence(sentence: Sentence) -> SentenceGraph | None:
    """The sentence's graph, if it has one. Invalid PENMAN and excess sizes are refused."""
    check_limit(len(sentence.text), limits.MAX_SENTENCE_CHARACTERS, "characters in a sentence")
    if sentence.amr is None:
        return None
    check_limit(len(sentence.amr), limits.MAX_GRAPH_CHARACTERS, "characters in a sentence graph")
    graph = sentence.graph
    check_limit(max(graph.depths.values()), limits.MAX_NESTING, "levels of nesting")
    return graph


def sentence_graphs(document: Document) -> list[SentenceGraph]:
    """The graph of every sentence, for output. Undefined variables are reported.

    A document that is not wholly parsed is refused.
    """
    check_size(document)
    if not document.sentences and not document.is_parsed:
        raise InputError(f"{document.id}: the text has no graphs; parse it first")
    graphs = []
    for index, name in enumerate(document.sentence_ids()):
        with located(f"{document.id}: sentences[{index}]"):
            if (graph := check_sentence(document.sentences[index])) is None:
                raise InputError("the sentence has no graph; parse it first")
        for variable in graph.undefined_variables:
            logger.warning("%s: the variable %s is undefined; it stays a constant", name, variable)
        graphs.append(graph)
    return graphs


def check_mention(mention: Mention, graph: SentenceGraph | None) -> None:
    """Refuse a mention that names no node, or no implicit role, of its sentence's graph."""
    if graph is None:
        raise InputError("the sentence of the mention has no graph")
    if mention.variable not in graph.concepts:
        raise InputError(f"the sentence has no variable {mention.variable!r}")
    if mention.role is not None and not _IMPLICIT_ROLE.fullmatch(mention.role):
        raise InputError(f"an implicit role reads like ARG1, not {mention.role!r}")


def check_links(document: Document, graphs: Sequence[SentenceGraph | None]) -> None:
    """Refuse chains or bridges whose mentions are not in ``graphs``, the document's own."""
    groups = [(f"clusters[{n}]", chain) for n, chain in enumerate(document.clusters or [])]
    groups += [(f"bridging[{n}]", [b.whole, *b.members]) for n, b in enumerate(document.bridging)]
    for place, mentions in groups:
        for mention in mentions:
            with located(f"{place}, sentence {mention.sentence}"):
                if not 0 <= mention.sentence < len(graphs):
                    raise InputError(f"there are {len(graphs)} sentences, counted from 0")
                check_mention(mention, graphs[mention.sentence])


def with_disjoint_chains(document: Document, place: str) -> Document:
    """The document with each mention once, in the first chain that lists it.

    A mention that stood in two chains is reported. A chain that is left empty is dropped.
    """
    if document.clusters is None:
        return document
    homes: dict[Mention, int] = {}
    kept: dict[int, Chain] = {}
    for number, chain in enumerate(document.clusters):
        for mention in chain:
            if mention not in homes:
                homes[mention] = number
                kept.setdefault(number, []).append(mention)
            elif homes[mention] != number:
                logger.warning(
                    "%s: the mention %s of %s is in two chains; it stays in the first",
                    place,
                    ":".join(filter(None, (mention.variable, mention.role))),
                    document.sentences[mention.sentence].id or f"sentences[{mention.sentence}]",
                )
    ids = document.chain_ids
    ids = [ids[number] for number in kept] if ids and len(ids) == len(document.clusters) else None
    return replace(document, clusters=list(kept.values()), chain_ids=ids)
