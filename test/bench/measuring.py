"""Runs programs, and words a measurement as a row of the report."""

import pathlib
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

BIN = pathlib.Path(sys.argv[1]).resolve()
DUNGEON = str(BIN / "dungeon")


@dataclass
class Run:
    command: list[str]
    typed: bytes = b""

    def seconds(self) -> float:
        start = time.perf_counter()
        subprocess.run(self.command, input=self.typed, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    def peak_bytes(self) -> int:
        # A child of this script would start out with the script's own size as its peak.
        result = subprocess.run(["/usr/bin/time", "-f", "%M", *self.command], input=self.typed,
                                stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return 1024 * int(result.stderr.split()[-1])

    def instructions(self) -> int:
        with tempfile.NamedTemporaryFile("r") as counts:
            Run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={counts.name}",
                 *self.command], self.typed).seconds()
            return next(int(line.split()[1]) for line in counts if line.startswith("totals:"))


def medians(repeats: int, *runs: Run) -> list[float]:
    """Takes the runs in turn, so that a busy spell falls on all alike."""
    rounds = [[run.seconds() for run in runs] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds)]


def row(work: str, ours: str, reference: str, result: str, target: str, met: bool) -> str:
    return f"| {work} | {ours} | {reference} | {result} | {target}{'' if met else ' MISSED'} |"


def at_most(limit: float, work: str, ours: float, name: str, theirs: float) -> str:
    return row(work, f"{1000 * ours:.1f} ms", f"{name}: {1000 * theirs:.1f} ms",
               f"{ours / theirs:.2f} times it", f"at most {limit}", ours / theirs <= limit)


def faster(least: float, work: str, ours: float, name: str, theirs: float) -> str:
    return row(work, f"{1000 * ours:.1f} ms", f"{name}: {1000 * theirs:.1f} ms",
               f"{theirs / ours:.2f} times faster", f"at least {least}", theirs / ours >= least)


def size(limit: float, work: str, amount: float, unit: str) -> str:
    return row(work, f"{amount:.1f} {unit}", "", "", f"at most {limit}", amount <= limit)
