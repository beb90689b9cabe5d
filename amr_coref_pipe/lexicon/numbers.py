"""The numbers that words stand for."""

import re
from decimal import Decimal

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_MONTHS = "january february march april may june july august september october november december"

_CARDINALS = {word: n for n, word in enumerate(_SMALL.split())}
_CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {"trillion": 10**12}
_ALONE = {word: n for words in (_ORDINALS, _MONTHS) for n, word in enumerate(words.split(), 1)}
_ALONE |= {word[:3]: n for n, word in enumerate(_MONTHS.split(), 1)}
_ALONE |= {word + "th": n for word, n in _CARDINALS.items() if n > 12}
_ALONE |= {word[:-1] + "ieth": n for word, n in _CARDINALS.items() if n >= 20}
_ALONE |= {word + "s": n for word, n in _SCALES.items()}
_ALONE |= {"once": 1, "twice": 2, "sept": 9}
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3}){1,7}|\d{1,24})(\.\d{1,12})?(?:st|nd|rd|th|s)?", re.ASCII)
_LONGEST_NUMBER = 16


def number_at(words: list[str], index: int) -> str | None:
    """The number that starts at a lower-case word: "2.5 million" gives ``2500000``."""
    word = words[index]
    if word in _ALONE:
        return str(_ALONE[word])
    if digits := _DIGITS.fullmatch(word):
        group = Decimal(digits[1].replace(",", "") + (digits[2] or ""))
    elif word in _CARDINALS or word in _SCALES:
        group = Decimal(_CARDINALS.get(word, _SCALES.get(word, 0)))
    else:
        return None
    total = Decimal(0)
    for following in words[index + 1 : index + _LONGEST_NUMBER]:
        small = _CARDINALS.get(following, _ALONE.get(following) if following in _ORDINALS else None)
        if following in _SCALES:
            group *= _SCALES[following]
            if _SCALES[following] > 100:
                total, group = total + group, Decimal(0)
        elif small and not digits and group % (10 if small < 10 else 100) == 0:
            group += small
        elif digits or not (following == "-" or following == "and" and group % 100 == 0):
            break
    return f"{(total + group).normalize():f}"
