"""Summarises a document by any of the methods."""

from collections import Counter
from numbers import Integral
from pathlib import Path

from ..bundled import bundled_folder
from ..errors import InputError
from ..graph import Document
from .generation import load_generator, regenerated
from .outline import CORE, NOISE, Choice, Outline, outline_of
from .scorers import load_scorers
from .selection import Items, choose, ranked_lines
from .sentences import sentence_items, term_items
from .subgraph import subgraph_items
from .summary import Summary
from .terms import terms
from .tokens import cut_to
from .wording import excerpts_of, running_text

METHODS = ("sentences", "subgraph", "d2s")
DEFAULT_METHOD = "sentences"
DEFAULT_WORDS = 50
BUNDLED = bundled_folder("summarizer")


def summarize_document(
    document: Document,
    words: int = DEFAULT_WORDS,
    method: str = DEFAULT_METHOD,
    *,
    summarizer: str | Path | None = None,
    generator: str | Path | None = None,
) -> Summary:
    """A summary of a parsed document, in at most ``words`` words as white space divides them.

    A document that is short enough comes back whole. ``summarizer`` is a folder of trained
    weights, and ``generator`` that of an amrlib model, which then words the summary graph.
    """
    _check(document, words, method)
    folder = BUNDLED if summarizer is None else Path(summarizer)
    model = None if generator is None else load_generator(Path(generator))
    outline = outline_of(document)
    if not outline.lines:
        return Summary("", [], document)
    choice, written = _whole(outline, words), None
    if choice is None:
        if method == "d2s":
            from .d2s import load_d2s

            written = load_d2s(folder).write(outline.document, words)
            counts = Counter(terms(written))
            items = term_items(outline, {term: [1.0] * count for term, count in counts.items()})
        else:
            items = _scored_items(outline, method, folder)
        ranked = ranked_lines(outline, items)
        # Where even a sentence's core is too long, the best one is cut short.
        choice = choose(ranked, items, words) or {ranked[0].number: {CORE}}
    excerpts = excerpts_of(outline, choice)
    if model is not None:
        excerpts, written = regenerated(excerpts, model), None
    return Summary(cut_to(written or running_text(outline, excerpts), words), excerpts, document)


def _check(document: Document, words: int, method: str) -> None:
    if method not in METHODS:
        raise InputError(f"unknown method {method!r}; choose from {', '.join(METHODS)}")
    if isinstance(words, bool) or not isinstance(words, Integral) or words < 1:
        raise InputError(f"words must be a whole number from 1, not {words!r}")
    parsed = [s for s in document.sentences if s.amr and not s.failed]
    if parsed and not any(sentence.text.strip() for sentence in parsed):
        raise InputError(f"{document.id}: the graphs have no sentences (::snt) to take words from")


def _whole(outline: Outline, words: int) -> Choice | None:
    """Every part of the document, if that is within the budget."""
    if sum(len(line.tokens) for line in outline.lines.values()) > words:
        return None
    choice = {number: {NOISE, *range(len(line.parents))} for number, line in outline.lines.items()}
    text = running_text(outline, excerpts_of(outline, choice))
    return choice if len(text.split()) <= words else None


def _scored_items(outline: Outline, method: str, folder: Path) -> Items:
    scorers = load_scorers(folder)
    if method == "sentences":
        return sentence_items(outline, scorers.vocabulary, scorers.terms)
    return subgraph_items(outline, scorers.vocabulary, scorers.nodes, scorers.edges)
