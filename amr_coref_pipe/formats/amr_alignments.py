"""The ways in which AMR files tie nodes to words, read as character spans."""

import json
import re
from collections.abc import Iterator, Mapping

from penman.types import Node

from ..errors import InputError
from ..graph import CharSpan
from ..graph.penman_text import parse_node
from ..graph.sentence_graph import SentenceGraph, Variable, without_alignment

SPANS_KEY = "spans"

_SPAN = re.compile(r"(\S+):(\d{1,9})-(\d{1,9})")
_ISI = re.compile(r"(\d{1,9})-(1(?:\.\d+)*)")
_JAMR = re.compile(r"(\d{1,9})-(\d{1,9})\|([\d.+]+)")
_BY_VARIABLE = re.compile(r"(\S+)~(\d{1,9})")
_WORD_OR_MARK = re.compile(r"\w+|\S")
_JOINED_MARK = re.compile(r"\w[^\w\s]|[^\w\s]\w")
# How far past the end of one token the next may start.
_TOKEN_GAP = 12


def format_spans(alignments: Mapping[Variable, CharSpan]) -> str:
    """The value of a ``::spans`` line, such as ``p:0-4 l:5-9``."""
    return " ".join(f"{variable}:{start}-{end}" for variable, (start, end) in alignments.items())


def read_alignments(
    text: str, amr: str, graph: SentenceGraph, metadata: Mapping[str, str]
) -> dict[Variable, CharSpan] | None:
    """The spans in ``text`` that a graph's marks or metadata give, or None if they give none."""
    if SPANS_KEY in metadata:
        return dict(_read_span(item, text, graph) for item in metadata[SPANS_KEY].split())
    if "~" not in amr and "alignments" not in metadata:
        return None
    root, indices = parse_node(amr), dict[Variable, set[int]]()
    spans = _token_spans(text, metadata)
    pairs = list(_marked(root)) or _listed(root, graph, metadata.get("alignments", ""), len(spans))
    for variable, index in pairs:
        if index in spans:
            indices.setdefault(variable, set()).add(index)
    for source, role, target in graph.edges:
        if role == ":name" and target in indices:
            indices.setdefault(source, indices[target])
    return {variable: _first_run(found, spans) for variable, found in indices.items()} or None


def _read_span(item: str, text: str, graph: SentenceGraph) -> tuple[Variable, CharSpan]:
    match = _SPAN.fullmatch(item)
    if (
        not match
        or match[1] not in graph.concepts
        or not int(match[2]) <= int(match[3]) <= len(text)
    ):
        raise InputError(f"{item!r:.40} in ::{SPANS_KEY} does not fit the graph and its sentence")
    return match[1], (int(match[2]), int(match[3]))


def _first_run(indices: set[int], spans: Mapping[int, CharSpan]) -> CharSpan:
    """The characters of the first token and of those that follow it without a gap."""
    first = last = min(indices)
    while last + 1 in indices:
        last += 1
    return spans[first][0], spans[last][1]


def _labels(
    node: Node, skipped: Mapping[str, str], address: str, first: int
) -> Iterator[tuple[str, Variable, str]]:
    """The address, node and written label of each concept and of each word of a name.

    Children are numbered from ``first``. A bare variable that is in ``skipped`` takes no number.
    """
    variable, ((_, concept), *branches) = node
    yield address, variable, concept
    targets = [
        t for _, t in branches if isinstance(t, tuple) or without_alignment(t) not in skipped
    ]
    for number, target in enumerate(targets, first):
        if isinstance(target, tuple):
            yield from _labels(target, skipped, f"{address}.{number}", first)
        elif without_alignment(concept) == "name":
            yield f"{address}.{number}", variable, target


def _marked(root: Node) -> Iterator[tuple[Variable, int]]:
    for _, variable, label in _labels(root, {}, "", 0):
        for index in re.findall(r"\d{1,9}", label[len(without_alignment(label)) :]):
            yield variable, int(index)


def _listed(
    root: Node, graph: SentenceGraph, line: str, n_tokens: int
) -> Iterator[tuple[Variable, int]]:
    """The pairs of an ``::alignments`` line: ISI's ``3-1.2``, JAMR's ``3-4|0.1`` or ``p~3``."""
    isi = {address: variable for address, variable, _ in _labels(root, {}, "1", 1)}
    jamr = {address: variable for address, variable, _ in _labels(root, graph.concepts, "0", 0)}
    for item in line.split():
        if (match := _ISI.fullmatch(item)) and match[2] in isi:
            yield isi[match[2]], int(match[1])
        elif match := _JAMR.fullmatch(item):
            tokens = range(int(match[1]), int(match[2]))[:n_tokens]
            yield from (
                (jamr[a], token) for a in match[3].split("+") if a in jamr for token in tokens
            )
        elif (match := _BY_VARIABLE.fullmatch(item)) and match[1] in graph.concepts:
            yield match[1], int(match[2])


def _token_spans(text: str, metadata: Mapping[str, str]) -> dict[int, CharSpan]:
    """Where each token stands in the text. One that the tokenizer respelt has no span."""
    folded = text.lower() if len(text.lower()) == len(text) else text
    spans, cursor, gap = {}, 0, _TOKEN_GAP
    for index, token in enumerate(_tokens(text, metadata)):
        gap += len(token)
        for spelling in (token.lower(), token, token.strip("@")):
            if spelling and (start := folded.find(spelling, cursor, cursor + gap)) >= 0:
                cursor, gap = start + len(spelling), _TOKEN_GAP
                spans[index] = start, cursor
                break
    return spans


def _tokens(text: str, metadata: Mapping[str, str]) -> list[str]:
    if "tok" in metadata:
        return metadata["tok"].split()
    if "tokens" in metadata:
        try:
            return [str(token) for token in json.loads(metadata["tokens"])]
        except (ValueError, TypeError, RecursionError):
            return metadata["tokens"].split()
    # With no tokens given, numbers can be trusted only where every tokenizer would agree.
    return [] if _JOINED_MARK.search(text[:-1]) else _WORD_OR_MARK.findall(text)
