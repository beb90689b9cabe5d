"""UCCA's standard XML: terminals in layer 0 and units in layer 1."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..errors import InputError
from ..formats.files import default_id, input_name, read_text
from ..graph.checks import located
from ..graph.limits import MAX_NESTING, check_limit
from .passage import Edge, Passage, Terminal, Unit


def read_passage(path: Path) -> Passage:
    """The passage of a file, named after the file."""
    text = read_text(path)
    with located(input_name(path)):
        return parse_passage(text, passage_name(path))


def passage_name(path: Path) -> str:
    """The file's name, less the extension and the pilot's mark for hidden words."""
    return default_id(path).removesuffix(".ano")


def parse_passage(text: str, name: str = "passage") -> Passage:
    """The passage that a string of XML holds."""
    builder = ElementTree.TreeBuilder(insert_comments=True, insert_pis=True)
    try:
        root = ElementTree.fromstring(text, ElementTree.XMLParser(target=builder))
    except ElementTree.ParseError as error:
        raise InputError(f"expected UCCA XML: {error}") from error
    _check_depth(root)
    terminal_nodes, unit_nodes = _nodes(root, "0"), _nodes(root, "1")
    ids = Counter(_required(node, "ID", "a node") for node in terminal_nodes + unit_nodes)
    for node_id, count in ids.items():
        if count > 1:
            raise InputError(f"{count} nodes have the id {node_id}")
    terminals = [_terminal(node) for node in terminal_nodes]
    return Passage(name, terminals, _units(unit_nodes, terminals), root)


def format_passage(passage: Passage) -> str:
    """The passage as XML, with every element and attribute that was read."""
    return ElementTree.tostring(passage.xml, encoding="unicode") + "\n"


def with_words(passage: Passage, words: Sequence[str]) -> Passage:
    """A copy whose terminals have these texts, one for each."""
    if len(words) != len(passage.terminals):
        raise InputError(f"{passage.id} has {len(passage.terminals)} terminals, not {len(words)}")
    root = parse_passage(format_passage(passage)).xml
    for node, word in zip(_nodes(root, "0"), words, strict=True):
        _attributes(node).set("text", word)
    return parse_passage(ElementTree.tostring(root, encoding="unicode"), passage.id)


def _check_depth(root: Element) -> None:
    level, depth = [root], 0
    while level := [child for element in level for child in element]:
        depth += 1
        check_limit(depth, MAX_NESTING, "levels of nesting")


def _nodes(root: Element, layer_id: str) -> list[Element]:
    layers = root.findall(f"layer[@layerID='{layer_id}']")
    if len(layers) != 1:
        raise InputError(f'expected UCCA XML, with one <layer layerID="{layer_id}"> under the root')
    return layers[0].findall("node")


def _required(element: Element, key: str, owner: str) -> str:
    if value := element.get(key, "").strip():
        return value
    raise InputError(f'{owner} has no "{key}"')


def _attributes(element: Element) -> Element:
    found = element.find("attributes")
    return Element("attributes") if found is None else found


def _flag(element: Element, key: str) -> bool:
    return _attributes(element).get(key, "").strip().lower() == "true"


def _terminal(node: Element) -> Terminal:
    node_id, attributes = node.attrib["ID"].strip(), _attributes(node)
    if (text := attributes.get("text")) is None:
        raise InputError(f'terminal {node_id} has no "text"')
    is_punctuation = node.get("type", "").strip() == "Punctuation"
    return Terminal(node_id, text, attributes.get("paragraph", "1"), is_punctuation)


def _units(nodes: list[Element], terminals: list[Terminal]) -> dict[str, Unit]:
    positions = {terminal.id: position for position, terminal in enumerate(terminals)}
    by_id = {node.attrib["ID"].strip(): node for node in nodes}
    # Wrappers of punctuation and the linkage nodes of older corpora are not foundational units.
    units = {
        unit_id: Unit(unit_id, _flag(node, "implicit"))
        for unit_id, node in by_id.items()
        if node.get("type") not in ("PNCT", "LKG")
    }
    parents: dict[str, str] = {}
    for unit in units.values():
        for element in by_id[unit.id].findall("edge"):
            target = _required(element, "toID", f"an edge of unit {unit.id}")
            remote = _flag(element, "remote")
            if target not in by_id and target not in positions:
                raise InputError(f"unit {unit.id} has an edge to {target}, which does not exist")
            if not remote:
                if target in parents:
                    raise InputError(
                        f"{target} has primary edges from both {parents[target]} and {unit.id}; "
                        'all but one need remote="True"'
                    )
                parents[target] = unit.id
            if target in units:
                edge = Edge(unit, units[target], _categories(element, unit), remote)
                unit.outgoing.append(edge)
                edge.child.incoming.append(edge)
            elif target in positions and not (
                remote or terminals[positions[target]].is_punctuation
            ):
                unit.own_words.append(positions[target])
    return _from_the_top(units)


def _categories(edge: Element, parent: Unit) -> tuple[str, ...]:
    first = _required(edge, "type", f"an edge of unit {parent.id}")
    tags = (category.get("tag", first).strip() for category in edge.findall("category"))
    return tuple(dict.fromkeys([first, *tags]))


def _from_the_top(units: dict[str, Unit]) -> dict[str, Unit]:
    """The units depth first. Those on a cycle of primary edges are never reached."""
    ordered: dict[str, Unit] = {}
    stack = [(unit, 1) for unit in reversed(units.values()) if unit.parent is None]
    while stack:
        unit, depth = stack.pop()
        check_limit(depth, MAX_NESTING, "levels of nesting")
        ordered[unit.id] = unit
        stack += [(child, depth + 1) for child in reversed(unit.children())]
    for unit_id in units:
        if unit_id not in ordered:
            raise InputError(f"unit {unit_id} lies on or under a cycle of primary edges")
    return ordered
