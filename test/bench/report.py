"""Prints each speed and memory figure beside its reference, both measured in this run.

usage: report.py FOLDER_OF_BINARIES [NAME ...]
"""

import json
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

from adventure_report import adventures
from measuring import BIN, DUNGEON, Run, at_most, faster, medians, row, size

ROOT = pathlib.Path(__file__).resolve().parents[2]
FIRST_RELEASE = "29f3d79"
EXAMPLE = ["5", "4", "true", "5", "50", "3"]
# In this dungeon, the location north of the start is safe.
WALKING_GAME = [DUNGEON, *EXAMPLE, "--seed", "42"]
THERE_AND_BACK = b"m n\nm s\n"


def start() -> Iterator[str]:
    ours, empty = medians(500, Run([DUNGEON, *EXAMPLE, "--seed", "1"]),
                          Run([str(BIN / "empty_program")]))
    yield at_most(2.5, "start to first prompt", ours, "an empty iostream program", empty)


def building() -> Iterator[str]:
    output = subprocess.check_output(
        [BIN / "building_bench", "--benchmark_format=json",
         "--benchmark_enable_random_interleaving=true"])
    took = {entry["run_name"].split("/repeats")[0]: entry["real_time"] / 1e9
            for entry in json.loads(output)["benchmarks"]
            if entry.get("aggregate_name") == "median"}
    for side in (1000, 3163):
        yield at_most(2, f"a whole {side}x{side} dungeon", took[f"whole_dungeon/{side}"],
                      "shuffle and union-find", took[f"floor_only/{side}"])
    yield faster(30, "a whole 1000x1000 dungeon", took["whole_dungeon/1000"],
                 "`adjacency_list`, maze only", took["adjacency_list_maze/1000"])
    huge = Run([DUNGEON, "3163", "3163", "false", "500000", "50", "100000", "--seed", "1"])
    yield size(24, "peak memory at 3163x3163", huge.peak_bytes() / 3163**2, "bytes a location")


def deal(kind: str, options: list[str], most_starts: int, most_ms: float | None = None) -> str:
    """By the mean, because a few puzzles take many times as long as most."""
    given_seed = Run([DUNGEON, *EXAMPLE, "--seed", "1"])
    deals, starts = zip(*(medians(1, Run([DUNGEON, *options, "--puzzle", str(number)]), given_seed)
                          for number in range(1, 102)))
    ours, theirs = 1000 * statistics.mean(deals), 1000 * statistics.median(starts)
    return row(f"dealing {kind}", f"{ours:.1f} ms", f"a start with a seed: {theirs:.1f} ms",
               f"{ours / theirs:.2f} times it",
               f"at most {most_starts}" + (f", and under {most_ms} ms" if most_ms else ""),
               ours / theirs <= most_starts and (most_ms is None or ours < most_ms))


def dealing() -> Iterator[str]:
    for level, most_ms in (("easy", 50), ("medium", 50), ("hard", 50), ("fiendish", 300)):
        yield deal(f"a treasure puzzle ({level})", ["--level", level], 30, most_ms)
    for level in ("easy", "medium", "hard", "fiendish"):
        yield deal(f"a hunt ({level})", ["--hunt", "--level", level], 120)


def moves() -> Iterator[str]:
    ours, advent = medians(25, Run(WALKING_GAME, THERE_AND_BACK * 100_000),
                           Run(["/usr/games/advent"], b"no\n" + b"in\nout\n" * 100_000))
    yield faster(12, "200,000 piped moves", ours, "`advent`", advent)


def survey() -> Iterator[str]:
    seeds = 50_000
    command = [DUNGEON, "survey", *EXAMPLE, "--count", str(seeds), "--jobs"]
    two, one = medians(3, Run([*command, "2"]), Run([*command, "1"]))
    yield faster(1.7, f"`survey --jobs 2`, {seeds / two:,.0f} seeds a second", two,
                 "`--jobs 1`", one)


def first_release() -> str:
    """Builds that release's program, once, with this machine's compiler and libraries."""
    folder = BIN.parent / FIRST_RELEASE
    program = folder / "build/release/bin/dungeon"
    if not program.exists():
        folder.mkdir(exist_ok=True)
        sources = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
        for step in (["--preset", "release"], ["--build", "build/release", "--target", "dungeon"]):
            subprocess.run(["cmake", *step], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return str(program)


def survey_work() -> Iterator[str]:
    arguments = ["survey", *EXAMPLE, "--count", "2000", "--jobs", "1"]
    ours, theirs = (Run([program, *arguments]).instructions() / 1e6
                    for program in (DUNGEON, first_release()))
    yield row("`survey` of 2,000 seeds", f"{ours:,.0f} million instructions",
              f"release {FIRST_RELEASE}: {theirs:,.0f} million", f"{ours / theirs:.2f} times it",
              "at most 1", ours <= theirs)


def corridor(rooms: int) -> str:
    return json.dumps({
        "startingRoom": "room 0",
        "endingRoom": f"room {rooms - 1}",
        "rooms": [{"name": f"room {n}", "items": [f"pebble {n}"],
                   "directions": [{"directionName": way, "room": f"room {to}"}
                                  for way, to in (("west", n - 1), ("east", n + 1))
                                  if 0 <= to < rooms]}
                  for n in range(rooms)]})


def worlds() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [pathlib.Path(folder, name) for name in ("long", "short")]
        for path, rooms in zip(paths, (200_000, 20_000)):
            path.write_text(corridor(rooms))
        for command in ("play", "check", "solve"):
            long, short = medians(3, *(Run([DUNGEON, command, str(path)]) for path in paths))
            # Linear is 10 and quadratic 100; the margin is for caches that the larger outgrows.
            yield at_most(15, f"`{command}` on 200,000 rooms", long, "20,000 rooms", short)


def long_games() -> Iterator[str]:
    errand = b"take flashlight\nn\ns\ndrop flashlight\n"
    games = {"dungeon": Run(WALKING_GAME, THERE_AND_BACK * 500_000),
             "adventure": Run([DUNGEON, "lab"], errand * 250_000)}
    for kind, game in games.items():
        with tempfile.TemporaryDirectory() as folder:
            save = pathlib.Path(folder, "game")
            recording = Run([*game.command, "--save", str(save)], game.typed)
            yield size(100, f"a million turns ({kind}), memory", recording.peak_bytes() / 1e6, "MB")
            yield size(100, f"a million turns ({kind}), disk", save.stat().st_size / 1e6, "MB")
            resumed, piped = medians(3, Run([DUNGEON, "resume", str(save)]), game)
            yield at_most(1.5, f"resuming them ({kind})", resumed, "playing them", piped)


def main() -> None:
    parts: list[Callable[[], Iterator[str]]] = [start, building, dealing, moves, survey,
                                                survey_work, worlds, adventures, long_games]
    names = sys.argv[2:] or [part.__name__ for part in parts]
    by_name = {part.__name__: part for part in parts}
    if unknown := [name for name in names if name not in by_name]:
        sys.exit(f"{unknown[0]} is not a benchmark; they are: {', '.join(by_name)}")
    print("| work | measured | reference | result | target |\n| --- | --- | --- | --- | --- |")
    cores = os.sched_getaffinity(0)
    for name in names:
        # On a virtual machine, feeding a pipe from another core can double a short run's time.
        os.sched_setaffinity(0, cores if name.startswith("survey") else {min(cores)})
        for line in by_name[name]():
            print(line, flush=True)


if __name__ == "__main__":
    main()
