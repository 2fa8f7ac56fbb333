"""Keeps a map, finds its way, and deals with Otyughs. It leaves pits to a subclass."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from dungeon import Percept, Settings
from dungeon.agents.actions import INJURED, STRONG_SMELL, pickup, shoot

Place = tuple[int, int]
STEPS = (-1, 0), (1, 0), (0, 1), (0, -1)


class Explorer(ABC):
    def __init__(self, settings: Settings) -> None:
        self.rows, self.columns = settings["rows"], settings["columns"]
        self.drafts: dict[Place, int] = {}
        """Of each place visited."""
        self.exits: dict[Place, dict[Place, int]] = {}
        """From each place visited: its neighbours, and the direction of each."""
        self.no_otyugh: set[Place] = set()
        self.end: Place | None = None
        self.route: list[Place] = []
        """The places still to enter, of which only the last is new."""

    @abstractmethod
    def risks(self, frontier: list[Place]) -> dict[Place, float]:
        """How likely each of these unvisited places is to be a pit."""

    def __call__(self, percept: Percept, mask: NDArray[np.int8]) -> int:
        here = percept.row, percept.column
        self.remember(here, percept)
        if (loot := pickup(percept)) is not None:
            return loot
        if not self.route:
            self.route = self.plan(here, percept)
        ahead = self.route[0]
        if percept.shot and percept.shot != INJURED:
            self.no_otyugh.add(ahead)
        if ahead not in self.no_otyugh and percept.arrows:
            return shoot(self.exits[here][ahead])
        return self.exits[here][self.route.pop(0)]

    def remember(self, here: Place, percept: Percept) -> None:
        self.drafts[here] = percept.draft
        self.exits[here] = {self.beside(here, way): way for way in percept.exits}
        self.no_otyugh.add(here)
        if percept.smell != STRONG_SMELL:
            self.no_otyugh.update(self.exits[here])
        if percept.daylight is not None:
            self.end = self.beside(here, percept.daylight)

    def beside(self, place: Place, direction: int) -> Place:
        down, across = STEPS[direction]
        return (place[0] + down) % self.rows, (place[1] + across) % self.columns

    def plan(self, here: Place, percept: Percept) -> list[Place]:
        """The way to the safest new place. Of equals, it is the nearest that costs no arrow."""
        routes = self.routes_from(here)
        frontier = [place for place in routes if place not in self.exits and place != self.end]
        if self.end and not (frontier and percept.treasures_left):
            return routes[self.end]
        risks = self.risks(frontier)
        return routes[min(frontier, key=lambda place: (risks[place], place not in self.no_otyugh))]

    def routes_from(self, here: Place) -> dict[Place, list[Place]]:
        """By breadth-first search over the places visited, so the nearest come first."""
        routes: dict[Place, list[Place]] = {here: []}
        queue = [here]
        for place in queue:
            for neighbour in self.exits.get(place, {}):
                if neighbour not in routes:
                    routes[neighbour] = [*routes[place], neighbour]
                    queue.append(neighbour)
        return routes
