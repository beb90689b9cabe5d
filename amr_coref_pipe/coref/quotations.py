"""Who is speaking at each word, as far as speakers and quotation marks show it."""

from typing import NamedTuple

from ..graph import Sentence
from ..lexicon.words import Word


class Voice(NamedTuple):
    """``turn`` grows with each new speaker and each new quotation."""

    speaker: str | None
    quoted: bool
    turn: int


def voices(sentences: list[Sentence], sentence_words: list[list[Word]]) -> list[list[Voice]]:
    """The voice of each word of each sentence, and one more for the sentence's end."""
    result = []
    speaker, quoted, turn = None, False, 0
    for sentence, words in zip(sentences, sentence_words, strict=True):
        if sentence.speaker != speaker:
            speaker, quoted, turn = sentence.speaker, False, turn + 1
        row, interrupted = [], False
        for index, word in enumerate(words):
            if word.text in ('"', "''", "``"):
                opens = _opens(sentence.text, words, index, quoted)
                # In `"Go," he said, "now."` the second quotation goes on with the first.
                turn += opens and not (quoted or interrupted)
                quoted, interrupted = opens, not opens
            row.append(Voice(speaker, quoted, turn))
        result.append([*row, Voice(speaker, quoted, turn)])
    return result


def _opens(text: str, words: list[Word], index: int, quoted: bool) -> bool:
    """The spaces around a mark tell more than its shape, which editors often get wrong."""
    word = words[index]
    after_space = index == 0 or text[word.start - 1].isspace()
    before_space = index == len(words) - 1 or text[word.end].isspace()
    shaped = text[word.start] in "“”`"
    if after_space and not before_space and text[word.end].isalnum():
        return True
    if before_space and not after_space and text[word.start - 1] not in ":(":
        return False
    if shaped:
        return text[word.start] != "”"
    if index in (0, len(words) - 1):
        return index == 0 and len(words) > 1
    return after_space if after_space != before_space else not quoted
