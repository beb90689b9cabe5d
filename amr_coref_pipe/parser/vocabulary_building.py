"""Chooses the parser's vocabulary from its training examples."""

from collections import Counter
from dataclasses import replace

from ..lexicon.frames import frame_roles
from ..lexicon.stems import is_frame, without_sense
from .examples import ParserExample
from .nodes import is_constant
from .vocabulary import Vocabulary


def build_vocabulary(examples: list[ParserExample], verbs: dict[str, str]) -> Vocabulary:
    """``verbs`` gives the verb from which a noun is derived."""
    counts = Counter(label for example in examples for row in example.rows for label in row)
    roles = Counter(arc.role for example in examples for arc in example.arcs[1:])
    speller = Vocabulary(
        roles=[role for role, n in roles.most_common() if n >= 5],
        frame_counts={label: n for label, n in counts.items() if label in frame_roles()},
        verbs=verbs,
        stems=sorted(k for k, n in counts.items() if n > 1 and not (is_constant(k) or is_frame(k))),
    )
    unspelt = Counter(
        (word.text.lower(), label)
        for e in examples
        for word, row, spelt in zip(e.words, e.rows, speller.spellings(e.words), strict=True)
        for label in row
        if label not in spelt
    )
    unspelt_labels = Counter(label for _, label in unspelt.elements())
    occurrences = Counter(word.text.lower() for example in examples for word in example.words)
    memory: dict[str, list[str]] = {}
    for (word, label), n in unspelt.most_common():
        # Labels that go with many words, such as `person`, are better learnt as literals.
        if n >= max(2, 0.15 * occurrences[word]) and unspelt_labels[label] < 150:
            memory.setdefault(word, []).append(label)
    literals = list(speller.literals)
    for label, n in counts.most_common():
        has_rivals = is_frame(label) and len(speller.frames.get(without_sense(label), [])) > 1
        if unspelt_labels[label] >= 5 or n >= (4 if has_rivals else 25):
            literals.append(label)
    return replace(speller, literals=literals, memory=memory)
