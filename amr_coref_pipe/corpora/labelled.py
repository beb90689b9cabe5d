"""Our own corpus: stand-off chains over graphs that lie elsewhere."""

from pathlib import Path

from ..formats.amr import read_amr
from ..formats.msamr import read_msamr
from ..graph import Document
from .assets import SPLITS
from .gum import gum_names
from .little_prince import little_prince_split, read_little_prince
from .umr import HUMAN_LABELLED, read_umr, umr_split

_ONLY_FOR_TRAINING = {"litbank": "litbank-labelled.train", "written": "written.train"}


def unlabelled_documents(
    data: Path, labels: Path, wanted: set[str] | None = None
) -> dict[str, Document]:
    """Every document that has graphs to label, by id. Parsed graphs lie beside the labels.

    With ``wanted``, other documents may be left out, to save time.
    """
    paths = [path for path in sorted(labels.glob("*.amr")) if not wanted or path.stem in wanted]
    parsed = [read_amr(path) for path in paths]
    if wanted and len(parsed) == len(wanted):
        return {document.id: document for document in parsed}
    return {d.id: d for d in read_little_prince(data) + read_umr(data) + parsed}


def read_labelled(labels: Path, documents: dict[str, Document]) -> list[Document]:
    """The documents that have a file in a folder of labels, with its chains."""
    sentences = {str(s.id): s for document in documents.values() for s in document.sentences}
    return [read_msamr(path, sentences) for path in sorted(labels.glob("*.xml"))]


def labelled_sets(data: Path, labels: Path) -> dict[str, list[Document]]:
    """The corpus, under names such as ``forum.dev``. People labelled ``umr-human.dev``."""
    documents = unlabelled_documents(data, labels)
    gum_splits = {name: split for split in SPLITS for name in gum_names(data, split)}
    sources = ("little-prince", "forum", "gum-labelled")
    sets: dict[str, list[Document]] = {f"{s}.{split}": [] for s in sources for split in SPLITS}
    sets |= {name: [] for name in _ONLY_FOR_TRAINING.values()}
    for document in read_labelled(labels, documents):
        if document.id in gum_splits:
            name = f"gum-labelled.{gum_splits[document.id]}"
        elif source := _ONLY_FOR_TRAINING.get(document.id.partition("_")[0]):
            name = source
        elif document.id.startswith("lpp_"):
            name = f"little-prince.{little_prince_split(document.id)}"
        else:
            name = f"forum.{umr_split(document.id)}"
        sets[name].append(document)
    return sets | {
        "umr-human.dev": [documents[name] for name in HUMAN_LABELLED if name in documents]
    }
