import copy
import datetime
import json
import pathlib
import pickle
from xml.etree import ElementTree

import pytest

import dungeon
from dungeon import Adventure, Dungeon

SAVES = pathlib.Path(__file__).parents[1] / "saves"
GAMES = {
    "classic": lambda **options: Dungeon(42, **options),
    "puzzle": lambda **options: Dungeon.puzzle("easy", 7, **options),
    "adventure": lambda **options: Adventure("lab", **options),
}
each_kind = pytest.mark.parametrize("new_game", GAMES.values(), ids=GAMES)


def part_played(game):
    for command in game.solve().commands[:3]:
        assert game.act(command)["ok"]
    return game


def test_a_seed_is_the_same_dungeon_as_at_the_terminal():
    game = Dungeon(42)
    assert game.name == "dungeon 5 4 true 5 50 3 --seed 42"
    answer = game.act("move north")
    assert answer["events"] == [{"type": "moved", "direction": "north"}]
    assert answer["observation"] == game.observe() == {
        "row": 0, "column": 1, "kind": "tunnel", "exits": "NS", "smell": "none",
        "here": {"arrows": 0, "treasure": {}}, "player": {"arrows": 3, "treasure": {}}}
    assert game.actions()[:3] == ["move north", "move south", "shoot north 1"]


def test_every_setting_reaches_the_library():
    settings = dungeon.Settings(rows=6, columns=7, wrapped=False, interconnectivity=8, percent=9,
                                monsters=2, pits=3, daylight=True)
    game = Dungeon(2**64 - 1, **settings)
    assert game.settings == settings
    assert game.name.startswith("dungeon 6 7 false 8 9 2 --")
    assert all(part in game.name for part in ["--pits 3", "--daylight", f"--seed {2**64 - 1}"])


def test_a_game_without_a_seed_needs_no_luck():
    assert all(Dungeon().grade().guess_free for _ in range(20))


def test_a_daily_puzzle_is_that_of_its_number():
    monday = Dungeon.daily(datetime.date(2026, 3, 30))
    assert "2026-03-30" in monday.name
    assert monday.solve() == Dungeon.puzzle("easy", 20260330).solve()


@each_kind
def test_the_solution_wins_in_par(new_game):
    game = new_game()
    solution, grade = game.solve(), game.grade()
    assert solution.winnable and solution.shortest and grade.winnable
    for command in solution.commands:
        game.act(command)
    assert game.result()[:3] == ("won", len(solution.commands), grade.par)
    assert game.hint() is None


@each_kind
def test_the_hints_win_and_are_counted(new_game):
    game = new_game()
    asked = 0
    while hint := game.hint():
        asked += 1
        assert hint["reason"] and not hint["risky"] and asked < 500
        if hint["command"]:
            assert game.act(hint["command"])["ok"]
    assert (game.status, game.result().hints) == ("won", asked)


def test_a_puzzle_has_the_grade_of_its_level():
    assert Dungeon.puzzle("easy", 1).grade()[2:] == (True, 2, 2)
    assert Dungeon.puzzle("fiendish", 16).grade().skill == 3


def test_a_dungeon_with_no_sure_win_says_so():
    games = (Dungeon(seed, wrapped=False, interconnectivity=0, percent=0) for seed in range(99))
    hopeless = next(game for game in games if game.grade().winnable is False)
    assert hopeless.solve() == (False, [], False)


@each_kind
def test_undo_goes_back_to_the_start(new_game):
    game = part_played(new_game())
    assert [game.undo() for _ in range(4)] == [True, True, True, False]
    assert (game.turn, game.observe()) == (0, new_game().observe())


@each_kind
@pytest.mark.parametrize("again", [
    copy.copy, copy.deepcopy, lambda game: game.copy(), lambda game: dungeon.restore(game.save()),
    lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_the_same_game_and_goes_its_own_way(new_game, again):
    game = part_played(new_game())
    other = again(game)
    assert (type(other), other.save(), other.map()) == (type(game), game.save(), game.map())
    del game
    assert other.undo() and other.act(other.actions()[0])["ok"]
    original = part_played(new_game())
    again(original).undo()
    assert original.turn == 3


@each_kind
def test_an_unaided_game_stays_so_in_a_pickle(new_game):
    game = pickle.loads(pickle.dumps(part_played(new_game(unaided=True))))
    assert not any(game.act(aid)["ok"] for aid in ["hint", "undo"])
    assert game.turn == 3


@pytest.mark.parametrize("path", sorted(SAVES.glob("*/*.jsonl")), ids=lambda path: path.name)
def test_the_programs_saves_are_read_and_written_back(path):
    assert dungeon.restore(path.read_bytes()).save() == path.read_text(encoding="utf-8")


@each_kind
def test_a_notebook_gets_a_picture_that_grows(new_game):
    start, later = new_game()._repr_svg_(), part_played(new_game())._repr_svg_()
    assert ElementTree.fromstring(later).tag == "{http://www.w3.org/2000/svg}svg"
    assert start != later


def test_a_world_comes_from_a_name_a_file_or_text(tmp_path):
    assert {"house", "lab"} <= set(dungeon.worlds())
    text = Adventure("house")._native.world_text()
    path = tmp_path / "my world.json"
    path.write_text(text, encoding="utf-16")
    for game in Adventure(path), Adventure(str(path)), Adventure.from_json(text):
        assert game.opening() == Adventure("house").opening()
    assert Adventure.from_json(json.dumps(json.loads(text))).grade().winnable


@pytest.mark.parametrize("code, game", [
    ("easy-12", lambda: Dungeon.puzzle("easy", 12)),
    ("hunt-easy-12", lambda: Dungeon.puzzle("easy", 12, hunt=True)),
    ("5-4-true-5-50-3-pits-2-seed-42", lambda: Dungeon(42, pits=2)),
])
def test_a_code_or_a_link_names_a_game(code, game):
    assert game().code == code
    for text in code, f"Try https://example.org/dungeon.html#{code}":
        assert Dungeon.from_code(text).save() == game().save()


def test_a_drawn_dungeon_is_played_and_saved_whole():
    game = Dungeon.from_drawing("S---r---E")
    assert game.act("move east")["observation"]["here"]["treasure"] == {"rubies": 1}
    assert dungeon.restore(game.save()).act("move east")["status"] == "won"
