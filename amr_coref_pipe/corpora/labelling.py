"""Show a document to a labeller, and turn the labeller's chains into MS-AMR XML.

A chain is one line: a name, ``=``, then members such as ``3.p`` (sentence 3, variable ``p``)
or ``4.a:ARG4`` (an implicit role). Sentences count from 1. This module makes no links itself.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..formats.msamr import format_msamr
from ..graph import Chain, Document, Mention
from ..lexicon.frames import open_roles
from .assets import LABELS, data_folder
from .gum import read_gum_document
from .labelled import unlabelled_documents
from .litbank import read_litbank_document
from .projection import matched_mentions
from .propbank import read_frames
from .validation import label_faults

_REFUSED = "NOT SAVED"


def show(document: Document, frames: dict[str, dict[str, str]]) -> Iterator[str]:
    """Each sentence with its graph and the unfilled roles of its predicates."""
    yield f"===== {document.id}"
    hints = _text_chains(document) if "text_clusters" in document.extra else {}
    for number, sentence in enumerate(document.sentences, 1):
        graph = sentence.graph
        yield f"[{number}] {f'<{sentence.speaker}> ' if sentence.speaker else ''}{sentence.text}"
        yield "  " + " ".join(str(sentence.amr).split()).replace(" / ", "/")
        if hint := hints.get(number):
            yield "  chains " + hint
        gaps = [
            f"{variable}: " + ", ".join(f"{role} {frames[concept][role][:28]}" for role in roles)
            for variable, concept in graph.concepts.items()
            if (roles := open_roles(graph, variable))
        ]
        if gaps:
            yield "  open " + " | ".join(gaps)


def _text_chains(document: Document) -> dict[int, str]:
    """By sentence number, the mentions that people chained in the text, as ``node=#chain``."""
    sizes = [len(chain) for chain in document.extra["text_clusters"]]
    return {
        number: "; ".join(
            f"{variable or '?'}=#{chain} {sentence.text[slice(*mention.span)][:30]}"
            for chain, mention, variable in sorted(found, key=lambda item: item[1].span)
            if sizes[chain] > 1
        )
        for number, (sentence, found) in enumerate(
            zip(document.sentences, matched_mentions(document), strict=True), 1
        )
    }


def _text_labels(data: Path, name: str) -> dict[str, Any]:
    """What people labelled in the text of a GUM or LitBank document."""
    if name.startswith("GUM_"):
        return read_gum_document(data / f"gum/{name}.conllu").extra
    paths = data.glob(f"litbank/{name.removeprefix('litbank_')}_*.conll")
    return next((read_litbank_document(path).extra for path in paths), {})


def read_chains(text: str) -> list[Chain]:
    """The chains of a labeller's file."""
    chains = []
    for line in filter(str.strip, text.splitlines()):
        chain = []
        for member in line.rpartition("=")[2].split():
            if not (match := re.fullmatch(r"([1-9]\d*)\.([^\s:]+)(?::(ARG\d))?", member)):
                raise InputError(f"cannot read the member {member!r}")
            chain.append(Mention(int(match[1]) - 1, match[2], match[3]))
        chains.append(chain)
    return chains


def describe(document: Document, chain: Chain) -> str:
    """A chain with the concept or name of each member, for reading back."""
    return " ".join(
        f"{m.sentence + 1}.{m.variable}{f':{m.role}' if m.role else ''}"
        f"({document.sentences[m.sentence].graph.names.get(m.variable) or document.concept(m)})"
        for m in chain
    )


def save(document: Document, chains: list[Chain], folder: Path) -> Iterator[str]:
    """Write valid labels, and report them. Faulty labels are reported and not written."""
    document = replace(document, clusters=chains)
    if faults := list(label_faults(document)):
        yield from (f"{_REFUSED} {document.id}: {fault}" for fault in faults)
        return
    for chain in chains:
        chain.sort(key=lambda mention: mention.sentence)
    chains.sort(key=lambda chain: chain[0].sentence)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{document.id}.xml").write_text(format_msamr(document), encoding="utf-8")
    size = len(document.sentences)
    roles = sum(m.role is not None for chain in chains for m in chain)
    rates = f"{len(chains) / size:.2f} chains, {roles / size:.2f} roles"
    yield f"saved {document.id}: {rates} a sentence"
    yield from ("  " + describe(document, chain) for chain in chains)


def main() -> None:
    """Run ``show ID...`` or ``save FILE...``, where each file is named ``ID.txt``."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["show", "save"])
    parser.add_argument("names", nargs="+")
    parser.add_argument("--to", type=Path, default=LABELS)
    args = parser.parse_args()
    data = data_folder()
    documents = unlabelled_documents(data, LABELS, {Path(name).stem for name in args.names})
    frames = read_frames(data)
    refused = False
    for name in args.names:
        if args.action == "show":
            documents[name].extra = _text_labels(data, name)
            lines = show(documents[name], frames)
        else:
            chains = read_chains(Path(name).read_text(encoding="utf-8"))
            lines = save(documents[Path(name).stem], chains, args.to)
        for line in lines:
            print(line)
            refused |= line.startswith(_REFUSED)
    sys.exit(refused)


if __name__ == "__main__":
    main()
