"""GUM and GENTLE in CoNLL-U (Zeldes 2017): sentences, speakers, chains and summaries."""

import re
from pathlib import Path
from typing import NamedTuple

from ..graph import Document, Sentence
from .text_documents import StoredPhrase, text_document

_NON_COMMERCIAL_GENRES = {"essay", "fiction", "letter", "podcast", "whow"}


class _Token(NamedTuple):
    start: int
    end: int
    head: int
    entities: str


def gum_names(data: Path, split: str) -> list[str]:
    """The documents of ``train``, ``dev``, ``test`` or ``test2`` (GENTLE).

    ``train`` holds only the genres that shipped weights may learn from.
    """
    listing = (data / "gum/splits.md").read_text(encoding="utf-8-sig")
    sections = dict(re.findall(r"^## *(\w+)(.*?)(?=^## |\Z)", listing, re.M | re.S))
    names = re.findall(r"(?:GUM|GENTLE)_\w+", sections[split])
    present = sorted(name for name in names if (data / f"gum/{name}.conllu").exists())
    return [name for name in present if split != "train" or may_ship(name)]


def may_ship(name: str) -> bool:
    """Whether the document's text is free of a non-commercial licence."""
    return name.split("_")[1] not in _NON_COMMERCIAL_GENRES


def read_gum(data: Path, split: str) -> list[Document]:
    """The documents of a split."""
    return [read_gum_document(data / f"gum/{name}.conllu") for name in gum_names(data, split)]


def read_gum_document(path: Path) -> Document:
    """One document, singletons included. ``extra["summaries"]`` holds those that people wrote."""
    content = path.read_text(encoding="utf-8-sig")
    sentences: list[Sentence] = []
    chains: dict[str, list[StoredPhrase]] = {}
    paragraph_starts = set()
    for number, block in enumerate(content.strip().split("\n\n")):
        notes = dict(re.findall(r"^# (\w+) = (.*)", block, re.M))
        sentences.append(Sentence(notes["text"], speaker=_speaker(notes), id=notes["sent_id"]))
        if re.search(r"^# newpar", block, re.M):
            paragraph_starts.add(number)
        for entity, mention in _mentions(_tokens(block, notes["text"]), number):
            chains.setdefault(entity, []).append(mention)
    document = text_document(path.stem, sentences, chains.values(), paragraph_starts)
    document.extra["summaries"] = re.findall(
        r"^# meta::summary\d = \(human\d?\) (.*)", content, re.M
    )
    return document


def _speaker(notes: dict[str, str]) -> str | None:
    """GUM writes a name without its spaces."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", notes.get("speaker", "")) or None


def _tokens(block: str, text: str) -> list[_Token]:
    tokens: list[_Token] = []
    end = 0
    for row in (line.split("\t") for line in block.split("\n")):
        if row[0].isdecimal():
            start = text.index(row[1], end)
            end = start + len(row[1])
            entities = re.search(r"(?:^|\|)Entity=([^|]*)", row[9])
            tokens.append(_Token(start, end, int(row[6]) - 1, entities[1] if entities else ""))
    return tokens


def _mentions(tokens: list[_Token], sentence: int) -> list[tuple[str, StoredPhrase]]:
    opened: dict[str, list[int]] = {}
    mentions = []
    for last, token in enumerate(tokens):
        for opens, at_once, closes in re.findall(r"\((\d+)[^()]*(\))?|(\d+)\)", token.entities):
            if opens:
                opened.setdefault(opens, []).append(last)
            entity = closes or opens
            if (closes or at_once) and opened.get(entity):
                first = opened[entity].pop()
                words = tokens[first : last + 1]
                head = next(word for word in words if not first <= word.head <= last)
                span = [words[0].start, token.end]
                mention = StoredPhrase(sentence=sentence, span=span, head=[head.start, head.end])
                mentions.append((entity, mention))
    return mentions
