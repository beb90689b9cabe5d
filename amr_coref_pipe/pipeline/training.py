"""The corpus reader and the scorer that ``spacy train`` uses."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.training import Example
from spacy.util import registry

from ..errors import InputError
from ..formats.jsonl import read_documents
from ..graph import Document
from .storage import to_document


@registry.readers("amr_coref_pipe.Corpus.v1")
def corpus(
    paths: list[str], shares: list[float] | None = None, max_words: int = 0, seed: int = 0
) -> Callable[[Language], Iterator[Example]]:
    """Examples from JSON Lines files whose documents have graphs and chains.

    With ``max_words``, each pass cuts the documents at new places and shuffles the pieces.
    ``shares`` then says how often a file's documents are seen in a pass, on average.
    """
    rng = random.Random(seed)
    files: list[list[Document]] = []

    def read(nlp: Language) -> Iterator[Example]:
        from ..corpora.excerpts import training_pass
        from .docs import from_document

        files[:] = files or [list(read_documents(Path(path))) for path in paths]
        documents = [document for file in files for document in file]
        if not documents:
            raise InputError(f"there is no document in {', '.join(paths)}")
        if max_words:
            documents = training_pass(files, shares or [1.0] * len(files), max_words, rng)
        for document in documents:
            unresolved = replace(document, clusters=None, bridging=[], chain_ids=None)
            yield Example(from_document(nlp, unresolved), from_document(nlp, document))

    return read


@registry.scorers("amr_coref_pipe.coref_scorer.v1")
def coref_scorer() -> Callable[..., dict[str, Any]]:
    """The strict scores of ``amr-coref evaluate``."""
    return score_coref


def score_coref(examples: Iterable[Example], **options: Any) -> dict[str, Any]:
    """CoNLL F1 as ``coref_f``, its parts, and every other figure under ``coref``."""
    from ..metrics.evaluation import evaluate_coref

    pairs = [(example.reference, example.predicted) for example in examples]
    gold, predicted = (
        [replace(to_document(pair[side]), id=str(n)) for n, pair in enumerate(pairs)]
        for side in (0, 1)
    )
    scores = evaluate_coref(gold, predicted, interval=False)
    return {
        "coref_f": scores["average"],
        "coref_mentions_f": scores["mentions"]["f1"],
        "coref_explicit_f": scores["explicit_average"],
        "coref_implicit_f": scores.get("implicit_roles", {}).get("f1"),
        "coref": scores,
    }
