"""dungeon/Adventure-v0."""

import json
import os
import re
import shlex
import string
from typing import Any

import gymnasium

from ._core import Error
from .arguments import require_one_of
from .games import Adventure
from .reports import Answer
from .shared_text import SharedText

LONGEST_COMMAND = 256
REWARDS = {"won": 1.0, "lost": -1.0}


def _characters_of(world: str) -> str:
    """All that the game can print.

    It may change a name's case, or replace a control character.
    """
    escaped = re.findall(r"(?:\\u[0-9a-fA-F]{4})+", world)
    text = world + "".join(json.loads(f'"{run}"') for run in escaped)
    return "".join(sorted({*string.printable, "\ufffd", *text, *text.upper(), *text.lower()}))


class AdventureEnv(gymnasium.Env[str, str]):
    """Each episode is the `world` from its start. An action is a line, which is played unaided.

    The reward is 1 for a win, -1 for a loss, and otherwise 0.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, *, world: str | os.PathLike[str] = "lab",
                 render_mode: str | None = None) -> None:
        require_one_of("render_mode", render_mode, [None, "ansi"])
        self.render_mode = render_mode
        self._start = Adventure(world, unaided=True)
        self._game = self._start.copy()
        self._name = shlex.join(["dungeon", "play", os.fspath(world)])
        self._answer = self._game.opening()
        text = self._start._native.world_text()
        characters = _characters_of(text)
        self.action_space = gymnasium.spaces.Text(LONGEST_COMMAND, min_length=0, charset=characters)
        # Room for each command of a line to print the whole world.
        self.observation_space = SharedText(LONGEST_COMMAND * (len(text) + 1000), min_length=0,
                                            charset=characters)

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        if options:
            raise Error(f"there are no options, so leave out {', '.join(map(str, options))}")
        super().reset(seed=seed)
        self._game = self._start.copy()
        self._answer = self._game.opening()
        return self._answer["text"], self._info(self._answer)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if self._answer["status"] != "playing":
            return "", 0.0, True, False, self._info(self._answer)
        answer = self._answer = self._game.act(action)
        status = answer["status"]
        return (answer["text"], REWARDS.get(status, 0.0), status != "playing", False,
                self._info(answer))

    def render(self) -> Any:
        return self._answer["text"] if self.render_mode else None

    def expert_action(self) -> str | None:
        """The next command of a win, which is a spoiler. None if no win can be found."""
        return self._game._native.expert_command()

    def game(self) -> Adventure:
        """A copy of the game as it stands."""
        return self._game.copy()

    def _info(self, answer: Answer) -> dict[str, Any]:
        return {"actions": answer["actions"], "ok": answer["ok"], "game": self._name}
