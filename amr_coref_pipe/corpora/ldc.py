"""MS-AMR as the LDC2020T02 release holds it, in the splits of Fu et al. and of DocAMR."""

from collections.abc import Iterator, Set
from dataclasses import replace
from pathlib import Path

from ..errors import InputError
from ..formats.amr import sentence_from_block
from ..formats.amr_alignments import read_alignments
from ..formats.amr_blocks import GraphBlock, split_blocks
from ..formats.msamr import read_links, read_msamr
from ..graph import Document, Sentence
from ..graph.sentence_graph import read_graph

_GRAPHS = "data/amrs/unsplit"
_ALIGNMENTS = "data/alignments/unsplit"
_LABELS = "data/multisentence/ms-amr-unsplit"
_SECOND_LABELS = "data/multisentence/ms-amr-double-annotations"


def _dfa(*numbers: int) -> set[str]:
    return {f"msamr_dfa_{number:03}" for number in numbers}


_TEST = _dfa(7, 27, 41, 63, 77, 81, 93, 95, 134)
_FU_DEV = _dfa(6, 29, 42, 64, 78, 82, 94, 96, 135)
_FU_UNUSED = _dfa(9, 28)


def read_ldc(release: Path) -> dict[str, list[Document]]:
    """The sets ``fu.{train,dev,test}`` and ``docamr.{train,dev1,dev2,test}`` of a release.

    ``release`` is the unpacked ``amr_annotation_3.0``. A document is named after its file, as in
    ``msamr_dfa_007``, in both of its labellings. A sentence has the release's alignments, or None.
    """
    main = _label_files(release, _LABELS, "msamr_*.xml")
    second = _label_files(release, _SECOND_LABELS, "*.alternative.xml")
    if missing := sorted((_TEST | _FU_DEV | second.keys()) - main.keys()):
        raise InputError(f"{release / _LABELS}: the splits need {missing[0]}.xml, which is missing")
    paths = [*main.values(), *second.values()]
    sentences = _read_sentences(release, {n for p in paths for n in read_links(p).sentence_ids()})

    def read(files: dict[str, Path]) -> dict[str, Document]:
        return {n: _read_document(n, path, sentences, release) for n, path in files.items()}

    documents = read(main)

    def chosen(names: Set[str]) -> list[Document]:
        return [documents[name] for name in sorted(names)]

    return {
        "fu.train": chosen(main.keys() - _TEST - _FU_DEV - _FU_UNUSED),
        "fu.dev": chosen(_FU_DEV),
        "fu.test": chosen(_TEST),
        "docamr.train": chosen(main.keys() - _TEST - second.keys()),
        "docamr.dev1": chosen(second.keys()),
        "docamr.dev2": list(read(second).values()),
        "docamr.test": chosen(_TEST),
    }


def _label_files(release: Path, folder: str, pattern: str) -> dict[str, Path]:
    if not (paths := _listed(release / folder, pattern)):
        raise InputError(
            f"{release} has no {folder}/{pattern}; give the unpacked amr_annotation_3.0 folder"
        )
    return {path.name.partition(".")[0]: path for path in paths}


def _listed(folder: Path, pattern: str) -> list[Path]:
    # A copy made on macOS may have a hidden "._" file beside each real one.
    return sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))


def _read_document(
    name: str, path: Path, sentences: dict[str, Sentence], release: Path
) -> Document:
    document = read_msamr(path, sentences, f"the files of {release / _GRAPHS}")
    if name.startswith("msamr_dfa_"):
        for sentence in document.sentences:
            sentence.speaker = sentence.speaker or sentence.extra.get("post") or None
    return replace(document, id=name)


def _read_sentences(release: Path, ids: set[str]) -> dict[str, Sentence]:
    aligned = {block.metadata["id"]: block for _, block in _blocks(release / _ALIGNMENTS, ids)}
    sentences = {}
    for path, block in _blocks(release / _GRAPHS, ids):
        name = block.metadata["id"]
        try:
            sentence = sentence_from_block(block)
        except InputError as error:
            raise block.explain(error, path) from error
        sentences[name] = _with_alignments(sentence, aligned[name]) if name in aligned else sentence
    return sentences


def _blocks(folder: Path, ids: set[str]) -> Iterator[tuple[Path, GraphBlock]]:
    for path in _listed(folder, "*.txt"):
        yield from ((path, b) for b in split_blocks(path) if b.metadata.get("id") in ids)


def _with_alignments(sentence: Sentence, aligned: GraphBlock) -> Sentence:
    """The labels name the plain graph's variables, so a copy that differs from it is not used."""
    try:
        ours, theirs = sentence.graph, read_graph(aligned.amr)
    except InputError:
        return sentence
    if ours.concepts != theirs.concepts or set(ours.edges) != set(theirs.edges):
        return sentence
    spans = read_alignments(sentence.text, aligned.amr, theirs, aligned.metadata)
    return replace(sentence, alignments=spans)
