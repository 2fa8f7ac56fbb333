"""Reads a hunt's observation: its passages, the ways to walk, and where an arrow would fly."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dungeon import HUNT_PLANES

Place = tuple[int, int]
WAYS = "north", "south", "east", "west"
STEPS = (-1, 0), (1, 0), (0, 1), (0, -1)
OPPOSITE = 1, 0, 3, 2
LONGEST_SHOT = 5


class Board:
    def __init__(self, observation: NDArray[np.int8]) -> None:
        self.planes: dict[str, list[list[int]]] = dict(zip(HUNT_PLANES, observation.tolist()))
        self.exits: dict[Place, dict[int, Place]] = {}
        """From every place: each open direction, and where it leads."""
        for row, column in np.ndindex(observation.shape[1:]):
            self.exits[row, column] = {direction: (row + down, column + across)
                                       for direction, (down, across) in enumerate(STEPS)
                                       if self.at(WAYS[direction], (row, column))}

    def at(self, plane: str, place: Place) -> int:
        return self.planes[plane][place[0]][place[1]]

    def where(self, plane: str) -> list[Place]:
        return [place for place in self.exits if self.at(plane, place)]

    def is_lair(self, place: Place) -> bool:
        return len(self.exits[place]) > 2

    def guarded_side(self, place: Place) -> int | None:
        """None unless a wounded Otyugh lives there."""
        return next((side for side, way in enumerate(WAYS) if self.at(f"guarded_{way}", place)),
                    None)

    def routes(self) -> dict[Place, list[int]]:
        """The moves to each place that is visited or next to one, the nearest first."""
        queue = self.where("player")
        routes: dict[Place, list[int]] = {queue[0]: []}
        for place in queue:
            for direction, neighbour in self.exits[place].items():
                if self.at("visited", place) and neighbour not in routes:
                    routes[neighbour] = [*routes[place], direction]
                    queue.append(neighbour)
        return routes

    def flight(self, place: Place, direction: int) -> Iterator[tuple[Place, int]]:
        """For each distance from 1: the cave where an arrow lands, and the side it comes in by."""
        for _ in range(LONGEST_SHOT):
            if direction not in self.exits[place]:
                return
            place = self.exits[place][direction]
            while len(self.exits[place]) == 2:
                (direction,) = self.exits[place].keys() - {OPPOSITE[direction]}
                place = self.exits[place][direction]
            yield place, OPPOSITE[direction]
