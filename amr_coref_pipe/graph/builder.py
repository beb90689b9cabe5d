"""One graph for a whole document, in the four representations of Naseem et al. (2022)."""

import re
from itertools import count
from typing import Literal, get_args

import penman

from ..errors import InputError
from .concepts import is_pronoun, joint_pronoun, type_rank
from .document import Bridge, Chain, Document, Mention
from .draft import Draft, DraftNode
from .links import graphs_and_chains
from .merged_graph import MergedGraph, finish
from .merging import Merger
from .penman_text import one_line
from .sentence_graph import SentenceGraph, quote, unquote

Representation = Literal["docAMR", "no-merge", "merge-names", "merge-all"]
REPRESENTATIONS: tuple[Representation, ...] = get_args(Representation)

# A bare constant of this shape could be read back as a node of the document graph.
_DOCUMENT_VARIABLE = re.compile(r"d|pro\d*|s\d+\..*|[A-Za-z]+-\d+")


def document_graph(document: Document, representation: Representation = "docAMR") -> penman.Graph:
    """The document's graph, with ``id`` and ``tok`` as metadata."""
    return merged_graph(document, representation).to_penman()


def format_document_graph(
    document: Document,
    representation: Representation = "docAMR",
    indent: int | None = 4,
    *,
    metadata: bool = True,
) -> str:
    """The document's graph in PENMAN, without a final line break. No indent gives one line."""
    tree = merged_graph(document, representation).tree
    return penman.format(tree if metadata else penman.Tree(tree.node), indent=indent)


def merged_graph(document: Document, representation: Representation = "docAMR") -> MergedGraph:
    """The document's graph, with the sentence and the variable behind each node and edge."""
    if representation not in REPRESENTATIONS:
        known = ", ".join(REPRESENTATIONS)
        raise InputError(f"unknown representation {representation!r}; choose from {known}")
    graphs, chains = graphs_and_chains(document)
    builder = _Builder(graphs)
    for index, graph in enumerate(graphs):
        builder.add_sentence(index, graph)
    for name, chain in chains.items():
        builder.add_chain(name, chain)
    for bridge in document.bridging:
        builder.add_bridge(bridge)
    builder.merge_chains(representation)
    text = " <next_sent> ".join(one_line(sentence.text) for sentence in document.sentences)
    metadata = {"id": one_line(document.id), "tok": text.strip()}
    return finish(builder.draft, builder.nodes, chains, metadata)


class _Builder:
    """Adds the parts of a document to a draft, then merges each chain."""

    def __init__(self, graphs: list[SentenceGraph]) -> None:
        self.graphs = graphs
        self.draft = Draft()
        self.nodes: dict[Mention, DraftNode] = {}
        # Each chain's node with its explicit members, and the chain's node for each member.
        self.entities: dict[DraftNode, list[DraftNode]] = {}
        self.referents: dict[Mention, DraftNode] = {}
        self.implicit_variables: set[str] = set()

    def add_sentence(self, index: int, graph: SentenceGraph) -> None:
        nodes = {}
        for variable, concept in graph.concepts.items():
            mention = Mention(index, variable)
            nodes[variable] = self.nodes[mention] = self.draft.add_node(
                f"s{index + 1}.{variable}", concept, mention, graph.depths[variable]
            )
        self.draft.connect(self.draft.root, f":snt{index + 1}", nodes[graph.top], "root", True)
        undefined = set(graph.undefined_variables)
        for edge in graph.branches:
            value = edge.target
            if value not in nodes and (value in undefined or _DOCUMENT_VARIABLE.fullmatch(value)):
                value = quote(value)
            defines = graph.definitions.get(edge.target) == edge
            target = nodes.get(edge.target, value)
            self.draft.connect(nodes[edge.source], edge.role, target, "sentence", defines)

    def add_chain(self, name: str, chain: Chain) -> None:
        members = [self.nodes[mention] for mention in chain if not mention.role]
        if len(chain) > 1:
            entity = self.draft.add_node(name, "coref-entity")
            self.entities[entity] = members
        else:
            entity = members[0] if members else self._implicit_singleton(chain[0])
        for node in (entity, *members):
            node.chain = name
        for mention in chain:
            self.referents[mention] = entity
            if mention.role:
                predicate = self.nodes[Mention(mention.sentence, mention.variable)]
                self.draft.connect(predicate, f":{mention.role}", entity, "implicit", not members)
                self.nodes[mention] = entity

    def _implicit_singleton(self, mention: Mention) -> DraftNode:
        names = (f"{mention.variable}i{number if number > 1 else ''}" for number in count(1))
        own = self.graphs[mention.sentence].concepts
        free = (f"s{mention.sentence + 1}.{name}" for name in names if name not in own)
        variable = next(name for name in free if name not in self.implicit_variables)
        self.implicit_variables.add(variable)
        return self.draft.add_node(variable, "implicit-role")

    def add_bridge(self, bridge: Bridge) -> None:
        whole = self._bridge_end(bridge.whole)
        for member in bridge.members:
            self.draft.connect(
                whole, f":{bridge.kind}", self._bridge_end(member), "bridging", False
            )

    def _bridge_end(self, mention: Mention) -> DraftNode:
        """A stand-in for the mention's chain, through which the edge remembers the mention."""
        return DraftNode("", "", mention, merged_into=self.referents[mention])

    def merge_chains(self, representation: Representation) -> None:
        merger = Merger()
        for members in self.entities.values():
            if representation == "merge-all":
                for member in members:
                    merger.merge(members[0], member)
            elif representation != "no-merge" and (named := list(filter(self._is_named, members))):
                kept = min(named, key=lambda member: type_rank(member.concept))
                for member in named:
                    merger.merge(kept, member)
        self._drop_empty_wikis(keep_beside_real=representation == "merge-all")
        if representation == "docAMR":
            self._drop_pronouns()
        self._add_types(merger.retyped)
        for entity, members in self.entities.items():
            survivors = _standing(members)
            if len(survivors) == 1:
                entity.merged_into = survivors[0]
            elif survivors:
                for member in survivors:
                    self.draft.connect(member, ":coref-of", entity, "coref", True)

    def _is_named(self, node: DraftNode) -> bool:
        mention = node.mention
        return bool(
            mention and (mention.variable, "name") in self.graphs[mention.sentence].filled_roles
        )

    def _drop_pronouns(self) -> None:
        variables = (f"pro{number or ''}" for number in count())
        for entity, members in self.entities.items():
            survivors = _standing(members)
            pronouns = [n for n in survivors if is_pronoun(n.concept) and not self._is_named(n)]
            for pronoun in pronouns:
                pronoun.merged_into = entity
            if pronouns and len(pronouns) == len(survivors):
                entity.variable = next(variables)
                entity.concept = joint_pronoun(pronoun.concept for pronoun in pronouns)

    def _add_types(self, retyped: list[DraftNode]) -> None:
        """Keep each concept that merging would lose as a leaf, once."""
        known = set()
        for node in retyped:
            survivor = node.survivor
            if node.concept != survivor.concept and (survivor, node.concept) not in known:
                known.add((survivor, node.concept))
                leaf = self.draft.add_node(node.variable, node.concept, node.mention)
                self.draft.connect(node, ":additional-type", leaf, "type", True)

    def _drop_empty_wikis(self, *, keep_beside_real: bool) -> None:
        """Drop ``:wiki -`` from merged nodes, and from a survivor that gained a real one."""
        wikis = [
            (branch, unquote(branch.target) == "-")
            for branch in self.draft.branches
            if branch.role == ":wiki" and isinstance(branch.target, str)
        ]
        gained = {b.source.survivor for b, empty in wikis if not empty and b.source.merged_into}
        dropped = {
            branch
            for branch, empty in wikis
            if empty
            and (branch.source.merged_into or (branch.source in gained and not keep_beside_real))
        }
        if dropped:
            self.draft.branches = [b for b in self.draft.branches if b not in dropped]


def _standing(members: list[DraftNode]) -> list[DraftNode]:
    """The members of a chain that were neither merged nor dropped."""
    return [member for member in members if not member.merged_into]
