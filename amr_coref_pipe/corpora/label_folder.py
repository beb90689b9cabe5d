"""Checks on a whole folder of labels. Each gives a line for every fault that it finds."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import InputError
from ..formats.amr import read_amr
from ..formats.msamr import read_links
from ..graph import Document
from .assets import SPLITS
from .counts import count_labels
from .gum import gum_names, may_ship, read_gum_document
from .litbank import read_litbank
from .little_prince import read_little_prince
from .umr import HUMAN_LABELLED, read_umr
from .validation import link_faults, sentence_faults, source_faults

MIN_SENTENCES = 5000
MIN_GUM_SENTENCES = 1700
MIN_CHAIN_RATE = 0.2
MIN_ROLE_RATE, MAX_ROLE_RATE = 0.12, 0.45
_MIN_UMR_SENTENCES = 3


class LabelFolder:
    """The ``ID.xml`` files of a folder, unrepaired, and the ``ID.amr`` graphs beside them.

    ``data`` is the folder of the open corpora. With None, the checks that need it are left out.
    """

    def __init__(self, folder: Path, data: Path | None) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder")
        self.folder, self.data = folder, data
        self._unreadable: list[str] = []
        self.links = self._read("*.xml", read_links)
        self.parsed = self._read("*.amr", read_amr)
        published = read_little_prince(data) + read_umr(data) if data else []
        self.published = {document.id: document for document in published}

    def file_faults(self) -> Iterator[str]:
        """What is wrong inside the files. This holds for a second labelling too."""
        yield from self._unreadable
        homes: dict[str, str] = {}
        for name, links in self.links.items():
            faults = list(self._document_faults(name, links))
            for sentence in links.sentence_ids():
                if (home := homes.setdefault(sentence, name)) != name:
                    faults.append(f"the sentence id {sentence} is in {home}.xml too")
            yield from (f"{self.folder / name}.xml: {fault}" for fault in faults)

    def coverage_faults(self) -> Iterator[str]:
        """The documents that the corpus lacks, and those that it must not hold."""
        required = [
            name
            for name, document in self.published.items()
            if len(document.sentences) >= _MIN_UMR_SENTENCES and name not in HUMAN_LABELLED
        ]
        for name in [*required, *self.parsed]:
            if not (self.folder / f"{name}.xml").exists():
                yield f"{self.folder / name}.xml: the document is not labelled"
        for name in self.links:
            if name in HUMAN_LABELLED:
                yield f"{self.folder / name}.xml: people labelled this document; keep it apart"
            elif _is_gum(name) and not may_ship(name):
                yield f"{self.folder / name}.xml: the text of this genre is non-commercial"
        if self.data:
            yield from self._parsed_faults(self.data)

    def size_faults(self) -> Iterator[str]:
        """The least numbers of sentences that the corpus does not reach."""
        gum = [links for name, links in self.links.items() if _is_gum(name)]
        for what, documents, least in (
            ("sentences", list(self.links.values()), MIN_SENTENCES),
            ("GUM sentences", gum, MIN_GUM_SENTENCES),
        ):
            if (size := count_labels(documents).sentences) < least:
                yield f"{self.folder}: {size:,} {what} are fewer than {least:,}"

    def rate_faults(self) -> Iterator[str]:
        """The bounds on chains and implicit roles a sentence that the corpus breaks."""
        counts = count_labels(list(self.links.values()))
        if (chains := counts.per_sentence(counts.chains)) < MIN_CHAIN_RATE:
            yield f"{self.folder}: {chains:.3f} chains a sentence are fewer than {MIN_CHAIN_RATE}"
        roles = counts.per_sentence(counts.implicit_roles)
        if not MIN_ROLE_RATE <= roles <= MAX_ROLE_RATE:
            bounds = f"{MIN_ROLE_RATE} to {MAX_ROLE_RATE}"
            yield f"{self.folder}: {roles:.3f} implicit roles a sentence are outside {bounds}"

    def _read(self, pattern: str, read: Callable[[Path], Document]) -> dict[str, Document]:
        documents = {}
        for path in sorted(self.folder.glob(pattern)):
            try:
                documents[path.stem] = read(path)
            except InputError as error:
                self._unreadable.append(str(error))
        return documents

    def _document_faults(self, name: str, links: Document) -> Iterator[str]:
        if links.id != name:
            yield f"the docid {links.id} is not the file's name"
        if not links.sentences:
            yield "no sentence is listed"
        yield from link_faults(links)
        if source := self.parsed.get(name) or self.published.get(name):
            yield from source_faults(links, source)
        elif self.data or not name.startswith(("lpp_", "umr_")):
            yield f"no source has this document, and no readable {name}.amr lies beside it"

    def _parsed_faults(self, data: Path) -> Iterator[str]:
        names = {name for split in SPLITS for name in gum_names(data, split)}
        books = {document.id: document for document in read_litbank(data, "train")}
        for name, parsed in self.parsed.items():
            if name in names or name in books:
                source = books.get(name) or read_gum_document(data / f"gum/{name}.conllu")
                faults = sentence_faults(parsed, source)
                yield from (f"{self.folder / name}.amr: {fault}" for fault in faults)
            elif not name.startswith("written_"):
                yield f"{self.folder / name}.amr: GUM and LitBank train have no such document"


def _is_gum(name: str) -> bool:
    return name.startswith("GUM_")
