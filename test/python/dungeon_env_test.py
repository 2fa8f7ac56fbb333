import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from dungeon import ACTIONS, MAP_PLANES, TEST_GAMES, TRAINING_GAMES, Dungeon, Percept
from dungeon.bot import action_mask_in, percept_in

KINDS = [{}, {"rows": 7, "columns": 6, "wrapped": False, "pits": 4, "daylight": True},
         {"level": "easy"}]


def make(**arguments):
    return gymnasium.make("dungeon/Dungeon-v0", **arguments)


def number_in(info):
    return int(info["game"].split()[-1])


def play(env, choose, **reset):
    """Yields (action, observation, reward, terminated, truncated, info), the reset's first."""
    observation, info = env.reset(**reset)
    step = observation, 0, False, False, info
    yield None, *step
    while not any(step[2:4]):
        action = choose(step[4]["action_mask"])
        step = env.step(action)
        yield action, *step


def mostly_expert(env):
    chance = np.random.default_rng(0)
    return lambda mask: (env.unwrapped.expert_action() if chance.random() < 0.8
                         else chance.integers(len(ACTIONS)))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("observation", ["percept", "map"])
def test_it_passes_gymnasiums_check_with_no_warning(kind, observation):
    check_env(make(observation=observation, **kind).unwrapped)


def test_the_actions_keep_their_numbers():
    ways = ["north", "south", "east", "west"]
    assert ACTIONS == (*(f"move {way}" for way in ways),
                       *(f"shoot {way} {distance}" for way in ways for distance in range(1, 6)),
                       "pickup arrows", "pickup treasure")


def test_a_seed_gives_the_same_games_in_every_release():
    env = make()
    names = [env.reset(seed=0)[1]["game"], env.reset()[1]["game"], env.reset(seed=0)[1]["game"]]
    assert names == [f"dungeon 5 4 true 5 50 3 --seed {seed}"
                     for seed in (3120258354, 3187006576, 3120258354)]
    assert make(level="easy").reset(seed=0)[1]["game"] == "dungeon --level easy --puzzle 3120258354"


@pytest.mark.parametrize("games", [range(5, 8), range(30, 9, -10), range(2**64 - 2, 2**64)])
def test_games_are_drawn_from_the_whole_range_and_no_further(games):
    env = make(games=games)
    env.reset(seed=1)
    assert {number_in(env.reset()[1]) for _ in range(60)} == set(games)


def test_by_default_no_test_game_is_drawn():
    assert TEST_GAMES.stop <= TRAINING_GAMES.start
    assert all(number_in(make().reset(seed=seed)[1]) in TRAINING_GAMES for seed in range(20))


@pytest.mark.parametrize("kind", KINDS)
def test_the_named_game_tells_a_person_just_what_the_percepts_hold(kind):
    env = make(**kind)
    choose = mostly_expert(env)
    for seed in range(25):
        for action, observation, _, terminated, _, info in play(env, choose, seed=seed):
            if action is None:
                number = number_in(info)
                game = (Dungeon.puzzle("easy", number) if "level" in kind
                        else Dungeon(number, **kind))
                assert game.name == info["game"]
            answer = game.opening() if action is None else game.act(ACTIONS[action])
            assert Percept(*observation.tolist()) == percept_in(answer)
            assert observation in env.observation_space
            assert np.array_equal(info["action_mask"], action_mask_in(answer))
            assert terminated == (answer["status"] != "playing")


@pytest.mark.parametrize("kind", KINDS)
def test_the_map_holds_what_the_percepts_held_and_no_more(kind):
    env = make(observation="map", **kind)
    choose = mostly_expert(env)
    steps = {"north": (-1, 0, "south"), "south": (1, 0, "north"),
             "east": (0, 1, "west"), "west": (0, -1, "east")}
    stale_smells = 0
    for seed in range(25):
        for action, observation, reward, terminated, _, _ in play(env, choose, seed=seed):
            assert observation in env.observation_space
            if terminated:
                break
            if action is None:
                planes = dict(zip(MAP_PLANES, np.zeros_like(observation["map"])))
                rows, columns = planes["player"].shape
                has_killed = False
            percept = Percept(*observation["percept"].tolist())
            planes["player"][:] = 0
            for name, value in {"visited": 1, "player": 1, "smell": percept.smell,
                                "draft": percept.draft, "arrows": percept.arrows_here,
                                "treasure": percept.treasure_here}.items():
                planes[name][percept.row, percept.column] = value
            for way, (down, across, back) in steps.items():
                beside = (percept.row + down) % rows, (percept.column + across) % columns
                planes[way][percept.row, percept.column] = getattr(percept, way)
                planes[back][beside] |= getattr(percept, way)
                planes["end"][beside] |= getattr(percept, f"daylight_{way}")
            has_killed |= percept.shot == 3
            shown = dict(zip(MAP_PLANES, observation["map"]))
            stale = shown.pop("smell_is_stale")
            assert (stale <= planes["visited"] * has_killed).all()
            stale_smells += stale.sum()
            for name, plane in shown.items():
                assert np.array_equal(plane, planes[name]), name
    assert stale_smells > 0


def test_the_expert_solves_puzzles_and_only_the_last_step_is_rewarded():
    env = make(level="medium")
    for seed in range(5):
        steps = list(play(env, lambda mask: env.unwrapped.expert_action(), seed=seed))
        assert [step[2] for step in steps] == [0] * (len(steps) - 1) + [1]
        assert env.step(0)[1:3] == (0, True)


def test_a_death_costs_one():
    env = make(pits=5)
    *_, (_, _, reward, terminated, truncated, _) = play(
        env, lambda mask: env.action_space.sample(mask), seed=env.action_space.seed(0))
    assert (reward, terminated, truncated) == (-1, True, False)
    assert env.unwrapped.game().status == "lost"


def test_leaving_a_puzzle_without_its_treasure_earns_nothing():
    env = make(level="easy")
    env.reset(options={"game": 7})
    commands = [line for line in Dungeon.puzzle("easy", 7).solve().commands if "treas" not in line]
    *_, last = (env.step(ACTIONS.index(command)) for command in commands)
    assert last[1:3] == (0, True) and env.unwrapped.game().status == "won"


def test_masked_actions_change_nothing_until_the_episode_is_truncated():
    env = make()
    steps = list(play(env, lambda mask: mask.argmin(), seed=0))
    assert len(steps) == 1 + 1000 and steps[-1][2:5] == (0, False, True)
    assert env.unwrapped.game().turn == 0


def test_a_deep_copy_goes_on_alike_and_apart():
    env = make()
    env.reset(seed=3)
    other = copy.deepcopy(env)
    other.step(other.unwrapped.expert_action())
    assert (env.unwrapped.game().turn, other.unwrapped.game().turn) == (0, 1)
    assert env.reset()[1]["game"] == other.reset()[1]["game"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_pickle_goes_on_alike(kind):
    env = make(observation="map", **kind)
    choose = mostly_expert(env)
    for _, _, _, terminated, _, info in play(env, choose, seed=3):
        twin, loaded = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
        action = choose(info["action_mask"])
        assert data_equivalence(loaded.step(action), twin.step(action), exact=True)
    assert terminated and loaded.reset()[1]["game"] == env.reset()[1]["game"]


def test_it_renders_what_has_been_explored():
    text, picture = (make(level="easy", render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(seed=0)
    assert text.render() == text.unwrapped.game().map() != ""
    lit = []
    for _, percept, *_ in play(picture, lambda mask: picture.unwrapped.expert_action(), seed=0):
        frame = picture.render()
        blue_rows, blue_columns = np.nonzero((frame == (30, 110, 230)).all(axis=2))
        side = frame.shape[0] / picture.unwrapped.game().settings["rows"]
        assert [blue_rows.mean() // side, blue_columns.mean() // side] == percept[:2].tolist()
        lit.append((frame != frame[0, 0]).any(axis=2).sum())
    assert lit[-1] > 2 * lit[0]


def test_a_seed_that_cannot_be_built_is_drawn_again():
    with pytest.raises(ValueError, match="pits"):
        Dungeon(32, pits=3)
    env = gymnasium.make("dungeon/Dungeon-v0", pits=3, games=range(32, 34))
    assert {env.reset(seed=seed)[1]["game"].split()[-1] for seed in range(20)} == {"33"}
