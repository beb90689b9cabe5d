"""Print the tables of the data card: counts, agreement, and the blind labelling against people."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from markdown_tables import markdown, publish

from amr_coref_pipe.corpora.assets import AGREEMENT, GRAPHS, LABELS, data_folder
from amr_coref_pipe.corpora.counts import count_labels
from amr_coref_pipe.corpora.labelled import labelled_sets, read_labelled, unlabelled_documents
from amr_coref_pipe.corpora.sembank import read_sembank
from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.graph import Document
from amr_coref_pipe.metrics.evaluation import evaluate_coref
from amr_coref_pipe.metrics.mention_matching import explicit_chains

Row = dict[str, str]
HUMAN = "umr-human.dev"
METRICS = {"MUC": "muc", "B³": "b_cubed", "CEAF-e": "ceaf_e"}


def count_rows(sets: dict[str, list[Document]]) -> list[Row]:
    ours = {f"`{name}`": each for name, each in sets.items() if each and name != HUMAN}
    ours["**All model-labelled**"] = [document for each in ours.values() for document in each]
    rows = []
    for name, documents in (ours | {f"`{HUMAN}`, by people": sets[HUMAN]}).items():
        counts = count_labels(documents)
        rows.append(
            {
                "Set": name,
                "Documents": f"{counts.documents:,}",
                "Graphs": f"{counts.sentences:,}",
                "Links": f"{counts.links:,}",
                "Nodes": f"{counts.nodes:,}",
                "Chains a sentence": f"{counts.per_sentence(counts.chains):.2f}",
                "Implicit roles a sentence": f"{counts.per_sentence(counts.implicit_roles):.2f}",
            }
        )
    return rows


def agreement_rows(first: dict[str, Document], second: list[Document]) -> list[Row]:
    groups = {
        "Little Prince": [d for d in second if d.id.startswith("lpp_")],
        "Forum": [d for d in second if d.id.startswith("umr_")],
        "**All**": second,
    }
    rows = []
    for name, documents in groups.items():
        scores = evaluate_coref([first[d.id] for d in documents], documents, interval=False)
        rows.append(
            chain_row(name, documents, scores)
            | {
                "Average, explicit only": percent(scores["explicit_average"]),
                "Implicit roles": percent(scores["implicit_roles"]["f1"]),
            }
        )
    return rows


def blind_rows(human: dict[str, Document], blind: list[Document]) -> list[Row]:
    explicit = [replace(d, clusters=explicit_chains(d.clusters or [])) for d in blind]
    rows = []
    for name, documents in ({f"`{d.id}`": [d] for d in explicit} | {"**All**": explicit}).items():
        scores = evaluate_coref([human[d.id] for d in documents], documents, interval=False)
        rows.append(
            chain_row(name, documents, scores)
            | {f"MUC {part}": percent(scores["muc"][part]) for part in ("precision", "recall")}
        )
    return rows


def chain_row(name: str, documents: list[Document], scores: dict[str, Any]) -> Row:
    return {
        "Documents": name,
        "Graphs": f"{count_labels(documents).sentences:,}",
        **{title: percent(scores[key]["f1"]) for title, key in METRICS.items()},
        "Average": percent(scores["average"]),
    }


def graph_rows(folder: Path) -> list[Row]:
    counts = {
        writer: Counter(
            str(sentence.id).partition("_")[0]
            for path in folder.glob(pattern)
            for sentence in read_sembank(path)
        )
        for writer, pattern in (("By a language model", "*.amr"), ("By our teacher", "*.amr.xz"))
    }
    return [
        {"Text": name} | {writer: f"{own[prefix]:,}" for writer, own in counts.items()}
        for prefix, name in (("GUM", "GUM"), ("litbank", "LitBank"), ("written", "`written`"))
    ]


def percent(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def make_tables(data: Path) -> dict[str, str]:
    sets, sources = labelled_sets(data, LABELS), unlabelled_documents(data, LABELS)
    labelled = {document.id: document for each in sets.values() for document in each}
    tables = {
        "counts": count_rows(sets),
        "agreement": agreement_rows(labelled, read_labelled(AGREEMENT / "second", sources)),
        "blind": blind_rows(labelled, read_labelled(AGREEMENT / "blind", sources)),
        "graphs": graph_rows(GRAPHS),
    }
    return {
        name: markdown([list(rows[0]), *(list(row.values()) for row in rows)])
        for name, rows in tables.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", type=Path, metavar="CARD", help="also put them into this card")
    args = parser.parse_args()
    publish(make_tables(data_folder()), args.update)


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
