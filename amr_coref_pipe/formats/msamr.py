"""MS-AMR XML: stand-off chains, implicit roles and bridging (O'Gorman et al. 2018)."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ..errors import InputError
from ..graph import Bridge, Chain, Document, Mention, Sentence
from ..graph.checks import check_mention, check_sentence, located, with_disjoint_chains
from ..graph.limits import MAX_SENTENCES, check_limit
from ..graph.links import default_chain_ids, graphs_and_chains
from .files import default_id, input_name, read_bytes

logger = logging.getLogger(__name__)

# For each kind of bridge: the element of the link, of its whole and of each member.
_BRIDGE_TAGS: dict[Literal["part", "subset"], tuple[str, str, str]] = {
    "part": ("partwhole", "whole", "part"),
    "subset": ("setmember", "superset", "member"),
}
_SENTENCE_DETAILS = ("post", "su")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def read_links(path: Path) -> Document:
    """The links exactly as an XML file gives them, over sentences that have ids but no graphs.

    A mention may stand in two chains. Its ``extra["concept"]`` is the concept that the file states.
    """
    root = _parse(path)
    with located(input_name(path)):
        if (listing := root.find("sentences")) is None:
            raise InputError("expected MS-AMR XML, with <sentences> under the root")
        sentences = _read_sentences(listing)
        index = {sentence.id: number for number, sentence in enumerate(sentences)}
        chains = _read_chains(root, index)
        bridging = _read_bridging(root, chains)
    ids, clusters = list(chains), list(chains.values())
    details = {key: value for key, value in listing.items() if key != "docid"}
    return Document(
        listing.get("docid") or default_id(path),
        sentences,
        clusters,
        bridging,
        extra={"msamr": details} if details else {},
        chain_ids=None if ids == default_chain_ids(clusters) else ids,
    )


def read_msamr(
    path: Path, sentences: Mapping[str, Sentence], source: str = "the graphs that were given"
) -> Document:
    """The document that an XML file describes, over ``sentences`` found by id.

    ``source`` tells the user where the sentences came from. A mention that stands in two chains
    is reported and stays in the first.
    """
    links, name = read_links(path), input_name(path)
    with located(name):
        links.sentences = [_with_graph(listed, sentences, source) for listed in links.sentences]
        links.clusters = [[_checked(m, links, name) for m in c] for c in links.clusters or []]
    return with_disjoint_chains(links, name)


def apply_links(document: Document, path: Path) -> Document:
    """The document that an XML file describes, over this document's sentences.

    Sentences are matched by ``Document.sentence_ids``. Any that the file omits are reported.
    """
    ids = document.sentence_ids()
    _check_distinct(ids, f"sentences of {document.id}")
    sentences = dict(zip(ids, document.sentences, strict=True))
    span = f" ({ids[0]} to {ids[-1]})" if ids else ""
    linked = read_msamr(path, sentences, f"the graphs of {document.id}{span}")
    if omitted := len(ids) - len(linked.sentences):
        logger.warning(
            "%s does not list %d of the sentences of %s; they are left out",
            path,
            omitted,
            document.id,
        )
    return replace(linked, text=document.text, extra=document.extra | linked.extra)


def _parse(path: Path) -> Element:
    data = read_bytes(path)
    with located(input_name(path)):
        try:
            return ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise InputError(f"expected MS-AMR XML: {error}") from error


def _attribute(element: Element, key: str) -> str:
    if value := element.get(key, "").strip():
        return value
    given = "".join(f' {name}="{text:.30}"' for name, text in element.items())
    raise InputError(f'<{element.tag}{given}> has no "{key}"')


def _check_distinct(ids: Iterable[str], what: str) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise InputError(f"{count} {what} have the id {name}")


def _read_sentences(listing: Element) -> list[Sentence]:
    listed = listing.findall("amr")
    check_limit(len(listed), MAX_SENTENCES, "sentences in a document")
    _check_distinct((_attribute(amr, "id") for amr in listed), "sentences")
    if any("order" in amr.attrib for amr in listed):
        listed.sort(key=_order)
    return [
        Sentence(
            "",
            speaker=None if amr.get("speaker") in ("unk", "") else amr.get("speaker"),
            id=_attribute(amr, "id"),
            extra={key: value for key, value in amr.items() if key in _SENTENCE_DETAILS},
        )
        for amr in listed
    ]


def _order(amr: Element) -> int:
    order = _attribute(amr, "order")
    if not re.fullmatch(r"-?\d{1,18}", order):
        raise InputError(f"the order of {amr.get('id')} must be a whole number, not {order!r:.40}")
    return int(order)


def _read_chains(root: Element, index: Mapping[str | None, int]) -> dict[str, Chain]:
    elements = list(root.iter("identchain"))
    ids = [element.get("relationid", f"rel-{n}").strip() for n, element in enumerate(elements)]
    _check_distinct(ids, "chains")
    chains = {}
    for name, element in zip(ids, elements, strict=True):
        with located(f"chain {name}"):
            if chain := [_read_member(member, index) for member in element]:
                chains[name] = chain
    # Singletons are written last, but numbers that run from 0 tell where each belongs.
    numbered = {name.rpartition("-")[2]: name for name in chains}
    if numbered.keys() == set(map(str, range(len(chains)))):
        return {numbered[str(n)]: chains[numbered[str(n)]] for n in range(len(chains))}
    return chains


def _read_member(element: Element, index: Mapping[str | None, int]) -> Mention:
    if element.tag not in ("mention", "implicitrole"):
        raise InputError(f"expected <mention> or <implicitrole>, not <{element.tag}>")
    if (name := _attribute(element, "id")) not in index:
        raise InputError(f"the id {name} is not listed under <sentences>")
    prefix = "" if element.tag == "mention" else "parent"
    return Mention(
        index[name],
        _attribute(element, f"{prefix}variable"),
        _attribute(element, "argument").removeprefix(":") if prefix else None,
        extra={"concept": element.get(f"{prefix}concept")},
    )


def _read_bridging(root: Element, chains: Mapping[str, Chain]) -> list[Bridge]:
    def end(element: Element) -> Mention:
        if (name := _attribute(element, "id")) not in chains:
            raise InputError(f"<{element.tag}> names {name}, which is not a chain")
        return replace(chains[name][0], extra=None)

    kinds = {tags[0]: kind for kind, tags in _BRIDGE_TAGS.items()}
    bridging = []
    for number, link in enumerate(root.iterfind("relations/bridging/*"), len(chains)):
        if link.tag not in kinds:
            raise InputError(f"expected <partwhole> or <setmember>, not <{link.tag}>")
        _, whole_tag, member_tag = _BRIDGE_TAGS[kinds[link.tag]]
        wholes, members = link.findall(whole_tag), link.findall(member_tag)
        name = link.get("relationid", f"rel-{number}")
        if len(wholes) != 1 or not members:
            raise InputError(f"the link {name} needs one <{whole_tag}> and a <{member_tag}>")
        extra = {} if name == f"rel-{number}" else {"relationid": name}
        bridging.append(Bridge(kinds[link.tag], end(wholes[0]), list(map(end, members)), extra))
    return bridging


def _with_graph(listed: Sentence, sentences: Mapping[str, Sentence], source: str) -> Sentence:
    if (given := sentences.get(str(listed.id))) is None:
        raise InputError(f"no graph has the id {listed.id} among {source}")
    speaker = listed.speaker or given.speaker
    return replace(given, id=listed.id, speaker=speaker, extra=given.extra | listed.extra)


def _checked(mention: Mention, document: Document, file_name: str) -> Mention:
    """The mention without its stated concept, once both are compared with the graph."""
    sentence = document.sentences[mention.sentence]
    with located(str(sentence.id)):
        check_mention(mention, check_sentence(sentence))
    stated, concept = (mention.extra or {}).get("concept"), document.concept(mention)
    if stated and stated != concept:
        logger.warning(
            "%s: %s of %s is called %s, but its graph has %s",
            *(file_name, mention.variable, sentence.id, stated, concept),
        )
    return replace(mention, extra=None)


def format_msamr(document: Document) -> str:
    """The document's links as XML. The graphs, their text and the scores are not part of it."""
    graphs, chains = graphs_and_chains(document)
    ids = document.sentence_ids()
    _check_distinct(ids, f"sentences of {document.id}")
    root = Element("document")
    listing = _add(root, "sentences", docid=document.id, **_source_details(document))
    for order, (name, sentence) in enumerate(zip(ids, document.sentences, strict=True), 1):
        details = {key: sentence.extra.get(key) for key in _SENTENCE_DETAILS}
        _add(listing, "amr", id=name, order=order, speaker=sentence.speaker or None, **details)
    relations = _add(root, "relations")
    identity, singletons = _add(relations, "identity"), _add(relations, "singletons")
    for name, chain in chains.items():
        element = _add(identity if len(chain) > 1 else singletons, "identchain", relationid=name)
        for mention in chain:
            concept = graphs[mention.sentence].concepts[mention.variable]
            _add_member(element, mention, ids[mention.sentence], concept)
    _add_bridging(_add(relations, "bridging"), document.bridging, chains)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def _source_details(document: Document) -> dict[str, Any]:
    details = document.extra.get("msamr")
    pairs = details.items() if isinstance(details, dict) else ()
    return {key: v for key, v in pairs if re.fullmatch(r"(?!docid$|xml)[a-zA-Z_][\w-]*", key, re.A)}


def _add_member(chain: Element, mention: Mention, sentence_id: str, concept: str) -> None:
    if mention.role:
        predicate = {"parentvariable": mention.variable, "parentconcept": concept}
        _add(chain, "implicitrole", id=sentence_id, **predicate, argument=mention.role)
    else:
        _add(chain, "mention", id=sentence_id, variable=mention.variable, concept=concept)


def _add_bridging(parent: Element, bridging: list[Bridge], chains: Mapping[str, Chain]) -> None:
    homes = {mention: name for name, chain in chains.items() for mention in chain}
    for number, bridge in enumerate(bridging, len(chains)):
        tag, whole_tag, member_tag = _BRIDGE_TAGS[bridge.kind]
        link = _add(parent, tag, relationid=bridge.extra.get("relationid", f"rel-{number}"))
        _add(link, whole_tag, id=homes[bridge.whole])
        for member in bridge.members:
            _add(link, member_tag, id=homes[member])


def _add(parent: Element, tag: str, /, **attributes: Any) -> Element:
    """A child with the attributes that have a value. Characters that XML bars become U+FFFD."""
    given = {key: str(value) for key, value in attributes.items() if value is not None}
    return SubElement(parent, tag, {key: _NOT_XML.sub("\ufffd", v) for key, v in given.items()})
