"""The ``sentences`` method, after Dohare et al. (2017).

A sentence is worth the words that it can be expected to share with a person's summary. A word's
chance of that comes from the chains of its node and of the nodes around it, and from the text.
"""

import numpy as np

from .outline import Outline
from .scorer import Scorer, probability
from .selection import Items
from .term_features import Vocabulary, term_features

_LEAST_WORTH = 0.02


def sentence_items(outline: Outline, vocabulary: Vocabulary, scorer: Scorer) -> Items:
    """The terms, each worth the chance that a summary has it once, twice and so on."""
    features = term_features(outline, vocabulary)
    chances = probability(scorer.logits(np.array(list(features.values()))))
    worth = {}
    for term, chance in zip(features, chances.tolist(), strict=True):
        usage = vocabulary.of(term)
        again = (usage.mentions - usage.summaries + 0.5) / (usage.mentions + 5)
        worth[term] = [chance]
        while worth[term][-1] * again > _LEAST_WORTH:
            worth[term].append(worth[term][-1] * again)
    return term_items(outline, worth)


def term_items(outline: Outline, worth: dict[str, list[float]]) -> Items:
    """Terms of the given worth, as the document's parts state them."""
    return Items(worth, {number: line.part_terms for number, line in outline.lines.items()})
