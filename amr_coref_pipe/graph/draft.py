"""A document graph while it is being built.

Merging rewrites no edge. It only records which node now stands for another, so its cost does not
grow with the length of a chain, and every edge still knows where it was written.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .document import Mention

EdgeKind = Literal["root", "sentence", "implicit", "coref", "type", "bridging"]


@dataclass(eq=False, slots=True)
class DraftNode:
    """``mention`` is the sentence node that it began as, and ``depth`` is that node's depth."""

    variable: str
    concept: str
    mention: Mention | None = None
    depth: int = 0
    chain: str | None = None
    branches: list["Branch"] = field(default_factory=list)
    merged_into: "DraftNode | None" = None

    @property
    def survivor(self) -> "DraftNode":
        """The node that stands for this one."""
        last = self
        while last.merged_into:
            last = last.merged_into
        if self.merged_into:
            self.merged_into = last
        return last


class Branch(NamedTuple):
    """An edge as written. With ``defines``, the target may be written out in full here."""

    source: DraftNode
    role: str
    target: DraftNode | str
    kind: EdgeKind
    defines: bool


class Draft:
    """Nodes and branches in the order of their making. The first node is the root."""

    def __init__(self) -> None:
        self.root = DraftNode("d", "document")
        self.nodes = [self.root]
        self.branches: list[Branch] = []

    def add_node(
        self, variable: str, concept: str, mention: Mention | None = None, depth: int = 0
    ) -> DraftNode:
        """A new node."""
        self.nodes.append(DraftNode(variable, concept, mention, depth))
        return self.nodes[-1]

    def connect(
        self, source: DraftNode, role: str, target: DraftNode | str, kind: EdgeKind, defines: bool
    ) -> None:
        """Add an edge to a node or a constant."""
        self.branches.append(Branch(source, role, target, kind, defines))
        source.branches.append(self.branches[-1])
