"""Score the runs of paper_runs.py, print Tables 2 to 4 of Fu et al. and plot Figures 3 to 5."""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import spacy
from markdown_tables import markdown, publish
from paper_plots import plot
from paper_runs import LAYERS, PERCENTS, SAME_AS_BASE, WINDOWS, without_chains

from amr_coref_pipe import from_document, to_document
from amr_coref_pipe.coref.baselines import equal_entities
from amr_coref_pipe.coref.fu.draft import FUNCTIONAL, DraftGraph
from amr_coref_pipe.coref.labels import Labels
from amr_coref_pipe.coref.nodes import DocumentNodes
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Document
from amr_coref_pipe.metrics.evaluation import evaluate_coref

# Each row's run, and the average F1 that the paper prints for it.
TABLE_2 = {
    "Rule-based": ("rules", 38.1, 40.3),
    "Pipeline": ("pipeline", 42.0, 41.4),
    "AMRcoref-base": ("base", 51.3, 47.2),
    "AMRcoref-bert": ("bert", 62.4, 60.1),
    "Our design": ("ours", None, None),
}
TABLE_3_COVER = (85.2, 95.4, 98.1, 99.1, 99.5, 100.0, 100.0)
TABLE_3_F1 = (42.9, 45.2, 45.4, 47.2, 52.1, 49.7, 48.3)
TABLE_4 = {
    "AMRcoref-base": ("base", 51.3),
    "− concept identification": ("without-concept-identification", 31.4),
    "+ gold mention": ("gold-mentions", 70.4),
    "+ bert concatenate": ("bert", 62.4),
    "+ bert graph": ("bert-graph", 62.0),
    "− distance feature": ("without-distance", 49.2),
    "− speaker feature": ("without-speaker", 49.4),
    "− character CNN": ("without-characters", 50.1),
    "− graph connections": ("without-root-links", 49.0),
}
LENGTHS = {"to 10": range(11), "11 to 20": range(11, 21), "21 to 40": range(21, 41)}
LENGTHS["over 40"] = range(41, 10**6)

Rows = Iterator[Sequence[object]]


class Results:
    """The scores of each system on each set. Loaded pipelines are run here."""

    def __init__(self, folder: Path, pipelines: dict[str, str]) -> None:
        self._folder, self._pipelines = folder, pipelines
        self.scores: dict[str, dict[str, Any]] = {}
        self.documents: Callable[[str, str], list[Document]] = cache(self._documents)

    def _documents(self, system: str, part: str) -> list[Document]:
        if system == "gold":
            return list(read_documents(self._folder / f"{part}.jsonl"))
        bare = list(map(without_chains, self.documents("gold", part)))
        if system == "rules":
            return [replace(document, clusters=equal_entities(document)) for document in bare]
        if system in self._pipelines:
            nlp = spacy.load(self._pipelines[system])
            return [to_document(doc) for doc in nlp.pipe(from_document(nlp, d) for d in bare)]
        run = "base" if system in SAME_AS_BASE else system
        return list(read_documents(self._folder / run / f"{part}.jsonl"))

    def of(self, system: str, part: str, length: str = "") -> dict[str, Any]:
        """Strict and lenient scores, on all documents or on those of one of the ``LENGTHS``."""
        if (key := f"{system} {part} {length}".strip()) not in self.scores:
            gold, found = (
                [
                    d
                    for d in self.documents(side, part)
                    if not length or len(d.sentences) in LENGTHS[length]
                ]
                for side in ("gold", system)
            )
            self.scores[key] = evaluate_coref(gold, found, lenient=True)
        return self.scores[key]

    def f1(self, system: str, part: str, length: str = "") -> float:
        return 100 * self.of(system, part, length)["average"]


def table_2(results: Results, part: str, column: int) -> Rows:
    yield "system", "MUC", "B³", "CEAF-e", "average", "95% interval", "lenient average", "paper"
    for name, (system, *printed) in TABLE_2.items():
        scores = results.of(system, part)
        bounds = scores.get("interval", {}).get("average", ())
        yield (
            name,
            *(100 * scores[metric]["f1"] for metric in ("muc", "b_cubed", "ceaf_e")),
            results.f1(system, part),
            " to ".join(f"{100 * bound:.0f}" for bound in bounds),
            100 * scores["lenient"]["average"],
            printed[column],
        )


def table_3(results: Results) -> Rows:
    yield "distance", "links", "cover, %", "F1", "paper's cover", "paper's F1"
    gaps = [gap for document in results.documents("gold", "dev") for gap in link_gaps(document)]
    for window, cover, f1 in zip(WINDOWS, TABLE_3_COVER, TABLE_3_F1, strict=True):
        n_links = sum(gap <= window for gap in gaps)
        name = "any" if window == WINDOWS[-1] else f"≤ {window}"
        yield (
            name,
            n_links,
            100 * n_links / len(gaps),
            results.f1(f"window-{window}", "dev"),
            cover,
            f1,
        )


def link_gaps(document: Document) -> Iterator[int]:
    """How many candidates back each mention's nearest antecedent lies."""
    nodes = DocumentNodes(document)
    types, chains = DraftGraph(nodes, link_roots=False, tokens=False).gold(Labels(nodes))
    latest: dict[int, int] = {}
    candidates = (chain for kind, chain in zip(types, chains, strict=True) if kind != FUNCTIONAL)
    for place, chain in enumerate(candidates):
        if chain and chain in latest:
            yield place - latest[chain]
        latest[chain] = place


def table_4(results: Results) -> Rows:
    yield "system", "average F1", "change", "paper", "paper's change"
    base, printed_base = results.f1("base", "test"), TABLE_4["AMRcoref-base"][1]
    for name, (system, printed) in TABLE_4.items():
        f1 = results.f1(system, "test")
        changes = (f"{x:+.1f}" * (system != "base") for x in (f1 - base, printed - printed_base))
        yield name, f1, next(changes), printed, next(changes)


def draw_figures(results: Results, path: Path) -> None:
    sizes = [len(document.sentences) for document in results.documents("gold", "test")]
    counts = {name: sum(size in span for size in sizes) for name, span in LENGTHS.items()}
    systems = {name: row[0] for name, row in TABLE_2.items()} | {"Bundled": "bundled"}
    layers = {"AMRcoref-base": {str(n): results.f1(f"layers-{n}", "dev") for n in LAYERS}}
    shares = {
        "AMRcoref-base": {f"{n}%": results.f1(f"percent-{n}", "test") for n in PERCENTS},
        "Pipeline": {f"{n}%": results.f1("pipeline", "test") for n in PERCENTS},
    }
    lengths = {
        name: {f"{k}\n({n})": results.f1(system, "test", k) for k, n in counts.items() if n}
        for name, system in systems.items()
    }
    panels = [
        ("Figure 3: dev", "GRN layers", layers),
        ("Figure 4: test", "Share of the training documents", shares),
        ("Figure 5: test", "Sentences (documents)", lengths),
    ]
    plot(panels, list(systems), path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, help="the output folder of paper_runs.py")
    parser.add_argument("--pipeline", required=True, help="the trained pipeline baseline")
    parser.add_argument("--output", type=Path, required=True, help="for the scores and the plot")
    parser.add_argument("--update", type=Path, metavar="PAGE", help="rewrite its marked tables")
    args = parser.parse_args()
    results = Results(args.runs, {"pipeline": args.pipeline, "bundled": "amr_coref_pipe"})
    rows = {
        "table-2-in-domain": table_2(results, "test", 0),
        "table-2-out-of-domain": table_2(results, "out-of-domain", 1),
        "table-3": table_3(results),
        "table-4": table_4(results),
    }
    publish({name: markdown(table) for name, table in rows.items()}, args.update)
    args.output.mkdir(parents=True, exist_ok=True)
    draw_figures(results, args.output / "paper.png")
    (args.output / "scores.json").write_text(json.dumps(results.scores, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
