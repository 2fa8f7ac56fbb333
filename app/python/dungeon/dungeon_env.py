"""dungeon/Dungeon-v0 and dungeon/Hunt-v0."""

from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import episodes
from .arguments import Settings, require_one_of, whole_number
from .games import Dungeon
from .observations import ACTIONS, hunt_space, observation_space


class DungeonEnv(gymnasium.Env[Any, Any]):
    """Each episode is a dungeon of the `settings`, or a puzzle of the `level`, drawn from `games`.

    The reward is 1 for a win, -1 for a death, and otherwise 0. A puzzle is won only with all its
    treasure. An action that the mask rules out changes nothing.
    """

    metadata = {"render_modes": episodes.RENDER_MODES, "render_fps": 4}
    _plays_hunts = False

    def __init__(self, *, level: str | None = None, games: range = episodes.TRAINING_GAMES,
                 observation: str = "percept", render_mode: str | None = None,
                 **settings: Unpack[Settings]) -> None:
        require_one_of("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.render_mode = render_mode
        self._with_map = episodes.wants_map(observation)
        self._native = episodes.native_environment(level, games, settings, self._plays_hunts)
        self._name = self._native.name()
        self._seeded_from: np.random.Generator | None = None
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = observation_space(self.game().settings, self._with_map)

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """`options={"game": N}` plays that very seed or puzzle."""
        number = episodes.chosen_game(options)
        super().reset(seed=seed)
        if self._seeded_from is not self.np_random:
            self._seeded_from = self.np_random
            self._native.seed(episodes.seed_from(self.np_random))
        if number is None:
            self._native.start_next()
        else:
            self._native.start(number)
        self._name = self._native.name()
        observation, mask = self._native.observe(self._with_map)
        return observation, {"action_mask": mask, "game": self._name}

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        try:
            seen, mask, reward, terminated = self._native.step(action.__index__(), self._with_map)
        except (AttributeError, TypeError):
            # Checking first would take longer than the step.
            whole_number("action", action, 0, len(ACTIONS) - 1)
            raise
        return seen, reward, terminated, False, {"action_mask": mask, "game": self._name}

    def render(self) -> Any:
        return episodes.frame_of(self._native, self.render_mode) if self.render_mode else None

    def expert_action(self) -> int:
        """What the hints would do now. They reason only from what has been perceived."""
        return self._native.expert_action()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which libraries of maskable policies ask for it."""
        return np.array(self._native.observe(False)[1], np.bool_)

    def game(self) -> Dungeon:
        """A copy of the game as it stands, to look at, save or ask for the reason of a hint."""
        return episodes.game_in(self._native)


class HuntEnv(DungeonEnv):
    """Each episode is a hunt of the `level`, drawn from `games`, and seen as HUNT_PLANES.

    The reward is 1 for the last kill, -1 for a death or a miss, and otherwise 0.
    """

    metadata = {**DungeonEnv.metadata, "render_modes": ["ansi"]}
    _plays_hunts = True

    def __init__(self, *, level: str = "easy", games: range = episodes.TRAINING_GAMES,
                 render_mode: str | None = None) -> None:
        super().__init__(level=level, games=games, render_mode=render_mode)
        self.observation_space = hunt_space(self.game().settings)
