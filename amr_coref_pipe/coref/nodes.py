"""A document's words and nodes as flat lists, in reading order."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from ..graph import CharSpan, Document, Mention, Sentence
from ..graph.sentence_graph import unquote
from ..lexicon.words import Word, split_words
from .quotations import Voice, voices


@dataclass
class Node:
    """``words`` indexes the document's words, and is empty if the sentence has no alignments."""

    mention: Mention
    concept: str
    name: str | None
    wiki: str | None
    words: range
    voice: Voice
    is_top: bool
    constants: list[tuple[str, str]]


class DocumentNodes:
    """``edges`` are (source, role, target) over indices of ``nodes``, with roles uninverted."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.sentence_words = [split_words(sentence.text) for sentence in document.sentences]
        self.words: list[Word] = []
        self.nodes: list[Node] = []
        spoken = voices(document.sentences, self.sentence_words)
        for number, (sentence, words) in enumerate(
            zip(document.sentences, self.sentence_words, strict=True)
        ):
            self.nodes += self._sentence_nodes(number, sentence, words, spoken[number])
            self.words += words
        self.index = {node.mention: number for number, node in enumerate(self.nodes)}
        self.edges = [
            (self.index[Mention(number, source)], role, self.index[Mention(number, target)])
            for number, sentence in enumerate(document.sentences)
            for source, role, target in sentence.graph.edges
        ]

    def _sentence_nodes(
        self, number: int, sentence: Sentence, words: list[Word], spoken: list[Voice]
    ) -> list[Node]:
        graph, offset = sentence.graph, len(self.words)
        starts, ends = [word.start for word in words], [word.end for word in words]
        constants: dict[str, list[tuple[str, str]]] = {}
        for source, role, value in graph.attributes:
            constants.setdefault(source, []).append((role, unquote(value)))
        spans = _completed_alignments(sentence)
        nodes = []
        for variable, concept in graph.concepts.items():
            start, end = spans.get(variable, (0, 0))
            first, stop = bisect_right(ends, start), bisect_left(starts, end)
            own = constants.get(variable, [])
            wiki = dict(own).get(":wiki", "-")
            nodes.append(
                Node(
                    Mention(number, variable),
                    concept,
                    graph.names.get(variable),
                    None if wiki == "-" else wiki,
                    range(offset + first, offset + max(first, stop)),
                    spoken[first],
                    variable == graph.top,
                    [(role, value) for role, value in own if role != ":wiki"],
                )
            )
        return sorted(nodes, key=lambda node: node.words.start)


def _completed_alignments(sentence: Sentence) -> dict[str, CharSpan]:
    """A node without an alignment borrows one: its parent's, or else a child's."""
    spans, edges = dict(sentence.alignments or {}), sentence.graph.written_edges
    for pairs in (edges, [edge[::-1] for edge in reversed(edges)], edges):
        for lender, _, borrower in pairs:
            if lender in spans:
                spans.setdefault(borrower, spans[lender])
    return spans
