"""Prints how many of the first test games each example wins: python -m dungeon.agents.scores"""

import argparse
import random
from collections.abc import Callable
from typing import Any

import gymnasium

from dungeon import TEST_GAMES, Agent, DungeonEnv, HuntEnv, Settings
from dungeon.agents.drafts import DraftAgent
from dungeon.agents.episode import play_episode
from dungeon.agents.hunter import Hunter
from dungeon.agents.learner import LearningAgent, Table, train
from dungeon.agents.random_play import RandomAgent
from dungeon.agents.reflex import ReflexAgent

LEVELS = "easy", "medium", "hard", "fiendish"


def wins_in(game: DungeonEnv, games: range,
            agents: dict[str, Callable[[Settings], Agent]]) -> dict[str, int]:
    env: gymnasium.Env[Any, Any] = gymnasium.wrappers.TimeLimit(game, 1000)
    settings = game.game().settings
    agents = {"random_play": RandomAgent, **agents,
              "the expert": lambda settings: lambda observation, mask: game.expert_action()}
    random.seed(0)
    wins = dict.fromkeys(agents, 0)
    for number in games:
        for name, new_agent in agents.items():
            wins[name] += play_episode(env, new_agent(settings), options={"game": number}) > 0
    return wins


def wins_at(level: str | None, games: range, table: Table) -> dict[str, int]:
    return wins_in(DungeonEnv(level=level), games, {
        "reflex": ReflexAgent,
        "learner, untrained": lambda settings: LearningAgent(settings, {}),
        "learner": lambda settings: LearningAgent(settings, table),
        "drafts": DraftAgent,
    })


def hunts_won_at(level: str, games: range) -> dict[str, int]:
    return wins_in(HuntEnv(level=level), games, {"hunter": Hunter})


def print_table(title: str, columns: dict[str, dict[str, int]]) -> None:
    print(f"| {title} |", " | ".join(columns), "|")
    print("| --- |" + " ---: |" * len(columns))
    for name in columns["easy"]:
        print(f"| {name} |", " | ".join(str(wins[name]) for wins in columns.values()), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="how many of each level")
    games = TEST_GAMES[:parser.parse_args().games]
    table = train()
    print_table(f"wins in {len(games)}",
                {level or "classic": wins_at(level, games, table) for level in (None, *LEVELS)})
    print()
    print_table(f"hunts won in {len(games)}",
                {level: hunts_won_at(level, games) for level in LEVELS})


if __name__ == "__main__":
    main()
