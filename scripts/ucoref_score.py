"""Score `ucoref resolve` and its baselines on the pilot's four wikiHow passages.

They are test data. Their words are restored in memory only, since GUM's licence for them is
non-commercial. Mentions are predicted too, and match when they are the same unit.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import spacy

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.formats.files import atomic_output
from amr_coref_pipe.metrics.coreference import ChainScores, score_chains
from amr_coref_pipe.ucoref import (
    Layer,
    Passage,
    SpanMention,
    passage_text,
    project,
    read_annotated,
    without_implicit,
)
from amr_coref_pipe.ucoref.native import NativeDocument, excerpt
from amr_coref_pipe.ucoref.pilot import gum_documents, restore_words, wikihow_files
from amr_coref_pipe.ucoref.prediction import link_equal_heads
from amr_coref_pipe.ucoref.resolver import resolve
from amr_coref_pipe.ucoref.tables import format_table, percent

# The gold variant, and whether singletons count.
SETTINGS = {
    "explicit units": ("max", False),
    "with implicit units": ("max.imp", False),
    "with singletons": ("max", True),
}


def score(data: Path, predict: Callable[[Passage], Layer]) -> dict[str, ChainScores]:
    documents = gum_documents(data)
    totals = dict.fromkeys(SETTINGS, ChainScores())
    for path in wikihow_files(data):
        passage = restore_words(*read_annotated(path), documents)
        predicted = predict(passage)
        for setting, (variant, singletons) in SETTINGS.items():
            gold = read_annotated(path, variant)[1]
            layer = predicted if variant.endswith("imp") else without_implicit(passage, predicted)
            totals[setting] += score_chains(
                gold.referents.values(), layer.referents.values(), singletons=singletons
            )
    return totals


def project_gum(passage: Passage, documents: list[NativeDocument]) -> Layer:
    """What the projection makes of the chains that GUM's annotators gave the same text."""
    text = passage_text(passage)
    chains = (chain for chain in excerpt(text, documents).referents if len(chain) > 1)
    return project(
        passage,
        [
            [SpanMention(text.spans[m.start][0], text.spans[m.end - 1][1]) for m in c]
            for c in chains
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, help="also write every metric, as JSON")
    args = parser.parse_args()
    systems: dict[str, Callable[[Passage], Layer]] = {
        "equal heads": link_equal_heads,
        "no chains": partial(project, chains=[]),
        "ucoref resolve": partial(resolve, spacy.load("amr_coref_pipe")),
        "GUM's own chains": partial(project_gum, documents=gum_documents(data_folder())),
    }
    scores = {name: score(data_folder(), predict) for name, predict in systems.items()}
    columns = {n: {k: percent(s.average) for k, s in by.items()} for n, by in scores.items()}
    print(format_table("CoNLL F1", columns), end="")
    if args.output:
        args.output.parent.mkdir(parents=True, exist_ok=True)
        with atomic_output(args.output) as stream:
            details = {n: {k: s.as_dict() for k, s in by.items()} for n, by in scores.items()}
            json.dump(details, stream, indent=2)


if __name__ == "__main__":
    try:
        main()
    except AmrCorefError as error:
        sys.exit(str(error))
