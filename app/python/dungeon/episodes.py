"""What the single and the vector form of the dungeon's environment have in common."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from .arguments import (LAST_PUZZLE, LAST_SEED, Settings, native_settings, require_one_of, shown,
                        whole_number)
from .games import Dungeon
from .picture import paint

TEST_GAMES = range(1, 1_000_001)
"""Seeds or puzzle numbers that an environment draws only if it is asked to."""
TRAINING_GAMES = range(TEST_GAMES.stop, LAST_PUZZLE + 1)

RENDER_MODES = ["ansi", "rgb_array"]


def native_environment(level: str | None, games: range, settings: Settings,
                       hunt: bool) -> _core.Environment:
    if hunt and level is None:
        raise _core.Error("level is None, but a hunt has one")
    if not isinstance(games, range):
        raise TypeError(f"games is {shown(games)}, but must be a range, such as range(1, 101)")
    if not games:
        raise _core.Error("games is empty, but must hold at least one number")
    least, most = (0, LAST_SEED) if level is None else (1, LAST_PUZZLE)
    first, last = sorted(whole_number("a number in games", games[end], least, most)
                         for end in (0, -1))
    step = abs(games.step) if last > first else 1
    count = whole_number("the size of games", (last - first) // step + 1, 1, LAST_SEED)
    if level is not None and settings:
        raise _core.Error(f"a level has its own settings, so leave out {', '.join(settings)}")
    game = (_core.first_dungeon_from(native_settings(settings), first) if level is None
            else Dungeon.puzzle(level, first, hunt=hunt)._native)
    return _core.Environment(game, first, step, count)


def wants_map(observation: str) -> bool:
    require_one_of("observation", observation, ["percept", "map"])
    return observation == "map"


def seed_from(generator: np.random.Generator) -> int:
    """Games are drawn natively, from one number of the generator that Gymnasium seeds."""
    return int(generator.integers(2**63))


def chosen_game(options: dict[str, Any] | None) -> int | None:
    for name in options or {}:
        require_one_of("an option", name, ["game"])
    return whole_number("game", options["game"], 0, LAST_SEED) if options else None


def game_in(native: _core.Environment) -> Dungeon:
    return Dungeon._around(native.game())


def frame_of(native: _core.Environment, render_mode: str) -> str | NDArray[np.uint8]:
    if render_mode == "ansi":
        return game_in(native).map()
    observation: Any = native.observe(True)[0]
    return paint(observation["map"])
