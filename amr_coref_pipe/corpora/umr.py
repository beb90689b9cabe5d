"""UMR 2.0 English, mapped back to AMR. Variables keep their UMR names."""

import re
from collections import Counter
from pathlib import Path

import penman
from penman.types import Branch, Node

from ..graph import CharSpan, Document, Mention, Sentence
from ..graph.chains import join_pairs
from .assets import Split

HUMAN_LABELLED = ("umr_0007", "umr_0008", "umr_0580")

_ROLES = {
    ":place": ":location",
    ":temporal": ":time",
    ":possessor": ":poss",
    ":affectee": ":beneficiary",
    ":companion": ":accompanier",
    ":list-item": ":li",
}
_ROLES |= {f"{umr}-of": f"{amr}-of" for umr, amr in _ROLES.items()}
_DROPPED_ROLES = {
    ":aspect",
    ":modal-strength",
    ":modal-predicate",
    ":quote",
    ":refer-number",
    ":refer-person",
}
_CONCEPTS = {
    "umr-unknown": "amr-unknown",
    "umr-choice": "amr-choice",
    "contrast-91": "contrast-01",
    "resemble-91": "resemble-01",
    "mean-91": "mean-01",
    "infer-91": "infer-01",
    "have-org-role-92": "have-org-role-91",
    "have-rel-role-92": "have-rel-role-91",
    "have-place-91": "be-located-at-91",
    "have-substitute-91": "instead-of-91",
    "have-subtraction-91": "except-01",
    "have-temporal-91": "be-temporally-at-91",
}
# These frames number their roles from ARG1 in UMR, and from ARG0 in AMR.
_RENUMBERED = {"have-org-role-92", "have-rel-role-92"}


def read_umr(data: Path) -> list[Document]:
    """Every document, named like ``umr_0007``. Only those that people labelled have chains."""
    return [_read_document(path) for path in sorted((data / "umr").glob("*.umr"))]


def umr_split(document_id: str) -> Split:
    """The split of a document, by the last digit of its number."""
    if document_id in HUMAN_LABELLED or document_id[-1] in "45":
        return "dev"
    return "test" if document_id[-1] in "08" else "train"


def _read_document(path: Path) -> Document:
    document = Document("umr_" + path.stem.rpartition("-")[2])
    content = path.read_text(encoding="utf-8-sig")
    for block in content.split("#" * 80)[1:]:
        head, _, rest = block.partition("# sentence level graph:")
        graph, _, rest = rest.partition("# alignment:")
        if "umr-empty" in graph:
            continue
        words = re.findall(r"^Words:(.*)", head, re.M)[0].split()
        source_id = re.findall(r"sent_id = (\S+)", head)[0]
        umr = penman.parse(graph)
        renumbered = {v for v, branches in umr.nodes() if branches[0][1] in _RENUMBERED}
        tree = penman.Tree(_to_amr(umr.node, words, renumbered))
        variables = {variable for variable, _ in tree.nodes()}
        document.sentences.append(
            Sentence(
                " ".join(words),
                penman.format(tree),
                alignments=_alignments(rest, words, variables) or None,
                id=f"{document.id}.{source_id}",
            )
        )
    _number_repeated_ids(document.sentences)
    if document.id in HUMAN_LABELLED:
        nodes = {
            variable: Mention(number, variable)
            for number, sentence in enumerate(document.sentences)
            for variable in sentence.graph.concepts
        }
        pairs = re.findall(
            r"\((\S+) :same-(?:entity|event) ([^\s)]+)\)", content.replace("((", "(")
        )
        document.clusters = join_pairs(
            (nodes[a], nodes[b]) for a, b in pairs if a in nodes and b in nodes
        )
    return document


def _number_repeated_ids(sentences: list[Sentence]) -> None:
    seen: Counter[str | None] = Counter()
    for sentence in sentences:
        seen[sentence.id] += 1
        if seen[sentence.id] > 1:
            sentence.id = f"{sentence.id}.{seen[sentence.id]}"


def _to_amr(node: Node, words: list[str], renumbered: set[str]) -> Node:
    variable, branches = node
    values = dict(branches)
    concept = _CONCEPTS.get(values["/"], values["/"])
    if ":refer-person" in values:
        concept = _pronoun(concept, values[":refer-person"], values.get(":refer-number"), words)
    kept: list[Branch] = [("/", concept)]
    for role, target in branches[1:]:
        if numbered := re.fullmatch(r":ARG([1-9])(-of)?", role):
            other = target[0] if isinstance(target, tuple) else target
            if (other if numbered[2] else variable) in renumbered:
                role = f":ARG{int(numbered[1]) - 1}{numbered[2] or ''}"
        if isinstance(target, tuple):
            kept.append((_ROLES.get(role, role), _to_amr(target, words, renumbered)))
        elif target is not None and role not in _DROPPED_ROLES:
            kept.append((_ROLES.get(role, role), target))
    return variable, kept


def _pronoun(concept: str, person: str, number: str | None, words: list[str]) -> str:
    plural = str(number).lower() == "plural"
    if person == "1st":
        return "we" if plural else "i"
    if person == "2nd":
        return "you"
    if plural:
        return "they"
    if concept != "person":
        return "it"
    # UMR does not record gender, so the sentence's words decide.
    return "she" if {"she", "her"} & {word.lower() for word in words} else "he"


def _alignments(lines: str, words: list[str], variables: set[str]) -> dict[str, CharSpan]:
    spans = [match.span() for match in re.finditer(r"\S+", " ".join(words))]
    return {
        variable: (spans[int(first) - 1][0], spans[int(last) - 1][1])
        for variable, first, last in re.findall(r"^(\S+): (\d+)-(\d+)", lines, re.M)
        if variable in variables and 0 < int(first) <= int(last) <= len(spans)
    }
