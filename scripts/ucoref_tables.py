"""Rerun Tables 1 to 3 of Prange et al. (2019), as Markdown.

A cell is our figure, followed by the printed one in brackets where the two differ.
"""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.metrics.score import Score
from amr_coref_pipe.ucoref import passage_text, read_annotated
from amr_coref_pipe.ucoref.comparison import compare, total_scores
from amr_coref_pipe.ucoref.layer import find_layer
from amr_coref_pipe.ucoref.native import NativeDocument, excerpt, read_native_conll
from amr_coref_pipe.ucoref.pilot import gum_documents, wikihow_files
from amr_coref_pipe.ucoref.statistics import Counts, file_counts, native_counts, total
from amr_coref_pipe.ucoref.tables import percent

# The paper's columns, in the order of our rows. A dash stands where it prints no figure.
PRINTED_1 = {
    "GUM": "70 1180 1030 1436 911",
    "OntoNotes": "17 303 261 336 195",
    "RED": "24 302 274 379 186",
}
PRINTED_2 = {
    "GUM": "466 208 215 43 291 180 108 3 36 26 26 10 7",
    "OntoNotes": "128 47 66 14 96 43 46 7 13 6 1 3 2",
    "RED": "117 54 58 5 78 47 27 4 18 4 4 1 1",
}
PRINTED_NATIVE = {
    "GUM": "288 158 127 3 155 108 47 0 46 -",
    "OntoNotes": "40 - - - 20 - - - 10 10",
    "RED": "120 70 47 3 82 58 21 3 9 -",
}
_GUM_3 = "41.7/60.6/49.4 67.0/97.2/79.3 19.3/24.4/21.6 31.6/40.0/35.3 43.9/55.6/49.0 59.6/75.6/66.7"
PRINTED_3 = {
    "GUM": _GUM_3,
    "GUM, parachute_2 alone": _GUM_3,
    "OntoNotes": "21.3/67.5/32.3 31.5/100.0/47.9 3.1/15.2/5.2 9.4/45.0/15.5 5.2/25.0/8.6 "
    "10.4/50.0/17.2",
    "RED": "79.5/77.5/78.5 88.9/86.7/87.8 52.6/50.0/51.3 66.7/63.4/65.0 66.7/63.4/65.0 "
    "80.8/76.8/78.8",
}


def markdown(title: str, ours: Mapping[str, Mapping[str, object]], printed: dict[str, str]) -> str:
    rows = list(ours["GUM"])
    columns = [
        [cell(ours.get(name), *pair) for pair in zip(rows, figures.split(), strict=True)]
        for name, figures in printed.items()
    ]
    lines = [[title, *printed], ["---"] * (len(printed) + 1), *zip(rows, *columns, strict=True)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def cell(column: Mapping[str, object] | None, row: str, printed: str) -> str:
    if printed == "-":
        return printed
    value = "LDC" if column is None else "-" if column[row] is None else str(column[row])
    return value if value == printed else f"{value} ({printed})"


def against(
    paths: list[Path], documents: list[NativeDocument], *, minimum_spans: bool = False
) -> tuple[Counts, dict[str, str]]:
    counts, scores = [], []
    for passage, layer in map(read_annotated, paths):
        native = excerpt(passage_text(passage, layer), documents)
        counts.append(native_counts(native))
        scores.append(compare(passage, layer, native, minimum_spans=minimum_spans))
    return total(counts), {row: triple(score) for row, score in total_scores(scores).items()}


def triple(score: Score) -> str:
    return "/".join(map(percent, (score.precision, score.recall, score.f1)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ontonotes", help="wb/eng/00/eng_0009 of LDC2013T19, in CoNLL-2012")
    parser.add_argument("--red", help="the pilot's forum post of LDC2016T23, in CoNLL-2012")
    args, data = parser.parse_args(), data_folder()
    corpora = {
        "GUM": wikihow_files(data),
        "OntoNotes": [data / "ucoref/wb_eng_0009_0_1.ano.xml"],
        "RED": [data / "ucoref/0f03cc5a508d630c6c8c8c61396e31a9_1.fixed.ano.xml"],
    }
    first, second, native, third = {}, {}, {}, {}
    for name, paths in corpora.items():
        counts = [file_counts(path, find_layer(path), "max") for path in paths]
        first[name], second[name] = map(total, zip(*counts, strict=True))
    gum = gum_documents(data)
    native["GUM"], third["GUM"] = against(corpora["GUM"], gum)
    third["GUM, parachute_2 alone"] = against(corpora["GUM"][-1:], gum)[1]
    for name, path in (("OntoNotes", args.ontonotes), ("RED", args.red)):
        if path:
            documents = read_native_conll(Path(path))
            native[name], third[name] = against(
                corpora[name], documents, minimum_spans=name == "RED"
            )
    print(markdown("Table 1", first, PRINTED_1))
    print(markdown("Table 2, UCoref", second, PRINTED_2))
    print(markdown("Table 2, native", native, PRINTED_NATIVE))
    print(markdown("Table 3, P/R/F", third, PRINTED_3), end="")


if __name__ == "__main__":
    try:
        main()
    except AmrCorefError as error:
        sys.exit(str(error))
