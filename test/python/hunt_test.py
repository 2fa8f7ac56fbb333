import datetime
import pickle

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import dungeon
from dungeon import ACTIONS, HUNT_PLANES, Dungeon
from dungeon.agents.actions import shoot
from dungeon.agents.board import Board
from dungeon.bot import action_mask_in, hunt_planes_in


def make(**arguments):
    return gymnasium.make("dungeon/Hunt-v0", **arguments)


def test_it_passes_gymnasiums_check_with_no_warning():
    check_env(make().unwrapped)


def test_a_hunt_is_a_game_of_its_own_that_the_hints_win():
    game = Dungeon.puzzle("easy", 12, hunt=True)
    assert game.name == "dungeon --hunt --level easy --puzzle 12"
    while hint := game.hint():
        if hint["command"]:
            assert game.act(hint["command"])["ok"]
    assert (game.status, game.result().stars) == ("won", 1)
    assert dungeon.restore(game.save()).observe() == game.observe()
    monday = Dungeon.daily(datetime.date(2027, 1, 4), hunt=True)
    assert monday.observe() == Dungeon.puzzle("easy", 20270104, hunt=True).observe()


def test_the_planes_are_what_a_bot_is_told_and_the_expert_never_gambles():
    env = make(level="medium")
    shown = np.zeros(len(HUNT_PLANES), bool)
    for number in range(1, 5):
        observation, info = env.reset(options={"game": number})
        game = Dungeon.puzzle("medium", number, hunt=True, unaided=True)
        assert info["game"] == game.name
        answer, rewards = game.opening(), []
        while True:
            assert observation in env.observation_space
            assert np.array_equal(observation, hunt_planes_in(answer))
            assert np.array_equal(info["action_mask"], action_mask_in(answer))
            shown |= observation.any(axis=(1, 2))
            if answer["status"] != "playing":
                break
            action = env.unwrapped.expert_action()
            observation, reward, terminated, _, info = env.step(action)
            answer = game.act(ACTIONS[action])
            rewards.append(reward)
        assert terminated and rewards == [0] * (len(rewards) - 1) + [1]
        assert answer["result"]["gambles"] == 0
    assert shown.all()


def test_the_examples_board_knows_every_legal_shot():
    env = make()
    observation, info = env.reset(seed=0)
    terminated = False
    while not terminated:
        board = Board(observation)
        (here,) = board.where("player")
        shots = {shoot(direction, distance) for direction in range(4)
                 for distance, (cave, side) in enumerate(board.flight(here, direction), 1)
                 if side != board.guarded_side(cave)}
        assert shots | board.exits[here].keys() == set(np.flatnonzero(info["action_mask"]))
        observation, _, terminated, _, info = env.step(env.unwrapped.expert_action())


def test_a_miss_costs_one():
    env = make()
    observation, _ = env.reset(options={"game": 1})
    board = Board(observation)
    (here,) = board.where("player")
    empty = next(shoot(way, distance) for way in range(4)
                 for distance, (cave, _) in enumerate(board.flight(here, way), 1)
                 if not board.is_lair(cave) or cave == here or
                 (cave in board.exits[here].values() and board.at("smell", here) < 2))
    env = pickle.loads(pickle.dumps(env))
    assert env.step(empty)[1:3] == (-1, True)
