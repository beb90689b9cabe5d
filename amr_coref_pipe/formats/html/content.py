"""What the page's script is given of a document, as plain data."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import penman

from ...graph import CharSpan, Document, Mention, Sentence
from ...graph.builder import Representation
from ...graph.merged_graph import MergedGraph
from ...graph.naming import mention_span
from ...graph.sentence_graph import Variable
from ..conll import ConllDocument
from .drawings import Name, plain_names, sentence_drawings
from .marks import Mark, marked_text
from .page import embed
from .sides import Member, Phrase, Side, graph_side, phrase_side

Data = dict[str, Any]


def format_html(document: Document, representation: Representation = "docAMR") -> str:
    """A parsed document, to follow ``HTML_HEADER``."""
    return embed(document.id, {"sides": [side_data(graph_side(document, representation))]})


def format_phrases_html(document: Document, chains: Iterable[Iterable[Phrase]]) -> str:
    """A document's sentences with chains of phrases and no graph, to follow ``HTML_HEADER``."""
    return embed(document.id, {"sides": [side_data(phrase_side(document, chains))]})


def format_tokens_html(tokenized: ConllDocument) -> str:
    """The same for chains over tokens, which are shown with a space between them."""
    starts = [[0, *accumulate(len(token) + 1 for token in s)] for s in tokenized.sentences]
    chains = (
        [Phrase(n, (starts[n][start], starts[n][end] - 1)) for n, start, end in chain]
        for chain in tokenized.chains
    )
    sentences = [Sentence(" ".join(tokens)) for tokens in tokenized.sentences]
    return format_phrases_html(Document(tokenized.id, sentences), chains)


def side_data(side: Side) -> Data:
    """A side's sentences, chains and graph. Marks in the text refer to ``mentions`` by index."""
    document, graph = side.document, side.graph
    members = [(member, chain.number) for chain in side.chains for member in chain.members]
    members.sort(key=lambda pair: pair[0].place)
    marks: list[list[tuple[CharSpan, Mark]]] = [[] for _ in document.sentences]
    for index, (member, _) in enumerate(members):
        marks[member.source.sentence].append((member.span, {"mention": index}))
    data: Data = {
        "chains": [{"number": c.number, "name": c.name, "id": c.id} for c in side.chains],
        "mentions": [_mention_data(member, number, graph) for member, number in members],
    }
    if graph:
        names = plain_names(graph)
        data["graph"] = _graph_data(side, graph, names)
        for index, sentence in enumerate(document.sentences):
            nodes = {v: graph.variables[Mention(index, v)] for v in sentence.graph.concepts}
            _mark_nodes(marks[index], sentence, {v: n for v, n in nodes.items() if n not in names})
    data["sentences"] = [
        _present(pieces=marked_text(s.text, found), speaker=s.speaker, failed=s.failed)
        for s, found in zip(document.sentences, marks, strict=True)
    ]
    return data


def _mention_data(member: Member, chain: int, graph: MergedGraph | None) -> Data:
    source = member.source
    data = _present(
        sentence=source.sentence,
        chain=chain,
        words=member.words,
        unspoken=member.span[0] == member.span[1] or None,
        verdict=member.verdict,
        partner=member.partner,
    )
    if graph and isinstance(source, Mention):
        data |= _present(
            node=graph.variables[Mention(source.sentence, source.variable)],
            role=source.role,
            score=None if source.score is None else f"{source.score:.2f}",
        )
    return data


def _graph_data(side: Side, graph: MergedGraph, names: dict[Variable, Name]) -> Data:
    numbers = {chain.id: chain.number for chain in side.chains}
    nodes = {
        variable: _present(concept=node.concept, chain=numbers.get(node.chain))
        for variable, node in graph.nodes.items()
    }
    for variable, (owner, words) in names.items():
        nodes[owner].setdefault("names", []).append(words)
        nodes[variable]["owner"] = owner
    return {
        "representation": side.representation,
        "nodes": nodes,
        "drawings": [
            {"boxes": list(drawing.boxes.items()), "arrows": drawing.arrows}
            for drawing in sentence_drawings(side.document, graph, names)
        ],
        "penman": penman.format(penman.Tree(graph.tree.node), indent=2),
    }


def _mark_nodes(
    marks: list[tuple[CharSpan, Mark]], sentence: Sentence, nodes: dict[Variable, Variable]
) -> None:
    """Tie each node to the mark on its words, and add a mark where they have none."""
    by_span = dict(marks)
    for variable, node in nodes.items():
        if span := mention_span(sentence, variable):
            if span not in by_span:
                by_span[span] = {}
                marks.append((span, by_span[span]))
            by_span[span].setdefault("nodes", []).append(node)


def _present(**fields: Any) -> Data:
    return {name: value for name, value in fields.items() if value is not None}
