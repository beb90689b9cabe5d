"""Draws line charts of F1 side by side."""

from pathlib import Path

from matplotlib.figure import Figure

Panel = tuple[str, str, dict[str, dict[str, float]]]
"""A title, the name of the x axis, and each system's F1 at each point."""

_MARKERS = "osD^v*"


def plot(panels: list[Panel], systems: list[str], path: Path) -> None:
    """A system has the same colour and marker in every panel."""
    figure = Figure(figsize=(4 * len(panels), 3.8), layout="constrained")
    lines = {}
    for axes, (title, label, series) in zip(
        figure.subplots(1, len(panels), sharey=True), panels, strict=True
    ):
        for name, points in series.items():
            number = systems.index(name)
            style = f"C{number}-{_MARKERS[number]}"
            [lines[name]] = axes.plot(list(points), list(points.values()), style)
        axes.set(title=title, xlabel=label)
        axes.grid(alpha=0.3)
    figure.axes[0].set(ylabel="Strict CoNLL F1", ylim=0)
    figure.legend([lines[name] for name in systems], systems, loc="outside right center")
    figure.savefig(path, dpi=110)
