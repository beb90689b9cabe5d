"""A table of chains, with a row for each mention."""

from collections.abc import Iterator

from ..graph import Document
from ..graph.links import graphs_and_chains
from ..graph.naming import chain_name, mention_span
from .tables import Cell, format_rows

_COLUMNS = "document chain name sentence sentence_start variable concept role text start end score"
ENTITIES_HEADER = format_rows([_COLUMNS.split()])


def format_entities(document: Document) -> str:
    """The rows, without the header. An implicit role has the words of its predicate."""
    return format_rows(_rows(document))


def _rows(document: Document) -> Iterator[list[Cell]]:
    for chain_id, chain in graphs_and_chains(document)[1].items():
        name = chain_name(document, chain)
        for mention in chain:
            sentence = document.sentences[mention.sentence]
            span = mention_span(sentence, mention.variable)
            yield [
                *(document.id, chain_id, name, mention.sentence, sentence.start),
                *(mention.variable, document.concept(mention), mention.role),
                *((sentence.text[slice(*span)], *span) if span else (None, None, None)),
                mention.score,
            ]
