"""The counts that are particular to AMR coreference: implicit roles and the lenient count."""

from ..graph.document import Chain, Mention
from .coreference import ChainScores, chain_numbers, count_overlaps, partition, score_chains
from .mention_matching import explicit_chains
from .score import Score

_LENIENT_ROLES = (None, "ARG0", "ARG1", "ARG2")


def score_implicit_roles(gold: list[Chain], predicted: list[Chain], *, singletons: bool) -> Score:
    """An implicit role is right if its predicate, its role number and its referent are.

    The referent is right if the two chains share an explicit mention. If the gold chain has
    none, they must share another implicit role, or both hold this role alone.
    """
    key, response = (partition(side, singletons=singletons) for side in (gold, predicted))
    explicit_key = explicit_chains(key)
    shared, shared_explicit = count_overlaps(key, response), count_overlaps(explicit_key, response)

    def same_referent(row: int, column: int) -> bool:
        if explicit_key[row]:
            return shared_explicit[row, column] > 0
        return shared[row, column] > 1 or len(key[row]) == len(response[column]) == 1

    rows, columns = (
        {mention: number for mention, number in chain_numbers(side).items() if mention.role}
        for side in (key, response)
    )
    matched = sum(same_referent(rows[role], columns[role]) for role in rows.keys() & columns.keys())
    return Score.of_counts(matched, gold=len(rows), predicted=len(columns))


def score_leniently(gold: list[Chain], predicted: list[Chain], *, singletons: bool) -> ChainScores:
    """Count as the released code of Fu et al. (2021) does: missed mentions leave the key."""
    key, response = _on_nodes(gold), _on_nodes(predicted)
    found = {node for chain in response for node in chain}
    key, response = (partition(side, singletons=singletons) for side in (key, response))
    key = [[node for node in chain if node in found] for chain in key]
    return score_chains(key, response, singletons=True)


def _on_nodes(chains: list[Chain]) -> list[Chain]:
    """An implicit role up to ARG2 becomes its predicate's node, and a higher one is dropped."""
    return [
        [Mention(m.sentence, m.variable) for m in chain if m.role in _LENIENT_ROLES]
        for chain in chains
    ]
