"""Weigh the cues that tie a word without a node to a node, on the chains of GUM and LitBank."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.gum import read_gum
from amr_coref_pipe.corpora.litbank import read_litbank
from amr_coref_pipe.corpora.projection import labelled_repeats, matched_mentions
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Document
from amr_coref_pipe.graph.concepts import PRONOUNS
from amr_coref_pipe.graph.repeat_cues import SentenceCues, loose_words

LEAST_COUNT = 4
PENALTY = 2.0
Choice = list[tuple[list[str], bool]]
"""The cues of each outcome, and whether it is right."""


def choices(document: Document, skipped: tuple[str, ...]) -> Iterator[Choice]:
    for sentence, found in zip(document.sentences, matched_mentions(document), strict=True):
        repeats, evidence = labelled_repeats(sentence, found), SentenceCues(sentence)
        for span in loose_words(sentence):
            if PRONOUNS.get(sentence.text[slice(*span)].lower(), "noun") not in skipped:
                outcomes = evidence.of(span)
                right = {node for node in outcomes if node and span in repeats.get(node, ())}
                yield [(cues, node in (right or {None})) for node, cues in outcomes.items()]


def fit(examples: list[Choice]) -> dict[str, float]:
    """Conditional logistic regression. Any of the right outcomes will do."""
    outcomes = [outcome for choice in examples for outcome in choice]
    counts = Counter(cue for cues, _ in outcomes for cue in cues)
    ids = {cue: n for n, cue in enumerate(sorted(c for c in counts if counts[c] >= LEAST_COUNT))}
    cells = [(row, ids[c]) for row, (cues, _) in enumerate(outcomes) for c in cues if c in ids]
    matrix = csr_array((np.ones(len(cells)), np.array(cells).T), shape=(len(outcomes), len(ids)))
    owners = np.repeat(np.arange(len(examples)), [len(choice) for choice in examples])
    right = np.array([is_right for _, is_right in outcomes])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(matrix @ weights)
        total, good = (np.bincount(owners, values) for values in (odds, odds * right))
        errors = odds / total[owners] - odds * right / good[owners]
        value = np.log(total / good).sum() + PENALTY * weights @ weights
        return value, matrix.T @ errors + 2 * PENALTY * weights

    weights = minimize(loss, np.zeros(len(ids)), jac=True, method="L-BFGS-B").x
    return dict(zip(ids, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder with their parsed training splits")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    examples: list[Choice] = []
    # LitBank chains only people and places, so these would teach the wrong thing.
    for name, read, skipped in (
        ("gum", read_gum, ()),
        ("litbank", read_litbank, ("it", "they", "noun")),
    ):
        labels = {document.id: document.extra for document in read(data_folder(), "train")}
        for document in read_documents(args.corpus / f"{name}.train.jsonl"):
            examples += choices(replace(document, extra=labels[document.id]), skipped)
    weights = fit(examples) if examples else {}
    lines = [f"{cue}\t{weight:.2f}\n" for cue, weight in weights.items() if abs(weight) >= 0.05]
    args.output.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
