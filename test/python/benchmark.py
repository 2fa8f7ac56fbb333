"""Steps a second of Dungeon-v0 beside FrozenLake-v1: ./dev python test/python/benchmark.py

Each is made by `gymnasium.make` or `make_vec` with its defaults, and played at random, resets
included. Time is the process's CPU time. Rounds alternate, and each figure is the median round.
"""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

ROUNDS = 7
STEPS = 32_768
ENVIRONMENTS = 256
# The prefix has Gymnasium import the package.
DUNGEON, REFERENCE = "dungeon:dungeon/Dungeon-v0", "FrozenLake-v1"

Play = Callable[[], int]
"""Plays one round, and returns its number of steps."""


def singly(name: str, legal: bool = False, **arguments: Any) -> Play:
    env = gymnasium.make(name, **arguments)
    return replaying(env, STEPS, legal, lambda action: any(env.step(action)[2:4]) and env.reset())


def in_vector(name: str, legal: bool = False, rounds: int = 1, **arguments: Any) -> Play:
    envs = gymnasium.make_vec(name, ENVIRONMENTS, **arguments)
    play = replaying(envs, rounds * STEPS // ENVIRONMENTS, legal, envs.step)
    return lambda: play() * ENVIRONMENTS


def replaying(env: Any, count: int, legal: bool, step: Callable[[Any], object]) -> Play:
    """The actions are drawn beforehand, so that only the environment is timed."""
    actions = legal_actions(env, count) if legal else any_actions(env, count)

    def play() -> int:
        env.reset(seed=0)
        for action in actions:
            step(action)
        return count

    return play


def any_actions(env: Any, count: int) -> list[Any]:
    env.action_space.seed(0)
    return [env.action_space.sample() for _ in range(count)]


def legal_actions(env: Any, count: int) -> list[Any]:
    """These are the dearer test: a refused action costs little, and ends no episode."""
    generator = np.random.default_rng(0)
    actions = []
    _, info = env.reset(seed=0)
    for _ in range(count):
        mask = info["action_mask"]
        actions.append((mask * generator.random(mask.shape)).argmax(axis=-1))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if mask.ndim == 1 and (terminated or truncated):
            _, info = env.reset()
    return actions


def steps_a_second(plays: dict[str, Play]) -> dict[str, float]:
    rates: dict[str, list[float]] = {name: [] for name in plays}
    for _ in range(ROUNDS):
        for name, play in plays.items():
            start = time.process_time()
            steps = play()
            rates[name].append(steps / (time.process_time() - start))
    return {name: statistics.median(rounds) for name, rounds in rates.items()}


def main() -> int:
    vector = f"{ENVIRONMENTS} at once"
    references = {REFERENCE: singly(REFERENCE), f"{REFERENCE}, {vector}": in_vector(REFERENCE)}
    # With the least multiple of the faster reference that each must reach.
    measured = {
        "Dungeon-v0, legal actions": (singly(DUNGEON, legal=True), 1),
        "Dungeon-v0, any actions": (singly(DUNGEON), 1),
        "Dungeon-v0, legal actions, the map": (singly(DUNGEON, True, observation="map"), 1.5),
        f"Dungeon-v0, {vector}, legal actions": (in_vector(DUNGEON, True, 8), 10),
        f"Dungeon-v0, {vector}, any actions": (in_vector(DUNGEON, False, 8), 5),
        f"Dungeon-v0, {vector}, legal actions, the map":
            (in_vector(DUNGEON, True, 4, observation="map"), 5),
    }
    rates = steps_a_second(references | {name: play for name, (play, _) in measured.items()})
    reference = max(rates[name] for name in references)
    targets = {name: target for name, (_, target) in measured.items()}
    print(f"Gymnasium {gymnasium.__version__}, Python {sys.version.split()[0]}\n")
    print("| environment | steps a second | times FrozenLake | target |")
    print("| --- | ---: | ---: | ---: |")
    for name, rate in rates.items():
        print(f"| {name} | {round(rate, -3):,.0f} | {rate / reference:.1f} | "
              f"{targets.get(name, '')} |")
    missed = [name for name, target in targets.items() if rates[name] < target * reference]
    for name in missed:
        print(f"missed its target: {name}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
