"""A sentence as the words that a budget counts, and as text again once some are gone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..coref.quotations import voices
from ..graph import CharSpan, Document, Sentence
from ..lexicon.words import split_words

# Punctuation that stands apart, as in tokenised text, joins the word before it.
_TOKEN = re.compile(r"\S+(?:\s+[.,;:!?]+(?!\S))*")
_BARE = re.compile(r"\w(?:.*\w)?")
_PAUSE = re.compile(r"[,;:](?=[\"”’']*$)")
_STOP = re.compile(r"[.!?…](?=[\"”’')\]]*$)")
# After an aside, these go on with something that needs a comma of its own.
_NEEDS_COMMA = re.compile(
    r"[^a-z].*|\w+ing|an?|the|and|but|or|so|wh(?:o|ose|ich|ere|ile)|with|(?:al)?though"
    r"|he|she|it|they|we|you|there|said|says"
)


class Token(NamedTuple):
    """Characters between spaces. ``quoted`` is whether a quotation is open after them."""

    text: str
    start: int
    end: int
    quoted: bool

    @property
    def word(self) -> str:
        """The text in lower case, without the punctuation around it."""
        bare = _BARE.search(self.text)
        return bare[0].lower().replace("’", "'") if bare else ""


class Tokenized(NamedTuple):
    """``starts_quoted`` is whether the sentence goes on with an earlier one's quotation."""

    tokens: list[Token]
    starts_quoted: bool

    def at(self, span: CharSpan) -> range:
        """The positions of the tokens that overlap some characters."""
        return range(
            bisect_right(self.tokens, span[0], key=lambda token: token.end),
            bisect_left(self.tokens, span[1], key=lambda token: token.start),
        )

    def quoted_before(self, position: int) -> bool:
        """Whether a quotation is open before a token."""
        return self.tokens[position - 1].quoted if position else self.starts_quoted


def tokenize(document: Document) -> Iterator[Tokenized]:
    """Each sentence's tokens. A quotation that is never closed ends with its paragraph."""
    for paragraph in _paragraphs(document):
        all_words = [split_words(sentence.text) for sentence in paragraph]
        for sentence, words, row in zip(
            paragraph, all_words, voices(paragraph, all_words), strict=True
        ):
            starts = [word.start for word in words]
            tokens = [
                Token(
                    "".join(match[0].split()),
                    *match.span(),
                    row[bisect_left(starts, match.end()) - 1].quoted,
                )
                for match in _TOKEN.finditer(sentence.text)
            ]
            opens = sentence.text.lstrip().startswith(('"', "“", "``"))
            yield Tokenized(tokens, row[0].quoted and not opens)


def _paragraphs(document: Document) -> Iterator[list[Sentence]]:
    paragraph: list[Sentence] = []
    end = 0
    for sentence in document.sentences:
        if sentence.start is not None:
            if (document.text or "").count("\n", end, sentence.start) > 1:
                yield paragraph
                paragraph = []
            end = sentence.start + len(sentence.text)
        paragraph.append(sentence)
    yield paragraph


def pause(text: str) -> str:
    """The comma, semicolon or colon that ends a token, if any."""
    return match[0] if (match := _PAUSE.search(text)) else ""


def stop(text: str) -> str:
    """The mark with which a token ends a sentence, if any."""
    return match[0] if (match := _STOP.search(text)) else ""


def with_stop(text: str, mark: str = ".") -> str:
    """The text as a finished sentence."""
    return text if stop(text) else _PAUSE.sub("", text) + mark


def join_kept(texts: Sequence[str], kept: Sequence[bool]) -> str:
    """The tokens that are kept, with the punctuation and the capital mended at each gap."""
    words: list[str] = []
    for is_kept, group in groupby(range(len(texts)), kept.__getitem__):
        positions = list(group)
        run, following = [texts[position] for position in positions], positions[-1] + 1
        if is_kept:
            if not words and positions[0] and run[0].islower():
                run[0] = run[0][0].upper() + run[0][1:]
            words += run
        elif words and following < len(texts):
            words[-1] = _before_gap(words[-1], run, texts[following])
        elif words:
            mark = next(filter(None, map(stop, reversed(run))), "")
            words[-1] = with_stop(words[-1], mark)
    return " ".join(words)


def _before_gap(previous: str, gap: list[str], following: str) -> str:
    if not (mark := pause(gap[-1])):
        return previous
    # In "Ivo (30), a baker, left", the aside's first comma is in the gap as well.
    follows_brackets = gap[-1][-2:] not in ("),", "],") and any(t.endswith("),") for t in gap)
    closes_aside = mark == "," and (pause(previous) == "," or follows_brackets)
    if closes_aside and not _NEEDS_COMMA.fullmatch(following):
        mark = ""
    return _PAUSE.sub("", previous) + mark


def cut_to(text: str, words: int) -> str:
    """The text within a number of words: whole sentences if they fill half, or else with "…"."""
    tokens = text.split()
    if len(tokens) <= words:
        return " ".join(tokens)
    for end in range(words, words // 2, -1):
        # "Dr." and "J." end no sentence.
        last = tokens[end - 1]
        if stop(last) and len(split_words(f"{last} A")) > 2 and not tokens[end][0].islower():
            return " ".join(tokens[:end])
    return " ".join(tokens[:words]).rstrip(",;:") + "…"
