"""Scores one set of files against another. docs/scores.md states the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...formats.amr import read_blocks
from ...formats.conll import ConllDocument, read_conll
from ...formats.files import input_name
from ...formats.msamr import read_links
from ...graph import Document, Mention, Sentence
from ...graph.builder import Representation, format_document_graph
from ...graph.checks import located
from ...graph.sentence_graph import read_graph
from ...metrics.evaluation import evaluate_coref, evaluate_smatch
from ...metrics.pairing import pair_documents, pair_sentences
from ...metrics.smatch import document_smatch
from ...metrics.smatch_subscores import smatch_subscores
from .inputs import Inputs
from .sources import DOCUMENT_FORMATS, STDIN, Source, find_sources

Scores = dict[str, Any]

# Prose is never scored, so a .txt file holds graphs here, as it does in the AMR corpora.
_GRAPH_FORMATS = {".txt": "amr"} | {k: v for k, v in DOCUMENT_FORMATS.items() if v != "text"}
SCORED_FORMATS = (
    _GRAPH_FORMATS
    | {".xml": "msamr"}
    | dict.fromkeys([".conll", ".key", ".response", ".v4_gold_conll", ".gold_conll"], "conll")
)
_AMR_ONLY_SCORES = ("explicit_links", "explicit_average", "implicit_roles")


@dataclass(frozen=True)
class Side:
    """The gold or the predicted files, all of one format, and the graphs of any MS-AMR files."""

    name: str
    format: str
    sources: Sequence[Source]
    graphs: Sequence[Source]

    def documents(self) -> list[Document]:
        """Every document. A bad one raises its error."""
        if self.format == "conll":
            return [_from_conll(part) for s in self.sources for part in read_conll(s.path)]
        if self.format != "msamr":
            return Inputs(self.sources).documents()
        if self.graphs:
            return Inputs(self.graphs, self.sources).documents()
        return [read_links(source.path) for source in self.sources]


def find_sides(
    gold: Path, predicted: Path, format: str | None = None, graphs: Sequence[Path] = ()
) -> tuple[Side, Side]:
    """The two sides. Standard input takes the format of the other side."""
    if [gold, predicted, *graphs].count(STDIN) > 1 or STDIN in graphs:
        raise InputError("only one of the gold and the predicted side can be standard input")
    graph_sources = find_sources(graphs, formats=_GRAPH_FORMATS)

    def side(path: Path, format: str | None) -> Side:
        sources = find_sources([path], format, formats=SCORED_FORMATS)
        if len(formats := sorted({source.format for source in sources})) > 1:
            raise InputError(f"{path}: the folder mixes {' and '.join(formats)} files")
        return Side(input_name(path), formats[0], sources, graph_sources)

    if gold == STDIN:
        return find_sides(predicted, gold, format, graphs)[::-1]
    first = side(gold, format)
    return first, side(predicted, first.format if predicted == STDIN else format)


def default_metric(gold: Side, predicted: Side) -> str:
    """Smatch for AMR files, which hold no chains, and else coreference."""
    return "smatch" if "amr" in (gold.format, predicted.format) else "coref"


def score_coref(
    gold: Side, predicted: Side, *, singletons: bool = False, lenient: bool = False
) -> Scores:
    """``{"coref": ...}``, as ``evaluate_coref`` gives it."""
    formats = {gold.format, predicted.format}
    for side in (gold, predicted):
        if side.format == "amr":
            raise InputError(
                f"{side.name}: an AMR file holds no chains; score JSON Lines, MS-AMR XML or CoNLL "
                "(--from names the format), or use --metric smatch"
            )
        if side.format == "conll" and len(formats) > 1:
            raise InputError(f"{side.name}: CoNLL can be scored only against CoNLL")
        if len(formats) > 1:
            _check_has_graphs(side)
    ours, theirs = gold.documents(), predicted.documents()
    with located(f"{predicted.name} against {gold.name}"):
        if gold.format == "conll" or (formats == {"msamr"} and not gold.graphs):
            _check_same_sentences(ours, theirs)
        scores = evaluate_coref(ours, theirs, singletons=singletons, lenient=lenient)
    for key in _AMR_ONLY_SCORES if gold.format == "conll" else ():
        scores.pop(key, None)
        scores.get("interval", {}).pop(key, None)
    return {"coref": scores}


def score_smatch(
    gold: Side,
    predicted: Side,
    *,
    representation: Representation = "docAMR",
    wiki: bool = True,
    subscores: bool = False,
) -> Scores:
    """``smatch``, and whichever of ``coreference_subscore`` and ``sentence_smatch`` apply.

    ``subscores`` adds the breakdown of the sentence graphs' score under that key.
    """
    for side in (gold, predicted):
        _check_has_graphs(side)
    place = f"{predicted.name} against {gold.name}"
    if "amr" in (gold.format, predicted.format):
        ours, theirs, are_documents = _paired_graphs(gold, predicted, representation)
        with located(place):
            if subscores and are_documents:
                raise InputError("--subscores needs sentence graphs or JSON Lines")
            whole = document_smatch(ours, theirs, wiki=wiki)
        scores: Scores = {"smatch": whole.smatch.as_dict()}
        if are_documents:
            scores["coreference_subscore"] = whole.coreference.as_dict()
    else:
        documents = gold.documents(), predicted.documents()
        with located(place):
            scores = evaluate_smatch(*documents, representation=representation, wiki=wiki)
        pairs = [pair for both in pair_documents(*documents) for pair in pair_sentences(*both)]
        ours, theirs = ([str(pair[side].amr) for pair in pairs] for side in (0, 1))
    if subscores:
        parts = smatch_subscores(ours, theirs, wiki=wiki)
        scores["subscores"] = {name: score.as_dict() for name, score in parts.items()}
    return scores


def _check_has_graphs(side: Side) -> None:
    if side.format == "conll":
        raise InputError(f"{side.name}: CoNLL holds no graphs; use --metric coref")
    if side.format == "msamr" and not side.graphs:
        raise InputError(f"{side.name}: MS-AMR XML holds no graphs; give them with --graphs")


def _paired_graphs(
    gold: Side, predicted: Side, representation: Representation
) -> tuple[list[str], list[str], bool]:
    """Each side's graphs in order, of the kind that the AMR files hold: documents' or not."""
    sides = gold, predicted
    if gold.format == predicted.format and min(len(side.sources) for side in sides) > 1:
        ours, theirs = ({source.id for source in side.sources} for side in sides)
        if lone := sorted(ours ^ theirs):
            raise InputError(f"only one of {gold.name} and {predicted.name} has a file {lone[0]}")
    given = [
        [block.amr for source in side.sources for block in read_blocks(source.path)]
        if side.format == "amr"
        else None
        for side in sides
    ]
    for side, graphs in zip(sides, given, strict=True):
        if graphs == []:
            raise InputError(f"{side.name}: there is no graph to score")
    are_documents = all(_is_document_graph(graphs[0]) for graphs in given if graphs)
    first, second = (
        graphs or _built_graphs(side, representation if are_documents else None)
        for side, graphs in zip(sides, given, strict=True)
    )
    return first, second, are_documents


def _is_document_graph(amr: str) -> bool:
    graph = read_graph(amr)
    return graph.concepts[graph.top] == "document" and (graph.top, "snt1") in graph.filled_roles


def _built_graphs(side: Side, representation: Representation | None) -> list[str]:
    documents = side.documents()
    with located(side.name):
        if representation:
            return [format_document_graph(d, representation, None) for d in documents]
        if unparsed := [document.id for document in documents if not document.is_parsed]:
            raise InputError(f"{unparsed[0]}: a sentence has no graph; parse it first")
    return [str(sentence.amr) for document in documents for sentence in document.sentences]


def _from_conll(part: ConllDocument) -> Document:
    """One sentence without a graph, whose "variables" are spans of the document's tokens."""
    starts = [0, *accumulate(map(len, part.sentences))]
    chains = [
        [Mention(0, f"tokens {starts[n] + start}-{starts[n] + end}") for n, start, end in chain]
        for chain in part.chains
    ]
    name = f"{part.id} part {part.part}" if part.part else part.id
    return Document(name, [Sentence("", id=f"{starts[-1]} tokens")], chains)


def _check_same_sentences(gold: list[Document], predicted: list[Document]) -> None:
    """Without graphs to match, mentions compare by position, so the sides must agree."""
    for documents in pair_documents(gold, predicted):
        for ours, theirs in pair_sentences(*documents):
            if ours.id != theirs.id:
                raise InputError(
                    f"document {documents[0].id} has {ours.id} on the gold side "
                    f"but {theirs.id} on the predicted side"
                )
