"""A document's chains under the names that graphs, tables and MS-AMR files give them."""

import re

from .checks import check_links, sentence_graphs, with_disjoint_chains
from .document import Chain, Document
from .sentence_graph import SentenceGraph

# No other variable of a document graph has this shape, so such ids cannot clash there.
_CHAIN_ID = re.compile(r"[A-Za-z]+-[0-9]+")


def default_chain_ids(chains: list[Chain]) -> list[str]:
    """``rel-N`` for the chain at index N, or ``singleton-N`` where it has one member."""
    return [f"{'rel' if len(chain) > 1 else 'singleton'}-{n}" for n, chain in enumerate(chains)]


def graphs_and_chains(document: Document) -> tuple[list[SentenceGraph], dict[str, Chain]]:
    """The sentence graphs and the chains by id, checked and ready to be written.

    No mention is in two chains. A bridge's end that is in no chain gets a chain of its own.
    """
    graphs = sentence_graphs(document)
    check_links(document, graphs)
    document = with_disjoint_chains(document, document.id)
    chains = list(document.clusters or [])
    members = {mention for chain in chains for mention in chain}
    ends = dict.fromkeys(end for b in document.bridging for end in (b.whole, *b.members))
    chains += [[end] for end in ends if end not in members]
    ids = document.chain_ids or []
    if len(set(ids)) != len(chains) or not all(map(_CHAIN_ID.fullmatch, ids)):
        ids = default_chain_ids(chains)
    return graphs, dict(zip(ids, chains, strict=True))
