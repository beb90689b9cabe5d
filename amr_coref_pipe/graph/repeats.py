"""Mentions that have no node of their own, such as *his* in *Bill lost his keys*.

AMR gives all mentions of a thing in one sentence one node, and the node is aligned to one of them.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from .concepts import FIRST_AND_SECOND_PERSON
from .document import Chain, CharSpan, Document, Mention, Sentence
from .repeat_cues import PERSONAL_PRONOUN, SentenceCues, loose_words
from .sentence_graph import Variable

Repeat = tuple[int, CharSpan]
"""Such a mention's sentence, and its characters there."""


def with_repeats(document: Document, chains: list[Chain]) -> list[tuple[Chain, list[Repeat]]]:
    """Each chain as the text has it: less its unspoken nodes, and with its further mentions.

    A node that is in no chain but has further mentions gets a chain.
    """
    repeats = {
        Mention(number, variable): [(number, span) for span in spans]
        for number, sentence in enumerate(document.sentences)
        for variable, spans in repeated_mentions(sentence).items()
    }
    chained = [(chain, [r for m in chain for r in repeats.pop(m, [])]) for chain in chains]
    chained += [([node], found) for node, found in repeats.items()]
    return [
        ([m for m in chain if not _is_unspoken(document.sentences[m.sentence], m.variable)], found)
        for chain, found in chained
    ]


def _is_unspoken(sentence: Sentence, variable: Variable) -> bool:
    """Whether a node is a pronoun that no word states, such as the *you* of a command."""
    spans = sentence.alignments or {}
    if (
        variable not in spans
        or sentence.graph.concepts.get(variable) not in FIRST_AND_SECOND_PERSON
    ):
        return False
    own, neighbours = spans[variable], sentence.graph.neighbours[variable]
    is_borrowed = any(spans.get(other) == own for _, other in neighbours)
    return is_borrowed and not PERSONAL_PRONOUN.search(sentence.text, *own)


def repeated_mentions(sentence: Sentence) -> dict[Variable, list[CharSpan]]:
    """The further mentions of each node: the resolver's if they still fit, or else by the cues."""
    found: dict[Variable, list[CharSpan]] = {}
    for span, scores in scored_outcomes(sentence):
        if sentence.repeats is not None:
            scores = {node: float(span in sentence.repeats.get(node, ())) for node in scores}
        if scores and scores[best := max(scores, key=scores.__getitem__)] > 0:
            found.setdefault(best, []).append(span)
    return found


def scored_outcomes(sentence: Sentence) -> Iterator[tuple[CharSpan, dict[Variable, float]]]:
    """Each loose word, with the log odds of each node against no node, by the cues alone."""
    if loose := loose_words(sentence):
        weights, evidence = _weights(), SentenceCues(sentence)
        for span in loose:
            sums = {
                k: sum(weights.get(c, 0.0) for c in own) for k, own in evidence.of(span).items()
            }
            yield span, {node: score - sums[None] for node, score in sums.items() if node}


@cache
def _weights() -> dict[str, float]:
    """What scripts/train_repeats.py learnt."""
    lines = (files(__package__) / "repeats.tsv").read_text(encoding="utf-8").splitlines()
    return {cue: float(weight) for cue, weight in (line.split("\t") for line in lines)}
