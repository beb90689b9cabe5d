"""The documents of a run, one at a time."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from ...errors import InputError
from ...formats.amr import read_amr
from ...formats.files import default_id, input_name
from ...formats.jsonl import numbered_lines, read_line
from ...formats.text import read_text_document
from ...graph import Document
from .linking import link_documents
from .sources import Source

# AMR corpora often end in .txt. To parse one as prose would give nonsense, and no error.
_NOT_PROSE = {
    "AMR graphs; add --from amr": re.compile(r"\s*+(?:#.*+\s*+)*+\([a-z][\w.]* / [\w-]+\s*[:)~]"),
    "JSON Lines; add --from jsonl": re.compile(r'\s*+\{\s*+"\w+"\s*+:'),
    "XML; give MS-AMR to convert --links": re.compile(r"\s*+<(?:\?xml|document>)"),
}
_INDENTED_JSON = re.compile(rb"(?:\xef\xbb\xbf)?[\[{]+\r?\n[ \t]")


class Line(NamedTuple):
    """One line of JSON Lines, not yet decoded."""

    source: Source
    number: int
    data: bytes


@dataclass(frozen=True)
class Entry:
    """One document, read or not. ``place`` is for messages, and ``size`` counts bytes of input."""

    place: str
    size: int
    content: Source | Line | Document | InputError

    def read(self) -> Document | InputError:
        """The document, or what is wrong with it."""
        try:
            if isinstance(self.content, Source):
                return _read_file(self.content)
            return _read_line(self.content) if isinstance(self.content, Line) else self.content
        except InputError as error:
            return error

    def portable(self) -> "Entry":
        """The entry in a form that needs no file, so that any process or machine can take it."""
        return replace(self, content=self.read()) if isinstance(self.content, Source) else self


@dataclass(frozen=True)
class Inputs:
    """With ``links``, each of those MS-AMR files is a document over the graphs of ``sources``."""

    sources: Sequence[Source]
    links: Sequence[Source] = ()

    @property
    def files(self) -> list[Source]:
        """Everything that is read."""
        return [*self.sources, *self.links]

    @property
    def size(self) -> int | None:
        """About the sum of the entries' sizes, unless a pipe is among the inputs."""
        sizes = [source.size for source in self.links or self.sources]
        return None if None in sizes else sum(filter(None, sizes))

    def entries(self) -> Iterator[Entry]:
        """An entry for each document, good or bad, in input order."""
        if self.links:
            names = [input_name(source.path) for source in self.sources]
            linked = link_documents(self.links, Inputs(self.sources).documents(), names)
            yield from map(_whole_file, self.links, linked)
            return
        for source in self.sources:
            yield from _lines(source) if source.format == "jsonl" else [_whole_file(source, source)]

    def documents(self) -> list[Document]:
        """All documents at once. The first bad one raises its error."""
        documents = []
        for entry in self.entries():
            if isinstance(document := entry.read(), InputError):
                raise document
            documents.append(document)
        return documents


def _whole_file(source: Source, content: Source | Document | InputError) -> Entry:
    return Entry(input_name(source.path), source.size or 0, content)


def _lines(source: Source) -> Iterator[Entry]:
    name = input_name(source.path)
    try:
        lines = numbered_lines(source.path)
        first = list(islice(lines, 2))
        # Each of its lines would else be reported as a bad document.
        if _INDENTED_JSON.match(b"".join(data for _, data in first)):
            raise InputError(f"{name}: this JSON is spread over lines; write one document a line")
        for number, data in chain(first, lines):
            yield Entry(f"{name}: line {number}", len(data), Line(source, number, data))
    except InputError as error:
        yield _whole_file(source, error)


def _read_line(line: Line) -> Document:
    source = line.source
    document = read_line(line.data, source.path, line.number)
    if source.id != default_id(source.path) and json.loads(line.data).get("id") is None:
        document.id = f"{source.id}-{line.number}"
    return document


def _read_file(source: Source) -> Document:
    document = (read_amr if source.format == "amr" else read_text_document)(source.path)
    for advice, pattern in _NOT_PROSE.items():
        if source.guessed and pattern.match(document.text or ""):
            name = input_name(source.path)
            raise InputError(f"{name}: this looks like {advice} (or --from text, if it is prose)")
    return replace(document, id=source.id)
