"""A resolved document's AMR chains and re-entrancies, as chains of character spans."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..graph import CharSpan, Document, Sentence
from ..graph.concepts import PRONOUNS
from ..graph.naming import mention_span
from ..graph.sentence_graph import Edge, Variable
from ..lexicon.stems import is_frame
from .cues import DEMONSTRATIVES
from .projection import SpanMention

_PERSONAL_PRONOUNS = frozenset(PRONOUNS.values()) - DEMONSTRATIVES


def span_chains(document: Document, starts: Sequence[int]) -> list[list[SpanMention]]:
    """The chains for ``project``. ``starts`` gives each sentence's offset in the passage's text.

    AMR has one node for *Bill* and *he* in *Bill said he left*. So a node with several parents
    also stands for an argument of each, and forms a chain even if the resolver did not link it.
    """
    nodes = [_Nodes(*pair) for pair in zip(document.sentences, starts, strict=True)]
    chains, seen = [], set()
    for cluster in document.clusters or []:
        chain: list[SpanMention] = []
        for mention in cluster:
            if mention.role:
                chain += nodes[mention.sentence].argument(mention.variable, mention.role)
            else:
                chain += nodes[mention.sentence].mentions(mention.variable)
                seen.add((mention.sentence, mention.variable))
        chains.append(chain)
    for number, sentence in enumerate(nodes):
        unlinked = (v for v in sentence.spans if (number, v) not in seen)
        own = (list(sentence.mentions(variable)) for variable in unlinked)
        chains += [chain for chain in own if any(mention.role for mention in chain)]
    return chains


@dataclass
class _Nodes:
    """The mentions that the nodes of one sentence give."""

    sentence: Sentence
    start: int

    @cached_property
    def spans(self) -> dict[Variable, CharSpan | None]:
        return {v: mention_span(self.sentence, v) for v in self.sentence.graph.concepts}

    @cached_property
    def governors(self) -> dict[Variable, list[Edge]]:
        found = defaultdict(list)
        for source, role, target in self.sentence.graph.edges:
            # "his hand" hangs from "hand" in UCCA, though in AMR he has the hand as a part.
            edge = Edge(target, ":poss", source) if role == ":part" else Edge(source, role, target)
            found[edge.target].append(edge)
        return found

    @cached_property
    def nouns(self) -> set[CharSpan | None]:
        concepts = self.sentence.graph.concepts.items()
        return {self.spans[v] for v, c in concepts if c in ("person", "thing")}

    def mentions(self, variable: Variable) -> Iterator[SpanMention]:
        concept, span = self.sentence.graph.concepts[variable], self.spans[variable]
        pronoun = concept if concept in _PERSONAL_PRONOUNS else None
        # The "you" of an imperative is aligned to the verb.
        if span and pronoun and self.sentence.text[slice(*span)].lower() not in PRONOUNS:
            span = None
        # "teacher" evokes teach-01, but refers to the person.
        if span and not (is_frame(concept) and span in self.nouns):
            yield SpanMention(self.start + span[0], self.start + span[1])
        edges = self.governors[variable]
        if span is None or len(edges) > 1:
            for source, role, _ in edges:
                if role == ":poss" or role.startswith(":ARG"):
                    yield from self.argument(source, role[1:], pronoun)

    def argument(
        self, predicate: Variable, role: str, pronoun: str | None = None
    ) -> Iterator[SpanMention]:
        if span := self.spans[predicate]:
            yield SpanMention(self.start + span[0], self.start + span[1], role, pronoun)
