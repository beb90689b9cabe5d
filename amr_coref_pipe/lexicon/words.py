"""The words of a sentence, as the parser, the aligner and the resolver all see them."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..graph.concepts import PRONOUNS

_LETTER = r"[\w\u0300-\u036f]"
_CLITIC = r"(?i:n['’]t|['’](?:s|re|ve|ll|d|m))\b"
_WORD = re.compile(
    rf"""
    (?:https?://|www\.)[^\s<>"]*[\w/]
    | [\w.+-]{{1,64}}@\w[\w.-]*\w
    | (?:[A-Za-z]\.){{2,}}
    | (?:Mrs?|Ms|Dr|St|Prof|Jr|Sr|Mt|Inc|Ltd|Corp|Co|[A-HJ-Z])\.(?=\s+\S)
    | \d+(?:[.,:]\d+)+
    | {_CLITIC}
    | \w+?(?=(?i:n['’]t)\b)
    | (?i:can)(?=not\b)
    | [OoDdLl]['’]\w{{3,}}
    | {_LETTER}+
    | (\S)\1*
    """,
    re.VERBOSE,
)
_JOINED_TO_PREVIOUS = re.compile(rf"[.,;:!?)%]+$|{_CLITIC}")
_PLAIN_QUOTES = str.maketrans("’‘“”", "''\"\"")


class Word(NamedTuple):
    """A word and its characters in the sentence. ``spaced`` is whether a space precedes it."""

    text: str
    start: int
    end: int
    spaced: bool


def split_words(text: str) -> list[Word]:
    """Split a sentence. Text that is already tokenised gives the same words as typed text."""
    words: list[Word] = []
    for match in _WORD.finditer(text):
        if not match[0].isprintable():
            continue
        touching = bool(words) and words[-1].end == match.start()
        spaced = not touching and not _JOINED_TO_PREVIOUS.match(match[0])
        words.append(Word(match[0].translate(_PLAIN_QUOTES), *match.span(), spaced))
    return words


@lru_cache(maxsize=100_000)
def lemma(word: str) -> str:
    """The lower-case dictionary form; for a pronoun, its AMR concept."""
    import simplemma

    word = word.lower()
    if word in PRONOUNS:
        return PRONOUNS[word]
    return simplemma.lemmatize(word, lang="en").lower() if word.isalpha() else word
