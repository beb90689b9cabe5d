"""Training examples as arrays of numbers, made once so that a step does little in Python."""

from typing import NamedTuple

import numpy as np

from ..lexicon.words import Word
from .concept_network import N_SLOTS
from .examples import ParserExample
from .vocabulary import STOP, Vocabulary

IGNORED = -100


class Targets(NamedTuple):
    """``spelt`` (words, N_RULES) and ``choices`` (words, N_SLOTS + 1) are by word.

    A row of ``nodes`` has the word and the label's features. A row of ``arcs`` has the child, the
    parent and the role, with the root as node 0.
    """

    words: list[Word]
    spelt: np.ndarray
    choices: np.ndarray
    nodes: np.ndarray
    arcs: np.ndarray


def make_targets(example: ParserExample, vocabulary: Vocabulary) -> Targets:
    """A label that the vocabulary cannot give is ``IGNORED``."""
    spellings = vocabulary.spellings(example.words)
    choices = np.full((len(example.words), N_SLOTS + 1), IGNORED, dtype=np.int32)
    nodes = []
    for word, (labels, spelt) in enumerate(zip(example.rows, spellings, strict=True)):
        choices[word, len(labels)] = STOP
        for slot, label in enumerate(labels):
            nodes.append((word, *vocabulary.label_features(label)))
            if label in spelt:
                choices[word, slot] = len(vocabulary.literals) + spelt.index(label)
            else:
                choices[word, slot] = vocabulary.literal_ids.get(label, IGNORED)
    roles = vocabulary.role_ids
    arcs = [
        (child + 1, parent + 1, roles.get(role, IGNORED)) for parent, role, child in example.arcs
    ]
    spelt_ids, node_rows, arc_rows = (
        np.array(rows, dtype=np.int32) for rows in (vocabulary.spelt_ids(spellings), nodes, arcs)
    )
    return Targets(example.words, spelt_ids, choices, node_rows, arc_rows)
