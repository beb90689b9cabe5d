"""One sentence's AMR as plain tables of nodes and edges."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from penman.models.amr import model as amr_model
from penman.types import Node

from ..errors import InputError
from .penman_text import parse_node

Variable = str

_ALIGNMENT_MARK = re.compile(r"~(?:[a-z]\.?)?\d+(?:,\d+)*$")
_VARIABLE_SHAPE = re.compile(r"[a-z]{1,2}|[a-z]+\d[\w.]*")


class Edge(NamedTuple):
    """An edge to a node or a constant. The role keeps its colon and a string its quotes."""

    source: Variable
    role: str
    target: str


@dataclass(frozen=True)
class SentenceGraph:
    """Nodes and edges in the order and direction in which they were written.

    ``branches`` holds ``written_edges`` and ``attributes`` together. ``definitions`` gives the
    edge under which each node but the top is written out, and ``depths`` counts 1 at the top.
    """

    top: Variable
    concepts: dict[Variable, str]
    written_edges: list[Edge]
    attributes: list[Edge]
    branches: list[Edge]
    definitions: dict[Variable, Edge]
    depths: dict[Variable, int]

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges between nodes, with roles such as ``:ARG0-of`` turned around."""
        return [turn_forward(edge) for edge in self.written_edges]

    @cached_property
    def name_nodes(self) -> set[Variable]:
        """The nodes that spell another node's name."""
        return {target for _, role, target in self.edges if role == ":name"}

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

    @cached_property
    def neighbours(self) -> dict[Variable, list[tuple[str, Variable]]]:
        """Each node's (role, other node) pairs. An edge that points at the node ends in ``-of``."""
        pairs: dict[Variable, list[tuple[str, Variable]]] = {name: [] for name in self.concepts}
        for source, role, target in self.edges:
            pairs[source].append((role, target))
            pairs[target].append((f"{role}-of", source))
        return pairs

    def children(self, variable: Variable) -> list[tuple[str, Variable]]:
        """The neighbours that are written out under a node."""
        return [
            (role, other)
            for role, other in self.neighbours[variable]
            if other in self.definitions and self.definitions[other].source == variable
        ]

    @cached_property
    def undefined_variables(self) -> list[str]:
        """The constants that are shaped like a variable, such as ``x`` or ``p2``."""
        return [value for _, _, value in self.attributes if _VARIABLE_SHAPE.fullmatch(value)]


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
    root = parse_node(amr)
    concepts: dict[Variable, str] = {}
    branches: dict[Edge, None] = {}
    definitions: dict[Variable, Edge] = {}
    depths: dict[Variable, int] = {}

    def visit(node: Node, depth: int) -> None:
        variable, children = node
        if variable is None or not children or children[0][0] != "/" or not children[0][1]:
            raise InputError("invalid PENMAN: a node has no concept")
        if variable in concepts:
            raise InputError(f"the variable {variable} is defined twice")
        concepts[variable] = without_alignment(children[0][1])
        depths[variable] = depth
        for role, target in children[1:]:
            if target is None:
                raise InputError(f"invalid PENMAN: {role} of {variable} has no value")
            edge = edge_of(variable, role, target)
            if edge.role in (":", ":instance", ":instance-of"):
                raise InputError(f"invalid PENMAN: {edge.role!r} of {variable} is not a role")
            branches[edge] = None
            if isinstance(target, tuple):
                definitions[edge.target] = edge
                visit(target, depth + 1)

    visit(root, 1)
    return SentenceGraph(
        top=root[0],
        concepts=concepts,
        written_edges=[edge for edge in branches if edge.target in concepts],
        attributes=[edge for edge in branches if edge.target not in concepts],
        branches=list(branches),
        definitions=definitions,
        depths=depths,
    )


def edge_of(variable: Variable, role: str, target: Node | str) -> Edge:
    """A branch of a penman tree as an edge, without alignment marks."""
    value = target[0] if isinstance(target, tuple) else without_alignment(target)
    return Edge(variable, without_alignment(role), value)
