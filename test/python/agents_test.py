import json
import subprocess
import sys

import pytest

import dungeon
from dungeon.agents import learner, scores
from dungeon.agents.episode import play_episode
from dungeon.agents.hunter import Hunter


@pytest.fixture(scope="module")
def table():
    return learner.train("easy", episodes=300)


def test_each_example_beats_the_simpler_ones(table):
    wins = scores.wins_at("easy", dungeon.TEST_GAMES[:60], table)
    assert wins["random_play"] <= wins["reflex"] < 20
    assert wins["learner, untrained"] + 20 < wins["learner"]
    assert wins["drafts"] == wins["the expert"] == 60


def test_the_learner_finds_out_what_a_draft_means(table):
    survived, tried = table["0/2"]
    assert survived == tried > 50
    survived, tried = table["1/1"]
    assert survived == 0 < tried


def play_as_bot(arguments, numbers, hunt=False):
    """Speaks to one process as `dungeon --json --games N` would."""
    statuses = []
    with subprocess.Popen([sys.executable, *arguments], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as bot:
        for number in numbers:
            game = dungeon.Dungeon.puzzle("easy", number, hunt=hunt, unaided=True)
            answer = game.opening()
            print(json.dumps(answer), file=bot.stdin, flush=True)
            while answer["status"] == "playing":
                answer = game.act(bot.stdout.readline())
                assert answer["ok"]
                print(json.dumps(answer), file=bot.stdin, flush=True)
            statuses.append(answer["status"])
    assert bot.returncode == 0
    return statuses


@pytest.mark.parametrize("name", ["random_play", "reflex"])
def test_the_simple_examples_run_as_bots(name):
    assert set(play_as_bot(["-m", f"dungeon.agents.{name}"], [1, 2])) <= {"won", "lost"}


def test_the_reasoner_wins_as_a_bot():
    assert play_as_bot(["-m", "dungeon.agents.drafts"], [1, 2, 3]) == ["won"] * 3


def test_the_hunter_wins_as_a_bot():
    assert play_as_bot(["-m", "dungeon.agents.hunter"], [1, 2], hunt=True) == ["won"] * 2


def test_the_hunter_wins_all_that_counting_wins_but_not_what_takes_linking():
    assert scores.hunts_won_at("medium", range(1, 11)) == {
        "random_play": 0, "hunter": 10, "the expert": 10}
    env = dungeon.HuntEnv(level="hard")
    play_episode(env, Hunter(env.game().settings), options={"game": 1})
    game = env.game()
    assert game.status == "lost" or game.result().stars < 3


def test_the_learner_wins_as_a_bot(table, tmp_path):
    (tmp_path / "table.json").write_text(json.dumps(table))
    command = ["-m", "dungeon.agents.learner", "play", tmp_path / "table.json"]
    assert play_as_bot(command, range(1, 11)).count("won") > 5


def test_what_an_agent_prints_is_not_taken_for_a_command():
    chatty = ("import dungeon; from dungeon.agents.drafts import DraftAgent\n"
              "dungeon.run_bot(lambda settings: print('hello') or DraftAgent(settings))")
    assert play_as_bot(["-c", chatty], [1]) == ["won"]


def test_nor_is_what_came_before_or_from_another_program():
    chatty = ("import os, dungeon; from dungeon.agents.drafts import DraftAgent\n"
              "print('quit'); print('Loading', end='')\n"
              "dungeon.run_bot(lambda settings: os.system('echo quit') or DraftAgent(settings))")
    assert play_as_bot(["-E", "-c", chatty], [1]) == ["won"]


def test_a_bot_marks_its_start_before_it_reads():
    script = "print('Loading', flush=True); import dungeon; dungeon.run_bot(None)"
    bot = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True, check=True)
    assert bot.stdout == b"Loading\n\f"


def test_the_answer_to_an_earlier_line_gets_no_command(monkeypatch, capsys):
    game = dungeon.Dungeon(42)
    answers = game.opening(), game.act("Loading"), game.act("move north")
    monkeypatch.setattr(sys, "stdin", map(json.dumps, answers))
    dungeon.run_bot(lambda settings: lambda percept, mask: 0)
    assert capsys.readouterr().out == "\fmove north\nmove north\n"
