"""The growth curves of bench/scale. Measured points are filled, and simulated ones hollow and on dashes."""
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Count:
    metric: str
    series: str
    pes: int
    hosts: int
    value: float
    source: str  # measured or simulated


# For each picture, its panels: a metric, the source that it is limited to if any, and a title.
PICTURES = {
    "scale-traffic": [
        ("operations_per_message", "", "Operations in a message"),
        ("messages", "measured", "Messages of a PE for its atomics"),
        ("connections", "", "Connections of a PE"),
    ],
    "scale-start": [
        ("launcher_calls", "", "Calls to the launcher at start"),
        ("launcher_bytes", "", "Bytes to and from the launcher at start"),
        ("allocated", "", "Bytes that the library allocates in a PE"),
    ],
    "scale-collectives": [
        ("steps", "simulated", "Steps of a collective"),
        ("messages", "simulated", "Messages of the busiest PE"),
        ("bytes", "simulated", "Bytes of the busiest PE"),
    ],
}
STYLES: dict[str, dict[str, str]] = {
    "measured": {"linestyle": "-"},
    "simulated": {"linestyle": "--", "markerfacecolor": "none"},
}
MARKERS = "osD^v<>phX"  # so that series with equal values all show


def draw_panel(axes: Any, counts: list[Count], title: str, looks: dict[str, dict[str, Any]]) -> None:
    from matplotlib.ticker import EngFormatter, NullFormatter

    for series, source in dict.fromkeys((count.series, count.source) for count in counts):
        points = [each for each in counts if (each.series, each.source) == (series, source)]
        axes.plot([each.pes for each in points], [each.value for each in points], markersize=7,
                  **looks[series], **STYLES[source])
    axes.set(title=title, xlabel="PEs")
    axes.set_xscale("log", base=2)
    sizes = sorted({count.pes for count in counts})
    ticks = sizes if len(sizes) <= 6 else [sizes[-1] // 8 ** step for step in range(5)]
    axes.set_xticks(ticks, [f"{pes:,}" for pes in ticks])
    values = [count.value for count in counts]
    if max(values) > 20 * min(values):
        axes.set_yscale("log")
        axes.set_ylim(bottom=0.8 * 10 ** math.floor(math.log10(min(value for value in values if value))))
        axes.yaxis.set_minor_formatter(NullFormatter())
    else:
        axes.set_ylim(0, 1.15 * max(values))
    axes.yaxis.set_major_formatter(EngFormatter())
    axes.grid(alpha=0.3)


def draw(counts: list[Count], folder: Path) -> Iterator[Path]:
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

    for name, wanted in PICTURES.items():
        panels = {title: [each for each in counts if each.metric == metric and source in ("", each.source)]
                  for metric, source, title in wanted}
        shown = [each for panel in panels.values() for each in panel]
        if not all(panels.values()):
            continue
        names = dict.fromkeys(each.series for each in shown)
        looks: dict[str, dict[str, Any]] = {
            series: {"color": f"C{index}", "marker": MARKERS[index % len(MARKERS)]}
            for index, series in enumerate(names)}
        figure = Figure(figsize=(14, 4), layout="constrained")
        all_axes = figure.subplots(1, len(panels))
        for axes, (title, panel) in zip(all_axes, panels.items()):
            draw_panel(axes, panel, title, looks)
        keys = [Line2D([], [], label=series, **look) for series, look in looks.items()]
        keys += [Line2D([], [], color="black", marker="o", label=source, **STYLES[source])
                 for source in dict.fromkeys(each.source for each in shown)]
        all_axes[-1].legend(handles=keys, loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
        path = folder / f"{name}.png"
        figure.savefig(path, dpi=100)
        yield path
