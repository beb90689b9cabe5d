"""Splits a text that is too long for a model, and joins the graphs of its parts."""

import re
from collections.abc import Callable

import penman

from ...graph.penman_text import parse_node

# Places to split, the best kind first. The last one serves a text without spaces.
_BREAKS = [re.compile(pattern) for pattern in (r"[.!?;]\W? ", r"[:—] |-- ", ", ", " ", ".")]


def halves(text: str) -> list[str]:
    """Two parts, divided at the strongest punctuation in the middle half of the text."""
    middle, reach = len(text) // 2, len(text) // 4
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, reach, middle + reach)]:
            middle = min(ends, key=lambda end: abs(end - len(text) // 2))
            break
    return [text[:middle].strip(), text[middle:].strip()]


def fitting_parts(text: str, fits: Callable[[str], bool]) -> list[str]:
    """The text, halved until each part fits."""
    if len(text) < 2 or fits(text):
        return [text]
    return [part for half in halves(text) for part in fitting_parts(half, fits)]


def joined(graphs: list[str]) -> str:
    """One graph as it is, or several under a ``multi-sentence`` node, sharing no variable."""
    if len(graphs) == 1:
        return graphs[0]
    whole = penman.Tree(("top", [("/", "multi-sentence")]))
    for number, graph in enumerate(graphs, 1):
        part = penman.Tree(parse_node(graph))
        part.reset_variables(f"{{prefix}}{{i}}.{number}")
        whole.node[1].append((f":snt{number}", part.node))
    whole.reset_variables()
    return penman.format(whole, indent=6)
