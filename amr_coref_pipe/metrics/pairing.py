"""Pairing gold and predicted documents and their sentences."""

from collections import Counter
from collections.abc import Sequence

from ..errors import InputError
from ..graph.document import Document, Sentence


def pair_documents(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> list[tuple[Document, Document]]:
    """(gold, predicted) in order of id. One document on each side pairs whatever its id."""
    if len(gold) == len(predicted) == 1:
        return [(gold[0], predicted[0])]
    if not gold:
        raise InputError("there is no gold document to score against")
    for side, ours, theirs in (("predicted", predicted, gold), ("gold", gold, predicted)):
        counts = Counter(document.id for document in ours)
        if repeated := [name for name, count in counts.items() if count > 1]:
            raise InputError(f"more than one {side} document has the id {_first_of(repeated)}")
        if missing := [document.id for document in theirs if document.id not in counts]:
            raise InputError(f"no {side} document has the id {_first_of(missing)}")
    partners = {document.id: document for document in predicted}
    return [(document, partners[document.id]) for document in sorted(gold, key=lambda d: d.id)]


def _first_of(ids: list[str]) -> str:
    return repr(ids[0]) + (f" (and {len(ids) - 1} more like it)" if len(ids) > 1 else "")


def pair_sentences(gold: Document, predicted: Document) -> list[tuple[Sentence, Sentence]]:
    """(gold, predicted) for each sentence."""
    if len(gold.sentences) != len(predicted.sentences):
        raise InputError(
            f"document {gold.id} has {len(gold.sentences)} gold sentences but "
            f"{len(predicted.sentences)} predicted ones; give the pipeline the gold sentences"
        )
    return list(zip(gold.sentences, predicted.sentences, strict=True))
