"""LitBank's coreference layer (Bamman, Lewke and Mansoor 2020)."""

import re
from pathlib import Path

from ..graph import Document, Sentence
from .assets import Split
from .text_documents import StoredPhrase, head_position, text_document


def read_litbank(data: Path, split: Split) -> list[Document]:
    """In name order, the 5th, 15th... files are dev and the 10th, 20th... are test."""
    held_out = {5: "dev", 0: "test"}
    return [
        read_litbank_document(path)
        for number, path in enumerate(sorted((data / "litbank").glob("*.conll")), 1)
        if held_out.get(number % 10, "train") == split
    ]


def read_litbank_document(path: Path) -> Document:
    """One passage, named like ``litbank_1023``, singletons included."""
    name = "litbank_" + path.stem.partition("_")[0]
    sentences: list[Sentence] = []
    chains: dict[str, list[StoredPhrase]] = {}
    for block in path.read_text(encoding="utf-8-sig").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if "\t" in line]
        if not rows:
            continue
        words = [row[3] for row in rows]
        text, spans = _detokenize(words)
        opened: dict[str, list[int]] = {}
        for last, row in enumerate(rows):
            for opens, entity, closes in re.findall(r"(\()?(\d+)(\))?", row[-1]):
                if opens:
                    opened.setdefault(entity, []).append(last)
                if closes:
                    first = opened[entity].pop()
                    head = spans[first + head_position(words[first : last + 1])]
                    span = [spans[first][0], spans[last][1]]
                    mention = StoredPhrase(sentence=len(sentences), span=span, head=head)
                    chains.setdefault(entity, []).append(mention)
        sentences.append(Sentence(text, id=f"{name}.{len(sentences) + 1}"))
    return text_document(name, sentences, chains.values(), set())


def _detokenize(words: list[str]) -> tuple[str, list[list[int]]]:
    text, spans = "", []
    for word in words:
        joined = re.fullmatch(r"[.,;:!?)”]+|n['’]t|['’](?:s|re|ve|ll|d|m)", word)
        if text and not joined and text[-1] not in "(“":
            text += " "
        spans.append([len(text), len(text) + len(word)])
        text += word
    return text, spans
