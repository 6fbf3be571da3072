"""Counts what small operations cost on RDMA, which an emulation cannot time."""
import argparse
import re
import sys
import tempfile
from pathlib import Path

from library import DRIVER, ONE_HOST, exit_status_of, run
from suite import BUILD

PROGRAM = "tests/operation-counts.pe"
FABRIC = ONE_HOST | {"SHMEM_SHARED_PES": "1"}
SECONDS = 300

PATTERNS = ["put_stream", "get_stream", "add_stream", "put_signal_stream", "put_quiet", "get",
            "put_fence_put_quiet", "long_put_fence_put_quiet", "put_signal_quiet", "long_put_signal_quiet"]
# The lines of SHMEM_DEBUG for what a PE sends and then awaits an answer to.
ROUND_TRIP = re.compile(r"PE 0: .*(with a reply|flushing the|RMA get)")
# A script whose arguments are the profile's path and then the command.
PROFILE_PE_0 = ('[ "$PMIX_RANK" != 0 ] || set -- valgrind -q --fair-sched=yes --tool=callgrind '
                '"--callgrind-out-file=$0" --collect-bus=yes --compress-strings=no --compress-pos=no '
                '"--toggle-collect=measured_*" --zero-before=count --dump-after=count "$@"; exec "$@"')


def strict(rules: str) -> dict[str, str]:
    return {"TWILL_STRICT": rules, "LD_LIBRARY_PATH": str(BUILD / "tests/fabric/strict")}


# What is counted, on how many PEs, and with which settings. With 4 PEs the target is not the sender's relay.
INSTRUCTIONS: list[tuple[str, str, int, dict[str, str]]] = [
    ("batched put", "put_stream", 2, {}),
    ("batched get", "get_stream", 2, {}),
    ("batched atomic", "add_stream", 2, {}),
    ("unbatched put, tcp", "put_stream", 2, {"SHMEM_BATCH": "off"}),
    ("lone put, verbs", "put_quiet", 2, strict("verbs") | {"TWILL_STRICT_RETRIES": "0"}),
    ("lone put, cxi", "put_quiet", 2, strict("cxi") | {"TWILL_STRICT_RETRIES": "0"}),
    ("lone put past a relay, verbs", "put_quiet", 4,
     strict("verbs") | {"TWILL_STRICT_RETRIES": "0", "SHMEM_SHARED_PES": "2"}),
]


def count_packets() -> None:
    """The second job only traces, since printing would slow a stream down."""
    job = f'"$0" -n 2 "$@" {" ".join(PATTERNS)}'
    script = f"{job} 2>/dev/null && SHMEM_DEBUG=1 {job} 2>&1 >/dev/null"
    guest = [str(DRIVER.parents[1] / "tests/rdma/guest"), "--share", str(BUILD)]
    output = run([*guest, "sh", "-c", script, str(BUILD / "bin/oshrun"), str(BUILD / PROGRAM)],
                 {"SHMEM_SHARED_PES": "1", "SHMEM_INTERFACE": "rxe0"}, 2 * SECONDS)
    print(f"{'verbs on Soft-RoCE, for each step':36}{'packets':>12}{'round trips':>14}")
    for name, steps, packets in re.findall(r"^(\w+) (\d+) (\d+)$", output, re.MULTILINE):
        trace = output.split(f"begin {name}\n")[1].split(f"end {name}\n")[0]
        round_trips = len(ROUND_TRIP.findall(trace))
        print(f"{name:36}{int(packets) / int(steps):12.3f}{round_trips / int(steps):14.3f}")


def own_costs(profile: Path) -> tuple[int, int]:
    """The instructions in Twill's library, and the locked ones among them. A wait for a lock is left out."""
    instructions = locked = 0
    in_twill = is_call = is_wait = False
    for line in profile.read_text().splitlines():
        if line.startswith("ob="):
            in_twill = "libtwill" in line
        elif line.startswith("fn="):
            is_wait = line.endswith("lock_contended")
        elif line[:1].isdigit() and in_twill and not is_call and not is_wait:
            costs = [*map(int, line.split()), 0, 0]
            instructions += costs[1]
            locked += costs[2]
        is_call = line.startswith("calls=")
    return instructions, locked


def count_instructions() -> None:
    print(f"{'in Twill, for each operation':36}{'instructions':>12}{'locked':>14}")
    for title, pattern, pes, settings in INSTRUCTIONS:
        with tempfile.TemporaryDirectory() as folder:
            output = run([str(BUILD / "bin/oshrun"), "-n", str(pes), "sh", "-c", PROFILE_PE_0,
                          f"{folder}/profile", str(BUILD / PROGRAM), pattern], FABRIC | settings, SECONDS)
            instructions, locked = own_costs(Path(folder, "profile.1"))
        steps = int(output.split()[1])
        print(f"{title:36}{instructions / steps:12.1f}{locked / steps:14.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/counts", description=__doc__)
    parser.add_argument("only", nargs="?", choices=["packets", "instructions"], help="(default: both)")
    only = parser.parse_args().only
    if only != "instructions":
        count_packets()
    if only != "packets":
        count_instructions()


if __name__ == "__main__":
    sys.exit(exit_status_of("bench/counts", main))
