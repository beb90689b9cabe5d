"""Summarisers that use no graph, for summary_experiment.py."""

from functools import cache
from itertools import combinations
from math import log
from typing import Any

import networkx

from amr_coref_pipe.graph import Document
from amr_coref_pipe.summarize.references import source_text
from amr_coref_pipe.summarize.terms import terms

BART = "facebook/bart-large-cnn"


def first_words(document: Document, words: int) -> str:
    """The start of the text."""
    return _first(source_text(document), words)


def textrank(document: Document, words: int) -> str:
    """The most central sentences, by the word overlap of Mihalcea and Tarau (2004)."""
    sentences = [terms(sentence.text) for sentence in document.sentences]
    graph = networkx.empty_graph(len(sentences))
    for (one, first), (other, second) in combinations(enumerate(sentences), 2):
        if (shared := len({*first} & {*second})) and (size := log(len(first) * len(second))):
            graph.add_edge(one, other, weight=shared / size)
    ranks = networkx.pagerank(graph)
    best = sorted(ranks, key=ranks.__getitem__, reverse=True)
    return _first(" ".join(document.sentences[number].text for number in best), words)


def bart(document: Document, words: int) -> str:
    """BART with its published beam search, which stops once it has surely filled the budget."""
    tokenizer, model = load_bart()
    inputs = tokenizer(source_text(document), truncation=True, max_length=1024, return_tensors="pt")
    most = 2 * words
    least = min(model.generation_config.min_length, most - 1)
    pieces = model.generate(**inputs, min_length=least, max_length=most)
    return _first(tokenizer.decode(pieces[0], skip_special_tokens=True), words)


@cache
def load_bart() -> tuple[Any, Any]:
    """The tokenizer and the model."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    return AutoTokenizer.from_pretrained(BART), AutoModelForSeq2SeqLM.from_pretrained(BART)


def _first(text: str, words: int) -> str:
    return " ".join(text.split()[:words])
