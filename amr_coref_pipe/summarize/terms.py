"""The stems by which a summary's words are matched with the document's."""

import re
from functools import lru_cache

import snowballstemmer

_WORD = re.compile(r"[^\W_]+")
# Porter's rules mangle short words, and no real word is longer.
_STEMMED_LENGTHS = range(4, 40)


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return snowballstemmer.stemmer("porter").stemWord(word)


def terms(text: str) -> list[str]:
    """The lower-case stem of each run of letters and digits."""
    words = _WORD.findall(text.lower())
    return [_stem(word) if len(word) in _STEMMED_LENGTHS else word for word in words]
