"""A document's text with its mentions replaced by their referents."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..graph import Chain, Document, Sentence
from ..graph.concepts import is_pronoun
from ..graph.links import graphs_and_chains
from ..graph.naming import mention_span, noun_phrase, proper_name, referent_phrase
from ..graph.penman_text import one_line
from ..graph.sentence_graph import Variable

# "I" and "you" stay, since a name in their place would no longer agree with the verb.
_PRONOUN = re.compile(
    r"(he|him|his|she|hers?|its?|they|them|theirs?|this|that|these|those)\b(?:['’](re|ve|ll)\b)?",
    re.IGNORECASE,
)
_POSSESSIVES = {"his", "hers", "its", "their", "theirs"}
_DEMONSTRATIVES = {"this", "that", "these", "those"}
_CONTRACTED = {"re": " are", "ve": " have", "ll": " will", "": ""}
_OWNER_ROLES = {":poss-of", ":part"}
_NEXT_WORD = re.compile(r"\s+[\"“‘$]?(\w[\w-]*)")
_NEVER_OWNED = re.compile(
    r"an?|the|th[ie]se?|that|those|my|your|his|her|its|our|their|some|any|no|i|you|he|she|it|we"
    r"|they|and|or|but|if|so|as|than|because|when|while|how|what|why|where|who|to|of|in|into|on|at"
    r"|by|for|from|with|without|about|after|before|over|through|up|down|out|off|away|again|too"
    r"|not|now|then|here|there|today|yesterday|tomorrow|once|twice|is|was|are|were",
    re.IGNORECASE,
)
# After these verbs "her" is an object even though a content word follows: "saw her leave".
_TAKES_OBJECT = re.compile(
    r"\b(?:see|sees|seen|saw|hears?|heard|watch(?:es|ed)?|lets?|makes?|made|help(?:s|ed)?|finds?"
    r"|found|keeps?|kept|leaves?|left|call(?:s|ed)?|gives?|gave|given|tells?|told|sends?|sent"
    r"|show(?:s|ed)?|offer(?:s|ed)?|brings?|brought|buys?|bought|teach(?:es)?|taught)\s+$",
    re.IGNORECASE,
)
_LOOK_BACK = 20


class _Edit(NamedTuple):
    start: int
    end: int
    words: str


def format_resolved_text(document: Document) -> str:
    """The text with each third-person pronoun replaced by its chain's name or noun phrase.

    Where the chain has a name, that also replaces a phrase such as "the company". The document's
    own text keeps its layout; without one, each sentence takes a line.
    """
    edits: list[list[_Edit]] = [[] for _ in document.sentences]
    for chain in graphs_and_chains(document)[1].values():
        for index, edit in _chain_edits(document, chain):
            edits[index].append(edit)
    texts = [_apply(s.text, own) for s, own in zip(document.sentences, edits, strict=True)]
    placed = [
        _Edit(sentence.start, sentence.start + len(sentence.text), text)
        for sentence, text in zip(document.sentences, texts, strict=True)
        if sentence.start is not None
        and (document.text or "").startswith(sentence.text, sentence.start)
    ]
    if document.text is None or len(placed) < len(texts):
        return "".join(one_line(text) + "\n" for text in texts)
    return _apply(document.text, placed).removesuffix("\n") + "\n"


def _apply(text: str, edits: Iterable[_Edit]) -> str:
    """The edited text. Of two edits that overlap, the first is made."""
    pieces, cursor = [], 0
    for start, end, words in sorted(edits):
        if start >= cursor:
            pieces += [text[cursor:start], words]
            cursor = end
    return "".join(pieces) + text[cursor:]


def _chain_edits(document: Document, chain: Chain) -> Iterator[tuple[int, _Edit]]:
    if len(chain) < 2 or (referent := referent_phrase(document, chain)) is None:
        return
    members = [
        (m.sentence, document.sentences[m.sentence], m.variable) for m in chain if not m.role
    ]
    has_name = proper_name(document, chain) is not None
    naming = {index for index, sentence, variable in members if variable in sentence.graph.names}
    for index, sentence, variable in members:
        edit = pronoun_edit(sentence, variable, referent)
        if edit is None and has_name and index not in naming:
            edit = _description_edit(sentence, variable, referent)
        if edit:
            capital = sentence.text[edit.start].isupper()
            words = edit.words[0].upper() + edit.words[1:] if capital else edit.words
            yield index, edit._replace(words=words)


def pronoun_edit(sentence: Sentence, variable: Variable, referent: str) -> _Edit | None:
    span, graph = mention_span(sentence, variable), sentence.graph
    if span is None or variable in graph.names:
        return None
    if (match := _PRONOUN.match(sentence.text, span[0])) is None:
        return None
    word, roles = match[1].lower(), {role for role, _ in graph.neighbours[variable]}
    if word in _DEMONSTRATIVES and (":mod-of" in roles or not is_pronoun(graph.concepts[variable])):
        return None
    if word in _POSSESSIVES or (word == "her" and _her_owns(sentence.text, match, roles)):
        referent += "'" if word.startswith("their") and referent.endswith("s") else "'s"
    return _Edit(*match.span(), referent + _CONTRACTED[(match[2] or "").lower()])


def _her_owns(text: str, her: re.Match[str], roles: set[str]) -> bool:
    """Whether "her" is possessive. The graph tells of owners, but not of "her arrival"."""
    following = _NEXT_WORD.match(text, her.end())
    if following is None or _NEVER_OWNED.fullmatch(following[1]):
        return False
    if roles & _OWNER_ROLES:
        return True
    if following[1] in ("back", "home", "alone"):
        return False
    return not _TAKES_OBJECT.search(text, max(0, her.start() - _LOOK_BACK), her.start())


def _description_edit(sentence: Sentence, variable: Variable, name: str) -> _Edit | None:
    """Put the name for a bare definite description. One with modifiers says more, and stays."""
    phrase = noun_phrase(sentence, variable)
    if phrase is None or phrase.determiner is None:
        return None
    start, end = phrase.determiner
    graph, spans = sentence.graph, sentence.alignments or {}
    # "teacher" is two nodes on one word, and "this" is a node as well.
    is_bare = all(
        graph.concepts[child] == "this" or spans.get(child) == phrase.span
        for _, child in graph.children(variable)
    )
    is_modifier = any(role == ":mod-of" for role, _ in graph.neighbours[variable])
    if is_bare and not is_modifier and sentence.text[start:end].lower() in ("the", "this"):
        return _Edit(start, phrase.span[1], name)
    return None
