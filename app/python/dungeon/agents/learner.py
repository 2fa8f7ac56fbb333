"""Learns from its deaths which clues mean danger. It is never told what a draft means.

    python -m dungeon.agents.learner train FILE    learns, and writes its table to the file
    python -m dungeon.agents.learner play FILE     plays by that table, as a bot
"""

import argparse
import json
import pathlib

import gymnasium

from dungeon import Dungeon, Percept, Settings, run_bot
from dungeon.agents.episode import play_episode
from dungeon.agents.explorer import Explorer, Place

Table = dict[str, tuple[int, int]]
"""For each pattern of clues: how often a step into such a place was survived, and was tried."""


class LearningAgent(Explorer):
    def __init__(self, settings: Settings, table: Table) -> None:
        super().__init__(settings)
        self.table = table
        self.steps: list[str] = []
        """The pattern of each new place that it has set out for."""

    def pattern(self, place: Place) -> str:
        """For each visited neighbour: its draft, and how many of its exits are unexplored."""
        explored = {*self.drafts, self.end}
        return " ".join(sorted(f"{self.drafts[clue]}/{len(exits.keys() - explored)}"
                               for clue, exits in self.exits.items() if place in exits))

    def risks(self, frontier: list[Place]) -> dict[Place, float]:
        records = {place: self.table.get(self.pattern(place), (0, 0)) for place in frontier}
        # What has never been tried counts as safe, which is all the exploration that it needs.
        return {place: (tried - survived) / (tried + 1)
                for place, (survived, tried) in records.items()}

    def plan(self, here: Place, percept: Percept) -> list[Place]:
        route = super().plan(here, percept)
        self.steps.append("end" if route[-1] == self.end else self.pattern(route[-1]))
        return route

    def learn(self, reward: float) -> None:
        """A death is blamed on the last new place."""
        for number, pattern in enumerate(self.steps, 1):
            survived, tried = self.table.get(pattern, (0, 0))
            was_fatal = reward < 0 and number == len(self.steps)
            self.table[pattern] = survived + (not was_fatal), tried + 1


def train(level: str = "medium", episodes: int = 2000) -> Table:
    table: Table = {}
    env = gymnasium.make("dungeon/Dungeon-v0", level=level)
    env.reset(seed=0)
    settings = Dungeon.puzzle(level, 1).settings
    for _ in range(episodes):
        agent = LearningAgent(settings, table)
        agent.learn(play_episode(env, agent))
    return table


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("file", type=pathlib.Path)
    arguments = parser.parse_args()
    if arguments.task == "train":
        arguments.file.write_text(json.dumps(train()))
    else:
        learnt = json.loads(arguments.file.read_text())
        run_bot(lambda settings: LearningAgent(settings, learnt))
