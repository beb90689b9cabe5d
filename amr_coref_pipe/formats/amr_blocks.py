"""Splitting a file of PENMAN into graphs and their metadata, whatever its layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..graph.penman_text import PenmanSyntaxError, structure
from ..graph.sentence_graph import read_graph
from .files import input_name, read_text

_METADATA = re.compile(r"#+\s*::(?=\S)")
_KEY = re.compile(r"(?<!\S)::(\S+)")
# These hold a user's text, in which "::" starts no new key.
_TO_END_OF_LINE = {"snt", "tok", "tokens", "lemmas", "failed"}
_ONE_PER_GRAPH = {"id", "snt"}


@dataclass(frozen=True)
class GraphBlock:
    """One graph's PENMAN, without comments, and the line where it starts.

    A metadata key that is given on several lines has those values, joined by line breaks.
    """

    amr: str
    metadata: dict[str, str]
    line: int

    def explain(self, error: InputError, path: Path) -> InputError:
        """An error in this graph, with the file, the line and the graph's id before it."""
        line = self.line + (error.line - 1 if isinstance(error, PenmanSyntaxError) else 0)
        name = f"graph {self.metadata['id']}: " if self.metadata.get("id") else ""
        return InputError(f"{input_name(path)}: line {line}: {name}{error}")


def read_blocks(path: Path) -> Iterator[GraphBlock]:
    """Each graph of a file of sentence or document graphs. An invalid one raises its error."""
    for block in split_blocks(path):
        try:
            read_graph(block.amr)
        except InputError as error:
            raise block.explain(error, path) from error
        yield block


def split_blocks(path: Path) -> Iterator[GraphBlock]:
    """Each graph of a file, found by its brackets and not yet parsed."""
    splitter = _Splitter()
    text = read_text(path)
    try:
        for number, line in enumerate(text.split("\n"), 1):
            # Files that were joined keep a byte order mark at each seam.
            yield from splitter.feed(line.lstrip("\ufeff"), number)
        splitter.check_idle()
    except PenmanSyntaxError as error:
        raise GraphBlock("", splitter.metadata, 1).explain(error, path) from error


class _Splitter:
    """Takes lines, and gives each graph once its last bracket closes."""

    def __init__(self) -> None:
        self.values: dict[str, list[str]] = {}
        self.lines: list[str] = []
        self.depth = 0
        self.first_line = 0

    @property
    def metadata(self) -> dict[str, str]:
        return {key: "\n".join(values) for key, values in self.values.items()}

    def feed(self, line: str, number: int) -> Iterator[GraphBlock]:
        if header := _METADATA.match(line.lstrip()):
            self._add_metadata(line.lstrip()[header.end() - 2 :], number)
            return
        start, end = 0, len(line)
        for match in structure(line):
            token = match[0]
            if token[0] == "#":
                end = match.start()
            elif not self.depth:
                _check_blank(line[start : match.start() if token == "(" else None], number)
                start, self.depth, self.first_line = match.start(), 1, number
            elif match["unclosed"]:
                raise PenmanSyntaxError("invalid PENMAN: a string has no closing quote", number)
            elif token in "()":
                self.depth += 1 if token == "(" else -1
                if not self.depth:
                    amr = "\n".join([*self.lines, line[start : match.end()]])
                    yield GraphBlock(amr, self.metadata, self.first_line)
                    start, self.values, self.lines = match.end(), {}, []
        if self.depth:
            self.lines.append(line[start:end].rstrip())
        else:
            _check_blank(line[start:end], number)

    def check_idle(self) -> None:
        """Refuse to move on from a graph that is open, or that was announced and never came."""
        if self.depth:
            raise PenmanSyntaxError("invalid PENMAN: a closing bracket is missing", self.first_line)
        if _ONE_PER_GRAPH & self.values.keys():
            raise PenmanSyntaxError("no graph follows this metadata", self.first_line)

    def _add_metadata(self, text: str, number: int) -> None:
        for key, value in _metadata_pairs(text):
            if self.depth or (key in _ONE_PER_GRAPH and key in self.values):
                self.check_idle()
            self.values.setdefault(key, []).append(value)
        self.first_line = number


def _metadata_pairs(text: str) -> Iterator[tuple[str, str]]:
    key = _KEY.match(text)
    while key:
        following = None if key[1] in _TO_END_OF_LINE else _KEY.search(text, key.end())
        yield key[1], text[key.end() : following.start() if following else None].strip()
        key = following


def _check_blank(text: str, number: int) -> None:
    if text.lstrip().startswith(")"):
        raise PenmanSyntaxError("invalid PENMAN: there is one closing bracket too many", number)
    if text.strip():
        raise PenmanSyntaxError(
            f"expected an AMR graph in PENMAN, not {text.strip()[:30]!r};"
            " for another format use --from text or --from jsonl",
            number,
        )
