"""Collects the figures of every round, and writes them as a table and as CSV."""
import csv
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Point(NamedTuple):
    path: str
    benchmark: str
    kind: str
    size: int
    pes: int


def scaled(value: float, step: int, units: list[str]) -> str:
    for unit in units[:-1]:
        if value < step - 0.5:
            break
        value /= step
    else:
        unit = units[-1]
    return f"{value:.{3 if step == 1000 else 4}g} {unit}"


def describe(times: list[float]) -> str:
    middle = median(times)
    return f"{scaled(middle, 1000, ['ns', 'us', 'ms', 's ']):>10} {(max(times) - min(times)) / middle:6.0%}"


class Results:
    def __init__(self, ours: str, theirs: str | None):
        self.ours, self.theirs = ours, theirs
        self.times: dict[Point, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add(self, point: Point, library: str, nanoseconds: float) -> None:
        self.times[point][library].append(nanoseconds)

    def row(self, point: Point) -> str:
        ours, theirs = self.times[point].get(self.ours), self.times[point].get(self.theirs or "")
        if not ours:
            return ""
        rate = bandwidth = ""
        if point.kind == "throughput":
            rate = scaled(1e9 / median(ours), 1000, ["/s", "k/s", "M/s", "G/s"])
            bandwidth = scaled(point.size * 1e9 / median(ours), 1000, ["B/s", "kB/s", "MB/s", "GB/s"])
        size = scaled(point.size, 1024, ["B", "KiB", "MiB"]) if point.size else ""
        text = f"{point.benchmark:36}{size:>8}{describe(ours)}{rate:>10}{bandwidth:>11}"
        if theirs:
            text += f"{describe(theirs)}{median(t / o for t, o in zip(theirs, ours)):9.2f}"
        return text.rstrip() + "\n"

    def table(self) -> str:
        heading = f"{'size':>8}{self.ours:>10}{'spread':>7}{'rate':>10}{'bandwidth':>11}"
        if self.theirs:
            heading += f"{self.theirs:>10}{'spread':>7}{'ratio':>9}"
        text = ""
        for path in dict.fromkeys(point.path for point in self.times):
            text += f"\n{'Path: ' + path:36}{heading}\n"
            text += "".join(self.row(point) for point in self.times if point.path == path)
        text += "\nA time is for one operation, the median of the rounds. Spread is range over median."
        if self.theirs:
            text += f"\nA ratio above 1 means that {self.ours} is faster."
        return text

    def write_csv(self, file: Path) -> None:
        with file.open("w", newline="") as stream:
            writer = csv.writer(stream)
            writer.writerow(["path", "benchmark", "kind", "bytes", "pes", "library", "rounds", "median_ns",
                             "min_ns", "max_ns"])
            for point, libraries in self.times.items():
                for library, times in libraries.items():
                    figures = (f"{each:.3f}" for each in (median(times), min(times), max(times)))
                    writer.writerow([*point, library, len(times), *figures])
