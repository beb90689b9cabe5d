"""Choosing where each node of a document graph is written out."""

from heapq import heappop, heappush

from .draft import Branch, DraftNode

# How much deeper than in its shallowest sentence a merged node may be written. Without a bound,
# merged nodes could hang one below another through the whole document.
_EXTRA_DEPTH = 20


def defining_branches(root: DraftNode, branches: list[Branch]) -> set[int]:
    """The index of the branch under which each surviving node is written out.

    A sentence's top goes under the root. Any other node stays under its parent, and a merged node
    goes to the first sentence that mentions it.
    """
    offers: dict[DraftNode, list[tuple[int, int, DraftNode]]] = {}
    least_depth: dict[DraftNode, int] = {}
    for index, (source, _, target, _, defines) in enumerate(branches):
        if defines and isinstance(target, DraftNode):
            child, depth = target.survivor, source.depth + 1
            sentence = source.mention.sentence if source.mention else -1
            offers.setdefault(source.survivor, []).append((sentence, index, child))
            least_depth[child] = min(depth, least_depth.get(child, depth))
    depths, chosen = {root: 0}, set()
    waiting = offers.get(root, [])
    while waiting:
        _, index, child = heappop(waiting)
        depth = depths[branches[index].source.survivor] + 1
        # The shallowest mention always passes this test, so every node finds a place.
        if child not in depths and depth <= least_depth[child] + _EXTRA_DEPTH:
            depths[child] = depth
            chosen.add(index)
            for offer in offers.get(child, []):
                heappush(waiting, offer)
    return chosen
