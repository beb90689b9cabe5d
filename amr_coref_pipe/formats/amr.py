"""Files of sentence AMRs in PENMAN."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

import penman
from penman.models.amr import model as amr_model
from penman.types import Branch, Node

from ..errors import InputError
from ..graph import CharSpan, Document, Sentence
from ..graph.checks import check_sentence, check_size, located, sentence_graphs
from ..graph.limits import MAX_SENTENCES
from ..graph.penman_text import one_line, parse_node
from ..graph.sentence_graph import Variable, edge_of, turn_forward, without_alignment
from .amr_alignments import SPANS_KEY, format_spans, read_alignments
from .amr_blocks import GraphBlock, read_blocks, split_blocks
from .files import default_id, input_name

__all__ = [
    "GraphBlock",
    "format_amr",
    "read_amr",
    "read_blocks",
    "sentence_from_block",
    "sentence_penman",
]

_OWN_KEYS = ("id", "snt", "speaker", "failed", SPANS_KEY)


def read_amr(path: Path) -> Document:
    """A file's graphs as the sentences of one document, which is named after the file."""
    blocks = list(islice(split_blocks(path), MAX_SENTENCES + 1))
    with located(input_name(path)):
        check_size(Document("", [Sentence(block.metadata.get("snt", "")) for block in blocks]))
    document = Document(default_id(path))
    for block in blocks:
        try:
            document.sentences.append(sentence_from_block(block))
        except InputError as error:
            raise block.explain(error, path) from error
    return document


def sentence_from_block(block: GraphBlock) -> Sentence:
    """The sentence of one graph. Metadata that has no field goes to ``extra["metadata"]``."""
    metadata = block.metadata
    others = {key: value for key, value in metadata.items() if key not in _OWN_KEYS}
    sentence = Sentence(
        metadata.get("snt", metadata.get("tok", "")),
        block.amr,
        speaker=metadata.get("speaker") or None,
        failed=metadata.get("failed"),
        id=metadata.get("id") or None,
        extra={"metadata": others} if others else {},
    )
    check_sentence(sentence)
    graph = sentence.graph
    if graph.concepts[graph.top] == "document" and (graph.top, "snt1") in graph.filled_roles:
        raise InputError("this is a document graph; give sentence graphs or JSON Lines")
    sentence.alignments = read_alignments(sentence.text, block.amr, graph, metadata)
    return sentence


def format_amr(document: Document) -> str:
    """The sentence graphs with their metadata, each followed by a blank line."""
    sentence_graphs(document)
    return "".join(map(_format_sentence, document.sentence_ids(), document.sentences))


def _format_sentence(name: str, sentence: Sentence) -> str:
    text, alignments = _on_one_line(sentence)
    spans = None if alignments is None else format_spans(alignments)
    own = zip(_OWN_KEYS, (name, text, sentence.speaker, sentence.failed, spans), strict=True)
    pairs = [(key, value) for key, value in own if value is not None]
    others = sentence.extra.get("metadata")
    for key, values in others.items() if isinstance(others, dict) else ():
        if isinstance(values, str) and key not in _OWN_KEYS:
            pairs += [(key, value) for value in values.split("\n")]
    header = "".join(one_line(f"# ::{key} {value}") + "\n" for key, value in pairs)
    return f"{header}{penman.format(penman.Tree(_tree(sentence)), indent=4)}\n\n"


def _on_one_line(sentence: Sentence) -> tuple[str, dict[Variable, CharSpan] | None]:
    """The text on one line, and the alignments moved to match."""
    text = one_line(sentence.text)
    if sentence.alignments is None or text == sentence.text:
        return text, sentence.alignments
    # Only white space changed, so the other characters pair up in order.
    old, new = (
        [i for i, c in enumerate(each) if not c.isspace()] for each in (sentence.text, text)
    )
    return text, {
        variable: (new[inside[0]], new[inside[-1]] + 1)
        for variable, (start, end) in sentence.alignments.items()
        if (inside := range(bisect_left(old, start), bisect_left(old, end)))
    }


def sentence_penman(sentence: Sentence, token_spans: Sequence[CharSpan]) -> penman.Graph:
    """One sentence's graph, with ``snt`` and ``tok`` metadata and ``~e.N`` alignments.

    ``token_spans`` count characters of ``sentence.text``, in order. A node is aligned to each
    token that its span touches. A token of white space keeps its number, as ``_`` in ``tok``.
    """
    starts, ends = [start for start, _ in token_spans], [end for _, end in token_spans]
    marks = {
        variable: "~e." + ",".join(map(str, tokens))
        for variable, (start, end) in (sentence.alignments or {}).items()
        if (tokens := range(bisect_right(ends, start), bisect_left(starts, end)))
    }
    words = ("_".join(sentence.text[start:end].split()) or "_" for start, end in token_spans)
    metadata = {"id": one_line(sentence.id)} if sentence.id else {}
    metadata |= {"snt": one_line(sentence.text), "tok": " ".join(words)}
    if sentence.failed is not None:
        metadata["failed"] = one_line(sentence.failed)
    return penman.interpret(penman.Tree(_tree(sentence, marks), metadata), amr_model)


def _tree(sentence: Sentence, marks: Mapping[Variable, str] | None = None) -> Node:
    """The graph as written, with each edge once. ``marks`` replace its alignment marks."""
    graph = sentence.graph
    written = {turn_forward(edge) for edge in graph.definitions.values()}

    def rebuild(node: Node) -> Node:
        variable, ((_, concept), *branches) = node
        if marks is not None:
            concept = without_alignment(concept) + marks.get(variable, "")
        kept: list[Branch] = [("/", concept)]
        for role, target in branches:
            edge = edge_of(variable, role, target)
            if isinstance(target, tuple):
                kept.append((role if marks is None else edge.role, rebuild(target)))
            elif turn_forward(edge) not in written:
                written.add(turn_forward(edge))
                kept.append((role, target) if marks is None else (edge.role, edge.target))
        return variable, kept

    return rebuild(parse_node(str(sentence.amr)))
