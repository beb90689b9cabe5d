"""The node pairs that are worth trying.

Triples are sorted into buckets by their label or role and their sentence, and only those of
one bucket are paired. A crowded bucket pairs each triple with a bounded number of others, so
the number of candidates grows in proportion to the graphs.
"""

from collections.abc import Hashable, Iterator

from .document_structure import Membership
from .search import Link, Pair, Problem
from .triples import Node, Triples

Ends = tuple[Node, ...]

_MAX_PARTNERS = 32
_MAX_BLOCK = 60


def pose_problem(
    gold: Triples, predicted: Triples, gold_in: Membership, predicted_in: Membership
) -> Problem:
    """The pairs and links that can match a triple, among nodes that share a sentence."""
    pairs: dict[Pair, None] = {}
    links: dict[Link, None] = {}
    gold_bits, predicted_bits = gold_in.bits, predicted_in.bits
    predicted_buckets = _buckets(predicted, predicted_in)
    for key, ours in _buckets(gold, gold_in).items():
        theirs = predicted_buckets.get(key)
        if theirs is None:
            continue
        if max(len(ours), len(theirs)) > _MAX_PARTNERS:
            _line_up(ours, gold, gold_in)
            _line_up(theirs, predicted, predicted_in)
        for our_ends, their_ends in _band(ours, theirs):
            source = our_ends[0], their_ends[0]
            if not gold_bits[source[0]] & predicted_bits[source[1]]:
                continue
            if len(our_ends) == 1:
                pairs[source] = None
            elif gold_bits[our_ends[1]] & predicted_bits[their_ends[1]]:
                target = our_ends[1], their_ends[1]
                pairs[source] = pairs[target] = links[source, key[0], target] = None
    gold_labels, predicted_labels = _own_triples(gold), _own_triples(predicted)
    gains = {pair: len(gold_labels[pair[0]] & predicted_labels[pair[1]]) for pair in sorted(pairs)}
    return Problem(gains, list(links))


def blocks(membership: Membership) -> Iterator[list[Node]]:
    """Groups of nodes that are best solved together: each sentence, then the shared nodes."""
    sentences: dict[int, list[Node]] = {}
    for node, nearest in enumerate(membership.nearest):
        for sentence in nearest:
            sentences.setdefault(sentence, []).append(node)
    shared = [node for node, nearest in enumerate(membership.nearest) if len(nearest) > 1]
    for nodes in (*sentences.values(), shared):
        for start in range(0, len(nodes), _MAX_BLOCK):
            yield nodes[start : start + _MAX_BLOCK]


def _own_triples(graph: Triples) -> list[set[tuple[str, str]]]:
    """Each node's labels and its edges to itself, since both depend on that node alone."""
    own = list(graph.labels)
    for source, role, target in graph.relations:
        if source == target:
            own[source] = own[source] | {("loop", role)}
    return own


def _buckets(graph: Triples, membership: Membership) -> dict[tuple[str, Hashable], list[Ends]]:
    """Each triple under its nearest sentences and, to be found from afar, under its concepts."""
    buckets: dict[tuple[str, Hashable], list[Ends]] = {}
    for node, labels in enumerate(_own_triples(graph)):
        for role, value in labels:
            for place in (*membership.nearest[node], None):
                buckets.setdefault((role, (value, place)), []).append((node,))
    for source, role, target in graph.relations:
        if source != target:
            concepts = role, graph.concepts[source], graph.concepts[target]
            mention = target if role == ":coref" else source
            for key in (*membership.nearest[mention], concepts):
                buckets.setdefault((role, key), []).append((source, target))
    return buckets


def _line_up(bucket: list[Ends], graph: Triples, membership: Membership) -> None:
    """Order a bucket so that like triples have like ranks in both graphs."""
    bucket.sort(
        key=lambda ends: [(membership.nearest[end][0], sorted(graph.labels[end])) for end in ends]
    )


def _band(ours: list[Ends], theirs: list[Ends]) -> Iterator[tuple[Ends, Ends]]:
    """Each triple of the longer list with those at about its rank in the shorter one."""
    longer, shorter = (ours, theirs) if len(ours) >= len(theirs) else (theirs, ours)
    last_start = max(len(shorter) - _MAX_PARTNERS, 0)
    for rank, ends in enumerate(longer):
        start = min(max(rank * len(shorter) // len(longer) - _MAX_PARTNERS // 2, 0), last_start)
        for other in shorter[start : start + _MAX_PARTNERS]:
            yield (ends, other) if longer is ours else (other, ends)
