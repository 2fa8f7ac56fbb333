"""Wanders, and shoots first where the smell is strong. It has no map, and ignores drafts."""

import random

import numpy as np
from numpy.typing import NDArray

from dungeon import Percept, Settings, run_bot
from dungeon.agents.actions import INJURED, STRONG_SMELL, pickup, shoot


class ReflexAgent:
    def __init__(self, settings: Settings) -> None:
        self.heading = 0

    def __call__(self, percept: Percept, mask: NDArray[np.int8]) -> int:
        if percept.shot:
            return self.go_on(percept, is_guarded=percept.shot == INJURED)
        if (loot := pickup(percept)) is not None:
            return loot
        if percept.daylight is not None and not percept.treasures_left:
            self.heading = percept.daylight
        else:
            onward = [way for way in percept.exits if way != percept.daylight]
            self.heading = random.choice(onward or percept.exits)
        return self.go_on(percept, is_guarded=percept.smell == STRONG_SMELL)

    def go_on(self, percept: Percept, is_guarded: bool) -> int:
        return shoot(self.heading) if is_guarded and percept.arrows else self.heading


if __name__ == "__main__":
    run_bot(ReflexAgent)
