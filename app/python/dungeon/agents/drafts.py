"""Reasons about pits by counting, one draft at a time. It cannot link two drafts: teach it to."""

from dungeon import run_bot
from dungeon.agents.explorer import Explorer, Place


class DraftAgent(Explorer):
    def risks(self, frontier: list[Place]) -> dict[Place, float]:
        free = {*self.drafts, self.end}
        pits: set[Place] = set()
        guesses: dict[Place, float] = {}
        proved = 0
        while proved < len(free) + len(pits):
            proved = len(free) + len(pits)
            guesses.clear()
            for place, draft in self.drafts.items():
                unknown = self.exits[place].keys() - free - pits
                unfound = draft - len(self.exits[place].keys() & pits)
                if unfound == 0:
                    free |= unknown
                elif unfound == len(unknown):
                    pits |= unknown
                for neighbour in unknown:
                    guesses[neighbour] = max(guesses.get(neighbour, 0), unfound / len(unknown))
        return {place: 1 if place in pits else guesses.get(place, 0) for place in frontier}


if __name__ == "__main__":
    run_bot(DraftAgent)
