"""The node pairs that are worth trying.

Triples are sorted into buckets, and only those of one bucket are paired. Where it is affordable
there is one bucket for each label or role, so that nothing is missed. Larger graphs divide the
buckets by sentence and pair each triple with a bounded number of others, which keeps the number
of candidates in proportion to the graphs.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, product

from .document_structure import Membership
from .search import Pair, Problem
from .triples import Label, Node, Triples

Ends = tuple[Node, ...]
Buckets = dict[tuple[str, Hashable], list[Ends]]
# A role, with the nodes of a gold and a predicted triple that have it.
Candidate = tuple[str, Ends, Ends]

_MAX_TRIPLES_IN_FULL = 4000
_MAX_CANDIDATES_IN_FULL = 20_000
_MAX_PARTNERS = 32
_MAX_BLOCK = 60


def pose_problem(
    gold: Triples, predicted: Triples, gold_in: Membership, predicted_in: Membership
) -> Problem:
    """The pairs and links that can match a triple, among nodes that share a sentence."""
    gold_bits, predicted_bits = gold_in.bits, predicted_in.bits

    def allowed(candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        return (
            (role, ours, theirs)
            for role, ours, theirs in candidates
            if gold_bits[ours[0]] & predicted_bits[theirs[0]]
            and gold_bits[ours[-1]] & predicted_bits[theirs[-1]]
        )

    if max(len(gold), len(predicted)) <= _MAX_TRIPLES_IN_FULL:
        everything = list(islice(allowed(_all(gold, predicted)), _MAX_CANDIDATES_IN_FULL + 1))
        if len(everything) <= _MAX_CANDIDATES_IN_FULL:
            return _problem(gold, predicted, everything)
    return _problem(gold, predicted, allowed(_nearby(gold, predicted, gold_in, predicted_in)))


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


def _problem(gold: Triples, predicted: Triples, candidates: Iterable[Candidate]) -> Problem:
    pairs: set[Pair] = set()
    links = []
    for role, ours, theirs in dict.fromkeys(candidates):
        source, target = (ours[0], theirs[0]), (ours[-1], theirs[-1])
        pairs.update((source, target))
        if len(ours) == 2:
            links.append((source, role, target))
    our_labels, their_labels = _own_triples(gold), _own_triples(predicted)
    gains = {pair: len(our_labels[pair[0]] & their_labels[pair[1]]) for pair in sorted(pairs)}
    return Problem(gains, links)


def _all(gold: Triples, predicted: Triples) -> Iterator[Candidate]:
    their_buckets = _buckets(predicted, None)
    for key, bucket in _buckets(gold, None).items():
        for ours, theirs in product(bucket, their_buckets.get(key, ())):
            yield key[0], ours, theirs


def _nearby(
    gold: Triples, predicted: Triples, gold_in: Membership, predicted_in: Membership
) -> Iterator[Candidate]:
    their_buckets = _buckets(predicted, predicted_in)
    for key, bucket in _buckets(gold, gold_in).items():
        if key in their_buckets:
            lines = (
                _line_up(bucket, gold, gold_in),
                _line_up(their_buckets[key], predicted, predicted_in),
            )
            for ours, theirs in _band(*lines):
                yield key[0], ours, theirs


def _own_triples(graph: Triples) -> list[set[Label]]:
    """Each node's labels and its edges to itself, since both depend on that node alone."""
    own = list(graph.labels)
    for source, role, target in graph.relations:
        if source == target:
            own[source] = own[source] | {("loop", role)}
    return own


def _buckets(graph: Triples, membership: Membership | None) -> Buckets:
    """The triples by label or role.

    With ``membership``, each is filed under its nearest sentences and, so that it can be found
    from afar, under its concepts.
    """

    def places(node: Node, concepts: Hashable) -> Iterable[Hashable]:
        return (*membership.nearest[node], concepts) if membership else (None,)

    buckets: Buckets = {}
    for node, labels in enumerate(_own_triples(graph)):
        for role, value in labels:
            for place in places(node, None):
                buckets.setdefault((role, (value, place)), []).append((node,))
    for source, role, target in graph.relations:
        if source != target:
            mention = target if role == ":coref" else source
            for place in places(mention, (role, graph.concepts[source], graph.concepts[target])):
                buckets.setdefault((role, place), []).append((source, target))
    return buckets


def _line_up(bucket: list[Ends], graph: Triples, membership: Membership) -> list[Ends]:
    """The bucket in an order that gives like triples like ranks in both graphs."""
    return sorted(
        bucket,
        key=lambda ends: [(membership.nearest[end][0], sorted(graph.labels[end])) for end in ends],
    )


def _band(ours: list[Ends], theirs: list[Ends]) -> Iterator[tuple[Ends, Ends]]:
    """Each triple of the longer list with those at about its rank in the shorter one."""
    longer, shorter = (ours, theirs) if len(ours) >= len(theirs) else (theirs, ours)
    last_start = max(len(shorter) - _MAX_PARTNERS, 0)
    for rank, ends in enumerate(longer):
        start = min(max(rank * len(shorter) // len(longer) - _MAX_PARTNERS // 2, 0), last_start)
        for other in shorter[start : start + _MAX_PARTNERS]:
            yield (ends, other) if longer is ours else (other, ends)
