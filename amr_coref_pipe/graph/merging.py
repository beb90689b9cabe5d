"""Merging two nodes, and with them the children that say the same thing.

Two children merge when they have the same role and concept, and all that is written under one is
also written under the other. So ``buy-01`` with a car and ``buy-01`` with a house stay two events.
"""

from collections import deque
from collections.abc import Hashable

from .draft import DraftNode
from .sentence_graph import unquote

Facts = frozenset[Hashable]
# Children that could be one thing, each under the facts written below it.
Siblings = dict[Facts, DraftNode]

# A child with one more of these is another thing, not the same thing in more detail.
_DEFINING_ROLES = (":op", ":polarity", ":quant", ":mode")


class Merger:
    """Merges nodes. ``retyped`` lists the merged nodes whose concept the survivor lacked."""

    def __init__(self) -> None:
        self.retyped: list[DraftNode] = []
        self._children: dict[DraftNode, dict[Hashable, Siblings]] = {}
        self._shapes: dict[Hashable, int] = {}
        self._shape_of: dict[DraftNode, int] = {}

    def merge(self, kept: DraftNode, merged: DraftNode) -> None:
        """Make the first node stand for the second."""
        pairs = deque([(kept, merged)])
        while pairs:
            kept, merged = (node.survivor for node in pairs.popleft())
            if kept is not merged:
                if merged.concept != kept.concept:
                    self.retyped.append(merged)
                merged.merged_into = kept
                pairs.extend(self._adopt_children(kept, merged))

    def _adopt_children(
        self, kept: DraftNode, merged: DraftNode
    ) -> list[tuple[DraftNode, DraftNode]]:
        """Hand the children over, and give the pairs among them that must merge."""
        groups, pairs = self._children_of(kept), []
        for key, arrivals in self._children_of(merged).items():
            siblings, unmatched = groups.setdefault(key, {}), {}
            for facts, child in arrivals.items():
                if (twin := _find_twin(siblings, facts)) is None:
                    unmatched[facts] = child
                else:
                    pairs.append((twin, child))
            siblings.update(unmatched)
        del self._children[merged]
        return pairs

    def _children_of(self, node: DraftNode) -> dict[Hashable, Siblings]:
        if node not in self._children:
            groups = self._children[node] = {}
            for _, role, child, kind, defines in node.branches:
                if kind == "sentence" and defines and isinstance(child, DraftNode):
                    # Members of a chain are one thing already, and are nothing else.
                    fixed, facts = (child.chain, frozenset()) if child.chain else self._facts(child)
                    groups.setdefault((role, child.concept, fixed), {}).setdefault(facts, child)
        return self._children[node]

    def _facts(self, node: DraftNode) -> tuple[Facts, Facts]:
        """What is written under a node: the facts that define it, and those that add detail."""
        fixed: set[Hashable] = set()
        details: set[Hashable] = set()
        for _, role, target, _, defines in node.branches:
            if isinstance(target, str):
                fixed.add((role, unquote(target)))
            else:
                value = target.chain or (self._shape(target) if defines else target)
                (fixed if role.startswith(_DEFINING_ROLES) else details).add((role, value))
        return frozenset(fixed), frozenset(details)

    def _shape(self, node: DraftNode) -> int:
        """A number that equal subtrees share."""
        if node not in self._shape_of:
            shape = node.concept, self._facts(node)
            self._shape_of[node] = self._shapes.setdefault(shape, len(self._shapes))
        return self._shape_of[node]


def _find_twin(siblings: Siblings, facts: Facts) -> DraftNode | None:
    """The sibling with these facts, or the latest one if either holds all facts of the other.

    Looking no further back keeps a chain of thousands linear.
    """
    if facts in siblings or not siblings:
        return siblings.get(facts)
    known, latest = next(reversed(siblings.items()))
    if known < facts:
        siblings[facts] = latest
        return latest
    return latest if facts < known else None
