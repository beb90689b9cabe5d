"""Projects chains of text spans onto the nodes of parsed graphs."""

from dataclasses import replace

from ..coref.labels import PROJECTED, UNLABELLED
from ..graph import Chain, CharSpan, Document, Mention, Sentence
from ..graph.concepts import PRONOUNS
from ..graph.repeat_cues import loose_words
from ..graph.sentence_graph import Variable
from ..lexicon.stems import is_frame
from ..metrics.head_matching import TextMention, match_heads, text_chains

Matched = list[tuple[int, TextMention, Variable | None]]


def project(document: Document, *, all_entities: bool) -> Document:
    """A parsed document with ``clusters`` from its ``text_clusters``.

    Nodes about which the text's labels say nothing are marked as unlabelled. Those are the
    events and, unless ``all_entities`` were labelled, every node that matches no mention.
    """
    clusters: dict[int, Chain] = {}
    sentences = []
    for index, (sentence, found) in enumerate(
        zip(document.sentences, matched_mentions(document), strict=True)
    ):
        matches = {variable: chain for chain, _, variable in found if variable}
        for variable, chain in matches.items():
            clusters.setdefault(chain, []).append(Mention(index, variable))
        unlabelled = [
            variable
            for variable, concept in sentence.graph.concepts.items()
            if variable not in matches
            and (is_frame(concept) or concept in PRONOUNS or not all_entities)
        ]
        repeats = labelled_repeats(sentence, found) if all_entities else None
        extra = sentence.extra | {UNLABELLED: unlabelled}
        sentences.append(replace(sentence, extra=extra, repeats=repeats))
    extra = {key: value for key, value in document.extra.items() if key != "text_clusters"}
    kept = [chain for chain in clusters.values() if len(chain) > 1]
    return replace(document, sentences=sentences, clusters=kept, extra=extra | {PROJECTED: True})


def labelled_repeats(sentence: Sentence, found: Matched) -> dict[Variable, list[CharSpan]]:
    """The loose words that are in each node's chain. One may be listed under several nodes."""
    repeats: dict[Variable, list[CharSpan]] = {}
    for start, end in loose_words(sentence):
        own = {chain for chain, mention, _ in found if start <= mention.head[0] < end}
        for node in (node for chain, _, node in found if node and chain in own):
            repeats.setdefault(node, []).append((start, end))
    return repeats


def matched_mentions(document: Document) -> list[Matched]:
    """Each sentence's text mentions, with the number of the chain and the node, if one matches."""
    by_sentence: list[list[tuple[int, TextMention]]] = [[] for _ in document.sentences]
    for number, chain in enumerate(text_chains(document)):
        for mention in chain:
            by_sentence[mention.sentence].append((number, mention))
    result = []
    for sentence, found in zip(document.sentences, by_sentence, strict=True):
        matches = match_heads(sentence, [mention for _, mention in found], _referring(sentence))
        nodes = {position: variable for variable, position in matches.items()}
        result.append([(*pair, nodes.get(position)) for position, pair in enumerate(found)])
    return result


def _referring(sentence: Sentence) -> set[Variable]:
    """Of the nodes on one word, the one that refers: the `person`, and not its `teach-01`."""
    graph, spans = sentence.graph, sentence.alignments or {}
    parts = {
        target
        for source, role, target in graph.written_edges
        if role == ":name"
        or (spans.get(source) == spans.get(target) and graph.concepts[target] not in PRONOUNS)
    }
    return (graph.concepts.keys() - parts | graph.names.keys()) - graph.name_nodes
