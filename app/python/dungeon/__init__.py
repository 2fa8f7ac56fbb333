"""A cave puzzle and text adventures, for AI courses. docs/teaching.md is the manual.

Importing it registers `dungeon/Dungeon-v0`, `dungeon/Hunt-v0` and `dungeon/Adventure-v0` with
Gymnasium.
"""

import gymnasium

from ._core import Error
from .adventure_env import AdventureEnv
from .arguments import Settings
from .bot import Agent, run_bot
from .dungeon_env import DungeonEnv, HuntEnv
from .episodes import TEST_GAMES, TRAINING_GAMES
from .games import Adventure, Dungeon, Game, restore, worlds
from .observations import ACTIONS, HUNT_PLANES, MAP_PLANES, Percept
from .reports import Answer, DungeonGrade, Hint, Result, Solution, WorldGrade
from .vector_env import DungeonVectorEnv, HuntVectorEnv

__all__ = [
    "ACTIONS", "HUNT_PLANES", "MAP_PLANES", "TEST_GAMES", "TRAINING_GAMES", "Adventure",
    "AdventureEnv", "Agent", "Answer", "Dungeon", "DungeonEnv", "DungeonGrade", "DungeonVectorEnv",
    "Error", "Game", "Hint", "HuntEnv", "HuntVectorEnv", "Percept", "Result", "Settings",
    "Solution", "WorldGrade", "restore", "run_bot", "worlds",
]

gymnasium.register("dungeon/Dungeon-v0", entry_point="dungeon:DungeonEnv",
                   vector_entry_point="dungeon:DungeonVectorEnv", max_episode_steps=1000)
gymnasium.register("dungeon/Hunt-v0", entry_point="dungeon:HuntEnv",
                   vector_entry_point="dungeon:HuntVectorEnv", max_episode_steps=1000)
gymnasium.register("dungeon/Adventure-v0", entry_point="dungeon:AdventureEnv",
                   max_episode_steps=1000)
