"""Runs an encoder over documents of any length, several sentences at a time."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from ..encoder.bert import Encoder
from ..encoder.matrices import batch_words
from ..encoder.transfer import integers
from ..lexicon.words import Word, split_words
from .nodes import DocumentNodes

_SPEAKER_WORDS = 3


def encode_words(
    encoder: Encoder, documents: Sequence[DocumentNodes], *, n_pieces: int, n_context_words: int
) -> list[Tensor]:
    """Each document's word vectors. Shape: (words, width).

    A window holds up to ``n_pieces``, whole sentences where it can, after ``n_context_words`` of
    the text before. ``n_pieces=0`` encodes each sentence by itself.
    """
    vectors: list[Tensor] = [torch.zeros(0, encoder.shape.width, device=encoder.device)]
    batch: list[list[Word]] = []
    rows: list[int] = []
    size = 0
    for document in documents:
        for words, kept in _windows(encoder, document, n_pieces, n_context_words):
            batch.append(words)
            rows += [size + row for row in kept]
            size += len(words)
            if size >= batch_words(encoder.device):
                vectors.append(encoder(batch).index_select(0, integers(rows, encoder.device)))
                batch, rows, size = [], [], 0
    if batch:
        vectors.append(encoder(batch).index_select(0, integers(rows, encoder.device)))
    return list(torch.cat(vectors).split([len(document.words) for document in documents]))


def _windows(
    encoder: Encoder, document: DocumentNodes, n_pieces: int, n_context_words: int
) -> Iterator[tuple[list[Word], list[int]]]:
    """Each window's words, and which of them are new words of the document."""

    def cost(words: list[Word]) -> int:
        return sum(len(encoder.pieces.of(word)) for word in words)

    window: list[Word] = []
    kept: list[int] = []
    size, speaker = 0, None
    for sentence, words in zip(document.document.sentences, document.sentence_words, strict=True):
        # At the most pieces that a word may have, a part of 64 words still fits the encoder.
        whole = cost(words) <= 400
        for part in [words] if whole else [words[n : n + 64] for n in range(0, len(words), 64)]:
            if kept and size + cost(part) > n_pieces:
                yield window, kept
                window, kept = window[len(window) - min(n_context_words, len(window)) :], []
                while cost(window) > 80:
                    del window[0]
                size, speaker = cost(window), None
            if n_pieces and sentence.speaker and sentence.speaker != speaker:
                label = [*split_words(sentence.speaker)[:_SPEAKER_WORDS], *split_words(":")]
                window += label
                size += cost(label)
            speaker = sentence.speaker
            kept += range(len(window), len(window) + len(part))
            window += part
            size += cost(part)
    if kept:
        yield window, kept
