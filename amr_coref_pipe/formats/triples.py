"""A table of a document graph's edges, with a row for each place that states one."""

from collections.abc import Iterator

from ..graph import Document, Mention
from ..graph.builder import Representation, merged_graph
from ..graph.naming import chain_name, mention_span, proper_name
from ..graph.sentence_graph import unquote
from .tables import Cell, format_rows

_COLUMNS = """
    document sentence sentence_start kind source role target
    source_concept source_name source_start source_end
    target_concept target_name target_start target_end
"""
TRIPLES_HEADER = format_rows([_COLUMNS.split()])


def format_triples(document: Document, representation: Representation = "docAMR") -> str:
    """The rows in sentence order, without the header."""
    return format_rows(_rows(document, representation))


def _rows(document: Document, representation: Representation) -> Iterator[list[Cell]]:
    graph = merged_graph(document, representation)
    chain_names = {name: chain_name(document, chain) for name, chain in graph.chains.items()}
    names = {
        variable: chain_names[node.chain] if node.chain else proper_name(document, node.sources)
        for variable, node in graph.nodes.items()
    }

    def details(variable: str, mention: Mention | None, index: int) -> tuple[Cell, ...]:
        if variable not in graph.nodes:
            return (None,) * 4
        # One end of a bridge may be in another sentence, where these offsets would mislead.
        span = None
        if mention and mention.sentence == index and not mention.role:
            span = mention_span(document.sentences[index], mention.variable)
        return graph.nodes[variable].concept, names[variable], *(span or (None, None))

    stated = [(origin, edge) for edge, origins in graph.edges.items() for origin in origins]
    for origin, (source, role, target) in sorted(stated, key=lambda pair: pair[0].sentence):
        index = origin.sentence
        yield [
            *(document.id, index, document.sentences[index].start, origin.kind),
            *(source, role, unquote(target)),
            *details(source, origin.source, index),
            *details(target, origin.target, index),
        ]
