"""Checks on one document's labels. Each gives a line for every fault that it finds."""

from collections import Counter
from collections.abc import Iterator

from ..graph import Chain, Document, Mention
from ..graph.sentence_graph import SentenceGraph
from ..lexicon.frames import frame_roles


def label_faults(document: Document) -> Iterator[str]:
    """What is wrong with a document's chains, given its graphs."""
    yield from _chain_faults(document.clusters or [])
    for mention in _members(document):
        if mention.sentence >= len(document.sentences):
            yield f"{_name(mention)}: no such sentence"
            continue
        graph = document.sentences[mention.sentence].graph
        yield from _node_faults(mention, graph)
        if mention.variable in graph.concepts:
            yield from _concept_faults(mention, graph.concepts[mention.variable])


def link_faults(links: Document) -> Iterator[str]:
    """What is wrong with the result of ``read_links``, going by the concepts that it states."""
    yield from _chain_faults(links.clusters or [])
    for mention in _members(links):
        if concept := _stated_concept(mention):
            yield from _concept_faults(mention, concept)
        else:
            yield f"{_name(mention)}: no concept is stated"


def source_faults(links: Document, source: Document) -> Iterator[str]:
    """Where the result of ``read_links`` does not fit the document that has the graphs."""
    yield from sentence_faults(links, source)
    sentences = dict(zip(source.sentence_ids(), source.sentences, strict=True))
    for mention in _members(links):
        if sentence := sentences.get(str(links.sentences[mention.sentence].id)):
            yield from _node_faults(mention, sentence.graph)
            stated, actual = _stated_concept(mention), sentence.graph.concepts.get(mention.variable)
            if stated and actual and stated != actual:
                yield f"{_name(mention)}: the graph has {actual}, not {stated}"


def sentence_faults(document: Document, source: Document) -> Iterator[str]:
    """How a document's sentences differ from those of its source, by id."""
    listed, expected = document.sentence_ids(), source.sentence_ids()
    missing, foreign = set(expected) - set(listed), set(listed) - set(expected)
    yield from (f"the sentence {name} is left out" for name in sorted(missing))
    yield from (f"{source.id} has no sentence {name}" for name in sorted(foreign))
    if listed != expected and not missing and not foreign:
        yield "the sentences are not in the source's order"


def _chain_faults(chains: list[Chain]) -> Iterator[str]:
    for mention, count in Counter(m for chain in chains for m in chain).items():
        if count > 1:
            yield f"{_name(mention)} is a member {count} times"
    for chain in chains:
        if len(chain) < 2 or all(m.role for m in chain):
            members = " ".join(map(_name, chain))
            yield f"the chain [{members}] needs two members, one of them explicit"


def _concept_faults(mention: Mention, concept: str) -> Iterator[str]:
    if mention.role and mention.role not in frame_roles().get(concept, ()):
        yield f"{_name(mention)}: the role is not in the frame of {concept}"
    elif concept == "name":
        yield f"{_name(mention)}: a name node is never a mention"


def _node_faults(mention: Mention, graph: SentenceGraph) -> Iterator[str]:
    if mention.variable not in graph.concepts:
        yield f"{_name(mention)}: no such variable"
    elif (mention.variable, mention.role) in graph.filled_roles:
        yield f"{_name(mention)}: the graph fills the role"


def _members(document: Document) -> list[Mention]:
    return list(dict.fromkeys(m for chain in document.clusters or [] for m in chain))


def _stated_concept(mention: Mention) -> str | None:
    return (mention.extra or {}).get("concept")


def _name(mention: Mention) -> str:
    role = f":{mention.role}" if mention.role else ""
    return f"{mention.sentence + 1}.{mention.variable}{role}"
