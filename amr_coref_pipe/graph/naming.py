"""The words of a mention, and the best readable name of a chain."""

import re
from typing import NamedTuple

from .concepts import SENSE, is_pronoun
from .document import Chain, CharSpan, Document, Sentence
from .sentence_graph import Variable

_DETERMINER = re.compile(
    r"(?<![\w'’-])(an?|the|th[ie]se?|that|those|my|your|his|her|its|our|their)\s+$|\w['’]s\s+$",
    re.IGNORECASE,
)
_PRONOUN_WORD = re.compile(
    r"i|me|my|we|us|our|your?|he|him|his|she|her|its?|they|them|their|who|which|what", re.IGNORECASE
)
_ARGUMENT = re.compile(r":(?:ARG|op)\d+")
_LOOK_BACK = 20


class NounPhrase(NamedTuple):
    """A noun with the modifiers before it, and the determiner before those.

    After an owner, as in "Ivo's bag", the determiner's span is empty.
    """

    span: CharSpan
    determiner: CharSpan | None


def mention_span(sentence: Sentence, variable: Variable) -> CharSpan | None:
    """A node's characters in its sentence, or None. A named node gets the whole of its name."""
    spans, graph = sentence.alignments or {}, sentence.graph
    name_nodes = [other for role, other in graph.neighbours[variable] if role == ":name"]
    span = next((spans[node] for node in (*name_nodes, variable) if node in spans), None)
    if span is None or span[0] == span[1]:
        return None
    name = graph.names.get(variable)
    if name and sentence.text.startswith(name, span[0]):
        return span[0], max(span[1], span[0] + len(name))
    return span


def noun_phrase(sentence: Sentence, variable: Variable) -> NounPhrase | None:
    """The node's words as a common noun phrase, or None if they do not look like one."""
    graph, text = sentence.graph, sentence.text
    concept, span = graph.concepts[variable], mention_span(sentence, variable)
    if span is None or is_pronoun(concept) or _PRONOUN_WORD.fullmatch(text, *span):
        return None
    start = span[0]
    modifiers = [
        found
        for role, other in graph.children(variable)
        if role != ":poss"
        and not _ARGUMENT.fullmatch(role)
        and not is_pronoun(graph.concepts[other])
        and (found := mention_span(sentence, other))
    ]
    for left, right in sorted(modifiers, reverse=True):
        if right == start - 1 and text[right] in " -":
            start = left
    if determiner := _DETERMINER.search(text, max(0, start - _LOOK_BACK), start):
        return NounPhrase((start, span[1]), determiner.span(1) if determiner[1] else (start, start))
    has_arguments = any(_ARGUMENT.fullmatch(role) for role, _ in graph.neighbours[variable])
    if concept == "thing" or has_arguments or (variable == graph.top and SENSE.search(concept)):
        return None
    return NounPhrase((start, span[1]), None)


def proper_name(document: Document, chain: Chain) -> str | None:
    """The name with the most words among a chain's members, or None if none has a name."""
    graphs = ((document.sentences[m.sentence].graph, m.variable) for m in chain if not m.role)
    names = [name for graph, variable in graphs if (name := graph.names.get(variable))]
    return max(names, key=lambda name: len(name.split()), default=None)


def referent_phrase(document: Document, chain: Chain) -> str | None:
    """Words that can stand for a chain in a sentence: its name, or else its first noun phrase."""
    phrases = (_phrase(document.sentences[m.sentence], m.variable) for m in _explicit(chain))
    return proper_name(document, chain) or next(filter(None, phrases), None)


def chain_name(document: Document, chain: Chain) -> str:
    """The best readable name of a chain. Where it has no fit words, that is a concept."""
    if phrase := referent_phrase(document, chain):
        return phrase
    if concepts := [document.concept(mention) for mention in _explicit(chain)]:
        return SENSE.sub("", min(concepts, key=is_pronoun))
    return f"{chain[0].role} of {document.concept(chain[0])}"


def _explicit(chain: Chain) -> Chain:
    return sorted((mention for mention in chain if not mention.role), key=lambda m: m.sentence)


def _phrase(sentence: Sentence, variable: Variable) -> str | None:
    graph = sentence.graph
    if graph.concepts[variable] != "and":
        return _simple_phrase(sentence, variable)
    pairs = graph.neighbours[variable]
    parts = [
        _simple_phrase(sentence, node) for role, node in pairs if re.fullmatch(r":op\d+", role)
    ]
    if len(parts) < 2 or not all(parts):
        return None
    return f"{', '.join(map(str, parts[:-1]))} and {parts[-1]}"


def _simple_phrase(sentence: Sentence, variable: Variable) -> str | None:
    if name := sentence.graph.names.get(variable):
        return name
    if (phrase := noun_phrase(sentence, variable)) is None:
        return None
    start, end = phrase.span
    words = " ".join(sentence.text[start:end].split())
    if phrase.determiner:
        return f"the {words}"
    opens_sentence = not any(map(str.isalnum, sentence.text[:start]))
    return words.lower() if opens_sentence and words[1:].islower() else words
