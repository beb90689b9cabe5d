"""Parses sentences with any amrlib model, and checks what comes back."""

import logging
from dataclasses import replace
from typing import Any

from ..errors import InputError
from ..graph import Sentence
from ..graph.checks import check_sentence

logger = logging.getLogger(__name__)

PLACEHOLDER = "(a / amr-empty)"


def parse_sentences(parser: Any, sentences: list[Sentence]) -> list[Sentence]:
    """Copies of the sentences with graphs. One that fails gets a placeholder and the reason."""
    for sentence in sentences:
        check_sentence(sentence)
    texts = [sentence.text for sentence in sentences]
    if hasattr(parser, "parse_aligned"):
        results = [result or (None, None) for result in parser.parse_aligned(texts)]
    else:
        results = [(amr, None) for amr in parser.parse_sents(texts, add_metadata=False)]
    return [
        _checked(replace(sentence, amr=amr, alignments=alignments, repeats=None))
        for sentence, (amr, alignments) in zip(sentences, results, strict=True)
    ]


def _checked(sentence: Sentence) -> Sentence:
    try:
        if not any(character.isalnum() for character in sentence.text):
            raise InputError("the sentence has no words")
        if check_sentence(sentence) is None:
            raise InputError("the parser gave no graph")
    except InputError as error:
        logger.warning("%.60r gets a placeholder graph: %s", sentence.text, error)
        return replace(sentence, amr=PLACEHOLDER, alignments={}, failed=str(error))
    return sentence
