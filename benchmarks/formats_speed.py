"""CPU seconds to write one long document in each format, at two lengths.

Chains join equal concepts through the whole document, so some have thousands of members.
"""

import argparse
import re
import time
from dataclasses import replace
from itertools import cycle, islice

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.little_prince import read_little_prince
from amr_coref_pipe.formats.writers import WRITERS
from amr_coref_pipe.graph import Chain, CharSpan, Document, Mention, Sentence
from amr_coref_pipe.graph.builder import REPRESENTATIONS

LINKED = {"i", "you", "he", "prince", "planet", "flower", "star", "person"}


def long_document(n_sentences: int) -> Document:
    """The Little Prince, repeated up to a length."""
    book = [s for chapter in read_little_prince(data_folder()) for s in chapter.sentences]
    document = Document("long", [replace(s, id=None) for s in islice(cycle(book), n_sentences)])
    chains: dict[str, Chain] = {}
    for index, sentence in enumerate(document.sentences):
        sentence.alignments = align(sentence)
        for variable, concept in sentence.graph.concepts.items():
            if concept in LINKED:
                chains.setdefault(concept, []).append(Mention(index, variable))
    document.clusters = list(chains.values())
    return document


def align(sentence: Sentence) -> dict[str, CharSpan]:
    """Each node at the first place where its concept is spelt out."""
    text, concepts = sentence.text.lower(), sentence.graph.concepts
    found = {v: re.search(rf"\b{re.escape(c)}\b", text) for v, c in concepts.items()}
    return {variable: match.span() for variable, match in found.items() if match}


def main() -> None:
    """Print a row for each format, and for each representation of the document graph."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lengths", nargs="*", type=int, default=[500, 5000])
    lengths = parser.parse_args().lengths
    documents = list(map(long_document, lengths))
    print("format", "representation", *lengths, sep="\t")
    for name, writer in WRITERS.items():
        for representation in REPRESENTATIONS if name == "docamr" else REPRESENTATIONS[:1]:
            seconds = []
            for document in documents:
                start = time.process_time()
                writer.format(document, representation)
                seconds.append(f"{time.process_time() - start:.2f}")
            print(name, representation, *seconds, sep="\t")


if __name__ == "__main__":
    main()
