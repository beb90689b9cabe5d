"""UCCA passages from the bracket notation of the guidelines.

`[A the dog]` is a unit, `[A#x ...]` also names it, `(A x)` is a remote edge to that unit and
`[A IMP]` is implicit. `[SA ...]` has two categories. Punctuation is attached to nothing.
"""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from amr_coref_pipe.ucoref import parse_passage


def xml(brackets):
    root = Element("root", passageID="1")
    terminals, units = (SubElement(root, "layer", layerID=n) for n in "01")
    stack = [SubElement(units, "node", ID="1.1", type="FN")]
    names, remotes = {}, []

    def edge(target, categories, **flags):
        element = SubElement(stack[-1], "edge", toID=target, type=categories[0])
        SubElement(element, "attributes", flags)
        for category in categories:
            SubElement(element, "category", tag=category)
        return element

    for piece in re.findall(r"\[\S+|\]|\([A-Z] \w+\)|[^\s\]]+", brackets):
        if piece[0] == "[":
            categories, _, name = piece[1:].partition("#")
            names[name] = f"1.{len(units) + 1}"
            edge(names[name], categories)
            stack.append(SubElement(units, "node", ID=names[name], type="FN"))
        elif piece == "]":
            stack.pop()
        elif piece == "IMP":
            SubElement(stack[-1], "attributes", implicit="True")
        elif " " in piece:
            remotes.append((edge("", piece[1], remote="True"), piece[3:-1]))
        else:
            kind = "Word" if re.search(r"\w", piece) else "Punctuation"
            node = SubElement(terminals, "node", ID=f"0.{len(terminals) + 1}", type=kind)
            SubElement(node, "attributes", paragraph="1", text=piece)
            if kind == "Word":
                edge(node.get("ID"), ["Terminal"])
    for element, name in remotes:
        element.set("toID", names[name])
    return tostring(root, encoding="unicode")


def passage(brackets):
    return parse_passage(xml(brackets))


def chains(passage, layer):
    """The words of each referent that has several mentions."""
    return [
        [passage.text(passage.units[member]) or "IMP" for member in members]
        for members in layer.referents.values()
        if len(members) > 1
    ]
