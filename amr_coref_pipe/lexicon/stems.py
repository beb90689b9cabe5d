"""Guesses at the word from which another was made."""

import re
from functools import lru_cache

from .words import lemma

_SUFFIXES = (
    ("ily", "y"),
    ("bly", "ble"),
    ("ally", ""),
    ("ly", ""),
    ("ly", "le"),
    ("some", ""),
    ("iness", "y"),
    ("ness", ""),
    ("less", ""),
    ("ful", ""),
    ("iest", "y"),
    ("ier", "y"),
    ("ied", "y"),
    ("ation", "ate"),
    ("ence", ""),
    ("ance", ""),
    ("ment", ""),
    *(
        (suffix, ending)
        for suffix in ("ing", "ed", "er", "or", "est", "able", "ible", "ive", "ion", "ity")
        + ("al", "ous", "ant", "ent", "ic", "y")
        for ending in ("", "e")
    ),
)
_NEGATIVE_PREFIX = re.compile(r"(?:un|in|im|ir|il|non|dis|re)(\w{3,})")
_SENSE = re.compile(r"-\d\d+$")


def without_sense(concept: str) -> str:
    """``leave`` for ``leave-11``."""
    return _SENSE.sub("", concept)


def is_frame(concept: str) -> bool:
    """Whether a concept has a sense number."""
    return _SENSE.search(concept) is not None


@lru_cache(maxsize=100_000)
def stems(word: str) -> tuple[str, ...]:
    """What is left of a lower-case word without its affixes, likeliest first. Many are no words."""
    bases = [word, lemma(word)]
    bases += [match[1] for base in bases if (match := _NEGATIVE_PREFIX.fullmatch(base))]
    found = []
    for base in bases:
        found.append(base)
        for suffix, ending in _SUFFIXES:
            if base.endswith(suffix) and len(base) >= len(suffix) + 3:
                stem = base[: -len(suffix)]
                found += [stem + ending, lemma(stem + ending)]
                if stem[-1] == stem[-2]:
                    found.append(stem[:-1])
    return tuple(stem for stem in dict.fromkeys(found) if stem not in bases[:2])
