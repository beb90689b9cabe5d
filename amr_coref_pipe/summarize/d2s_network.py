"""What the dual-to-sequence model of Song et al. (2019) adds to a frozen T5."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

N_ROLES = 64
N_NODE_FEATURES = 4

_GRAPH_WIDTH = 96
_N_GRAPH_STEPS = 3
_N_HEADS = 2
_ADAPTER_WIDTH = 32
_N_ADAPTED_LAYERS = 4


class GraphInput(NamedTuple):
    """Shapes: (nodes, model width), (nodes, N_NODE_FEATURES), and (edges, 3).

    An edge is its source, its role's number and its target.
    """

    labels: Tensor
    features: Tensor
    edges: Tensor


class GraphEncoder(nn.Module):
    """A graph recurrent network: each step passes gated messages both ways along every edge."""

    def __init__(self, model_width: int) -> None:
        super().__init__()
        self.start = nn.Linear(model_width + N_NODE_FEATURES, _GRAPH_WIDTH)
        self.roles = nn.Embedding(N_ROLES, _GRAPH_WIDTH)
        self.cell = nn.GRUCell(2 * _GRAPH_WIDTH, _GRAPH_WIDTH)

    def forward(self, graph: GraphInput) -> Tensor:
        """Shape: (nodes, graph width)."""
        states = first = self.start(torch.cat([graph.labels, graph.features], dim=1)).tanh()
        sources, roles, targets = graph.edges.T
        gates = self.roles(roles).sigmoid()
        for _ in range(_N_GRAPH_STEPS):
            incoming = torch.zeros_like(states).index_add(0, targets, states[sources] * gates)
            outgoing = torch.zeros_like(states).index_add(0, sources, states[targets] * gates)
            states = self.cell(torch.cat([incoming, outgoing], dim=1), states)
        # Each step blurs a node with its neighbours, and the decoder also needs the node itself.
        return states + first


class DualLayer(nn.Module):
    """Follows a decoder layer's attention to the text with an adapter and attention to the graph.

    Both start at zero, so that training starts from the pretrained model.
    """

    def __init__(self, model_width: int, *, reads_graph: bool) -> None:
        super().__init__()
        self.down = nn.Linear(model_width, _ADAPTER_WIDTH)
        self.up = nn.Linear(_ADAPTER_WIDTH, model_width, bias=False)
        nn.init.zeros_(self.up.weight)
        if reads_graph:
            self.query = nn.Linear(model_width, _GRAPH_WIDTH)
            self.attention = nn.MultiheadAttention(_GRAPH_WIDTH, _N_HEADS, batch_first=True)
            self.context = nn.Linear(_GRAPH_WIDTH, model_width, bias=False)
            nn.init.zeros_(self.context.weight)

    def forward(self, hidden: Tensor, nodes: Tensor | None) -> Tensor:
        """Shapes: (1, pieces, model width) and (1, nodes, graph width)."""
        # T5's states grow by orders of magnitude from layer to layer.
        scale = hidden.detach().square().mean(dim=-1, keepdim=True).sqrt()
        normed = hidden / scale
        update = self.up(functional.gelu(self.down(normed)))
        if nodes is not None:
            context, _ = self.attention(self.query(normed), nodes, nodes, need_weights=False)
            update = update + self.context(context)
        return hidden + scale * update


class Additions(nn.Module):
    """All that is trained: a graph encoder, unless ablated, and a part for each top layer."""

    def __init__(self, model_width: int, *, reads_graph: bool) -> None:
        super().__init__()
        self.graph_encoder = GraphEncoder(model_width) if reads_graph else None
        self.adapters = nn.ModuleList(
            DualLayer(model_width, reads_graph=reads_graph) for _ in range(_N_ADAPTED_LAYERS)
        )
