"""Strict CoNLL F1 of resolvers and of the two baselines, with 95% intervals over documents.

A set with graphs is resolved over those graphs. A set of text chains is given as raw text, with no
sentence boundaries or speakers, and its mentions are matched by head token.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import spacy
from spacy.language import Language

from amr_coref_pipe import from_document, to_document
from amr_coref_pipe.coref.baselines import BASELINES
from amr_coref_pipe.formats.files import atomic_output
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Chain, Document
from amr_coref_pipe.metrics.evaluation import compare_coref, evaluate_coref, evaluate_smatch

SETS = ["little-prince.test", "forum.test", "gum-labelled.test", "umr-human.dev"]
SETS += ["gum.test", "gentle.test", "litbank.test"]


def run(nlp: Language, documents: list[Document], disable: tuple[str, ...] = ()) -> list[Document]:
    docs = (from_document(nlp, document) for document in documents)
    return [to_document(doc) for doc in nlp.pipe(docs, disable=disable)]


def by_rule(rule: Callable[[Document], list[Chain]], documents: list[Document]) -> list[Document]:
    return [replace(document, clusters=rule(document)) for document in documents]


def without_answers(gold: Document) -> Document:
    if gold.clusters is None:
        return Document(gold.id, text=gold.text)
    return Document(gold.id, gold.sentences)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("models", nargs="*", default=["amr_coref_pipe"], help="the first parses")
    arguments.add_argument("--corpus", type=Path, default=Path("corpus"))
    arguments.add_argument("--sets", nargs="+", default=SETS)
    arguments.add_argument("--smatch", action="store_true", help="also score the document graphs")
    arguments.add_argument("--output", type=Path, help="also write the scores here, as JSON")
    args = arguments.parse_args()
    pipelines = {name: spacy.load(name) for name in args.models}
    systems = {name: partial(run, nlp) for name, nlp in pipelines.items()}
    systems |= {name: partial(by_rule, rule) for name, rule in BASELINES.items()}
    results: dict[str, dict] = {}
    for name in args.sets:
        gold = list(read_documents(args.corpus / f"{name}.jsonl"))
        if not gold:
            continue
        parsed = run(pipelines[args.models[0]], list(map(without_answers, gold)), ("amr_coref",))
        outputs = {system: resolve(parsed) for system, resolve in systems.items()}
        for system, predicted in outputs.items():
            scores = results.setdefault(name, {})[system] = evaluate_coref(gold, predicted)
            if args.smatch:
                scores["document_smatch"] = evaluate_smatch(gold, predicted)
            if system != args.models[0] and len(gold) > 1:
                scores["behind"] = compare_coref(gold, outputs[args.models[0]], predicted)
            print(f"{name:20}{system:36} {describe(scores)}", flush=True)
    if args.output:
        args.output.parent.mkdir(parents=True, exist_ok=True)
        with atomic_output(args.output) as output:
            json.dump(results, output, indent=1)


def describe(scores: dict) -> str:
    def shown(value: float, interval: list[float] | None = None) -> str:
        bounds = f" ({100 * interval[0]:.0f} to {100 * interval[1]:.0f})" if interval else ""
        return f"{100 * value:.1f}{bounds}"

    intervals = scores.get("interval", {})
    parts = [
        "CoNLL " + shown(scores["average"], intervals.get("average")),
        "explicit " + shown(scores["explicit_average"]),
        "mentions " + shown(scores["mentions"]["f1"]),
    ]
    if "node_average" in scores:
        parts.append("nodes alone " + shown(scores["node_average"]))
    if "document_smatch" in scores:
        parts.append("document Smatch " + shown(scores["document_smatch"]["smatch"]["f1"]))
    if roles := scores.get("implicit_roles"):
        parts.append("implicit " + shown(roles["f1"], intervals.get("implicit_roles")))
    if lead := scores.get("behind", {}).get("average"):
        parts.append("behind by " + shown(lead["lead"], lead["interval"]))
    return ", ".join(parts)


if __name__ == "__main__":
    main()
