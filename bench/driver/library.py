"""Builds and launches the benchmark programs with one OpenSHMEM library."""
import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

DRIVER = Path(__file__).resolve().parent

# Each library ignores the others' settings, so all get them all. The first two paths stay on loopback.
OPEN_MPI = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1", "OSHMEM_CC": "cc",
    "OMPI_MCA_memory": "^patcher",  # or Open MPI 4.1 crashes at exit
}
ONE_HOST = {
    "SHMEM_INTERFACE": "lo", "UCX_NET_DEVICES": "lo", "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_oob_tcp_if_include": "lo", "OMPI_MCA_btl_tcp_if_include": "lo",
}
PATHS: dict[str, dict[str, str]] = {
    "shared": ONE_HOST,
    "tcp": ONE_HOST | {"SHMEM_SHARED_PES": "1", "UCX_TLS": "tcp,self", "OMPI_MCA_btl": "tcp,self"},
    "cluster": {},
}


class Failure(Exception):
    pass


def exit_status_of(command: str, work: Callable[[], None]) -> int:
    """A failure ends the command with its message, and an interrupt with no traceback."""
    try:
        work()
    except (Failure, OSError) as failure:
        sys.exit(f"{command}: {failure}")
    except KeyboardInterrupt:
        return 130
    return 0


def run(command: list[str], settings: dict[str, str], seconds: float) -> str:
    try:
        process = subprocess.Popen(command, env=OPEN_MPI | os.environ | settings, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, errors="replace")
    except OSError as error:
        raise Failure(f"cannot run {command[0]}: {error.strerror}") from error
    try:
        output, errors = process.communicate(timeout=seconds)
    except subprocess.TimeoutExpired as error:
        process.send_signal(signal.SIGTERM)  # which a launcher passes on to its PEs
        try:
            process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            process.kill()
        raise Failure(f"{shlex.join(command)} took over {seconds:g} s. Raise --timeout.") from error
    if process.returncode:
        raise Failure(f"{shlex.join(command)} ended with status {process.returncode}:\n{errors[-2000:]}")
    return output


class Program:
    """A file of benchmarks, as bench.h describes."""

    def __init__(self, source: Path):
        text = source.read_text()
        self.source = source
        self.names = re.findall(r"^BENCHMARK\((\w+)", text, re.MULTILINE)
        self.variants = re.findall(r"Also run with: (\w+=\S+)", text)
        self.twill_only = "<shmemx.h>" in text or bool(self.variants)
        self.threaded = ".threads = true" in text

    def arguments(self, patterns: list[str]) -> list[str] | None:
        """What selects the benchmarks that match, or None if there are none."""
        if not patterns or any(fnmatchcase(self.source.stem, pattern) for pattern in patterns):
            return []
        return [name for name in self.names if any(fnmatchcase(name, each) for each in patterns)] or None


@dataclass
class Library:
    name: str
    bindir: Path
    launcher: str | None
    folder: Path
    timeout: float

    def build(self, source: Path) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        run([str(self.bindir / "oshcc"), "-O2", "-g", "-pthread", str(source), str(DRIVER / "bench.c"), "-lm",
             "-o", str(self.folder / source.stem)], {}, self.timeout)

    def launch(self, program: list[str], pes: int, settings: dict[str, str], threaded: bool = False) -> str:
        launcher = shlex.split(self.launcher) if self.launcher else [str(self.bindir / "oshrun")]
        if threaded and not self.launcher:
            launcher += ["--bind-to", "none"]
        return run([*launcher, "-n", str(pes), str(self.folder / program[0]), *program[1:]], settings,
                   self.timeout)
