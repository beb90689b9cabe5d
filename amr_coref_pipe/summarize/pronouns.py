"""The third-person pronouns of a sentence, and what each reads like with its referent."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..formats.resolved_text import pronoun_edit
from ..graph import Chain, Document, Mention, Sentence
from ..graph.concepts import PRONOUNS, is_pronoun
from ..graph.naming import referent_phrase
from ..graph.sentence_graph import Variable
from ..lexicon.words import split_words
from .tokens import Tokenized

_PERSONAL = ("he", "she", "it", "they")
_THIRD_PERSON = (*_PERSONAL, "this", "that")
# A wrong referent makes a false statement. "This" and "that" mostly stand for whole clauses.
_LEAST_SCORE = {"he": 0.5, "she": 0.5, "it": 0.9, "they": 0.9}
# A long run of "it" drifts from one thing to another.
_FARTHEST_IT = 2
_PLURAL = re.compile(r"(?:s|people|children|men)$| and ")


class Pronoun(NamedTuple):
    """``replacement`` is the whole token with the referent in it, or None if that is unsure."""

    variable: Variable
    position: int
    replacement: str | None


class Referents:
    """Each mention's chain, by its number, and the words that can stand for it."""

    def __init__(self, document: Document, chains: list[Chain]) -> None:
        self.chains = chains
        self.chain_of = {m: n for n, chain in enumerate(chains) for m in chain if not m.role}
        self._phrases = [referent_phrase(document, chain) for chain in chains]
        self._scores = {m: m.score for m in self.chain_of if m.score is not None}
        self._stated = {
            (chain, mention.sentence)
            for mention, chain in self.chain_of.items()
            if not is_pronoun(document.concept(mention))
        }

    def pronouns(self, number: int, sentence: Sentence, tokenized: Tokenized) -> Iterator[Pronoun]:
        """The pronouns of the document's sentence of that number."""
        sentence = _with_first_pronouns_aligned(sentence)
        for variable, concept in sentence.graph.concepts.items():
            if concept not in _THIRD_PERSON:
                continue
            phrase = self._sure_phrase(Mention(number, variable), concept)
            if edit := pronoun_edit(sentence, variable, phrase or ""):
                position = tokenized.at((edit.start, edit.end))[0]
                token, words = tokenized.tokens[position], edit.words
                if sentence.text[edit.start].isupper():
                    words = words[:1].upper() + words[1:]
                head, tail = edit.start - token.start, edit.end - token.start
                replacement = token.text[:head] + words + token.text[tail:]
                yield Pronoun(variable, position, replacement if phrase else None)

    def _sure_phrase(self, pronoun: Mention, concept: str) -> str | None:
        """The referent's words, unless there is reason to doubt the link."""
        chain = self.chain_of.get(pronoun)
        if chain is None or concept not in _LEAST_SCORE:
            return None
        phrase = self._phrases[chain]
        near = range(pronoun.sentence - _FARTHEST_IT, pronoun.sentence + 1)
        is_doubtful = (
            self._scores.get(pronoun, 1.0) < _LEAST_SCORE[concept]
            or (concept == "it" and not any((chain, number) in self._stated for number in near))
            or (concept == "they" and not _PLURAL.search(phrase or ""))
        )
        return None if is_doubtful else phrase


def _with_first_pronouns_aligned(sentence: Sentence) -> Sentence:
    """In "he sold his car", one node has two words. The name belongs in place of the first."""
    counts = Counter(sentence.graph.concepts.values())
    only = {c: v for v, c in sentence.graph.concepts.items() if c in _PERSONAL and counts[c] == 1}
    spans = dict(sentence.alignments or {})
    for word in reversed(split_words(sentence.text)) if only else ():
        concept = PRONOUNS.get(word.text.lower(), "")
        # An earlier "it" may be the empty one of "it rains".
        if concept in only and (concept != "it" or only[concept] not in spans):
            spans[only[concept]] = word.start, word.end
    return replace(sentence, alignments=spans)
