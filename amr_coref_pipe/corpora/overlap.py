"""Which sentences of a test set the shipped models have seen in training."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..graph import Document, Sentence
from .gum import read_gum
from .labelled import labelled_sets
from .litbank import read_litbank
from .sentence_banks import fingerprint, training_banks


class Overlap(NamedTuple):
    """A test sentence, and the names of the training sets that hold it."""

    document: str
    sentence: Sentence
    sets: list[str]


def shipped_training_sets(data: Path, labels: Path, graphs: Path) -> dict[str, list[Sentence]]:
    """The sentences that the parser and the resolver learn from, by the name of their set."""
    documents = {n: d for n, d in labelled_sets(data, labels).items() if n.endswith(".train")}
    documents["gum.train"] = read_gum(data, "train")
    documents["litbank.train"] = read_litbank(data, "train")
    return {f"parser.{name}": bank for name, bank in training_banks(data, graphs).items()} | {
        name: [sentence for document in each for sentence in document.sentences]
        for name, each in documents.items()
    }


def find_overlaps(
    documents: Iterable[Document], training: Mapping[str, list[Sentence]]
) -> list[Overlap]:
    """The sentences whose letters and digits, or whose id in the AMR corpus, a set shares."""
    by_text: dict[str, set[str]] = {}
    by_id: dict[str | None, set[str]] = {}
    for name, sentences in training.items():
        for sentence in sentences:
            if key := fingerprint(sentence.text):
                by_text.setdefault(key, set()).add(name)
            # UMR keeps the AMR corpus's ids, which still match where it changed the text.
            if sentence.id and sentence.id.startswith("umr_"):
                by_id.setdefault(sentence.id.partition(".")[2], set()).add(name)
    return [
        Overlap(document.id, s, sorted(sets))
        for document in documents
        for s in document.sentences
        if (sets := by_text.get(fingerprint(s.text), set()) | by_id.get(s.id, set()))
    ]
