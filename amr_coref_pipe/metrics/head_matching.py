"""Matching graph nodes to mentions in the text, by head token."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError
from ..graph.document import CharSpan, Document, Sentence
from ..graph.sentence_graph import Variable

_COORDINATORS = ("and", "or")


class TextMention(NamedTuple):
    """A phrase and its head token, in characters of one sentence's text."""

    sentence: int
    span: CharSpan
    head: CharSpan


def text_chains(document: Document) -> list[list[TextMention]]:
    """The chains of ``document.extra["text_clusters"]``."""

    def read(mention: object) -> TextMention:
        match mention:
            case {
                "sentence": int(sentence),
                "span": [int(start), int(end)],
                "head": [int(head_start), int(head_end)],
            } if (
                0 <= sentence < len(document.sentences)
                and 0 <= start <= head_start < head_end <= end
                and head_end <= len(document.sentences[sentence].text)
            ):
                return TextMention(sentence, (start, end), (head_start, head_end))
        raise InputError(
            f"document {document.id}: {mention} in text_clusters needs a sentence of the "
            "document, a span in its text and a head inside that span"
        )

    chains = document.extra.get("text_clusters")
    if not isinstance(chains, list | tuple) or not all(isinstance(c, list | tuple) for c in chains):
        raise InputError(f"document {document.id}: text_clusters must be a list of lists")
    return [[read(mention) for mention in chain] for chain in chains]


def match_heads(
    sentence: Sentence,
    mentions: Sequence[TextMention],
    variables: Collection[Variable] | None = None,
) -> dict[Variable, int]:
    """Pair nodes with the sentence's mentions, one to one: variable to position in ``mentions``.

    A node qualifies for a mention whose head lies inside the node's alignment. The candidates
    are ``variables``, or else all nodes but the ``name`` of a named one. Chains play no part,
    and nor does the order of ``mentions``. docs/scores.md gives the order of preference.
    """
    if not sentence.alignments or not mentions:
        return {}
    if variables is None:
        variables = sentence.graph.concepts.keys() - sentence.graph.name_nodes
    matches: dict[Variable, int] = {}
    taken: set[int] = set()
    for _, variable, position in sorted(_ranked_pairs(sentence, mentions, variables)):
        if variable not in matches and position not in taken:
            matches[variable] = position
            taken.add(position)
    return matches


def _ranked_pairs(
    sentence: Sentence, mentions: Sequence[TextMention], variables: Collection[Variable]
) -> Iterator[tuple[tuple[int, ...], Variable, int]]:
    graph, spans = sentence.graph, sentence.alignments or {}
    conjuncts: dict[Variable, list[CharSpan]] = {}
    for source, role, target in graph.edges:
        if graph.concepts[source] in _COORDINATORS and role.startswith(":op") and target in spans:
            conjuncts.setdefault(source, []).append(spans[target])
    for order, variable in enumerate(graph.concepts):
        if variable not in variables or variable not in spans:
            continue
        start, end = own = spans[variable]
        for position, (_, span, head) in enumerate(mentions):
            # Treebanks make a conjunct the head of a coordination, where AMR has the conjunction.
            coordinates = _inside(own, span) and any(
                _inside(head, conjunct) for conjunct in conjuncts.get(variable, ())
            )
            if coordinates or _inside(head, own):
                overlap = min(end, span[1]) - max(start, span[0])
                rank = (not coordinates, -overlap, span[1] - span[0], end - start, order)
                yield (*rank, *span, *head), variable, position


def _inside(inner: CharSpan, outer: CharSpan) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]
