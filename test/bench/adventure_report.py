"""The rows of report.py that measure adventures."""

import json
import pathlib
import tempfile
from collections.abc import Callable, Iterator

from measuring import DUNGEON, Run, at_most, faster, medians, size

Fields = dict[str, object]


def one_room(items: list[object], **more: object) -> Fields:
    return {"formatVersion": 2, "startingRoom": "hall", "endingRoom": "yard", **more,
            "rooms": [{"name": "hall", "items": items,
                       "directions": [{"directionName": "out", "room": "yard"}]},
                      {"name": "yard"}]}


def things(count: int) -> Fields:
    return one_room([f"pebble {n}" for n in range(count)])


def like_things(count: int) -> Fields:
    return one_room(["coin"] * count)


def characters(count: int) -> Fields:
    return one_room([{"name": f"guest {n}", "kind": "character", "topics": {"weather": "Wet."}}
                     for n in range(count)])


def timers(count: int) -> Fields:
    return one_room([], timers=[{"name": f"timer {n}", "turns": 1_000_000, "running": True}
                                for n in range(count)])


def doors(count: int) -> Fields:
    """A row of rooms, each with the key to the door of the next."""
    rooms: list[Fields] = [
        {"name": f"room {n}", "items": [f"key {n}"],
         "directions": [{"directionName": "east", "room": f"room {n + 1}", "back": True,
                         "door": {"name": f"door {n}", "validKeyNames": [f"key {n}"]}}]}
        for n in range(count)]
    return {"formatVersion": 2, "startingRoom": "room 0", "endingRoom": f"room {count}",
            "rooms": [*rooms, {"name": f"room {count}"}]}


def adventures() -> Iterator[str]:
    ours, advent = medians(15, Run([DUNGEON, "lab"], b"n\ns\n" * 100_000),
                           Run(["/usr/games/advent"], b"no\n" + b"in\nout\n" * 100_000))
    yield faster(3, "200,000 piped adventure turns", ours, "`advent`", advent)

    with tempfile.TemporaryDirectory() as folder:
        def written(make: Callable[[int], Fields], count: int) -> str:
            path = pathlib.Path(folder, f"{make.__name__}-{count}.json")
            path.write_text(json.dumps(make(count)))
            return str(path)

        for make in (things, like_things, characters):
            worlds = [written(make, count) for count in (20_000, 2_000)]
            kind = make.__name__.replace("_", " ")
            if make is not characters:
                many, few = medians(5, *(Run([DUNGEON, world], b"take all\n") for world in worlds))
                yield at_most(15, f"`take all` of 20,000 {kind}", many, "2,000", few)
            many, few = medians(5, *(Run([DUNGEON, world, "--json"]) for world in worlds))
            yield at_most(15, f"the actions among 20,000 {kind}", many, "2,000", few)

        turns, running = 100_000, 100
        busy, idle = (Run([DUNGEON, written(timers, count)], b"wait\n" * turns).peak_bytes()
                      for count in (running, 0))
        yield size(1, "memory for a running timer", (busy - idle) / turns / running, "bytes a turn")

        [seconds] = medians(3, Run([DUNGEON, "check", written(doors, 30_000)]))
        yield size(8, "checking 30,000 locked doors", seconds, "s")
