"""Naming the mentions of two documents so that partners are equal."""

import logging
from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate

from ..errors import InputError
from ..graph.document import Chain, Document, Mention, Sentence
from ..graph.repeats import with_repeats
from ..graph.sentence_graph import Variable
from .coreference import partition
from .head_matching import TextMention, match_heads, text_chains
from .pairing import pair_sentences
from .smatch import node_mapping

logger = logging.getLogger(__name__)

# From a predicted sentence's number and its mentioned variables to their gold partners.
FindPartners = Callable[[int, set[Variable]], dict[Variable, Mention]]


def has_text_chains(document: Document) -> bool:
    """Whether the document's chains are phrases of its text, and not nodes."""
    return "text_clusters" in document.extra and not document.clusters


def comparable_chains(
    gold: Document, predicted: Document, *, repeats: bool = True
) -> tuple[list[Chain], list[Chain]]:
    """The gold and the predicted chains, each mention in one chain, singletons included.

    Against phrases, a node also stands for the words that are its ``repeats``.
    """
    if not has_text_chains(gold):
        key, response = _node_chains(gold, "gold"), _node_chains(predicted, "predicted")
        return key, _rename(response, _node_partners(gold, predicted))
    gold_starts, starts = _sentence_starts(gold, predicted)
    phrases = _phrase_chains(gold, gold_starts)
    key = _name_phrases(phrases, f"gold document {gold.id}")
    # A parsed copy of the gold still carries the gold's phrases, which are no prediction.
    if has_text_chains(predicted) and not any(sentence.amr for sentence in predicted.sentences):
        theirs = _phrase_chains(predicted, starts)
        return key, _name_phrases(theirs, f"predicted document {predicted.id}")
    response = explicit_chains(_node_chains(predicted, "predicted"))
    if response and not any(sentence.alignments for sentence in predicted.sentences):
        logger.warning("predicted document %s has no alignments, so nothing matches", predicted.id)
    chains = with_repeats(predicted, response) if repeats else [(chain, []) for chain in response]
    named = _rename([chain for chain, _ in chains], _head_partners(phrases, predicted, starts))
    taken = {mention for chain in named for mention in chain}
    free = sorted(
        (phrase for chain in phrases for phrase in chain if _name_phrase(phrase) not in taken),
        key=lambda phrase: phrase.head,
    )
    for chain, (_, spans) in zip(named, chains, strict=True):
        chain += [_repeat_partner(free, starts[n] + a, starts[n] + b) for n, (a, b) in spans]
    return key, named


def _repeat_partner(phrases: list[TextMention], start: int, end: int) -> Mention:
    """Of the phrases with their head in those characters, the one that fits them best."""
    first, stop = (
        bisect_left(phrases, at, key=lambda phrase: phrase.head[0]) for at in (start, end)
    )
    fitting = min(
        phrases[first:stop],
        key=lambda phrase: (
            max(start, phrase.span[0]) - min(end, phrase.span[1]),
            phrase.span[1] - phrase.span[0],
        ),
        default=None,
    )
    return _name_phrase(fitting) if fitting else Mention(0, f"unmatched words at {start}")


def explicit_chains(chains: list[Chain]) -> list[Chain]:
    """The chains less their implicit roles, in the same positions."""
    return [[mention for mention in chain if mention.role is None] for chain in chains]


def _node_chains(document: Document, side: str) -> list[Chain]:
    name = f"{side} document {document.id}"
    if document.clusters is None:
        raise InputError(f"{name} has no clusters; resolve it first or give its links")
    for chain in document.clusters:
        for mention in chain:
            if not 0 <= mention.sentence < len(document.sentences):
                raise InputError(f"{name} has no sentence {mention.sentence}, but a mention in it")
    return partition(document.clusters, singletons=True, name=name)


def _rename(chains: list[Chain], find_partners: FindPartners) -> list[Chain]:
    mentioned: dict[int, set[Variable]] = {}
    for chain in chains:
        for mention in chain:
            mentioned.setdefault(mention.sentence, set()).add(mention.variable)
    partners = {number: find_partners(number, found) for number, found in mentioned.items()}

    def rename(mention: Mention) -> Mention:
        # No real variable holds a space, so this name equals none on the gold side.
        alone = Mention(mention.sentence, f"unmatched {mention.variable}")
        partner = partners[mention.sentence].get(mention.variable, alone)
        return Mention(partner.sentence, partner.variable, mention.role)

    return [list(map(rename, chain)) for chain in chains]


def _node_partners(gold: Document, predicted: Document) -> FindPartners:
    pairs = pair_sentences(gold, predicted)

    def find(number: int, variables: set[Variable]) -> dict[Variable, Mention]:
        ours, theirs = pairs[number]
        if ours.amr and theirs.amr and not _same_graph(ours, theirs):
            mapping = node_mapping(ours.amr, theirs.amr)
            return {variable: Mention(number, partner) for variable, partner in mapping.items()}
        return {variable: Mention(number, variable) for variable in variables}

    return find


def _same_graph(ours: Sentence, theirs: Sentence) -> bool:
    """Whether only the layout differs. Smatch could then swap two nodes that look alike."""
    if ours.amr == theirs.amr:
        return True
    first, second = (
        (graph.concepts, {*graph.edges, *graph.attributes}) for graph in (ours.graph, theirs.graph)
    )
    return first == second


def _head_partners(
    chains: list[list[TextMention]], predicted: Document, starts: list[int]
) -> FindPartners:
    by_span = {phrase.span: phrase for chain in reversed(chains) for phrase in chain}
    phrases = sorted(by_span.values(), key=lambda phrase: phrase.head)
    heads = [phrase.head[0] for phrase in phrases]

    def find(number: int, variables: set[Variable]) -> dict[Variable, Mention]:
        sentence, start = predicted.sentences[number], starts[number]
        near = phrases[bisect_left(heads, start) : bisect_left(heads, start + len(sentence.text))]
        matches = match_heads(sentence, [_shift(phrase, -start) for phrase in near], variables)
        return {variable: _name_phrase(near[position]) for variable, position in matches.items()}

    return find


def _sentence_starts(gold: Document, predicted: Document) -> tuple[list[int], list[int]]:
    """Where each sentence of each side starts, on one scale of characters."""
    ours, theirs = (
        [sentence.start for sentence in document.sentences if sentence.start is not None]
        for document in (gold, predicted)
    )
    placed = len(ours) == len(gold.sentences) and len(theirs) == len(predicted.sentences)
    if placed and gold.text is not None and predicted.text is not None:
        if gold.text.rstrip() == predicted.text.rstrip():
            return ours, theirs
        if len(ours) != len(theirs):
            raise InputError(f"document {gold.id}: the gold and predicted texts differ")
    for number, (first, second) in enumerate(pair_sentences(gold, predicted)):
        if first.text.rstrip() != second.text.rstrip():
            raise InputError(
                f"document {gold.id}: the gold and predicted texts of sentence {number} differ, "
                "so their offsets cannot be compared"
            )
    starts = list(accumulate((len(sentence.text) + 1 for sentence in gold.sentences), initial=0))
    return starts, starts


def _phrase_chains(document: Document, starts: list[int]) -> list[list[TextMention]]:
    """The document's text chains, in characters of the whole document."""
    return [
        [_shift(phrase, starts[phrase.sentence]) for phrase in chain]
        for chain in text_chains(document)
    ]


def _shift(phrase: TextMention, offset: int) -> TextMention:
    sentence, (start, end), (head_start, head_end) = phrase
    return TextMention(
        sentence, (start + offset, end + offset), (head_start + offset, head_end + offset)
    )


def _name_phrase(phrase: TextMention) -> Mention:
    return Mention(0, "characters {}-{}".format(*phrase.span))


def _name_phrases(chains: list[list[TextMention]], name: str) -> list[Chain]:
    return partition((map(_name_phrase, chain) for chain in chains), singletons=True, name=name)
