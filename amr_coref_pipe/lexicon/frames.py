"""Which numbered roles each PropBank frame has."""

from functools import cache
from importlib.resources import files

from ..graph.sentence_graph import SentenceGraph, Variable


@cache
def frame_roles() -> dict[str, tuple[str, ...]]:
    """Each frame's roles, as ``{"arrive-01": ("ARG1", "ARG2", "ARG3", "ARG4"), ...}``."""
    lines = (files(__package__) / "frames.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {frame: tuple(f"ARG{digit}" for digit in digits) for frame, digits in rows}


def open_roles(graph: SentenceGraph, variable: Variable) -> list[str]:
    """The roles of a node's frame that the graph leaves unfilled."""
    roles = frame_roles().get(graph.concepts[variable], ())
    return [role for role in roles if (variable, role) not in graph.filled_roles]
