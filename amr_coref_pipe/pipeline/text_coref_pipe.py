"""The ``amr_text_coref`` component: the text half of the pipeline baseline."""

from collections.abc import Iterable

from spacy.tokens import Doc

from ..coref.word_graphs import as_words
from ..errors import ModelError
from ..graph import Document
from .coref_pipe import AmrCoref
from .storage import to_document, with_sentences


class TextCoref(AmrCoref):
    """Sets the span groups ``coref_clusters_1``, ``coref_clusters_2``... to chains of head words.

    It learns from documents that ``labelled_words`` made. No weights are bundled for it.
    """

    def predict(self, docs: Iterable[Doc]) -> list[Document]:
        """Each Doc's document ``as_words``, resolved."""
        if not self._has_weights:
            raise ModelError(f"{self.name} has no weights; run: spacy project run text-coref")
        documents = [as_words(to_document(doc)) for doc in docs]
        return self.model.predict((documents, self.threshold))

    def set_annotations(self, docs: Iterable[Doc], scores: Iterable[Document]) -> None:
        """Store the chains that ``predict`` gave."""
        for doc, document in zip(docs, scores, strict=True):
            content, sentences = with_sentences(doc), document.sentences
            for number, chain in enumerate(document.clusters or [], 1):
                words = (
                    [content.starts[m.sentence] + end for end in spans[m.variable]]
                    for m in chain
                    if (spans := sentences[m.sentence].alignments)
                )
                found = (doc.char_span(a, b, alignment_mode="expand") for a, b in words)
                doc.spans[f"coref_clusters_{number}"] = list(filter(None, found))
