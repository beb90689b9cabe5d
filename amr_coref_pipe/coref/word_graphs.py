"""Text coreference between head words (Dobrovolskii 2021), posed as a task for a resolver.

Each word becomes a node with no edges to other words, so the resolver sees the text alone.
"""

from dataclasses import replace

from ..graph import Document, Mention, Sentence
from ..lexicon.words import lemma, split_words
from ..metrics.head_matching import text_chains
from .labels import PROJECTED


def as_words(document: Document) -> Document:
    """The document with a node for each word, and no chains."""
    return Document(document.id, [_word_graph(sentence) for sentence in document.sentences])


def labelled_words(document: Document) -> Document:
    """``as_words``, with the chains of the heads in ``text_clusters``."""
    words = as_words(document)
    owners: dict[Mention, int] = {}
    for number, chain in enumerate(text_chains(document)):
        for sentence, _, (head, _) in chain if chain[1:] else ():
            for variable, (start, end) in (words.sentences[sentence].alignments or {}).items():
                if start <= head < end:
                    owners.setdefault(Mention(sentence, variable), number)
    chains: dict[int, list[Mention]] = {}
    for mention, number in owners.items():
        chains.setdefault(number, []).append(mention)
    clusters = [chain for chain in chains.values() if chain[1:]]
    return replace(words, clusters=clusters, extra={PROJECTED: True})


def _word_graph(sentence: Sentence) -> Sentence:
    words = [word for word in split_words(sentence.text) if word.text[0].isalnum()]
    nodes = "".join(
        f" :word (w{n} / {''.join(filter(str.isalnum, lemma(word.text))) or 'word'})"
        for n, word in enumerate(words)
    )
    spans = {f"w{n}": (word.start, word.end) for n, word in enumerate(words)}
    # No resolver takes this top for a mention.
    amr = f"(m / multi-sentence{nodes})"
    return Sentence(sentence.text, amr, sentence.speaker, {"m": (0, 0)} | spans)
