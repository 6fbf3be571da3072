"""Counts what a PE costs as jobs grow: in real jobs on this host, and in simulations of larger ones."""
import argparse
import csv
import statistics
import sys
from collections.abc import Iterator
from dataclasses import astuple, fields
from pathlib import Path

from library import ONE_HOST, Failure, exit_status_of, run
from scale_plots import Count, draw
from suite import BUILD, at_least

JOB = "tests/counts.pe"
SIMULATORS = ["tests/simulate-start.pe", "tests/simulate", "tests/aggregation.pe"]
METRICS = ["fences", "launcher_calls", "launcher_bytes", "connections_at_start", "messages", "connections",
           "sockets", "allocated", "resident"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/scale", description=__doc__)
    add = parser.add_argument
    add("sizes", nargs="*", type=at_least(2), default=[64, 128, 256, 448, 704], metavar="PES",
        help="the sizes of the real jobs (default: 64 128 256 448 704)")
    add("--host-pes", type=at_least(1), default=32, metavar="N", help="PEs that share memory (default: 32)")
    add("--atomics", type=at_least(1), default=50000, metavar="N", help="of each PE (default: 50000)")
    add("--output", type=Path, default=BUILD / "bench", metavar="DIR",
        help="for scale.csv, scale-pes.csv and the plots (default: build/bench)")
    add("--timeout", type=at_least(1), default=900, metavar="S", help="the limit for a job (default: 900)")
    options = parser.parse_args()
    if min(options.sizes) <= options.host_pes:
        parser.error(f"a job needs more than one host, and so more than {options.host_pes} PEs")
    return options


def run_job(pes: int, options: argparse.Namespace) -> list[dict[str, int]]:
    """Each PE's counts. Starting may outlast the peer timeout where hundreds of PEs share a core."""
    settings = ONE_HOST | {"SHMEM_SHARED_PES": str(options.host_pes), "SHMEM_PEER_TIMEOUT": "0"}
    command = [str(BUILD / "bin/oshrun"), "-n", str(pes), str(BUILD / JOB), str(options.atomics)]
    lines = [line.split() for line in run(command, settings, options.timeout).splitlines()]
    rows = [{"pes": pes} | {name: int(count) for name, count in (word.split("=") for word in line)}
            for line in lines if line and line[0].startswith("pe=")]
    if len(rows) != pes:
        raise Failure(f"{len(rows)} of {pes} PEs reported their counts")
    return sorted(rows, key=lambda row: row["pe"])


def summarise(rows: list[dict[str, int]], host_pes: int) -> Iterator[Count]:
    pes = len(rows)
    hosts = -(-pes // host_pes)
    for metric in METRICS:
        values = [row[metric] for row in rows]
        yield Count(metric, "median PE", pes, hosts, statistics.median(values), "measured")
        yield Count(metric, "busiest PE", pes, hosts, max(values), "measured")
    operations, messages = (sum(row[name] for row in rows) for name in ("remote_atomics", "messages"))
    yield Count("operations_per_message", "scattered atomics", pes, hosts, round(operations / messages, 1),
                "measured")


def simulate(program: str, seconds: int) -> Iterator[Count]:
    for row in csv.DictReader(run([str(BUILD / program)], {}, seconds).splitlines()):
        yield Count(row["metric"], row["series"], int(row["pes"]), int(row["hosts"]), float(row["value"]),
                    "simulated")


def print_table(counts: list[Count]) -> None:
    sizes = sorted({count.pes for count in counts})
    table: dict[str, dict[int, float]] = {}
    for count in counts:
        table.setdefault(f"{count.metric}, {count.series}", {})[count.pes] = count.value
    print(f"{'PEs':40}" + "".join(f"{pes:>11}" for pes in sizes))
    for title, values in table.items():
        print(f"{title:40}" + "".join(f"{values[pes]:>11.10g}" for pes in sizes))


def write_csv(path: Path, header: list[str], rows: list[tuple[object, ...]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
    print(f"Wrote {path}")


def count_all(options: argparse.Namespace) -> None:
    options.output.mkdir(parents=True, exist_ok=True)
    run(["ninja", "-C", str(BUILD), JOB, *SIMULATORS], {}, options.timeout)
    counts: list[Count] = []
    each_pe: list[dict[str, int]] = []
    for pes in sorted(set(options.sizes)):
        print(f"Running {pes} PEs", file=sys.stderr, flush=True)
        rows = run_job(pes, options)
        counts += summarise(rows, options.host_pes)
        each_pe += rows
    print_table(counts)
    for program in SIMULATORS:
        counts += simulate(program, options.timeout)
    header = [field.name for field in fields(Count)]
    write_csv(options.output / "scale.csv", header, [astuple(count) for count in counts])
    write_csv(options.output / "scale-pes.csv", list(each_pe[0]), [tuple(row.values()) for row in each_pe])
    for path in draw(counts, options.output):
        print(f"Wrote {path}")


if __name__ == "__main__":
    sys.exit(exit_status_of("bench/scale", lambda: count_all(parse_arguments())))
