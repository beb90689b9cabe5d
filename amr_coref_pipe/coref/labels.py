"""What a resolver may learn from a document."""

from ..graph import Mention
from .nodes import DocumentNodes

PROJECTED = "projected"
"""A document's key: its chains come from text coreference, so it teaches no implicit roles."""
UNLABELLED = "unlabelled"
"""A sentence's key: variables about which the labels say nothing."""


class Labels:
    """A training document's chains, numbered from 1, with 0 for a node that is in none."""

    def __init__(self, nodes: DocumentNodes) -> None:
        document = nodes.document
        chains = [chain for chain in document.clusters or [] if len(chain) > 1]
        self.chain_of = {m: number for number, chain in enumerate(chains, 1) for m in chain}
        self.node_chains = [self.chain_of.get(node.mention, 0) for node in nodes.nodes]
        unlabelled = {
            Mention(number, variable)
            for number, sentence in enumerate(document.sentences)
            for variable in sentence.extra.get(UNLABELLED, ())
        }
        self.known = [node.mention not in unlabelled for node in nodes.nodes]
        self.has_implicit_roles = not document.extra.get(PROJECTED)
