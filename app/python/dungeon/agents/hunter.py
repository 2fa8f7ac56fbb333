"""Hunts by counting, one clue at a time. It cannot link two clues: teach it to, in `reason`."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dungeon import Settings, run_bot
from dungeon.agents.actions import STRONG_SMELL, shoot
from dungeon.agents.board import Board, Place

Facts = dict[tuple[str, Place], bool]
"""Whether there is a "pit", or an "otyugh" living or dead, at a place. The rest is open."""


class Clue(NamedTuple):
    """The weights of the places that hold the danger add up to the total."""

    danger: str
    weights: dict[Place, int]
    total: int
    or_more: bool = False


def clues_on(board: Board, otyughs: int) -> Iterator[Clue]:
    yield Clue("otyugh", dict.fromkeys(board.exits, 1), otyughs)
    for place in board.where("visited"):
        near = dict.fromkeys(board.exits[place].values(), 1)
        yield Clue("pit", near, board.at("draft", place))
        smelt = {far: 1 for step in near for far in board.exits[step].values() if far != place}
        smelt |= dict.fromkeys(near, 2)
        living = {lair: weight for lair, weight in smelt.items() if not board.at("slain", lair)}
        smell = board.at("smell", place)
        yield Clue("otyugh", living, smell, or_more=smell == STRONG_SMELL)


def plain_facts(board: Board) -> Facts:
    facts: Facts = {("otyugh", place): False for place in board.exits if not board.is_lair(place)}
    for place in board.where("visited"):
        facts["pit", place] = facts["otyugh", place] = False
    for place in board.exits:
        if board.at("slain", place) or board.guarded_side(place) is not None:
            facts["otyugh", place], facts["pit", place] = True, False
    return facts


def count(clue: Clue, facts: Facts) -> None:
    """Adds what one clue proves. No place holds both dangers."""
    unknown = {place: weight for place, weight in clue.weights.items()
               if (clue.danger, place) not in facts}
    least = sum(weight for place, weight in clue.weights.items() if facts.get((clue.danger, place)))
    most = least + sum(unknown.values())
    for place, weight in unknown.items():
        if least + weight > clue.total and not clue.or_more:
            facts[clue.danger, place] = False
        elif most - weight < clue.total:
            facts["pit", place] = clue.danger == "pit"
            facts["otyugh", place] = clue.danger == "otyugh"


def reason(clues: list[Clue], facts: Facts) -> None:
    known = 0
    while known < len(facts):
        known = len(facts)
        for clue in clues:
            count(clue, facts)


class Hunter:
    def __init__(self, settings: Settings) -> None:
        self.otyughs = settings["monsters"]
        self.actions: list[int] = []

    def __call__(self, observation: NDArray[np.int8], mask: NDArray[np.int8]) -> int:
        if not self.actions:
            self.actions = self.plan(Board(observation))
        return self.actions.pop(0)

    def plan(self, board: Board) -> list[int]:
        """A walk that ends in a proved shot, or else in the new place with the least to fear."""
        facts = plain_facts(board)
        reason(list(clues_on(board, self.otyughs)), facts)
        routes = board.routes()
        for place in filter(lambda place: board.at("visited", place), routes):
            for direction in board.exits[place]:
                for distance, (cave, side) in enumerate(board.flight(place, direction), 1):
                    if (facts.get(("otyugh", cave)) and not board.at("slain", cave)
                            and side != board.guarded_side(cave)):
                        return [*routes[place], shoot(direction, distance)]

        def fear(place: Place) -> float:
            dangers = () if board.at("slain", place) else ("pit", "otyugh")
            return sum(facts.get((danger, place), 0.25) for danger in dangers)

        return routes[min((place for place in routes if not board.at("visited", place)), key=fear)]


if __name__ == "__main__":
    run_bot(Hunter)
