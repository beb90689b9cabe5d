"""The size of a set of labelled documents."""

from collections.abc import Sequence
from typing import NamedTuple

from ..graph import Document


class Counts(NamedTuple):
    """A chain of n members, implicit roles included, makes n - 1 ``links``.

    ``nodes`` are variables, so constants are not counted, nor is a sentence without a graph.
    """

    documents: int
    sentences: int
    links: int
    nodes: int
    chains: int
    implicit_roles: int

    def per_sentence(self, count: int) -> float:
        """A count divided by the sentences, or 0 where there are none."""
        return count / self.sentences if self.sentences else 0.0


def count_labels(documents: Sequence[Document]) -> Counts:
    """The totals of the documents. One-member chains are left out."""
    sentences = [sentence for document in documents for sentence in document.sentences]
    chains = [chain for d in documents for chain in d.clusters or [] if len(chain) > 1]
    return Counts(
        documents=len(documents),
        sentences=len(sentences),
        links=sum(len(chain) - 1 for chain in chains),
        nodes=sum(len(sentence.graph.concepts) for sentence in sentences if sentence.amr),
        chains=len(chains),
        implicit_roles=sum(mention.role is not None for chain in chains for mention in chain),
    )
