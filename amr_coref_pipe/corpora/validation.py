"""Checks on labelled chains."""

from collections import Counter
from collections.abc import Iterator

from ..graph import Document, Mention
from ..lexicon.frames import open_roles


def label_faults(document: Document) -> Iterator[str]:
    """What is wrong with a document's chains, given its graphs."""
    chains = document.clusters or []
    for mention, count in Counter(m for chain in chains for m in chain).items():
        if count > 1:
            yield f"{_name(mention)} is a member {count} times"
        if mention.sentence >= len(document.sentences):
            yield f"{_name(mention)}: no such sentence"
            continue
        graph = document.sentences[mention.sentence].graph
        if mention.variable not in graph.concepts:
            yield f"{_name(mention)}: no such variable"
        elif mention.role and mention.role not in open_roles(graph, mention.variable):
            yield f"{_name(mention)}: the role is filled, or not in the frame"
        elif graph.concepts[mention.variable] == "name":
            yield f"{_name(mention)}: a name node is never a mention"
    for chain in chains:
        if len(chain) < 2 or all(m.role for m in chain):
            members = " ".join(map(_name, chain))
            yield f"the chain [{members}] needs two members, one of them explicit"


def _name(mention: Mention) -> str:
    role = f":{mention.role}" if mention.role else ""
    return f"{mention.sentence + 1}.{mention.variable}{role}"
