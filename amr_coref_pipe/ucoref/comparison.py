"""Table 3 of the paper: how well UCoref recovers the mentions and referents of another scheme."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence, Set

from ..errors import InputError
from ..metrics.score import Score
from .layer import Layer, with_minimum_spans, without_implicit
from .native import NativeDocument
from .passage import Passage


def dice(shared: int, first_size: int, second_size: int) -> float:
    """The Dice coefficient of two sets: 1 if they are equal, and 0 if they share nothing."""
    return 2 * shared / (first_size + second_size)


def align(
    ours: Sequence[Set[Hashable]], theirs: Sequence[Set[Hashable]], threshold: float
) -> dict[int, int]:
    """Pair overlapping sets one to one, best Dice score first, until it falls below the threshold.

    The result maps positions in ``ours`` to positions in ``theirs``. Ties go to the earlier sets.
    """
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for column, members in enumerate(theirs):
        for member in members:
            holders[member].append(column)
    scored = [
        (-dice(shared, len(members), len(theirs[column])), row, column)
        for row, members in enumerate(ours)
        for column, shared in Counter(c for member in members for c in holders[member]).items()
    ]
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for score, row, column in sorted(scored):
        if -score >= threshold and row not in pairs and column not in taken:
            pairs[row] = column
            taken.add(column)
    return pairs


def compare(
    passage: Passage,
    layer: Layer,
    native: NativeDocument,
    *,
    threshold: float = 0.0,
    minimum_spans: bool = False,
) -> dict[str, Score]:
    """The rows of Table 3, with UCoref as the prediction. ``native`` is the passage's ``excerpt``.

    Implicit units are left out. A remote child counts once, under its primary parent.
    """
    if not 0 <= threshold <= 1:
        raise InputError(f"the Dice threshold must be from 0 to 1, not {threshold}")
    layer = without_implicit(passage, layer)
    if minimum_spans:
        layer = with_minimum_spans(passage, layer)
    ids = list(layer.mentions)
    ours = [frozenset(layer.mentions[mention]) for mention in ids]
    spans = sorted({mention[:2] for referent in native.referents for mention in referent})
    theirs = [frozenset(range(*span)) for span in spans]
    their_referents = [frozenset(m[:2] for m in referent) for referent in native.referents]
    thresholds = {"exact": 1.0, "fuzzy": threshold}
    mention_rows, referent_rows = {}, {}
    for mention_match, mention_threshold in thresholds.items():
        pairs = align(ours, theirs, mention_threshold)
        mention_rows[f"mentions, {mention_match}"] = _score(pairs, ours, theirs)
        partners = {ids[row]: spans[column] for row, column in pairs.items()}
        referents = [frozenset(partners.get(m, m) for m in ms) for ms in layer.referents.values()]
        for match, referent_threshold in thresholds.items():
            matched = align(referents, their_referents, referent_threshold)
            name = f"referents, {match}, on {mention_match} mentions"
            referent_rows[name] = _score(matched, referents, their_referents)
    return mention_rows | referent_rows


def total_scores(passages: Sequence[dict[str, Score]]) -> dict[str, Score]:
    """Each row over several passages, whose counts are summed before any division."""
    return {row: sum((scores[row] for scores in passages), Score()) for row in passages[0]}


def _score(pairs: dict[int, int], ours: Sequence[object], theirs: Sequence[object]) -> Score:
    return Score.of_counts(len(pairs), gold=len(theirs), predicted=len(ours))
