"""Ties words without a node of their own to the node of their sentence that they stand for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...encoder.bert import mean_rows
from ...encoder.transfer import integers
from ...graph import CharSpan, Mention, Sentence
from ...graph.repeats import scored_outcomes
from ..nodes import DocumentNodes
from ..resolver import marginal_loss

_WIDTH = 128


class _Question(NamedTuple):
    """``priors`` are the scores that the cues give to ``nodes``, over that of no node."""

    sentence: int
    span: CharSpan
    word: int
    nodes: list[int]
    priors: list[float]


class RepeatLinker(nn.Module):
    """Corrects the scores of ``graph.repeats`` from word vectors. Untrained, it changes nothing."""

    def __init__(self, word_width: int, node_width: int) -> None:
        super().__init__()
        self.ask, self.answer = (
            nn.Sequential(
                nn.LayerNorm(word_width), nn.Dropout(0.2), nn.Linear(word_width, 2 * _WIDTH)
            )
            for _ in range(2)
        )
        self.from_node = nn.Linear(node_width, 2 * _WIDTH)
        self.product = nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Parameter(torch.zeros(2, _WIDTH))
        self.doubt = nn.Parameter(torch.zeros(1))

    def loss(self, document: DocumentNodes, words: Tensor, states: Tensor) -> Tensor:
        """The loss on the sentences that have ``repeats``."""
        sentences = document.document.sentences
        asked = [q for q in _questions(document) if sentences[q.sentence].repeats is not None]
        if not asked:
            return self.doubt.sum() * 0
        right = [
            torch.tensor(
                [q.span in labels.get(document.nodes[n].mention.variable, ()) for n in q.nodes]
            )
            for q in asked
            for labels in [sentences[q.sentence].repeats or {}]
        ]
        scores = self._scores(document, asked, words, states)
        return marginal_loss(scores, pad_sequence(right, batch_first=True).to(scores.device)).sum()

    def linked(self, document: DocumentNodes, words: Tensor, states: Tensor) -> list[Sentence]:
        """The document's sentences. Those that have such words get their ``repeats``."""
        found: dict[int, dict[str, list[CharSpan]]] = {}
        if asked := list(_questions(document)):
            best, choices = self._scores(document, asked, words, states).max(1)
            for question, score, choice in zip(asked, best.tolist(), choices.tolist(), strict=True):
                own = found.setdefault(question.sentence, {})
                if score > 0:
                    variable = document.nodes[question.nodes[choice]].mention.variable
                    own.setdefault(variable, []).append(question.span)
        sentences = enumerate(document.document.sentences)
        return [replace(sentence, repeats=found.get(number)) for number, sentence in sentences]

    def _scores(
        self, document: DocumentNodes, asked: list[_Question], words: Tensor, states: Tensor
    ) -> Tensor:
        """Shape: (questions, the most nodes). No node at all scores 0."""
        size = max(len(question.nodes) for question in asked)
        nodes = integers([(q.nodes + [0] * size)[:size] for q in asked], words.device)
        priors = words.new_tensor([(q.priors + [-1e4] * size)[:size] for q in asked])
        heads = mean_rows(words, [node.words[-1:] for node in document.nodes])
        factor, term = self.ask(words[[q.word for q in asked]])[:, None].chunk(2, -1)
        other_factor, other_term = (self.answer(heads) + self.from_node(states))[nodes].chunk(2, -1)
        products = factor * other_factor
        hidden = torch.cat([(self.product(products) + term + other_term).relu(), products], dim=-1)
        learnt = hidden @ (8 * self.output.flatten())
        return priors * (1 - 4 * self.doubt).clamp(min=0.1) + learnt


def _questions(document: DocumentNodes) -> Iterator[_Question]:
    first = 0
    for number, words in enumerate(document.sentence_words):
        for (start, end), scores in scored_outcomes(document.document.sentences[number]):
            own = [
                first + n for n, word in enumerate(words) if word.start < end and start < word.end
            ]
            if own and scores:
                nodes = [document.index[Mention(number, variable)] for variable in scores]
                yield _Question(number, (start, end), own[-1], nodes, list(scores.values()))
        first += len(words)
