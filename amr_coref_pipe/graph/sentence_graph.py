"""One sentence's AMR as plain tables of nodes and edges."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import penman
from penman.models.amr import model as amr_model

from ..errors import InputError

Variable = str

_ALIGNMENT_MARK = re.compile(r"~(?:[a-z]\.?)?\d+(?:,\d+)*$")


class Edge(NamedTuple):
    """An edge to a node or a constant. The role keeps its colon and a string its quotes."""

    source: Variable
    role: str
    target: str


@dataclass(frozen=True)
class SentenceGraph:
    """Nodes and edges in the order and direction in which they were written."""

    top: Variable
    concepts: dict[Variable, str]
    written_edges: list[Edge]
    attributes: list[Edge]

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges between nodes, with roles such as ``:ARG0-of`` turned around."""
        return [turn_forward(edge) for edge in self.written_edges]

    @cached_property
    def names(self) -> dict[Variable, str]:
        """The name of each named node, such as ``New York`` for the ``city``."""
        words: dict[Variable, list[tuple[int, str]]] = {}
        for source, role, value in self.attributes:
            if role.startswith(":op") and role[3:].isdecimal():
                words.setdefault(source, []).append((int(role[3:]), unquote(value)))
        return {
            source: " ".join(word for _, word in sorted(words[target]))
            for source, role, target in reversed(self.edges)
            if role == ":name" and target in words
        }

    @cached_property
    def filled_roles(self) -> set[tuple[Variable, str]]:
        """Each (variable, role) that has a value, the role without its colon."""
        return {(source, role[1:]) for source, role, _ in self.edges + self.attributes}


def turn_forward(edge: Edge) -> Edge:
    """The same relation, under its uninverted role."""
    if edge.role.endswith("-of") and amr_model.is_role_inverted(edge.role):
        return Edge(edge.target, edge.role[:-3], edge.source)
    return edge


def quote(text: str) -> str:
    """A string constant. Unlike penman's, it leaves non-ASCII letters readable."""
    escaped = " ".join(text.splitlines()).replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def unquote(constant: str) -> str:
    """The text of a constant."""
    if len(constant) > 1 and constant[0] == constant[-1] == '"':
        return re.sub(r'\\(["\\])', r"\1", constant[1:-1])
    return constant


def without_alignment(symbol: str) -> str:
    """A concept, role or constant less a mark such as ``~e.3``."""
    return _ALIGNMENT_MARK.sub("", symbol) if "~" in symbol else symbol


# The bound keeps a stream's memory constant, yet holds all graphs of a very long document.
@lru_cache(maxsize=8192)
def read_graph(amr: str) -> SentenceGraph:
    """Read one graph in PENMAN. Alignment marks and repeated edges are dropped."""
    try:
        tree = penman.parse(amr)
    except penman.DecodeError as error:
        raise InputError(f"invalid PENMAN: {error.message}") from error
    concepts: dict[Variable, str] = {}
    branches: dict[Edge, None] = {}

    def visit(node: penman.types.Node) -> None:
        variable, children = node
        if variable is None or not children or children[0][0] != "/" or not children[0][1]:
            raise InputError("invalid PENMAN: a node has no concept")
        if variable in concepts:
            raise InputError(f"the variable {variable} is defined twice")
        concepts[variable] = without_alignment(children[0][1])
        for role, target in children[1:]:
            if target is None:
                raise InputError(f"invalid PENMAN: {role} of {variable} has no value")
            value = target[0] if isinstance(target, tuple) else without_alignment(target)
            branches[Edge(variable, without_alignment(role), value)] = None
            if isinstance(target, tuple):
                visit(target)

    visit(tree.node)
    return SentenceGraph(
        top=tree.node[0],
        concepts=concepts,
        written_edges=[edge for edge in branches if edge.target in concepts],
        attributes=[edge for edge in branches if edge.target not in concepts],
    )
