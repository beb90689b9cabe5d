"""A document as the parts from which a summary can be put together."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ..graph import Document, Mention, Sentence
from ..graph.concepts import PRONOUNS, is_pronoun
from ..graph.links import graphs_and_chains
from ..graph.sentence_graph import Variable
from ..parser.aligning import with_alignments
from .pronouns import Pronoun, Referents
from .terms import terms
from .tokens import Token, Tokenized, stop, tokenize
from .trimming import Trimmer

CORE, NOISE = 0, -1

# The parts that a summary keeps, by the number of their sentence.
Choice = dict[int, set[int]]


@dataclass
class Line:
    """A sentence as a tree of parts: its ``CORE``, then the runs of words that may go.

    ``parents`` gives the part that holds each part, ``parts`` the part of each token, and
    ``node_parts`` that of each node. ``anchors`` gives the tokens of a node. ``pronouns`` are
    those whose referent may be left out, and ``speaker`` is set if it must be shown.
    """

    number: int
    tokens: list[Token]
    starts_quoted: bool
    speaker: str | None
    parents: list[int]
    parts: list[int]
    node_parts: dict[Variable, int]
    anchors: dict[Variable, range]
    pronouns: list[Pronoun]

    @cached_property
    def token_terms(self) -> list[list[str]]:
        """The terms of each token."""
        return [terms(token.text) for token in self.tokens]

    @cached_property
    def part_texts(self) -> list[str]:
        """Each part's words at their longest: with the speaker, and every pronoun replaced."""
        replacements = {pronoun.position: pronoun.replacement for pronoun in self.pronouns}
        texts: list[list[str]] = [[] for _ in self.parents]
        texts[CORE] += [self.speaker] if self.speaker else []
        for position, (token, part) in enumerate(zip(self.tokens, self.parts, strict=True)):
            if part != NOISE:
                texts[part].append(replacements.get(position) or token.text)
        return [" ".join(words) for words in texts]

    @cached_property
    def lengths(self) -> list[int]:
        """The most words that each part adds to a summary."""
        return [len(text.split()) for text in self.part_texts]

    @cached_property
    def part_terms(self) -> list[Counter[str]]:
        """The terms that each part adds to a summary."""
        return [Counter(terms(text)) for text in self.part_texts]

    @cached_property
    def final_mark(self) -> str:
        """The full stop or its like. A heading has none."""
        content = [p for p, part in enumerate(self.parts) if part != NOISE] or [0]
        return next(filter(None, (stop(token.text) for token in self.tokens[content[-1] :])), "")


@dataclass
class Outline:
    """An aligned document, and a line for each of its sentences that has words."""

    document: Document
    referents: Referents
    lines: dict[int, Line]


def outline_of(document: Document) -> Outline:
    """The parts of a parsed document. Graphs without alignments are aligned first."""
    chains = list(graphs_and_chains(document)[1].values())
    document = with_alignments(document)
    sentences = document.sentences
    referents = Referents(document, chains)
    is_dialogue = len({sentence.speaker for sentence in sentences}) > 1
    lines = {
        number: _line(number, sentences[number], tokenized, referents, is_dialogue)
        for number, tokenized in enumerate(tokenize(document))
        if any(token.word for token in tokenized.tokens)
    }
    return Outline(document, referents, lines)


def _line(
    number: int, sentence: Sentence, tokenized: Tokenized, referents: Referents, is_dialogue: bool
) -> Line:
    graph, tokens, trimmer = sentence.graph, tokenized.tokens, Trimmer(sentence, tokenized)
    runs = [range(len(tokens)), *trimmer.optional_runs()]
    parents, parts = [], [CORE] * len(tokens)
    for part, run in enumerate(runs):
        parents.append(parts[run.start])
        parts[run.start : run.stop] = [part] * len(run)
    node_parts = {graph.top: CORE}
    for node, edge in graph.definitions.items():
        node_parts[node] = node_parts[edge.source]
        if reach := trimmer.reach[node]:
            node_parts[node] = parts[min(reach)]
            while max(reach) not in runs[node_parts[node]]:
                node_parts[node] = parents[node_parts[node]]
    for position in trimmer.noise:
        parts[position] = NOISE

    def is_introduced(pronoun: Pronoun) -> bool:
        """Whether its referent stands before it, in a part that is kept whenever it is."""
        chain = referents.chain_of.get(Mention(number, pronoun.variable))
        return chain is not None and any(
            referents.chain_of.get(Mention(number, node)) == chain
            and not is_pronoun(graph.concepts[node])
            and positions.start < pronoun.position
            and parts[positions.start] in (CORE, parts[pronoun.position])
            for node, positions in trimmer.anchors.items()
        )

    pronouns = [p for p in referents.pronouns(number, sentence, tokenized) if not is_introduced(p)]
    speaker = " ".join((sentence.speaker or "").split())
    return Line(
        number=number,
        tokens=tokens,
        starts_quoted=tokenized.starts_quoted,
        speaker=speaker if speaker and (is_dialogue or any(map(is_first_person, tokens))) else None,
        parents=parents,
        parts=parts,
        node_parts=node_parts,
        anchors=trimmer.anchors,
        pronouns=pronouns,
    )


def is_first_person(token: Token) -> bool:
    """Whether a token is a form of "I" or "we"."""
    return PRONOUNS.get(token.word.partition("'")[0]) in ("i", "we") and "US" not in token.text
