"""How often a link with a given score is right, and what the threshold trades.

A link is right if its mention corefers, in the labels, with a mention before it in its chain.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import spacy
from coref_accuracy import run, without_answers
from spacy.language import Language

from amr_coref_pipe.coref.nodes import DocumentNodes
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Document
from amr_coref_pipe.metrics.evaluation import evaluate_coref

SETS = ["little-prince.test", "forum.test", "gum-labelled.test"]
DEFAULT_THRESHOLD = 0.35
THRESHOLDS = (0.1, DEFAULT_THRESHOLD, 0.5, 0.7, 0.9)
N_BINS = 5


def resolved(nlp: Language, gold: list[Document], threshold: float) -> list[Document]:
    nlp.get_pipe("amr_coref").threshold = threshold
    return run(nlp, list(map(without_answers, gold)))


def judged_links(gold: Document, predicted: Document) -> Iterator[tuple[bool, float, bool]]:
    """Whether each link is an implicit role's, its score, and whether it is right."""
    key = {m: number for number, chain in enumerate(gold.clusters or []) for m in chain}
    order = DocumentNodes(predicted).index
    for chain in predicted.clusters or []:
        seen: set[int | None] = set()
        for place, mention in enumerate(sorted(chain, key=lambda m: order.get(m, len(order)))):
            if place:
                right = mention in key and key[mention] in seen
                yield mention.role is not None, mention.score or 0.0, right
            if mention.role is None:
                seen.add(key.get(mention))


def print_bins(name: str, links: list[tuple[float, bool]]) -> None:
    error = 0.0
    for number in range(N_BINS):
        if own := [link for link in links if min(int(link[0] * N_BINS), N_BINS - 1) == number]:
            score, right = map(fmean, zip(*own, strict=True))
            error += abs(score - right) * len(own) / len(links)
            print(f"{name}: {len(own):5} links, mean score {score:.2f}, right {right:.2f}")
    print(f"{name}: expected calibration error {error:.3f}")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("model", nargs="?", default="amr_coref_pipe")
    arguments.add_argument("--corpus", type=Path, default=Path("corpus"))
    arguments.add_argument("--sets", nargs="+", default=SETS)
    args = arguments.parse_args()
    nlp = spacy.load(args.model)
    gold = [d for name in args.sets for d in read_documents(args.corpus / f"{name}.jsonl")]
    outputs = {threshold: resolved(nlp, gold, threshold) for threshold in THRESHOLDS}
    pairs = zip(gold, outputs[THRESHOLDS[0]], strict=True)
    links = [link for pair in pairs for link in judged_links(*pair)]
    for name, implicit in (("nodes", False), ("implicit roles", True)):
        print_bins(name, [link[1:] for link in links if link[0] == implicit])
    for threshold, predicted in outputs.items():
        scores = evaluate_coref(gold, predicted)
        shown = ", ".join(f"{k} {100 * scores['muc'][k]:.1f}" for k in ("precision", "recall"))
        conll, roles = 100 * scores["average"], 100 * scores["implicit_roles"]["f1"]
        print(f"threshold {threshold}: MUC {shown}, CoNLL {conll:.1f}, implicit roles {roles:.1f}")
        if threshold == DEFAULT_THRESHOLD:
            print("  95% interval of implicit roles:", scores["interval"]["implicit_roles"])


if __name__ == "__main__":
    main()
