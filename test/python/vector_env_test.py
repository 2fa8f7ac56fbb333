"""The native vector environment gives just what Gymnasium's own gives."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from dungeon import DungeonVectorEnv, HuntVectorEnv

COUNT = 5


def pair(**arguments):
    native = gymnasium.make_vec("dungeon/Dungeon-v0", COUNT, **arguments)
    reference = gymnasium.make_vec("dungeon/Dungeon-v0", COUNT, "sync", **arguments)
    assert type(native) is DungeonVectorEnv and type(reference) is gymnasium.vector.SyncVectorEnv
    return native, reference


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


def step_both(native, reference, steps):
    """Returns the rewards that were met, and how often an episode was truncated."""
    chance = np.random.default_rng(0)
    rewards, truncations = set(), 0
    for _ in range(steps):
        actions = np.where(chance.random(COUNT) < 0.7, native.expert_actions(),
                           chance.integers(0, 26, COUNT) % chance.choice([4, 26]))
        ours = native.step(actions)
        assert_same(ours, reference.step(actions))
        assert ours[0] in native.observation_space
        rewards.update(ours[1])
        truncations += ours[3].sum()
    return rewards, truncations


@pytest.mark.parametrize("arguments", [
    {"max_episode_steps": 40},
    {"max_episode_steps": 40, "pits": 2, "observation": "map", "games": range(10)},
    {"max_episode_steps": 60, "level": "easy"},
])
def test_steps_and_autoresets_match(arguments):
    native, reference = pair(**arguments)
    for space in "single_observation_space", "observation_space", "action_space":
        assert getattr(native, space) == getattr(reference, space)
    assert_same(native.reset(seed=7), reference.reset(seed=7))
    rewards, truncations = step_both(native, reference, 500)
    assert rewards == {-1, 0, 1} and truncations > 0


def test_hunts_match():
    native, reference = (gymnasium.make_vec("dungeon/Hunt-v0", COUNT, mode, games=range(1, 4))
                         for mode in (None, "sync"))
    assert type(native) is HuntVectorEnv
    assert native.observation_space == reference.observation_space
    assert_same(native.reset(seed=7), reference.reset(seed=7))
    assert -1 in step_both(native, reference, 60)[0]


def test_each_way_of_seeding_matches():
    native, reference = pair(max_episode_steps=9)
    for reset in [{"seed": [5, 4, 3, 2, 2**70]}, {}, {"seed": [None, 1, None, 1, None]},
                  {"seed": 0, "options": {"game": 42}}]:
        assert_same(native.reset(**reset), reference.reset(**reset))
        step_both(native, reference, 19)


def test_a_reset_mask_leaves_the_others_alone():
    native, reference = pair(max_episode_steps=9)
    assert_same(native.reset(seed=1), reference.reset(seed=1))
    step_both(native, reference, 9)
    mask = np.array([True, False, False, True, False])
    (ours, our_info), (theirs, their_info) = (
        envs.reset(options={"reset_mask": mask}) for envs in (native, reference))
    assert_same(ours, theirs)
    assert_same(our_info["_game"], their_info["_game"])
    assert_same(our_info["game"][mask], their_info["game"][mask])
    step_both(native, reference, 30)


def test_unseeded_games_differ():
    native, _ = pair()
    assert len({*native.reset()[1]["game"], *pair()[0].reset()[1]["game"]}) == 2 * COUNT


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_frames_match(mode):
    native, reference = pair(render_mode=mode)
    assert_same(native.reset(seed=2), reference.reset(seed=2))
    step_both(native, reference, 5)
    assert_same(native.render(), reference.render())


def test_what_was_returned_is_not_changed_by_later_steps():
    native = gymnasium.wrappers.vector.RecordEpisodeStatistics(pair(max_episode_steps=2)[0])
    observation, info = native.reset(seed=0)
    kept = observation.copy(), info["action_mask"].copy(), info["game"].copy()
    infos = [native.step(native.unwrapped.expert_actions())[4] for _ in range(4)]
    assert_same((observation, info["action_mask"], info["game"]), kept)
    assert infos[1]["episode"]["l"].tolist() == [2] * COUNT


def test_every_mask_has_an_action_to_choose():
    for envs in pair():
        chance, endings = np.random.default_rng(0), 0
        _, info = envs.reset(seed=0)
        for _ in range(100):
            actions = [chance.choice(np.flatnonzero(mask)) for mask in info["action_mask"]]
            _, _, terminated, _, info = envs.step(actions)
            endings += terminated.sum()
        assert endings > 0


def test_a_seed_fixes_its_own_generator():
    native, _ = pair()
    native.reset(seed=5)
    assert native.np_random_seed == 5
    assert native.np_random.random() == np.random.default_rng(5).random()


def test_a_pickle_goes_on_alike():
    native, reference = pair(max_episode_steps=9)
    assert_same(native.reset(seed=1), reference.reset(seed=1))
    for steps in 4, 5, 20:
        step_both(native, reference, steps)
        native = pickle.loads(pickle.dumps(native))
    step_both(native, reference, 20)
