"""Gold and predicted chains side by side."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, zip_longest

from ...graph import Mention
from .content import side_data
from .page import embed
from .sides import Member, Phrase, ShownChain, Side, Verdict, numbered

Partners = Mapping[Mention | Phrase, Mention | Phrase]
# The gold and the predicted sentences that stand beside each other.
Row = tuple[list[int], list[int]]


def format_comparison(
    gold: Side, predicted: Side, partners: Partners, *, singletons: bool = False, note: str = ""
) -> str:
    """Two sides of one document, to follow ``HTML_HEADER``. ``note`` stands by the title.

    ``partners`` leads from each predicted mention to the same mention of the gold side, if it has
    one. As in the scores, one-member chains are left out unless ``singletons`` is set, and so are
    implicit roles where the gold chains are phrases.
    """
    key = _scored(gold.chains, singletons, implicit=True)
    response = _scored(predicted.chains, singletons, implicit=gold.graph is not None)
    response = _paired(response, key, partners)
    reverse = {theirs: ours for ours, theirs in partners.items()}
    sides = (
        replace(gold, chains=_judged(key, response, reverse, "missed")),
        replace(predicted, chains=_judged(response, key, partners, "extra")),
    )
    content = {"sides": list(map(side_data, sides)), "rows": _rows(gold, predicted), "note": note}
    return embed(gold.document.id, content)


def _scored(chains: list[ShownChain], singletons: bool, *, implicit: bool) -> list[ShownChain]:
    kept = (
        replace(chain, members=[m for m in chain.members if implicit or not m.is_implicit])
        for chain in chains
    )
    return numbered(chain for chain in kept if len(chain.members) > (0 if singletons else 1))


def _partner_chains(chains: list[ShownChain], partners: Partners) -> dict[Mention | Phrase, int]:
    """For each mention of the other side, the number of the chain that holds its partner."""
    numbers = {member.source: chain.number for chain in chains for member in chain.members}
    return {other: numbers[own] for other, own in partners.items() if own in numbers}


def _paired(
    response: list[ShownChain], key: list[ShownChain], partners: Partners
) -> list[ShownChain]:
    """The predicted chains under the numbers of gold ones, the largest overlap first."""
    homes = _partner_chains(key, partners)
    overlaps = Counter(
        (chain.number, homes[member.source])
        for chain in response
        for member in chain.members
        if member.source in homes
    )
    numbers: dict[int, int] = {}
    free = {chain.number for chain in key}
    for (ours, theirs), _ in overlaps.most_common():
        if ours not in numbers and theirs in free:
            numbers[ours] = theirs
            free.remove(theirs)
    fresh = count(len(key) + 1)
    paired = (replace(c, number=numbers.get(c.number) or next(fresh)) for c in response)
    return sorted(paired, key=lambda chain: chain.number)


def _judged(
    chains: list[ShownChain], others: list[ShownChain], partners: Partners, absent: Verdict
) -> list[ShownChain]:
    homes = _partner_chains(others, partners)

    def judge(member: Member, number: int) -> Member:
        if (home := homes.get(member.source)) is None:
            return replace(member, verdict=absent)
        return member if home == number else replace(member, verdict="moved", partner=home)

    return [replace(c, members=[judge(member, c.number) for member in c.members]) for c in chains]


def _rows(gold: Side, predicted: Side) -> list[Row]:
    """Sentence by sentence or, where the splits differ, from each start that both sides have."""
    sides = gold.document.sentences, predicted.document.sentences
    starts = [[s.start for s in sentences if s.start is not None] for sentences in sides]
    placed = all(len(found) == len(side) for found, side in zip(starts, sides, strict=True))
    if gold.graph or not placed or [s.text for s in sides[0]] == [s.text for s in sides[1]]:
        indices = ([[index] for index in range(len(side))] for side in sides)
        return list(zip_longest(next(indices), next(indices), fillvalue=list[int]()))
    common = set(starts[0]) & set(starts[1])
    rows: list[Row] = []
    both = [(start, side, index) for side in (0, 1) for index, start in enumerate(starts[side])]
    for start, side, index in sorted(both):
        if not rows or (side == 0 and start in common):
            rows.append(([], []))
        rows[-1][side].append(index)
    return rows
