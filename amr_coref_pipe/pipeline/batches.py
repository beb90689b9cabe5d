"""Groups Docs by their length, so that memory does not depend on spaCy's batch size."""

from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

_BATCH_TOKENS = 10_000


def batches(docs: Iterable[Doc], batch_size: int) -> Iterator[list[Doc]]:
    """Runs of at most ``batch_size`` Docs, ended early once they hold many tokens."""
    batch, size = [], 0
    for doc in docs:
        batch.append(doc)
        size += len(doc)
        if len(batch) >= batch_size or size >= _BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
