"""Every output format, by the name that ``--to`` takes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ..errors import InputError
from ..graph import Document
from ..graph.builder import Representation
from .amr import format_amr
from .conll import format_conll
from .docamr import format_docamr
from .entities import ENTITIES_HEADER, format_entities
from .html import HTML_HEADER, format_html
from .jsonl import format_jsonl
from .linear import format_linear
from .msamr import format_msamr
from .resolved_text import format_resolved_text
from .triples import TRIPLES_HEADER, format_triples

Format = Callable[[Document, Representation], str]


@dataclass(frozen=True)
class Writer:
    """``format`` gives one document's text, which depends on no other document.

    A stream is the header, then those texts with the separator between them. ``single`` marks a
    format whose file holds one document, and ``uses_alignments`` one that shows words.
    """

    format: Format
    extension: str
    header: str = ""
    separator: str = ""
    single: bool = False
    uses_alignments: bool = False


def _same_in_all_representations(format: Callable[[Document], str]) -> Format:
    return lambda document, _: format(document)


WRITERS: dict[str, Writer] = {
    "docamr": Writer(format_docamr, ".amr"),
    "amr": Writer(_same_in_all_representations(format_amr), ".amr"),
    "jsonl": Writer(format_jsonl, ".jsonl"),
    "msamr": Writer(_same_in_all_representations(format_msamr), ".xml", single=True),
    "conll": Writer(_same_in_all_representations(format_conll), ".conll", uses_alignments=True),
    "linear": Writer(format_linear, ".txt"),
    "text": Writer(
        _same_in_all_representations(format_resolved_text),
        ".txt",
        separator="\n",
        uses_alignments=True,
    ),
    "entities": Writer(
        _same_in_all_representations(format_entities), ".tsv", ENTITIES_HEADER, uses_alignments=True
    ),
    "triples": Writer(format_triples, ".tsv", TRIPLES_HEADER, uses_alignments=True),
    "html": Writer(format_html, ".html", HTML_HEADER, uses_alignments=True),
}


def format_documents(
    documents: Iterable[Document], name: str, representation: Representation = "docAMR"
) -> Iterator[str]:
    """The pieces of one output file, made one document at a time.

    A format that holds one document refuses several before it gives any text.
    """
    if name not in WRITERS:
        raise InputError(f"unknown format {name!r}; choose from {', '.join(WRITERS)}")
    writer = WRITERS[name]
    if writer.single:
        documents = list(islice(documents, 2))
        if len(documents) > 1:
            raise InputError(f"a file in {name} holds one document; write each to its own file")
    yield writer.header
    for position, document in enumerate(documents):
        yield (writer.separator if position else "") + writer.format(document, representation)
