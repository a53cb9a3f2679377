"""The report's pictures, each as a data: address."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap, PowerNorm, to_rgba
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from holotable.engine.census import Patch, Spot, Tone
from holotable.lab.figures import FAIR, Share

TEXT, LINE, ACCENT = "#b4bfcb", "#33404f", "#4fe6d0"
# For the first side, the second and OPFOR: on the dark page, on the board, and their marks.
LIGHT, DEEP, SHAPES = ("#92bcff", "#ffab6e", "#d9a8ec"), ("#12315f", "#a03a00", "#5c2a6e"), "sD^"
TONES: dict[Tone, str] = {
    "void": "#5b6470",
    "ground": "#e6e4c8",
    "road": "#f8f3e4",
    "rough": "#d6c9a5",
    "woods": "#b1c08a",
    "hill": "#d9c896",
    "water": "#a9cdd9",
    "building": "#a5a59e",
}
STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), TEXT),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "text.parse_math"), False),
    "axes.edgecolor": LINE,
    "savefig.transparent": True,
    "figure.constrained_layout.use": True,
    "svg.hashsalt": "holotable",
}
styled = mpl.rc_context(STYLE)


@styled
def intervals(rows: Sequence[tuple[str, Share, int]]) -> str:
    """Each row is a label, a score and the place of its side."""
    axes = _axes(6.4, 0.8 + 0.36 * len(rows))
    axes.axvspan(*FAIR, color=ACCENT, alpha=0.15, linewidth=0)
    for y, (_, score, side) in enumerate(rows):
        axes.plot([score.low, score.high], [y, y], color=LIGHT[side], linewidth=3, solid_capstyle="round")
        axes.plot(score.rate, y, SHAPES[side], color=LIGHT[side], markersize=9, clip_on=False)
    axes.set_yticks(range(len(rows)), [label for label, _, _ in rows])
    axes.set(xlim=(0, 1), ylim=(len(rows) - 0.5, -0.5), xlabel="Score, with its 95% interval. Shaded: fair")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _address(axes)


@styled
def lengths(turns: Mapping[int, int]) -> str:
    axes = _axes(6.4, 2.2)
    axes.bar(list(turns), list(turns.values()), color=TEXT, width=0.7)
    axes.set(xlabel="Last turn", ylabel="Games", xlim=(0.4, max(turns) + 0.6))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(nbins=6, integer=True, min_n_ticks=1))
    return _address(axes)


@styled
def worth(units: Sequence[tuple[str, float, float, int]], measure: str) -> str:
    """Each unit is a name, a price, what it destroyed, and the place of its side."""
    axes = _axes(6.4, 3.8)
    for name, price, damage, side in units:
        axes.plot(price, damage, SHAPES[side], color=LIGHT[side], clip_on=False)
        axes.annotate(name, (price, damage), xytext=(6, 3), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Price", ylabel=measure, xlim=(0, 1.25 * max(unit[1] for unit in units)), ylim=(0, None))
    return _address(axes)


@styled
def heat(ground: Sequence[Patch], weights: Mapping[Spot, float], side: int) -> str:
    width, height = np.max([corner for patch in ground for corner in patch.corners], axis=0)
    axes = _axes(5, min(7, 5 * height / width))
    tones = [TONES[patch.tone] for patch in ground]
    axes.add_collection(PolyCollection([patch.corners for patch in ground], facecolors=tones, edgecolors=tones, lw=0.3))
    if weights:
        x, y = zip(*weights, strict=True)
        bins = [np.arange(np.ceil(extent) + 1) for extent in (width, height)]
        counts = np.histogram2d(y, x, bins[::-1], weights=list(weights.values()))[0]
        shades = LinearSegmentedColormap.from_list("", [to_rgba(DEEP[side], 0), to_rgba(DEEP[side], 0.95)])
        extent = (0, bins[0][-1], bins[1][-1], 0)
        axes.imshow(counts, shades, PowerNorm(0.6, vmin=0), extent=extent, interpolation="gaussian", zorder=2)
    axes.set(xlim=(0, width), ylim=(height, 0), aspect="equal")
    axes.set_axis_off()
    return _address(axes, "png")


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height)).add_subplot()


def _address(axes: Axes, kind: str = "svg") -> str:
    figure, picture = axes.get_figure(root=True), BytesIO()
    assert figure is not None
    figure.savefig(picture, format=kind, dpi=150, metadata={"Date": None} if kind == "svg" else None)
    return f"data:image/{'svg+xml' if kind == 'svg' else kind};base64,{b64encode(picture.getvalue()).decode()}"
