"""What hints that a term of a document belongs in its summary."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import hypot, log, log1p
from typing import NamedTuple

import numpy as np

from ..graph import Mention
from ..graph.concepts import is_pronoun
from ..lexicon.stems import is_frame
from .outline import CORE, Line, Outline, is_first_person
from .terms import terms

_OPENING_WORDS = 50
_DEEPEST = 8


class Usage(NamedTuple):
    """How many training documents have a term, how many of their summaries do, and how often."""

    documents: float = 0
    summaries: float = 0
    mentions: float = 0


@dataclass
class Vocabulary:
    """The usage of the commoner terms in ``size`` training documents."""

    size: int
    usage: Mapping[str, Usage]

    def of(self, term: str) -> Usage:
        """A term's usage. A rare term has none."""
        return self.usage.get(term, Usage())

    def rarity(self, term: str) -> float:
        """The inverse document frequency."""
        return log((self.size + 2) / (self.of(term).documents + 1))


def document_terms(outline: Outline) -> Counter[str]:
    """How often each term occurs. A speaker counts once for each sentence."""
    return Counter(term for line in outline.lines.values() for term in _line_terms(line))


def term_features(outline: Outline, vocabulary: Vocabulary) -> dict[str, np.ndarray]:
    """For each term: its counts, then the highest and the mean of what its places show."""
    counts = document_terms(outline)
    weights = {term: log1p(count) * vocabulary.rarity(term) for term, count in counts.items()}
    numbers = {term: number for number, term in enumerate(counts)}
    places, rows, offset = [], [], 0
    spreads = [len({m.sentence for m in chain}) for chain in outline.referents.chains]
    for line in outline.lines.values():
        for token_terms, row in _places(outline, line, offset, weights, spreads):
            places += [numbers[term] for term in token_terms]
            rows += [row] * len(token_terms)
        offset += len(line.tokens)
    table = np.array(rows)
    highest, total = np.zeros((2, len(counts), table.shape[1]))
    np.maximum.at(highest, places, table)
    np.add.at(total, places, table)
    mean = total / np.array(list(counts.values()))[:, None]
    in_lines = Counter(term for line in outline.lines.values() for term in set(_line_terms(line)))
    tokens = [token for line in outline.lines.values() for token in line.tokens]
    personal, top_weight = sum(map(is_first_person, tokens)) / len(tokens), max(weights.values())
    own = [
        [
            log(count),
            log(in_lines[term]),
            count == 1,
            weights[term] / top_weight,
            vocabulary.rarity(term),
            log((usage.summaries + 0.3) / (usage.documents - usage.summaries + 4)),
            min(len(term), 10),
            term.isdecimal(),
            personal,
        ]
        for term, count in counts.items()
        for usage in [vocabulary.of(term)]
    ]
    return dict(zip(counts, np.hstack([own, highest, mean]), strict=True))


def _line_terms(line: Line) -> list[str]:
    return terms(line.speaker or "") + [term for each in line.token_terms for term in each]


def _places(
    outline: Outline, line: Line, offset: int, weights: dict[str, float], spreads: list[int]
) -> Iterable[tuple[list[str], list[float]]]:
    """The terms and the features of each token, and then of the speaker. None is negative."""
    nodes, centrality = _node_features(outline, line, spreads)
    distinct = dict.fromkeys(_line_terms(line))
    topical = hypot(*(weights[term] for term in distinct)) / (len(distinct) + 5) ** 0.5
    token_weights = [max(map(weights.__getitem__, each), default=0) for each in line.token_terms]
    shared = [
        1 / (line.number + 1),
        not line.final_mark,
        log(len(line.tokens)),
        topical,
        centrality,
    ]
    for position, token in enumerate(line.tokens):
        beside = (
            token_weights[max(position - 1, 0) : position]
            + token_weights[position + 1 : position + 2]
        )
        row = [
            1 / log(offset + position + 10),
            offset + position < _OPENING_WORDS,
            position > 0 and token.text[0].isupper(),
            line.parts[position] == CORE,
            token.quoted,
            max(beside, default=0),
            False,
        ]
        yield line.token_terms[position], shared + row + nodes[position]
    if line.speaker:
        yield terms(line.speaker), shared + [0] * 6 + [True] + [0] * len(nodes[0])


def _node_features(
    outline: Outline, line: Line, spreads: list[int]
) -> tuple[list[list[float]], float]:
    """What the graph shows of each token, and how central the line's entities are."""
    graph, referents = outline.document.sentences[line.number].graph, outline.referents
    chains = {node: referents.chain_of.get(Mention(line.number, node)) for node in graph.concepts}
    spread = {
        node: 0 if chain is None or graph.concepts[node] in ("i", "you", "we") else spreads[chain]
        for node, chain in chains.items()
    }
    rows = [[0.0] * 8 for _ in line.tokens]
    for node, positions in line.anchors.items():
        neighbours, chain = graph.neighbours[node], chains[node]
        is_word = not is_pronoun(graph.concepts[node])
        introduces = chain is not None and referents.chains[chain][0].sentence == line.number
        features = [
            1 - min(graph.depths[node], _DEEPEST) / (_DEEPEST + 1),
            log1p(len(neighbours)),
            node in graph.names,
            is_frame(graph.concepts[node]),
            any(role in (":ARG0-of", ":ARG1-of") for role, _ in neighbours),
            log1p(spread[node]) * is_word,
            log1p(spread[node]) * introduces,
            log1p(max((spread[other] for _, other in neighbours), default=0)),
        ]
        for position in positions:
            rows[position] = list(map(max, rows[position], features))
    return rows, log1p(sum(spread.values()))
