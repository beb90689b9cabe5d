"""The character CNN and the graph recurrent network of section 2.1."""

import torch
from torch import Tensor, nn

from ...encoder.transfer import integers

_LONGEST_LABEL = 24


class CharacterCnn(nn.Module):
    """Windows of 2, 3 and 4 characters, with 100 filters each."""

    width = 300

    def __init__(self) -> None:
        super().__init__()
        self.characters = nn.Embedding(256, 32, padding_idx=0)
        self.windows = nn.ModuleList(nn.Conv1d(32, 100, size) for size in (2, 3, 4))

    def forward(self, labels: list[str]) -> Tensor:
        """Shape: (labels, width)."""
        rows = {label: number for number, label in enumerate(dict.fromkeys(labels))}
        codes = [
            list(label.encode(errors="replace")[:_LONGEST_LABEL].ljust(_LONGEST_LABEL, b"\0"))
            for label in rows
        ]
        device = self.characters.weight.device
        embedded = self.characters(integers(codes, device)).mT
        pooled = torch.cat([window(embedded).relu().amax(-1) for window in self.windows], dim=-1)
        return pooled.index_select(0, integers([rows[label] for label in labels], device))


class GraphRecurrentNetwork(nn.Module):
    """Equations 2 to 5 (Song et al. 2018). All layers share their weights.

    The paper prints a sigmoid for the update ``u``, where an LSTM has ``tanh_update``.
    """

    def __init__(
        self, *, node_width: int, label_width: int, width: int, n_layers: int, tanh_update: bool
    ) -> None:
        super().__init__()
        self.n_layers = n_layers
        self.squash = torch.tanh if tanh_update else torch.sigmoid
        # W_node of equation 2, in its two blocks.
        self.from_node = nn.Linear(node_width, width)
        self.from_label = nn.Linear(label_width, width, bias=False)
        self.input_gates = nn.Linear(2 * width, 4 * width)
        self.state_gates = nn.Linear(2 * width, 4 * width, bias=False)

    def forward(self, nodes: Tensor, sources: Tensor, targets: Tensor, labels: Tensor) -> Tensor:
        """Each node's last state. All but ``nodes`` have one row an edge."""

        def gather(values: Tensor, per_edge: Tensor | float = 0.0) -> Tensor:
            incoming = torch.zeros_like(values).index_add(
                0, targets, values.index_select(0, sources) + per_edge
            )
            outgoing = torch.zeros_like(values).index_add(
                0, sources, values.index_select(0, targets) + per_edge
            )
            return torch.cat([incoming, outgoing], dim=-1)

        projected = self.from_node(nodes)
        inputs = self.input_gates(gather(projected, self.from_label(labels)))
        hidden = cell = torch.zeros_like(projected)
        for _ in range(self.n_layers):
            *gates, update = (inputs + self.state_gates(gather(hidden))).chunk(4, dim=-1)
            input_gate, output_gate, forget_gate = map(torch.sigmoid, gates)
            cell = forget_gate * cell + input_gate * self.squash(update)
            hidden = output_gate * cell.tanh()
        return hidden
