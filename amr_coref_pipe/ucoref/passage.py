"""A passage with UCCA's foundational layer (Abend and Rappoport 2013)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

# What the released pilot has in place of every word.
HIDDEN = "<HIDDEN>"


class Terminal(NamedTuple):
    """A word or a punctuation mark."""

    id: str
    text: str
    paragraph: str
    is_punctuation: bool


class Edge(NamedTuple):
    """An edge between units. The first category is the one that the XML gives as its type."""

    parent: "Unit"
    child: "Unit"
    categories: tuple[str, ...]
    remote: bool


@dataclass(eq=False)
class Unit:
    """A node of the foundational layer. ``own_words`` are positions among the terminals."""

    id: str
    implicit: bool = False
    own_words: list[int] = field(default_factory=list, repr=False)
    outgoing: list[Edge] = field(default_factory=list, repr=False)
    incoming: list[Edge] = field(default_factory=list, repr=False)

    @cached_property
    def parent(self) -> "Unit | None":
        """The parent by the primary edge."""
        return next((edge.parent for edge in self.incoming if not edge.remote), None)

    @cached_property
    def categories(self) -> frozenset[str]:
        """What the unit is to its primary parent."""
        edges = (edge for edge in self.incoming if edge.parent is self.parent)
        return frozenset(category for edge in edges for category in edge.categories)

    def children(self, categories: str | None = None, *, remote: bool = False) -> list["Unit"]:
        """The children that have one of the one-letter ``categories``; remote ones on request."""
        return [
            edge.child
            for edge in self.outgoing
            if (remote or not edge.remote)
            and (categories is None or not set(categories).isdisjoint(edge.categories))
        ]

    def ancestors(self) -> Iterator["Unit"]:
        """The primary parent, its parent, and so on."""
        unit = self.parent
        while unit is not None:
            yield unit
            unit = unit.parent

    @cached_property
    def words(self) -> list[int]:
        """The maximum span: the positions of all words below, without remote children."""
        return sorted(self.own_words + [word for child in self.children() for word in child.words])

    @cached_property
    def is_scene(self) -> bool:
        """Whether the unit has a Process or a State, if only a remote or implicit one."""
        return bool(self.children("PS", remote=True))

    @cached_property
    def head_child(self) -> "Unit | None":
        """The one main relation or the one Center, unless that is remote or implicit."""
        heads = self.children("PS" if self.is_scene else "C", remote=True)
        if len(set(heads)) == 1 and heads[0].parent is self and not heads[0].implicit:
            return heads[0]
        return None

    @property
    def head_path(self) -> list["Unit"]:
        """This unit and each head below it. The last one is the minimum span."""
        path = [self]
        while child := path[-1].head_child:
            path.append(child)
        return path

    @property
    def head(self) -> "Unit":
        """The unit whose words are the minimum span."""
        return self.head_path[-1]


@dataclass(eq=False)
class Passage:
    """Terminals in order, and units by id with parents before their children.

    ``xml`` is the tree that was read, with whatever else the file holds. Treat all as read-only.
    """

    id: str
    terminals: list[Terminal]
    units: dict[str, Unit]
    xml: Element = field(repr=False)

    @cached_property
    def has_words(self) -> bool:
        """False if any word is hidden, as in the released pilot."""
        return all(t.is_punctuation or t.text != HIDDEN for t in self.terminals)

    def text(self, unit: Unit) -> str:
        """The unit's words, joined by spaces."""
        return " ".join(self.terminals[position].text for position in unit.words)
