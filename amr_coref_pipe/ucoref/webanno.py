"""GUM's coreference layer in WebAnno TSV 3."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..formats.files import default_id, input_name, read_text
from ..graph.chains import join_pairs
from ..graph.checks import located
from .native import NativeDocument, NativeMention

_HEADER = re.compile(r"#T_(SP|CH|RL)=(.+)")
_ADDRESS = re.compile(r"(\d+)-\d+")
_SPAN = re.compile(r"(.+?)(?:\[(\d+)\])?")
_LINK = re.compile(r"(\d+-\d+)(?:\[(\d+)_(\d+)\])?")
_TOKEN_COLUMNS = 3


class _Columns(NamedTuple):
    entity: int
    link_type: int
    link_source: int


def read_webanno(path: Path) -> NativeDocument:
    """The document of a file. Every kind of link but bridging joins two mentions."""
    lines = read_text(path).split("\n")
    sentences: dict[str, list[str]] = {}
    # A mention is known by its number, or if it has none, by the address of its one token.
    mentions: dict[str, NativeMention] = {}
    links: dict[tuple[str, str], int] = {}
    index = 0
    with located(input_name(path)):
        columns = _columns(lines)
        for number, line in enumerate(lines, 1):
            if not line.strip() or line.startswith("#"):
                continue
            cells = [cell.strip() for cell in line.split("\t")]
            with located(f"line {number}"):
                if len(cells) <= max(columns) or not (address := _ADDRESS.fullmatch(cells[0])):
                    raise InputError(f"expected an id such as 2-7 and {max(columns)} more columns")
                links |= dict.fromkeys(_identity_links(cells, columns), number)
            sentences.setdefault(address[1], []).append(re.sub(r"\\(.)", r"\1", cells[2]))
            for span in filter(None, map(_SPAN.fullmatch, _values(cells[columns.entity]))):
                key = span[2] or cells[0]
                start = mentions[key].start if key in mentions else index
                mentions[key] = NativeMention(start, index + 1, span[1])
            index += 1
        for link, number in links.items():
            if not all(key in mentions for key in link):
                raise InputError(f"line {number}: a link names a mention that does not exist")
    groups = join_pairs([*((key, key) for key in mentions), *links])
    referents = [[mentions[key] for key in group] for group in groups]
    return NativeDocument(default_id(path), list(sentences.values()), referents)


def _columns(lines: list[str]) -> _Columns:
    """Where the first relation layer and the spans that it joins have their values."""
    column, span_columns = _TOKEN_COLUMNS, {}
    for header in filter(None, (_HEADER.fullmatch(line.strip()) for line in lines)):
        name, *features = header[2].split("|")
        if header[1] == "SP":
            span_columns[f"BT_{name}"] = column + _position(features, "entity")
        elif header[1] == "RL" and features and features[-1] in span_columns:
            last = column + len(features) - 1
            return _Columns(span_columns[features[-1]], column + _position(features, "type"), last)
        column += len(features) or 1
    raise InputError("expected WebAnno TSV 3, whose #T_SP and #T_RL lines name mentions and links")


def _position(features: list[str], name: str) -> int:
    return features.index(name) if name in features else 0


def _values(cell: str) -> list[str]:
    return [] if cell in ("_", "") else re.split(r"(?<!\\)\|", cell)


def _identity_links(cells: list[str], columns: _Columns) -> Iterator[tuple[str, str]]:
    kinds, sources = _values(cells[columns.link_type]), _values(cells[columns.link_source])
    if len(kinds) != len(sources):
        raise InputError(f"{len(kinds)} link types stand beside {len(sources)} links")
    for kind, source in zip(kinds, sources, strict=True):
        if not (link := _LINK.fullmatch(source)):
            raise InputError(f"a link must read like 3-8 or 3-8[2_1], not {source!r:.40}")
        if not kind.startswith("bridge"):
            yield _key(link[2], link[1]), _key(link[3], cells[0])


def _key(number: str | None, address: str) -> str:
    return number if number and number != "0" else address
