import json

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import dungeon


def make(**arguments):
    return gymnasium.make("dungeon/Adventure-v0", **arguments)


@pytest.mark.parametrize("world", dungeon.worlds())
def test_it_passes_gymnasiums_check_with_no_warning(world):
    env = make(world=world).unwrapped
    check_env(env)
    env.reset()
    assert env.step("a\x0bb")[0] in env.observation_space


@pytest.mark.parametrize("world", ["house", "lab", "troll"])
def test_the_expert_wins(world):
    env = make(world=world, render_mode="ansi")
    text, info = env.reset()
    assert text == dungeon.Adventure(world).opening()["text"]
    assert info["game"] == f"dungeon play {world}"
    rewards, terminated, truncated = [], False, False
    while not (terminated or truncated):
        text, reward, terminated, truncated, info = env.step(env.unwrapped.expert_action())
        assert info["ok"] and text in env.observation_space and text == env.render()
        rewards.append(reward)
    assert terminated and rewards == [0] * (len(rewards) - 1) + [1]
    assert env.step("look")[1:3] == (0, True)


@pytest.mark.parametrize("world", dungeon.worlds())
def test_all_that_is_printed_is_in_the_space(world):
    env = make(world=world)
    text, info = env.reset()
    for turn in range(100):
        assert text in env.observation_space
        lines = [*info["actions"], "help", "map", "inventory"]
        text, _, terminated, _, info = env.step(lines[turn * 7 % len(lines)])
        if terminated:
            text, info = env.reset()


def test_a_loss_costs_one():
    env = make(world="troll")
    _, info = env.reset()
    env.action_space.seed(0)
    endings = set()
    for _ in range(3000):
        _, reward, terminated, truncated, info = env.step(
            str(env.action_space.np_random.choice(info["actions"])))
        if terminated or truncated:
            endings.add((env.unwrapped.game().status, reward))
            _, info = env.reset()
    assert ("lost", -1) in endings <= {("lost", -1), ("won", 1), ("playing", 0)}


def test_an_agent_gets_no_aid():
    env = make()
    _, info = env.reset()
    env.step(info["actions"][0])
    for aid in "hint", "undo", "restart", "restore", "save it":
        assert not env.step(aid)[4]["ok"]
    assert env.unwrapped.game().turn == 1
    assert env.step("quit")[1:3] == (0, True)


def test_a_world_of_ones_own_may_use_any_characters(tmp_path):
    text = dungeon.Adventure("house")._native.world_text()
    room = dungeon.Adventure("house").observe()["description"]
    assert room in text
    path = tmp_path / "mine.json"
    path.write_text(text.replace(room, json.dumps("Café 🗝")[1:-1]), encoding="utf-8")
    env = make(world=path)
    opening, _ = env.reset()
    assert "Café 🗝" in opening and opening in env.observation_space


@pytest.mark.parametrize("context", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork")
def test_other_processes_give_the_same_text(context):
    ours = gymnasium.make_vec("dungeon/Adventure-v0", 2, "async", {"context": context})
    reference = gymnasium.make_vec("dungeon/Adventure-v0", 2, "sync")
    openings, _ = ours.reset()
    reference.reset()
    for lines in ("help", "xyzzy"), ("inventory", "look"):
        assert ours.step(lines)[0] == reference.step(lines)[0]
    assert openings == (dungeon.Adventure().opening()["text"],) * 2
    ours.close()
