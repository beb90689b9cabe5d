"""CPU time of Smatch: on sentences beside the smatch package, and on ever longer documents."""

import random
import re
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import smatch as smatch_package

from amr_coref_pipe.corpora.assets import LABELS, data_folder
from amr_coref_pipe.corpora.little_prince import read_little_prince
from amr_coref_pipe.formats.msamr import apply_links
from amr_coref_pipe.graph import Chain, Document, Sentence
from amr_coref_pipe.graph.builder import format_document_graph
from amr_coref_pipe.metrics.smatch import smatch

ERROR_RATE = 0.25


def with_errors(sentence: Sentence, rng: random.Random) -> Sentence:
    """The sentence with some concepts and roles wrong, as a parser would have them."""

    def sometimes(wrong: str) -> Callable[[re.Match[str]], str]:
        return lambda match: wrong if rng.random() < ERROR_RATE else match[0]

    amr = re.sub(r"(?<=/ )[\w-]+", sometimes("thing"), str(sentence.amr))
    return replace(sentence, amr=re.sub(r":ARG\d", sometimes(":ARG1"), amr))


def opening(chapters: list[Document], length: int) -> Document:
    """The first sentences of the chapters as one document, with their chains."""
    sentences: list[Sentence] = []
    chains: list[Chain] = []
    for chapter in chapters:
        for chain in chapter.clusters or []:
            moved = (replace(m, sentence=m.sentence + len(sentences)) for m in chain)
            chains.append([mention for mention in moved if mention.sentence < length])
        sentences += chapter.sentences
    return Document("book", sentences[:length], [chain for chain in chains if len(chain) > 1])


def our_matches(gold: list[str], predicted: list[str]) -> float:
    return smatch(gold, predicted).gold_found


def package_matches(gold: list[str], predicted: list[str]) -> float:
    total = 0
    for ours, theirs in zip(gold, predicted, strict=True):
        smatch_package.match_triple_dict.clear()
        total += smatch_package.get_amr_match(theirs, ours)[0]
    return total


def report(name: str, count_matches: Callable[[], float]) -> None:
    start = time.process_time()
    matched = count_matches()
    print(f"{name:<48}{time.process_time() - start:6.2f} s {matched:7.0f} triples matched")


def main() -> None:
    rng = random.Random(0)
    book = read_little_prince(data_folder())
    chapters = [apply_links(chapter, LABELS / f"{chapter.id}.xml") for chapter in book]
    report("loading scipy", partial(our_matches, ["(a / cat)"], ["(a / dog)"]))
    sentences = opening(chapters, 500).sentences
    gold, noisy = (
        [" ".join(str(sentence.amr).split()) for sentence in side]
        for side in (sentences, [with_errors(sentence, rng) for sentence in sentences])
    )
    for kind, predicted in (("with errors", noisy), ("unrelated", gold[1:] + gold[:1])):
        for name, matches in (("ours", our_matches), ("smatch package", package_matches)):
            report(f"500 sentences, {kind}, {name}", partial(matches, gold, predicted))
    for length in (60, 240, 960):
        document = opening(chapters, length)
        parsed = Document(
            "parsed",
            [with_errors(sentence, rng) for sentence in document.sentences],
            [[m for m in chain if rng.random() > ERROR_RATE] for chain in document.clusters or []],
        )
        graphs = [[format_document_graph(side)] for side in (document, parsed)]
        report(f"a document of {length} sentences, ours", partial(our_matches, *graphs))


if __name__ == "__main__":
    main()
