"""Enters an agent that was written for the environment in `dungeon contest`."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from ._core import Error
from .arguments import Settings, whole_number
from .observations import ACTIONS, HUNT_PLANES, Percept
from .reports import Answer

Agent: TypeAlias = Callable[[Any, NDArray[np.int8]], int]
"""Plays one game: it is given each Percept, or a hunt's planes, and the action mask. It returns an
action."""

# A contest takes all before this for a remark. To any other reader it is a space.
_START_MARK = "\f"
_SMELLS = "none", "faint", "strong"
_SHOTS = None, "miss", "injured", "killed"


def percept_in(answer: Answer) -> Percept:
    seen = answer["observation"]
    shot = next((event["outcome"] for event in answer["events"] if event["type"] == "shot"), None)
    return Percept._make([
        seen["row"], seen["column"],
        *(int(way in seen["exits"]) for way in "NSEW"),
        *(int(way == seen.get("daylight")) for way in "NSEW"),
        _SMELLS.index(seen["smell"]), seen.get("draft", 0),
        seen["here"]["arrows"], int(bool(seen["here"]["treasure"])), seen["player"]["arrows"],
        _SHOTS.index(shot), seen.get("treasures_left", 0),
    ])


def hunt_planes_in(answer: Answer) -> NDArray[np.int8]:
    seen = answer["observation"]
    passages = seen["passages"]
    observation = np.zeros((len(HUNT_PLANES), len(passages), len(passages[0])), np.int8)
    planes = dict(zip(HUNT_PLANES, observation))
    for way in "north", "south", "east", "west":
        planes[way][:] = [[way[0].upper() in exits for exits in row] for row in passages]
    planes["player"][seen["row"], seen["column"]] = 1
    for place in seen["visited"]:
        at = place["row"], place["column"]
        planes["visited"][at], planes["draft"][at] = 1, place["draft"]
        planes["smell"][at] = _SMELLS.index(place["smell"])
    for place in seen["guarded"]:
        planes[f"guarded_{place['side']}"][place["row"], place["column"]] = 1
    for place in seen["slain"]:
        planes["slain"][place["row"], place["column"]] = 1
    return observation


def action_mask_in(answer: Answer) -> NDArray[np.int8]:
    is_over = answer["status"] != "playing"
    return np.array([is_over or command in answer["actions"] for command in ACTIONS], np.int8)


@contextmanager
def _standard_output_alone() -> Iterator[TextIO]:
    """Whatever else is printed goes to standard error: by a library, a child process, or
    earlier and not yet flushed."""
    printed: TextIO = sys.stdout
    if sys.stdout is not sys.__stdout__:
        with redirect_stdout(sys.stderr):
            yield printed
        return
    with open(os.dup(1), "w") as commands, redirect_stdout(sys.stderr):
        os.dup2(2, 1)
        try:
            printed.flush()
            yield commands
        finally:
            os.dup2(commands.fileno(), 1)


def run_bot(new_agent: Callable[[Settings], Agent]) -> None:
    """Plays dungeons and hunts over standard input and output, with a new agent for each.

    Nothing that the program prints, now or before, is taken for a command in a contest.
    """
    with _standard_output_alone() as commands:
        print(_START_MARK, end="", file=commands, flush=True)
        for line in sys.stdin:
            answer: Answer = json.loads(line)
            if "room" in answer["observation"]:
                raise Error("run_bot plays dungeons, and this game is an adventure")
            if "settings" in answer:
                told = {name: answer["settings"][name] for name in Settings.__annotations__}
                agent = new_agent(cast(Settings, told))
            # Every action has an event, so an answer with none is to a line printed earlier.
            if answer["status"] == "playing" and (answer["events"] or "settings" in answer):
                observe = hunt_planes_in if "passages" in answer["observation"] else percept_in
                action = agent(observe(answer), action_mask_in(answer))
                number = whole_number("action", action, 0, len(ACTIONS) - 1)
                print(ACTIONS[number], file=commands, flush=True)
