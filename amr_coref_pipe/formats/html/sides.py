"""A document's chains as a page shows them, whether their mentions are nodes or phrases."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ...errors import InputError
from ...graph import CharSpan, Document, Mention, Sentence
from ...graph.builder import Representation, merged_graph
from ...graph.merged_graph import MergedGraph
from ...graph.naming import chain_name, mention_span

Verdict = Literal["missed", "extra", "moved"]


class Phrase(NamedTuple):
    """A mention that is no node: characters of one sentence's text."""

    sentence: int
    span: CharSpan


@dataclass(frozen=True)
class Member:
    """A mention and its place in the text. One that no word states has an empty span.

    In a comparison, ``verdict`` says how it differs from the other side, and ``partner`` is the
    number of the chain that holds it there.
    """

    source: Mention | Phrase
    span: CharSpan
    words: str
    verdict: Verdict | None = None
    partner: int | None = None

    @property
    def place(self) -> tuple[int, int, int]:
        """Sorts in reading order, a phrase before those inside it."""
        return self.source.sentence, self.span[0], -self.span[1]

    @property
    def is_implicit(self) -> bool:
        """Whether it is an implicit role. ``words`` are then those of its predicate."""
        return isinstance(self.source, Mention) and self.source.role is not None


@dataclass(frozen=True)
class ShownChain:
    """``id`` is the chain's name in a graph, and ``number`` its mark on the page."""

    id: str | None
    name: str
    members: list[Member]
    number: int = 0


@dataclass(frozen=True)
class Side:
    """A document with its chains and, unless those are phrases, its graph."""

    document: Document
    chains: list[ShownChain]
    graph: MergedGraph | None = None
    representation: Representation | None = None


def graph_side(document: Document, representation: Representation = "docAMR") -> Side:
    """A parsed document, with the chains of its ``clusters``."""
    graph = merged_graph(document, representation)
    chains = (
        ShownChain(name, chain_name(document, chain), [_node(document, m) for m in chain])
        for name, chain in graph.chains.items()
    )
    return Side(document, numbered(chains), graph, representation)


def phrase_side(document: Document, chains: Iterable[Iterable[Phrase]]) -> Side:
    """A document's text, with chains of phrases. Each chain is named by its first phrase."""
    groups = (sorted((_phrase(document, p) for p in c), key=lambda m: m.place) for c in chains)
    return Side(document, numbered(ShownChain(None, g[0].words, g) for g in groups if g))


def numbered(chains: Iterable[ShownChain]) -> list[ShownChain]:
    """The chains from the longest down, so that the main ones do not share a colour."""
    ordered = sorted(chains, key=lambda c: (-len(c.members), min(m.place for m in c.members)))
    return [replace(chain, number=number) for number, chain in enumerate(ordered, 1)]


def _node(document: Document, mention: Mention) -> Member:
    sentence = document.sentences[mention.sentence]
    if (span := mention_span(sentence, mention.variable)) is None:
        words = sentence.graph.names.get(mention.variable) or document.concept(mention)
        return Member(mention, (len(sentence.text), len(sentence.text)), words)
    member = _spanning(sentence, mention, span)
    return replace(member, span=(member.span[1], member.span[1])) if mention.role else member


def _phrase(document: Document, phrase: Phrase) -> Member:
    index, (start, end) = phrase
    known = 0 <= index < len(document.sentences)
    if not (known and 0 <= start < min(end, len(document.sentences[index].text))):
        raise InputError(f"{document.id}: sentence {index} has no characters {start} to {end}")
    return _spanning(document.sentences[index], phrase, phrase.span)


def _spanning(sentence: Sentence, source: Mention | Phrase, span: CharSpan) -> Member:
    """A phrase may run on into the next sentence. It is shown as far as its own goes."""
    start, end = (min(offset, len(sentence.text)) for offset in span)
    return Member(source, (start, end), sentence.text[start:end])
