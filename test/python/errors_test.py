"""A mistake raises an exception that names its cause, and nothing crashes the interpreter."""

import inspect
import itertools
import random
import warnings

import gymnasium
import numpy as np
import pytest

import dungeon
from dungeon import Adventure, Dungeon, DungeonEnv, DungeonVectorEnv, Error, _core

ODD_VALUES = [None, True, -1, 0, 1, 26, 2**31, 2**64, -2**70, 10**5000, 1.5, float("nan"), "", "x",
              "\0", "\ud800", b"\xff", [], [[1]], [0, 99], {}, {"game": -1}, object(), range(0),
              np.zeros((2, 2)), np.array([2**63, 0], np.uint64), np.arange(4)[::2], Dungeon]


def started(env):
    env.reset(seed=0)
    return env


@pytest.mark.parametrize("mistake, kind, cause", [
    (lambda: Dungeon(-1), Error, "seed is -1"),
    (lambda: Dungeon(10**5000), Error, "seed is a huge number"),
    (lambda: Dungeon("42"), TypeError, "seed is '42'"),
    (lambda: Dungeon(1, rows=1), Error, "ROWS is 1"),
    (lambda: Dungeon(1, rows=2**31 - 1, columns=2**31 - 1), Error, "ROWS"),
    (lambda: Dungeon(1, pits=20), Error, "(?i)pits"),
    (lambda: Dungeon(1, wrapped="false"), TypeError, "wrapped is 'false'"),
    (lambda: Dungeon(1, cols=3), TypeError, "'cols' is not an argument.*columns"),
    (lambda: Dungeon.puzzle("tricky"), Error, "'tricky'"),
    (lambda: Dungeon.puzzle("easy", 0), Error, "number is 0"),
    (lambda: Dungeon.from_drawing("S---x---EO"), Error, "line 1, column 5"),
    (lambda: Dungeon.from_code("easy-0"), Error, "0"),
    (lambda: Dungeon.daily("today"), TypeError, "day is 'today'"),
    (lambda: Dungeon(1).act(3), TypeError, "command is 3"),
    (lambda: Adventure("labb"), Error, "'labb' is neither.*lab"),
    (lambda: Adventure.from_json('{"rooms": ['), Error, "line 1"),
    (lambda: Adventure.from_json(Dungeon(1).save()), Error, "saved game"),
    (lambda: dungeon.restore("hello"), Error, "line 1"),
    (lambda: dungeon.restore(Dungeon(1).save().replace('"1"', '"2"')), Error, "line 1"),
    (lambda: DungeonEnv(level="easy", pits=3), Error, "leave out pits"),
    (lambda: DungeonEnv(level="easy", games=range(5)), Error, "games is 0"),
    (lambda: DungeonEnv(games=range(5, 5)), Error, "games is empty"),
    (lambda: DungeonEnv(games=[1, 2]), TypeError, "must be a range"),
    (lambda: DungeonEnv(observation="pixels"), Error, "observation is 'pixels'"),
    (lambda: DungeonEnv(render_mode="human"), Error, "render_mode is 'human'"),
    (lambda: dungeon.HuntEnv(level=None), Error, "a hunt has one"),
    (lambda: dungeon.HuntEnv(render_mode="rgb_array"), Error, "render_mode is 'rgb_array'"),
    (lambda: DungeonEnv().reset(options={"seed": 1}), Error, "option is 'seed'"),
    (lambda: DungeonEnv(level="easy").reset(options={"game": 2**32}), Error, "no puzzle 42949"),
    (lambda: started(DungeonEnv()).step(26), Error, "action is 26"),
    (lambda: started(DungeonEnv()).step(2**70), Error, "action is 1180"),
    (lambda: started(DungeonEnv()).step("north"), TypeError, "action is 'north'"),
    (lambda: DungeonVectorEnv(0), Error, "num_envs is 0"),
    (lambda: DungeonVectorEnv(2).step([0, 0]), Error, "call reset"),
    (lambda: DungeonVectorEnv(2).reset(seed=[1]), Error, "a list of 2"),
    (lambda: started(DungeonVectorEnv(2)).step([0]), Error, "1 actions for 2"),
    (lambda: started(DungeonVectorEnv(2)).step([0.0, 1.0]), TypeError, "whole numbers"),
])
def test_the_cause_is_named(mistake, kind, cause):
    with pytest.raises(kind, match=cause):
        mistake()


def test_one_bad_action_leaves_every_game_as_it_was():
    envs = started(DungeonVectorEnv(2))
    with pytest.raises(Error, match="action is -1"):
        envs.step([envs.expert_actions()[0], -1])
    assert envs.game(0).turn == 0


@pytest.mark.parametrize("game", [Dungeon(1), Adventure()], ids=["dungeon", "adventure"])
def test_any_line_gets_an_answer(game):
    for line in ["\0", "\ud800", b"\xff\xfe", "x" * 10**6, "\x1b[2J", "save here"]:
        answer = game.act(line)
        assert not answer["ok"] and answer["text"] and "\x1b" not in answer["text"]
    assert game.turn == 0


def test_a_damaged_save_is_refused_or_is_an_earlier_turn():
    game = Dungeon.puzzle("easy", 1)
    game.act("explore")
    save, chance, refused = game.save().encode(), random.Random(0), 0
    for _ in range(300):
        at = chance.randrange(len(save))
        try:
            other = dungeon.restore(save[:at] + chance.randbytes(1) + save[at + 1:])
            assert other.turn <= game.turn
        except Error:
            refused += 1
    assert refused > 200


def callables_of(thing):
    """But for a class's own methods, which are tried on an instance."""
    return [value for name, value in inspect.getmembers(thing, callable)
            if not name.startswith("_")
            and not (inspect.isclass(thing) and inspect.isfunction(value))]


def is_gymnasiums(function):
    return str(getattr(function, "__module__", "")).startswith("gymnasium")


def test_odd_values_anywhere_raise_at_worst():
    native = started(DungeonEnv())._native
    holders = [dungeon, Dungeon, Adventure, Dungeon(1), Adventure(), started(DungeonEnv()),
               started(DungeonVectorEnv(2)), started(dungeon.AdventureEnv()), _core, native,
               _core.Batch(native, 2, None), _core.Batch(native, 0, None), Dungeon(1)._native,
               Adventure()._native]
    never_made = [kind.__new__(kind) for kind in (_core.Game, _core.Environment, _core.Batch)]
    functions = [function for holder in holders + never_made for function in callables_of(holder)
                 if function is not dungeon.run_bot and not is_gymnasiums(function)]
    argument_lists = [(), *zip(ODD_VALUES), *zip(ODD_VALUES, ODD_VALUES), *zip(never_made)]
    returned = 0
    with warnings.catch_warnings(action="ignore"):
        for function, arguments in itertools.product(functions, argument_lists):
            try:
                function(*arguments)
                returned += 1
            except (TypeError, ValueError, IndexError, NotImplementedError, gymnasium.error.Error):
                pass
    assert returned > 100
    assert Dungeon(42).act("move north")["ok"]
