"""Enters an agent that was written for the environment in `dungeon contest`."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from ._core import Error
from .arguments import Settings, whole_number
from .observations import ACTIONS, Percept
from .reports import Answer

Agent: TypeAlias = Callable[[Percept, NDArray[np.int8]], int]
"""Plays one game: it is given each percept and action mask, and returns an action."""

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


def action_mask_in(answer: Answer) -> NDArray[np.int8]:
    return np.array([command in answer["actions"] for command in ACTIONS], np.int8)


def run_bot(new_agent: Callable[[Settings], Agent]) -> None:
    """Plays dungeons over standard input and output, with a new agent for each.

    Whatever the agent prints goes to standard error, so that it is not taken for a command.
    """
    commands = sys.stdout
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            answer: Answer = json.loads(line)
            if "room" in answer["observation"]:
                raise Error("run_bot plays dungeons, and this game is an adventure")
            if "settings" in answer:
                told = {name: answer["settings"][name] for name in Settings.__annotations__}
                agent = new_agent(cast(Settings, told))
            if answer["status"] == "playing":
                action = agent(percept_in(answer), action_mask_in(answer))
                number = whole_number("action", action, 0, len(ACTIONS) - 1)
                print(ACTIONS[number], file=commands, flush=True)
