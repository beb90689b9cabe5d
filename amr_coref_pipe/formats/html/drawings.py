"""A document graph as one drawing for each sentence.

A drawing holds the edges that its sentence states, between nodes of the document graph. So a
merged node is in the drawing of each sentence that mentions it.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ...graph import Document
from ...graph.draft import EdgeKind
from ...graph.merged_graph import MergedGraph, Origin
from ...graph.sentence_graph import Edge, Variable, unquote


class Arrow(NamedTuple):
    """An edge under its uninverted role. With ``upward``, its source hangs below its target."""

    source: Variable
    role: str
    target: Variable
    kind: EdgeKind
    upward: bool


@dataclass
class Drawing:
    """``boxes`` gives each node's lines of constants, such as ``polarity -``. The top is first."""

    boxes: dict[Variable, list[str]] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)


class Name(NamedTuple):
    """A ``name`` node that is shown as words in the box of its owner."""

    owner: Variable
    words: str


def plain_names(graph: MergedGraph) -> dict[Variable, Name]:
    """The ``name`` nodes that have one owner and nothing but words."""
    n_parents = Counter(target for _, _, target in graph.edges)
    owners = {
        target: source
        for source, role, target in graph.edges
        if role == ":name" and n_parents[target] == 1 and (node := graph.nodes.get(target))
        if node.concept == "name" and node.chain is None
    }
    words: dict[Variable, list[tuple[int, str]]] = {}
    for source, role, target in graph.edges:
        if role[:3] == ":op" and role[3:].isdecimal() and target not in graph.nodes:
            words.setdefault(source, []).append((int(role[3:]), unquote(target)))
        else:
            owners.pop(source, None)
    return {
        variable: Name(owner, " ".join(word for _, word in sorted(words[variable])))
        for variable, owner in owners.items()
        if variable in words
    }


def sentence_drawings(
    document: Document, graph: MergedGraph, names: dict[Variable, Name]
) -> list[Drawing]:
    """The drawing of each sentence, without the nodes in ``names``."""
    drawings = [Drawing() for _ in document.sentences]
    written = [set(sentence.graph.written_edges) for sentence in document.sentences]
    for (source, role, target), origins in graph.edges.items():
        if source in names or target in names:
            continue
        for origin in {origin.sentence: origin for origin in reversed(origins)}.values():
            drawing = drawings[origin.sentence]
            if origin.kind == "root":
                drawing.boxes = {target: []} | drawing.boxes
                continue
            lines = drawing.boxes.setdefault(source, [])
            if target not in graph.nodes:
                lines.append(f"{role[1:]} {unquote(target)}")
            elif target == source:
                lines.append(f"{role[1:]} ↺")
            else:
                drawing.boxes.setdefault(target, [])
                upward = _is_upward(role, origin, written[origin.sentence])
                drawing.arrows.append(Arrow(source, role[1:], target, origin.kind, upward))
    return drawings


def _is_upward(role: str, origin: Origin, written: set[Edge]) -> bool:
    kind, sentence, source, target = origin
    if kind == "sentence" and source and target:
        return Edge(source.variable, role, target.variable) not in written
    return source is None or source.sentence != sentence
