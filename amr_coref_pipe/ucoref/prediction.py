"""A layer from mentions and links, and the baseline that needs no model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from . import cues
from .candidates import Candidate, find_candidates
from .decisions import choose_mentions
from .layer import Layer
from .passage import Passage, Unit
from .text import PassageText, readable_text


def build_layer(
    text: PassageText, mentions: Sequence[Candidate], chains: Iterable[Sequence[Unit]]
) -> Layer:
    """The ``max.imp`` layer of these mentions. One that is in no chain is a singleton."""
    homes = {unit: chain[0] for chain in chains for unit in chain}
    referents: dict[Unit, list[str]] = defaultdict(list)
    for mention in mentions:
        referents[homes.get(mention.unit, mention.unit)].append(mention.unit.id)
    return Layer(
        {mention.unit.id: text.indices(mention.unit) for mention in mentions},
        {mention.unit.id: _attributes(mention) for mention in mentions},
        {str(number): members for number, members in enumerate(referents.values())},
    )


def link_equal_heads(passage: Passage) -> Layer:
    """The baseline: mentions corefer when their minimum spans are the same, but for case."""
    text = readable_text(passage)
    mentions = choose_mentions(passage, find_candidates(passage))
    chains: dict[str, list[Unit]] = defaultdict(list)
    for mention in mentions:
        if head := cues.head_word(passage, mention.unit):
            chains[head].append(mention.unit)
    return build_layer(text, mentions, chains.values())


def _attributes(mention: Candidate) -> dict[str, Any]:
    unit = mention.unit
    head = {"is_own_head": True} if unit.head is unit else {"head": unit.head.id}
    return {"tag": mention.tag, **head, **({"implicit": True} if unit.implicit else {})}
