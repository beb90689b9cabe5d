"""Documents whose chains are spans of text, as GUM and LitBank give them."""

import re
from collections.abc import Iterable
from typing import TypedDict

from ..graph import Document, Sentence

_AFTER_THE_HEAD = re.compile(
    r"[,;:(]|--|—|of|in|on|at|with|from|to|for|by|near|about|under|over|like|than|as|without"
    r"|who|whom|whose|which|that|where|called|named|i|he|she|we|they|you|and|or"
)


class StoredPhrase(TypedDict):
    """A ``TextMention`` as JSON Lines holds it."""

    sentence: int
    span: list[int]
    head: list[int]


def text_document(
    name: str,
    sentences: list[Sentence],
    chains: Iterable[list[StoredPhrase]],
    paragraph_starts: set[int],
) -> Document:
    """A document with its running text, and its chains under ``text_clusters``."""
    text = ""
    for number, sentence in enumerate(sentences):
        if number:
            text += "\n\n" if number in paragraph_starts else " "
        sentence.start = len(text)
        text += sentence.text
    ordered = [sorted(chain, key=lambda m: (m["sentence"], m["span"])) for chain in chains]
    return Document(name, sentences, text=text, extra={"text_clusters": ordered})


def head_position(words: list[str]) -> int:
    """A guess at a phrase's head, for want of syntax: the last word before any modifier."""
    for index, word in enumerate(words[1:], 1):
        # "a tall, thin man" and "an old and kind man" go on past the break.
        between_adjectives = word in (",", "and") and index == 2 and len(words) in (5, 6)
        if _AFTER_THE_HEAD.fullmatch(word.lower()) and not (
            between_adjectives
            and words[0].lower() in ("a", "an")
            and words[3] not in ("a", "an", "the")
        ):
            return index - 1
    return max((i for i, word in enumerate(words) if word[0].isalnum()), default=0)
