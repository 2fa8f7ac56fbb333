"""Names for the actions that the examples take. To move, an agent gives the direction, 0 to 3."""

from dungeon import ACTIONS, Percept

STRONG_SMELL = 2
INJURED = 2


def shoot(direction: int, distance: int = 1) -> int:
    return ACTIONS.index(ACTIONS[direction].replace("move", "shoot") + f" {distance}")


def pickup(percept: Percept) -> int | None:
    if percept.arrows_here:
        return ACTIONS.index("pickup arrows")
    return ACTIONS.index("pickup treasure") if percept.treasure_here else None
