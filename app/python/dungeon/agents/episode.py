"""The loop that plays an agent in an environment."""

from typing import Any

import gymnasium

from dungeon import Agent, Percept


def play_episode(env: gymnasium.Env[Any, Any], agent: Agent, **reset: Any) -> float:
    """Returns the reward."""
    observation, info = env.reset(**reset)
    while True:
        seen = Percept(*observation.tolist()) if observation.ndim == 1 else observation
        action = agent(seen, info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return float(reward)
