"""Score summarisers with ROUGE, as in Table 5 of Fu et al. (2021), and print the tables.

Times are CPU seconds a document, with the models loaded. Only the row "from plain text" includes
parsing and resolving.
"""

import argparse
import json
import logging
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

import summary_baselines as baselines
from summary_systems import NO_GRAPH, SYSTEMS, add_document_options, read_systems, resolved

from amr_coref_pipe.errors import AmrCorefError
from amr_coref_pipe.graph import Document, Sentence
from amr_coref_pipe.metrics.rouge import KINDS, Estimate, estimate, rouge
from amr_coref_pipe.summarize.methods import BUNDLED, DEFAULT_METHOD, summarize_document
from amr_coref_pipe.summarize.references import reference_summaries, source_text

LEAD = "first words"
# With a budget of four words, this makes every row load all that it needs.
_WARM_UP = Document("warm-up", [Sentence("Rain fell all day.", "(r / rain-01)")] * 2, [])


@dataclass
class Row:
    """``documents`` is None where they or the weights are absent. ``control`` names another row."""

    name: str
    summarize: Callable[[Document, int], str]
    documents: list[Document] | None
    control: str | None = None
    note: str = ""


@dataclass
class Result:
    """A row's summaries and scores, document by document."""

    row: Row
    summaries: dict[str, str]
    scores: list[dict[str, float]]
    seconds: list[float]

    @cached_property
    def means(self) -> dict[str, Estimate]:
        return {kind: estimate([scores[kind] for scores in self.scores]) for kind in KINDS}

    def gain(self, other: "Result | None") -> Estimate | None:
        """The difference in ROUGE-1 from a row that ran on the same documents."""
        if other is None or other is self or len(other.scores) != len(self.scores):
            return None
        pairs = zip(self.scores, other.scores, strict=True)
        return estimate([own["rouge1"] - theirs["rouge1"] for own, theirs in pairs])


def rows_of(args: argparse.Namespace, systems: dict[str, list[Document]]) -> list[Row]:
    def ours(method: str, folder: Path = args.summarizer) -> Callable[[Document, int], str]:
        return lambda d, words: summarize_document(d, words, method, summarizer=folder).text

    def from_text(document: Document, words: int) -> str:
        plain = Document(document.id, text=source_text(document))
        return ours(DEFAULT_METHOD)(resolved(plain), words)

    documents, no_graph = systems["default"], args.summarizer / NO_GRAPH
    rows = [
        Row(LEAD, baselines.first_words, documents),
        Row("TextRank", baselines.textrank, documents),
        Row(baselines.BART, baselines.bart, documents[: args.bart_documents]),
        Row("seq2seq, no graph", ours("d2s", no_graph), documents if no_graph.is_dir() else None),
    ]
    for method in ("d2s", "subgraph", "sentences"):
        for system, described in SYSTEMS.items():
            own = args.summarizer / system
            has_own = method == "d2s" and own.is_dir()
            rows.append(
                Row(
                    f"{method}, {described}",
                    ours(method, own) if has_own else ours(method),
                    systems.get(system),
                    control=f"{method}, {SYSTEMS['no-merge']}",
                    note="" if has_own or system == "default" else "*",
                )
            )
    rows.append(Row(f"{DEFAULT_METHOD}, from plain text", from_text, documents))
    return [row for row in rows if re.search(args.rows, row.name)]


def run(row: Row, documents: list[Document], words: int) -> Result:
    row.summarize(_WARM_UP, 4)
    texts, seconds = [], []
    for document in documents:
        start = time.process_time()
        texts.append(row.summarize(document, words))
        seconds.append(time.process_time() - start)
    scores = [rouge(reference_summaries(d), t) for d, t in zip(documents, texts, strict=True)]
    return Result(row, {d.id: t for d, t in zip(documents, texts, strict=True)}, scores, seconds)


def shown(value: Estimate | None, sign: str = "") -> str:
    if value is None:
        return ""
    mean, low, high = (f"{100 * number:{sign}.1f}" for number in value)
    return f"{mean} ({low} to {high})"


def print_table(results: dict[str, Result]) -> None:
    print(
        "| summariser | documents | ROUGE-1 | ROUGE-2 | ROUGE-L | ROUGE-1 over first words"
        " | ROUGE-1 over no merging | CPU s |"
    )
    print("|---" * 8 + "|")
    for name, result in results.items():
        cells = [
            name + result.row.note,
            str(len(result.scores)),
            *map(shown, result.means.values()),
            shown(result.gain(results.get(LEAD)), "+"),
            shown(result.gain(results.get(result.row.control or "")), "+"),
            f"{fmean(result.seconds):.3f}",
        ]
        print(f"| {' | '.join(cells)} |")
    if any(result.row.note for result in results.values()):
        print("\n\\* With the weights that were trained on the default resolver's graphs.")


def write_results(path: Path, results: dict[str, Result]) -> None:
    data = {
        name: {kind: mean._asdict() for kind, mean in result.means.items()}
        | {"seconds": result.seconds, "summaries": result.summaries, "scores": result.scores}
        for name, result in results.items()
    }
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_document_options(parser)
    parser.add_argument("--summarizer", type=Path, default=BUNDLED, metavar="FOLDER")
    parser.add_argument("--words", type=int, default=50)
    parser.add_argument("--rows", default="", metavar="REGEX", help="run only these rows")
    parser.add_argument("--bart-documents", type=int, metavar="N", help="run BART on the first N")
    parser.add_argument("-o", "--output", type=Path, help="a JSON file for scores and summaries")
    args = parser.parse_args()
    logging.getLogger("amr_coref_pipe.summarize.t5").setLevel(logging.ERROR)
    results, absent = {}, []
    for row in rows_of(args, read_systems(args)):
        if not row.documents:
            absent.append(row.name)
            continue
        print(row.name, file=sys.stderr, flush=True)
        results[row.name] = run(row, row.documents, args.words)
        if args.output:
            write_results(args.output, results)
    print_table(results)
    if absent:
        print(f"\nLeft out, since their documents or weights are absent: {'; '.join(absent)}.")


if __name__ == "__main__":
    try:
        main()
    except AmrCorefError as error:
        sys.exit(f"error: {error}")
