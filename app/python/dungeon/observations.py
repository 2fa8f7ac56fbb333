"""The layout of a dungeon's actions and observations, which src/observation.hpp fills in."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from . import _core
from .arguments import Settings

ACTIONS: tuple[str, ...] = tuple(_core.action_commands())
"""The command of each action, by its number."""

# The most that each plane can hold.
_PLANES = {"visited": 1, "player": 1, "north": 1, "south": 1, "east": 1, "west": 1, "end": 1,
           "smell": 2, "smell_is_stale": 1, "draft": 4, "arrows": 3, "treasure": 1}
MAP_PLANES: tuple[str, ...] = tuple(_PLANES)
"""What each plane of the explored map shows."""

_HUNT_PLANES = {"visited": 1, "player": 1, "north": 1, "south": 1, "east": 1, "west": 1, "smell": 2,
                "draft": 4, "guarded_north": 1, "guarded_south": 1, "guarded_east": 1,
                "guarded_west": 1, "slain": 1}
HUNT_PLANES: tuple[str, ...] = tuple(_HUNT_PLANES)
"""What each plane of a hunt's observation shows."""


class Percept(NamedTuple):
    """Names for the numbers of a percept: `Percept(*observation.tolist())`."""

    row: int
    column: int
    north: int
    south: int
    east: int
    west: int
    daylight_north: int
    daylight_south: int
    daylight_east: int
    daylight_west: int
    smell: int
    """0 for none, 1 for faint, and 2 for strong."""
    draft: int
    arrows_here: int
    treasure_here: int
    arrows: int
    shot: int
    """What the last action's arrow did: 1 missed, 2 injured, 3 killed. Otherwise 0."""
    treasures_left: int
    """How many places still hold treasure that a puzzle asks for. Outside a puzzle, 0."""

    @property
    def exits(self) -> list[int]:
        """The open directions, which are also the actions that move that way."""
        ways = self.north, self.south, self.east, self.west
        return [direction for direction, is_open in enumerate(ways) if is_open]

    @property
    def daylight(self) -> int | None:
        """The direction of the end cave, if it can be seen from here."""
        ways = self.daylight_north, self.daylight_south, self.daylight_east, self.daylight_west
        return ways.index(1) if 1 in ways else None


def _planes_space(planes: dict[str, int], settings: Settings) -> spaces.Box:
    highs = np.array(list(planes.values()), np.int8).reshape(-1, 1, 1)
    return spaces.Box(0, np.tile(highs, (1, settings["rows"], settings["columns"])), dtype=np.int8)


def observation_space(settings: Settings, with_map: bool) -> spaces.Space[Any]:
    rows, columns = settings["rows"], settings["columns"]
    most = Percept(rows - 1, columns - 1, 1, 1, 1, 1, 1, 1, 1, 1, smell=2, draft=4, arrows_here=3,
                   treasure_here=1, arrows=3 + 3 * rows * columns, shot=3,
                   treasures_left=rows * columns)
    percept = spaces.Box(0, np.array(most), dtype=np.int32)
    if not with_map:
        return percept
    return spaces.Dict(map=_planes_space(_PLANES, settings), percept=percept)


def hunt_space(settings: Settings) -> spaces.Space[Any]:
    return _planes_space(_HUNT_PLANES, settings)
