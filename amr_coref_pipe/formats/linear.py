"""A document graph as one line of bracketed tokens, for sequence-to-sequence models."""

from collections.abc import Iterator

from penman.types import Node

from ..graph import Document
from ..graph.builder import Representation, merged_graph


def format_linear(document: Document, representation: Representation = "docAMR") -> str:
    """The graph without variables: ``( want-01 :ARG0 ( <R0> boy ) :ARG1 ( go-02 :ARG0 <R0> ) )``.

    Only a node that is used again gets a pointer.
    """
    graph = merged_graph(document, representation)
    targets = (target for _, branches in graph.tree.nodes() for _, target in branches[1:])
    reused = {target for target in targets if isinstance(target, str) and target in graph.nodes}
    pointers: dict[str, str] = {}

    def pointer(variable: str) -> str:
        return pointers.setdefault(variable, f"<R{len(pointers)}>")

    def tokens(node: Node) -> Iterator[str]:
        variable, ((_, concept), *branches) = node
        yield f"( {pointer(variable)} {concept}" if variable in reused else f"( {concept}"
        for role, target in branches:
            yield role
            if isinstance(target, tuple):
                yield from tokens(target)
            else:
                yield pointer(target) if target in reused else target
        yield ")"

    return " ".join(tokens(graph.tree.node)) + "\n"
