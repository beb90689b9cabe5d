"""Runs of sentences cut from documents, as training steps of a bounded size."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby

from ..graph import Document

_SHORT_SHARE = 0.12
_SPEAKERLESS_SHARE = 0.5


def excerpt(document: Document, sentences: range) -> Document:
    """Those sentences, with the chains that still have two members and an explicit one."""
    clusters = None
    if document.clusters is not None:
        chains = (
            [
                replace(m, sentence=m.sentence - sentences.start)
                for m in chain
                if m.sentence in sentences
            ]
            for chain in document.clusters
        )
        clusters = [chain for chain in chains if chain[1:] and not all(m.role for m in chain)]
    kept = [replace(s, start=None) for s in document.sentences[sentences.start : sentences.stop]]
    extra = {key: value for key, value in document.extra.items() if key != "text_clusters"}
    return Document(document.id, kept, clusters, extra=extra)


def training_pass(
    files: list[list[Document]], shares: list[float], max_words: int, rng: random.Random
) -> list[Document]:
    """Excerpts of about ``max_words`` or fewer, shuffled. A share of 1.5 gives a file 1.5 times."""
    excerpts: list[Document] = []
    for documents, share in zip(files, shares, strict=True):
        chosen = documents * int(share) + rng.sample(documents, round(share % 1 * len(documents)))
        for document in chosen:
            # Users' texts are often short, and then give the model little context.
            size = max_words // 8 + 1 if rng.random() < _SHORT_SHARE else max_words
            # Nor does plain text name its speakers.
            if rng.random() < _SPEAKERLESS_SHARE:
                sentences = [
                    replace(s, speaker=None) if s.speaker else s for s in document.sentences
                ]
                document = replace(document, sentences=sentences)
            excerpts += _cut(document, size, rng)
    rng.shuffle(excerpts)
    return excerpts


def _cut(document: Document, max_words: int, rng: random.Random) -> Iterator[Document]:
    ends = list(accumulate(len(sentence.text.split()) for sentence in document.sentences))
    if not ends or ends[-1] <= max_words:
        yield document
        return
    size = ends[-1] / (ends[-1] // max_words + 1)
    shift, last = rng.uniform(-0.3, 0.3), ends[-1] // max_words
    for _, run in groupby(
        range(len(ends)), lambda n: min(max(int(ends[n] / size + shift), 0), last)
    ):
        numbers = list(run)
        yield excerpt(document, range(numbers[0], numbers[-1] + 1))
