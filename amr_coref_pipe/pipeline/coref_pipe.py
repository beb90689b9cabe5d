"""The ``amr_coref`` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer

from ..bundled import bundled_folder
from ..coref.nodes import DocumentNodes
from ..errors import InputError, ModelError
from ..formats.jsonl import read_documents
from ..graph import Document
from ..parser.aligning import with_alignments
from ..parser.models import BUNDLED
from .batches import batches
from .models import resolver_of
from .storage import store, to_document, with_sentences

WEIGHTS_FILE = "model.safetensors"


class AmrCoref(TrainablePipe):
    """Finds chains and implicit roles, with the bundled weights unless it is given others."""

    def __init__(
        self, vocab: Vocab, model: Model, name: str, *, threshold: float, scorer: Callable | None
    ) -> None:
        if not 0 <= threshold <= 1:
            raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
        self.vocab, self.model, self.name, self.scorer = vocab, model, name, scorer
        self.cfg: dict[str, Any] = {}
        self.threshold = threshold
        self._has_weights = False

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Resolve many Docs together."""
        for docs in batches(stream, batch_size):
            self.set_annotations(docs, self.predict(docs))
            yield from docs

    def predict(self, docs: Iterable[Doc]) -> list[Document]:
        """Each Doc's resolved document. One that was given chains is returned as it is."""
        documents = [to_document(doc) for doc in docs]
        waiting = [_aligned(document) for document in documents if document.clusters is None]
        found = iter(self._ready().predict((waiting, self.threshold)) if waiting else ())
        return [next(found) if d.clusters is None else d for d in documents]

    def set_annotations(self, docs: Iterable[Doc], scores: Iterable[Document]) -> None:
        """Store the documents that ``predict`` gave."""
        for doc, document in zip(docs, scores, strict=True):
            store(doc, document, with_sentences(doc).starts)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from the graphs and chains of the reference Docs. Dropout is the model's own."""
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if documents := _training_documents(to_document(e.reference) for e in examples):
            loss, backprop = self._ready().begin_update((documents, self.threshold))
            backprop(1.0)
            losses[self.name] += loss
            if sgd is not None:
                self.finish_update(sgd)
        return losses

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        start: str | None = BUNDLED,
        vocabulary: Sequence[str] = (),
    ) -> None:
        """Start from the weights of ``start``, a component's folder, or from nothing if it is None.

        A new model takes its vocabulary from the JSON Lines files in ``vocabulary``, or else from
        the examples.
        """
        if start is not None:
            self._load(start)
            return
        documents = [document for path in vocabulary for document in read_documents(Path(path))]
        documents = documents or [to_document(example.reference) for example in get_examples()]
        nodes = [DocumentNodes(document) for document in _training_documents(documents)]
        resolver_of(self.model).fit_vocabulary(nodes)
        self._has_weights = True

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The weights, as safetensors."""
        return resolver_of(self._ready()).to_safetensors()

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "AmrCoref":
        """Take the weights that ``to_bytes`` gave."""
        resolver_of(self.model).from_safetensors(bytes_data)
        self._has_weights = True
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Write the weights into a folder."""
        content = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / WEIGHTS_FILE).write_bytes(content)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "AmrCoref":
        """Read the weights from a folder."""
        self._load(str(path))
        return self

    def _ready(self) -> Model:
        if not self._has_weights:
            self._load(BUNDLED)
        return self.model

    def _load(self, source: str) -> None:
        folder = bundled_folder("coref") if source == BUNDLED else Path(source)
        if not (folder / WEIGHTS_FILE).is_file():
            raise ModelError(f"{folder} holds no trained resolver: it has no {WEIGHTS_FILE}")
        try:
            self.from_bytes((folder / WEIGHTS_FILE).read_bytes())
        except RuntimeError as error:
            raise ModelError(
                f"the weights in {folder} do not fit the model of {self.name}; "
                "train it, with `start = null` under [initialize.components.amr_coref]"
            ) from error


def _aligned(document: Document) -> Document:
    if not document.is_parsed:
        raise InputError(
            f"{document.id}: a sentence has no graph; "
            'first add the parser: nlp.add_pipe("amr_parser")'
        )
    return with_alignments(document)


def _training_documents(documents: Iterable[Document]) -> list[Document]:
    usable = []
    for document in documents:
        if document.clusters is None:
            raise InputError(f'{document.id}: a training document needs "clusters"')
        if document.sentences:
            usable.append(_aligned(document))
    return usable
