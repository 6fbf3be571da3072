"""Runs the benchmark suite, prints a table, and writes CSV and plots."""
import argparse
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from library import DRIVER, PATHS, Failure, Library, Program
from results import Point, Results

BUILD = Path(os.environ.get("TWILL_BUILD", DRIVER.parent.parent / "build"))
FIGURE = re.compile(r"^([^,\n]+),(latency|throughput),(\d+),(\d*\.?\d+(?:e[+-]?\d+)?)$", re.MULTILINE)
EMPTY_JOB = DRIVER / "empty.c"


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdigit() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text} is not a whole number from {least}")
        return int(text)
    return whole_number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN", help="benchmarks or files, such as 'put_*' or kernels")
    add("-n", dest="pes", type=at_least(2), default=2, help="the number of PEs (default: 2)")
    add("--path", choices=["shared", "tcp"], help="only shared memory, or only TCP on loopback")
    add("--rounds", type=at_least(1), default=3, help="launches of each program (default: 3)")
    add("--milliseconds", type=at_least(1), default=4, metavar="MS", help="of a timed run (default: 4)")
    add("--against", type=Path, metavar="DIR", help="also run the library whose oshcc and oshrun are in DIR")
    add("--label", default="other", help="that library's name in the results")
    add("--launcher", metavar="COMMAND", help="a cluster's launcher, such as 'srun --mpi=pmix -N 2'")
    add("--against-launcher", metavar="COMMAND", help="the other library's launcher, if it differs")
    add("--twill", type=Path, default=BUILD / "bin", metavar="DIR", help="an installed Twill's bin folder")
    add("--output", type=Path, default=BUILD / "bench", metavar="DIR",
        help="for programs and results; every host must see it (default: build/bench)")
    add("--timeout", type=at_least(1), default=300, metavar="S", help="the limit for a job (default: 300)")
    options = parser.parse_args()
    if options.launcher and options.path:
        parser.error("--path is for one host; with --launcher, the placement decides the path")
    if options.against_launcher and not (options.launcher and options.against):
        parser.error("--against-launcher needs --launcher and --against")
    if options.label == "twill":
        parser.error("--label must differ from twill")
    if options.against and (options.against / "bin/oshcc").exists():
        options.against /= "bin"
    return options


class Suite:
    def __init__(self, options: argparse.Namespace):
        self.options = options
        folder = options.output.resolve()
        self.twill = Library("twill", options.twill.resolve(), options.launcher, folder / "twill",
                             options.timeout)
        self.libraries = [self.twill]
        if options.against:
            self.libraries.append(Library(options.label, options.against.resolve(),
                                          options.against_launcher or options.launcher, folder / "other",
                                          options.timeout))
        self.results = Results("twill", options.label if options.against else None)
        local_paths = [options.path] if options.path else ["shared", "tcp"]
        self.paths = ["cluster"] if options.launcher else local_paths
        programs = map(Program, sorted(DRIVER.parent.glob("*.c")))
        self.programs = [each for each in programs if each.arguments(options.patterns) is not None]
        self.times_start = any(fnmatchcase("start_up", each) for each in options.patterns or ["*"])
        if not self.programs and not self.times_start:
            raise Failure(f"no benchmark or file in bench/ matches {' '.join(options.patterns)}")

    def libraries_for(self, program: Program) -> list[Library]:
        return [self.twill] if program.twill_only else self.libraries

    def measure(self, library: Library, program: Program, path: str, variant: str) -> None:
        settings = PATHS[path] | {"BENCH_MILLISECONDS": str(self.options.milliseconds)}
        if variant:
            setting, _, value = variant.partition("=")
            settings[setting] = value
        command = [program.source.stem, *(program.arguments(self.options.patterns) or [])]
        output = library.launch(command, self.options.pes, settings, program.threaded)
        for name, kind, size, nanoseconds in FIGURE.findall(output):
            point = Point(path, f"{name} {variant}".strip(), kind, int(size), self.options.pes)
            self.results.add(point, library.name, float(nanoseconds))

    def time_start(self, library: Library, path: str) -> None:
        started = time.perf_counter_ns()
        library.launch([EMPTY_JOB.stem], self.options.pes, PATHS[path])
        point = Point(path, "start_up", "latency", 0, self.options.pes)
        self.results.add(point, library.name, time.perf_counter_ns() - started)

    def steps(self) -> Iterator[tuple[str, Callable[[], None]]]:
        for program in self.programs:
            for library in self.libraries_for(program):
                yield f"{library.name}: {program.source.name}", partial(library.build, program.source)
        for library in self.libraries if self.times_start else []:
            yield f"{library.name}: {EMPTY_JOB.name}", partial(library.build, EMPTY_JOB)
        for turn in range(self.options.rounds):
            order = -1 if turn % 2 else 1  # so that neither library always goes first
            for path in self.paths:
                place = f"round {turn + 1}, {path}"
                for program in self.programs:
                    for library in self.libraries_for(program)[::order]:
                        for variant in ["", *program.variants]:
                            yield (f"{library.name}: {place}, {program.source.stem} {variant}",
                                   partial(self.measure, library, program, path, variant))
                for library in self.libraries[::order] if self.times_start else []:
                    yield f"{library.name}: {place}, start_up", partial(self.time_start, library, path)

    def run(self) -> bool:
        """Goes on past a job that fails, so that the other figures are not lost."""
        steps, passed = list(self.steps()), True
        start, end = ("\r\033[K", "") if sys.stderr.isatty() else ("", "\n")
        for number, (title, step) in enumerate(steps, 1):
            print(f"{start}[{number}/{len(steps)}] {title}", end=end, file=sys.stderr, flush=True)
            try:
                step()
            except Failure as failure:
                if not self.results.times:
                    raise
                print(f"{start}bench/run: {failure}", file=sys.stderr)
                passed = False
        print(start, end="", file=sys.stderr)
        return passed


def main() -> int:
    options = parse_arguments()
    try:
        suite = Suite(options)
        passed = suite.run()
        print(suite.results.table())
        file = options.output / "results.csv"
        suite.results.write_csv(file)
    except (Failure, OSError) as failure:
        sys.exit(f"\nbench/run: {failure}")
    except KeyboardInterrupt:
        return 130
    print(f"Wrote {file}", flush=True)
    plotted = subprocess.run([str(DRIVER.parent.parent / "src/tools/oshplot"), str(file)]).returncode == 0
    return 0 if passed and plotted else 1


if __name__ == "__main__":
    sys.exit(main())
