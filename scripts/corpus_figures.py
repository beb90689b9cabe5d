"""Print the tables of the data card: counts, agreement, and the blind labelling against people."""

import argparse
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from amr_coref_pipe.corpora.assets import AGREEMENT, GRAPHS, LABELS, data_folder
from amr_coref_pipe.corpora.counts import count_labels
from amr_coref_pipe.corpora.labelled import labelled_sets, read_labelled, unlabelled_documents
from amr_coref_pipe.corpora.sembank import read_sembank
from amr_coref_pipe.errors import AmrCorefError, InputError
from amr_coref_pipe.formats.files import atomic_output, read_text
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
    ids = (str(sentence.id) for path in folder.glob("*.amr") for sentence in read_sembank(path))
    counts = Counter("GUM" if name.startswith("GUM_") else "LitBank" for name in ids)
    return [{"Text": name, "Graphs": f"{count:,}"} for name, count in sorted(counts.items())]


def percent(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def markdown(rows: list[Row]) -> str:
    lines = [list(rows[0]), ["---"] + ["---:"] * (len(rows[0]) - 1), *(r.values() for r in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def make_tables(data: Path) -> dict[str, str]:
    sets, sources = labelled_sets(data, LABELS), unlabelled_documents(data, LABELS)
    labelled = {document.id: document for each in sets.values() for document in each}
    tables = {
        "counts": count_rows(sets),
        "agreement": agreement_rows(labelled, read_labelled(AGREEMENT / "second", sources)),
        "blind": blind_rows(labelled, read_labelled(AGREEMENT / "blind", sources)),
        "graphs": graph_rows(GRAPHS),
    }
    return {name: markdown(rows) for name, rows in tables.items()}


def update_card(path: Path, tables: dict[str, str]) -> None:
    """Put each table between the card's ``<!-- NAME -->`` and ``<!-- /NAME -->``."""
    card = read_text(path)
    for name, table in tables.items():
        if not (old := re.search(rf"<!-- {name} -->(.*?)<!-- /{name} -->", card, re.S)):
            raise InputError(f"{path} has no <!-- {name} --> and <!-- /{name} -->")
        card = f"{card[: old.start(1)]}\n\n{table}\n{card[old.end(1) :]}"
    with atomic_output(path) as output:
        output.write(card)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", type=Path, metavar="CARD", help="also put them into this card")
    args = parser.parse_args()
    tables = make_tables(data_folder())
    print("\n".join(f"{name}\n\n{table}" for name, table in tables.items()), end="")
    if args.update:
        update_card(args.update, tables)


if __name__ == "__main__":
    try:
        main()
    except (AmrCorefError, OSError) as error:
        sys.exit(str(error))
