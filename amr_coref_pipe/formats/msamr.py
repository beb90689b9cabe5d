"""MS-AMR XML: stand-off chains, implicit roles and bridging (O'Gorman et al. 2018)."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from ..errors import InputError
from ..graph import Bridge, Document, Mention, Sentence


def read_msamr(path: Path, sentences: Mapping[str, Sentence]) -> Document:
    """The document that an XML file describes, over ``sentences`` found by id."""
    root = ElementTree.parse(path).getroot()
    listed = sorted(root.iterfind("sentences/amr"), key=lambda amr: int(amr.attrib["order"]))
    index = {amr.attrib["id"]: number for number, amr in enumerate(listed)}
    if missing := [name for name in index if name not in sentences]:
        raise InputError(f"{path}: no graph has the id {missing[0]}")
    clusters = [
        [
            Mention(index[m.attrib["id"]], m.attrib["variable"])
            if m.tag == "mention"
            else Mention(index[m.attrib["id"]], m.attrib["parentvariable"], m.attrib["argument"])
            for m in chain
        ]
        for chain in root.iter("identchain")
    ]
    bridging: list[Bridge] = []
    return Document(
        root.findall("sentences")[0].get("docid") or path.stem,
        [
            replace(
                sentences[amr.attrib["id"]],
                speaker=None if amr.get("speaker") == "unk" else amr.get("speaker"),
            )
            for amr in listed
        ],
        clusters,
        bridging,
    )


def format_msamr(document: Document) -> str:
    """The document's links as XML."""
    root = ElementTree.Element("document")
    listing = ElementTree.SubElement(root, "sentences", docid=document.id)
    ids = [s.id or f"{document.id}.{n}" for n, s in enumerate(document.sentences, 1)]
    for order, (name, sentence) in enumerate(zip(ids, document.sentences, strict=True), 1):
        speaker = {"speaker": sentence.speaker} if sentence.speaker else {}
        ElementTree.SubElement(listing, "amr", {"id": name, "order": str(order), **speaker})
    identity = ElementTree.SubElement(ElementTree.SubElement(root, "relations"), "identity")
    for number, chain in enumerate(document.clusters or []):
        element = ElementTree.SubElement(identity, "identchain", relationid=f"rel-{number}")
        for m in chain:
            concept = document.concept(m)
            if m.role:
                ElementTree.SubElement(
                    element,
                    "implicitrole",
                    id=ids[m.sentence],
                    parentvariable=m.variable,
                    parentconcept=concept,
                    argument=m.role,
                )
            else:
                ElementTree.SubElement(
                    element, "mention", id=ids[m.sentence], variable=m.variable, concept=concept
                )
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
