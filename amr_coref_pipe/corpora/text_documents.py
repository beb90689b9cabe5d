"""Documents whose chains are spans of text, as GUM and LitBank give them."""

from collections.abc import Iterable
from typing import TypedDict

from ..graph import Document, Sentence


class TextMention(TypedDict):
    """A phrase and its head word, in characters of the sentence."""

    sentence: int
    span: list[int]
    head: list[int]


def text_document(
    name: str,
    sentences: list[Sentence],
    chains: Iterable[list[TextMention]],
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
