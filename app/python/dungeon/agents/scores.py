"""Prints how many of the first test games each example wins: python -m dungeon.agents.scores"""

import argparse
import random
from collections.abc import Callable
from typing import Any

import gymnasium

from dungeon import TEST_GAMES, Agent, DungeonEnv, Settings
from dungeon.agents.drafts import DraftAgent
from dungeon.agents.episode import play_episode
from dungeon.agents.learner import LearningAgent, Table, train
from dungeon.agents.random_play import RandomAgent
from dungeon.agents.reflex import ReflexAgent

LEVELS = None, "easy", "medium", "hard", "fiendish"


def wins_at(level: str | None, games: range, table: Table) -> dict[str, int]:
    game = DungeonEnv(level=level)
    env: gymnasium.Env[Any, Any] = gymnasium.wrappers.TimeLimit(game, 1000)
    settings = game.game().settings
    agents: dict[str, Callable[[Settings], Agent]] = {
        "random_play": RandomAgent,
        "reflex": ReflexAgent,
        "learner, untrained": lambda settings: LearningAgent(settings, {}),
        "learner": lambda settings: LearningAgent(settings, table),
        "drafts": DraftAgent,
        "the expert": lambda settings: lambda percept, mask: game.expert_action(),
    }
    random.seed(0)
    wins = dict.fromkeys(agents, 0)
    for number in games:
        for name, new_agent in agents.items():
            wins[name] += play_episode(env, new_agent(settings), options={"game": number}) > 0
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="how many of each level")
    games = TEST_GAMES[:parser.parse_args().games]
    table = train()
    columns = {level or "classic": wins_at(level, games, table) for level in LEVELS}
    print(f"| wins in {len(games)} |", " | ".join(columns), "|")
    print("| --- |" + " ---: |" * len(columns))
    for name in columns["classic"]:
        print(f"| {name} |", " | ".join(str(wins[name]) for wins in columns.values()), "|")


if __name__ == "__main__":
    main()
