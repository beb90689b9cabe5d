"""Joins MS-AMR files to sentence graphs that may be spread over several inputs."""

import logging
from collections.abc import Sequence

from ...errors import InputError
from ...formats.msamr import apply_links, read_links, read_msamr
from ...graph import Document, Sentence
from .sources import Source

logger = logging.getLogger(__name__)

LINK_FORMATS = {".xml": "msamr"}


def link_documents(
    links: Sequence[Source], documents: Sequence[Document], names: Sequence[str]
) -> list[Document | InputError]:
    """Each file's document, or its error. ``names`` says where ``documents`` came from."""
    sentences = _by_id(documents)
    wholes = {frozenset(document.sentence_ids()): document for document in documents}
    where = f"the graphs of {names[0]}" + (f" and {len(names) - 1} more" if names[1:] else "")

    def link(source: Source) -> Document | InputError:
        try:
            # A file that covers exactly one document inherits its text and its unknown keys.
            # To find that out takes a second reading, which a pipe does not allow.
            ids = [] if source.is_pipe else read_links(source.path).sentence_ids()
            if ids and (whole := wholes.get(frozenset(ids))):
                return apply_links(whole, source.path)
            return read_msamr(source.path, sentences, where)
        except InputError as error:
            return error

    linked = list(map(link, links))
    if all(isinstance(document, Document) for document in linked):
        listed = {s.id for d in linked if isinstance(d, Document) for s in d.sentences}
        if omitted := len(sentences) - len(listed):
            logger.warning("the links do not list %d of %s; they are left out", omitted, where)
    return linked


def _by_id(documents: Sequence[Document]) -> dict[str, Sentence]:
    sentences: dict[str, Sentence] = {}
    for document in documents:
        for name, sentence in zip(document.sentence_ids(), document.sentences, strict=True):
            if sentences.setdefault(name, sentence).amr != sentence.amr:
                raise InputError(f"{document.id}: two different graphs have the id {name}")
    return sentences
