"""A finished document graph that knows where each of its nodes and edges came from."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import penman
from penman.models.amr import model as amr_model
from penman.types import Node as Tree

from .document import Chain, Mention
from .draft import Branch, Draft, DraftNode, EdgeKind
from .layout import defining_branches
from .sentence_graph import Edge, Variable, turn_forward, unquote

if TYPE_CHECKING:
    import networkx


@dataclass(slots=True)
class Node:
    """``sources`` are the sentence nodes that it stands for, and ``chain`` is their chain's id."""

    concept: str
    sources: list[Mention] = field(default_factory=list)
    chain: str | None = None


class Origin(NamedTuple):
    """One place that states an edge, with the sentence nodes that were its ends there.

    An end is None where it is a constant, the root or a node that a chain added.
    """

    kind: EdgeKind
    sentence: int
    source: Mention | None
    target: Mention | None


@dataclass
class MergedGraph:
    """The nodes by variable, and the edges under their uninverted roles.

    An edge's target is a constant if it is not in ``nodes``. ``variables`` leads from each sentence
    node, as ``Mention(sentence, variable)``, and from each implicit role to its document node.
    ``chains`` holds the chains by id.
    """

    nodes: dict[Variable, Node]
    edges: dict[Edge, list[Origin]]
    variables: dict[Mention, Variable]
    chains: dict[str, Chain]
    tree: penman.Tree

    def to_penman(self) -> penman.Graph:
        """The graph, with the layout that ``penman.encode`` needs to keep sentences apart."""
        return penman.interpret(self.tree, amr_model)

    def to_networkx(self) -> "networkx.MultiDiGraph":
        """A directed multigraph whose edge keys are roles. networkx must be installed.

        A node has ``concept``, ``chain``, ``sources`` as (sentence, variable) pairs, and
        ``constants`` as (role, value) pairs. An edge has ``role`` and ``sentences``.
        """
        import networkx

        graph = networkx.MultiDiGraph(**self.tree.metadata)
        for variable, node in self.nodes.items():
            sources = [(mention.sentence, mention.variable) for mention in node.sources]
            graph.add_node(
                variable, concept=node.concept, chain=node.chain, sources=sources, constants=[]
            )
        for (source, role, target), origins in self.edges.items():
            if target in self.nodes:
                sentences = sorted({origin.sentence for origin in origins})
                graph.add_edge(source, target, key=role, role=role, sentences=sentences)
            else:
                graph.nodes[source]["constants"].append((role, unquote(target)))
        return graph


def finish(
    draft: Draft,
    mentions: dict[Mention, DraftNode],
    chains: dict[str, Chain],
    metadata: dict[str, str],
) -> MergedGraph:
    """Carry out a draft's merges. Repeated edges, and edges between merged nodes, are dropped."""
    nodes = {n.variable: Node(n.concept, chain=n.chain) for n in draft.nodes if not n.merged_into}
    for node in draft.nodes:
        if node.mention:
            nodes[node.survivor.variable].sources.append(node.mention)
    trees: dict[Variable, Tree] = {name: (name, [("/", n.concept)]) for name, n in nodes.items()}
    defining = defining_branches(draft.root, draft.branches)
    written = [_written(branch) for branch in draft.branches]
    placed = {turn_forward(written[index]) for index in defining}
    constants: dict[Edge, Edge] = {}
    edges: dict[Edge, list[Origin]] = {}
    for index, (branch, edge) in enumerate(zip(draft.branches, written, strict=True)):
        if isinstance(branch.target, str):
            # Quotes alone do not make a constant another one.
            stated = constants.setdefault(edge._replace(target=unquote(edge.target)), edge)
        elif edge.source == edge.target and branch.source is not branch.target:
            continue
        else:
            stated = turn_forward(edge)
        if index in defining:
            trees[edge.source][1].append((edge.role, trees[edge.target]))
        elif stated not in placed:
            placed.add(stated)
            trees[edge.source][1].append((edge.role, edge.target))
        edges.setdefault(stated, []).append(_origin(branch, turned=stated.role != edge.role))
    variables = {mention: node.survivor.variable for mention, node in mentions.items()}
    return MergedGraph(
        nodes, edges, variables, chains, penman.Tree(trees[draft.root.variable], metadata)
    )


def _written(branch: Branch) -> Edge:
    target = branch.target if isinstance(branch.target, str) else branch.target.survivor.variable
    return Edge(branch.source.survivor.variable, branch.role, target)


def _origin(branch: Branch, *, turned: bool) -> Origin:
    source = branch.source.mention
    target = None if isinstance(branch.target, str) else branch.target.mention
    sentence = max(end.sentence for end in (source, target) if end)
    return Origin(branch.kind, sentence, *((target, source) if turned else (source, target)))
