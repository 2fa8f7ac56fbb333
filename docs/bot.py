"""Plays a dungeon through --json. usage: python3 bot.py PATH_TO_DUNGEON [SETTINGS] [--seed N]"""

import json
import subprocess
import sys
from typing import Any

game = subprocess.Popen([*sys.argv[1:], "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                        text=True)


def hear() -> Any:
    assert game.stdout
    return json.loads(game.stdout.readline())


def say(command: str) -> Any:
    print(command, file=game.stdin, flush=True)
    return hear()


def choose(state: Any) -> str:
    """Takes whatever lies here, and otherwise follows the hint. Put your own ideas here."""
    pickups: list[str] = [action for action in state["actions"] if action.startswith("pickup")]
    command = pickups[0] if pickups else None
    while command is None:  # A hunt's hint comes in up to three parts.
        command = say("hint")["hint"]["command"]
    return command


state = hear()
while state["status"] == "playing":
    state = say(choose(state))
print(f"{state['status']} after {state['turn']} turns")
