"""A finished summary, and its graph."""

from dataclasses import dataclass, field

import penman
from penman.models.amr import model as amr_model

from ..graph import Document, Sentence
from ..graph.builder import Representation, merged_graph
from ..graph.penman_text import one_line
from ..parser.parsing import PLACEHOLDER
from .excerpts import Excerpt


@dataclass(frozen=True)
class Summary:
    """``excerpts`` are the parts of the ``source`` that the text rests on."""

    text: str
    excerpts: list[Excerpt]
    source: Document = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def graph(self) -> penman.Graph:
        """The summary graph, as DocAMR. ``:snt7`` and ``s7.x`` come from source sentence 7."""
        return penman.interpret(self.tree(), amr_model)

    def tree(self, representation: Representation = "docAMR") -> penman.Tree:
        """The summary graph in any representation, with ``id`` and ``summary`` as metadata."""
        # The gaps keep every sentence under its own number.
        sentences = [Sentence("", PLACEHOLDER)] * len(self.source.sentences)
        for excerpt in self.excerpts:
            sentences[excerpt.sentence] = Sentence(excerpt.text, excerpt.amr)
        kept = {e.sentence: sentences[e.sentence].graph.concepts for e in self.excerpts}
        chains = [
            [mention for mention in chain if mention.variable in kept.get(mention.sentence, ())]
            for chain in self.source.clusters or []
        ]
        linked = [c for c in chains if len(c) > 1 and not all(mention.role for mention in c)]
        document = Document(self.source.id, sentences, linked)
        root, branches = merged_graph(document, representation).tree.node
        roles = {"/", *(f":snt{number + 1}" for number in kept)}
        metadata = {"id": one_line(self.source.id), "summary": self.text}
        return penman.Tree((root, [branch for branch in branches if branch[0] in roles]), metadata)
