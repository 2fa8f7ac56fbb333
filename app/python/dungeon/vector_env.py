"""The vector forms of Dungeon-v0 and Hunt-v0, which step all their games in one native call."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _core, episodes
from .arguments import LAST_SEED, Settings, require_one_of, shown, whole_number
from .games import Dungeon
from .observations import ACTIONS, hunt_space, observation_space

MOST_ENVIRONMENTS = 2**16


class DungeonVectorEnv(VectorEnv[Any, Any, Any]):
    """Gives what a SyncVectorEnv of DungeonEnv would, with the same arguments and seeds."""

    metadata = {"render_modes": episodes.RENDER_MODES, "render_fps": 4,
                "autoreset_mode": AutoresetMode.NEXT_STEP}
    _plays_hunts = False

    def __init__(self, num_envs: int = 1, *, max_episode_steps: int | None = None,
                 level: str | None = None, games: range = episodes.TRAINING_GAMES,
                 observation: str = "percept", render_mode: str | None = None,
                 **settings: Unpack[Settings]) -> None:
        require_one_of("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.render_mode = render_mode
        self.num_envs = whole_number("num_envs", num_envs, 1, MOST_ENVIRONMENTS)
        # To Gymnasium, -1 also means no limit.
        most_steps = (None if max_episode_steps in (None, -1)
                      else whole_number("max_episode_steps", max_episode_steps, 1, LAST_SEED))
        self._with_map = episodes.wants_map(observation)
        each = episodes.native_environment(level, games, settings, self._plays_hunts)
        self._native = _core.Batch(each, self.num_envs, most_steps)
        self._names = np.full(self.num_envs, None, object)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._has_been_reset = False
        self.single_action_space = spaces.Discrete(len(ACTIONS))
        self.single_observation_space = observation_space(self.game(0).settings, self._with_map)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """One seed N stands for N, N + 1 and so on. A "reset_mask" option leaves some alone."""
        seeds = self._seeds_for(seed)
        options = dict(options or {})
        chosen = self._checked_mask(options.pop("reset_mask", self._everyone))
        number = episodes.chosen_game(options)
        super().reset(seed=next((each for each in seeds if each is not None), None))
        for index in np.flatnonzero(chosen).tolist():
            if seeds[index] is not None or not self._has_been_reset:
                generator, _ = seeding.np_random(seeds[index])
                self._native.at(index).seed(episodes.seed_from(generator))
            self._native.restart(index, number)
            self._names[index] = self._native.at(index).name()
        self._has_been_reset = True
        observations, masks = self._native.observe(self._with_map)
        return observations, self._info(masks, chosen)

    def step(self, actions: ArrayLike) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_],
                                                NDArray[np.bool_], dict[str, Any]]:
        self._require_reset()
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu" or numbers.ndim != 1:
            raise TypeError(f"actions is {shown(actions)}, but must be a row of whole numbers")
        results: Any = self._native.step(np.ascontiguousarray(numbers, np.int64), self._with_map)
        observations, masks, rewards, terminated, truncated, new_names = results
        for index, name in new_names:
            self._names[index] = name
        return observations, rewards, terminated, truncated, self._info(masks, self._everyone)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(episodes.frame_of(self._native.at(index), self.render_mode)
                     for index in range(self.num_envs))

    def expert_actions(self) -> NDArray[np.int64]:
        """What the hints would do now in each game."""
        return np.array([self._native.at(index).expert_action() for index in range(self.num_envs)])

    def game(self, index: int) -> Dungeon:
        """A copy of one of the games as it stands."""
        return episodes.game_in(self._native.at(whole_number("index", index, 0, self.num_envs - 1)))

    def _require_reset(self) -> None:
        if not self._has_been_reset:
            raise _core.Error("no game has begun; call reset() first, with no reset_mask")

    def _seeds_for(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int):
            return range(seed, seed + self.num_envs)
        if not isinstance(seed, Sequence) or len(seed) != self.num_envs:
            raise _core.Error(f"seed is {shown(seed)}, but must be an int, "
                              f"or a list of {self.num_envs}")
        return seed

    def _checked_mask(self, mask: ArrayLike) -> NDArray[np.bool_]:
        chosen = np.asarray(mask)
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise _core.Error(f"reset_mask is {shown(mask)}, but must be {self.num_envs} booleans")
        if not chosen.all():
            self._require_reset()
        return chosen

    def _info(self, masks: object, given_for: NDArray[np.bool_]) -> dict[str, Any]:
        return {"action_mask": masks, "_action_mask": given_for.copy(),
                "game": self._names.copy(), "_game": given_for.copy()}


class HuntVectorEnv(DungeonVectorEnv):
    """Gives what a SyncVectorEnv of HuntEnv would, with the same arguments and seeds."""

    metadata = {**DungeonVectorEnv.metadata, "render_modes": ["ansi"]}
    _plays_hunts = True

    def __init__(self, num_envs: int = 1, *, max_episode_steps: int | None = None,
                 level: str = "easy", games: range = episodes.TRAINING_GAMES,
                 render_mode: str | None = None) -> None:
        super().__init__(num_envs, max_episode_steps=max_episode_steps, level=level, games=games,
                         render_mode=render_mode)
        self.single_observation_space = hunt_space(self.game(0).settings)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
