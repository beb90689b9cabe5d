"""Projects chains of text spans onto the nodes of parsed graphs."""

from dataclasses import replace

from ..coref.resolver import PROJECTED, UNLABELLED
from ..graph import Chain, Document, Mention, Sentence
from ..graph.sentence_graph import Variable
from ..lexicon.stems import is_frame
from ..lexicon.words import PRONOUNS
from ..metrics.head_matching import TextMention, match_heads, text_chains


def project(document: Document, *, all_entities: bool) -> Document:
    """A parsed document with ``clusters`` from its ``text_clusters``.

    Nodes about which the text's labels say nothing are marked as unlabelled. Those are the
    events and, unless ``all_entities`` were labelled, every node that matches no mention.
    """
    chains = text_chains(document)
    by_sentence: list[list[tuple[int, TextMention]]] = [[] for _ in document.sentences]
    for number, chain in enumerate(chains):
        for mention in chain:
            by_sentence[mention.sentence].append((number, mention))
    clusters: list[Chain] = [[] for _ in chains]
    sentences = []
    for index, (sentence, found) in enumerate(zip(document.sentences, by_sentence, strict=True)):
        matches = match_heads(sentence, [mention for _, mention in found], _referring(sentence))
        for variable, position in matches.items():
            clusters[found[position][0]].append(Mention(index, variable))
        unlabelled = [
            variable
            for variable, concept in sentence.graph.concepts.items()
            if variable not in matches
            and (is_frame(concept) or concept in PRONOUNS or not all_entities)
        ]
        sentences.append(replace(sentence, extra=sentence.extra | {UNLABELLED: unlabelled}))
    extra = {key: value for key, value in document.extra.items() if key != "text_clusters"}
    kept = [chain for chain in clusters if len(chain) > 1]
    return replace(document, sentences=sentences, clusters=kept, extra=extra | {PROJECTED: True})


def _referring(sentence: Sentence) -> set[Variable]:
    """Of the nodes on one word, the one that refers: the `person`, and not its `teach-01`."""
    graph, spans = sentence.graph, sentence.alignments or {}
    parts = {
        target
        for source, role, target in graph.written_edges
        if role == ":name"
        or (spans.get(source) == spans.get(target) and graph.concepts[target] not in PRONOUNS)
    }
    names = {target for _, role, target in graph.edges if role == ":name"}
    return (graph.concepts.keys() - parts | graph.names.keys()) - names
