"""The sizes past which input is refused at once."""

from ..errors import InputError

MAX_FILE_BYTES = 250_000_000
MAX_DOCUMENT_CHARACTERS = 20_000_000
MAX_SENTENCES = 100_000
MAX_SENTENCE_CHARACTERS = 100_000
MAX_GRAPH_CHARACTERS = 1_000_000
MAX_NESTING = 200
# A document graph nests a little deeper than its sentences. penman recurses, and fails near 490.
MAX_DOCUMENT_NESTING = MAX_NESTING + 50


def check_limit(size: int, limit: int, what: str) -> None:
    """Refuse a size over its limit. ``what`` reads like ``sentences in a document``."""
    if size > limit:
        raise InputError(f"the input is over the limit of {limit:,} {what}")
