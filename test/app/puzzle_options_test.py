"""The options that choose pits, daylight and puzzles."""

import json
import re
import shlex
import xml.etree.ElementTree as xml

from program import ProgramTest

EASY = ["--level", "easy", "--puzzle", "7"]
PITS = ["5", "5", "false", "12", "15", "1", "--seed", "1", "--pits", "3"]


class AcceptedTest(ProgramTest):
    def whole_map(self, *game):
        return json.loads(self.dungeon("map", *game, "--format", "json").stdout)

    def test_play_solve_and_map_agree_on_a_puzzle(self):
        for game in (EASY, ["--daily=2026-03-30"]):
            with self.subTest(game):
                whole = self.whole_map(*game)
                answers = self.answers(*game, typed=self.dungeon("solve", *game).stdout)
                first, last = (answers[at]["observation"] for at in (0, -1))
                self.assertEqual([[seen["row"], seen["column"]] for seen in (first, last)],
                                 [whole["start"], whole["end"]])
                self.assertEqual(sum(last["player"]["treasure"].values()),
                                 sum(sum(each["treasure"].values()) for each in whole["locations"]))

    def test_every_spelling_is_the_same_puzzle(self):
        monday = self.whole_map("--daily=2026-03-30")
        self.assertEqual(self.whole_map("--daily", "2026-03-30"), monday)
        self.assertEqual(self.whole_map("--puzzle=20260330", "--level=EASY"), monday)

    def test_a_picked_puzzle_is_reported_as_the_command_that_plays_it_again(self):
        for command in ("play", "solve", "map"):
            first = self.dungeon(command, "--level", "easy", typed="explore map")
            words = shlex.split(re.search(r"dungeon (--level easy --puzzle \d+)", first.stderr)[1])
            again = self.dungeon(command, *words, typed="explore map")
            self.assertEqual(again.stdout, first.stdout)

    def test_a_picked_seed_is_reported_with_its_pits_and_daylight(self):
        first = self.dungeon(*PITS[:6], "--pits", "2", "--daylight", typed="explore map")
        words = shlex.split(re.search(r"again: dungeon (.*)", first.stderr)[1])
        self.assertLessEqual({"--pits", "--daylight"}, set(words))
        self.assertEqual(self.dungeon(*words, typed="explore map").stdout, first.stdout)

    def test_the_whole_map_has_the_pits_in_every_format_and_only_with_the_option(self):
        with_pits, without = self.whole_map(*PITS), self.whole_map(*PITS[:-2])
        self.assertEqual(sum(place.pop("pit") for place in with_pits["locations"]), 3)
        self.assertEqual(with_pits, without)
        drawing, legend = self.dungeon("map", *PITS).stdout.rsplit("\n\n", 1)
        self.assertEqual((drawing.count("P"), legend.count("P pit")), (3, 1))
        picture = xml.fromstring(self.dungeon("map", *PITS, "--format", "svg").stdout)
        self.assertEqual(sum("#pit" in part.attrib.values() for part in picture.iter()), 3 + 1)
        self.assertNotIn("pit", self.dungeon("map", *PITS[:-2], "--format", "svg").stdout)

    def test_lines_gives_the_map_as_sentences(self):
        row, column = self.whole_map(*EASY)["start"]
        output = self.dungeon(*EASY, "--lines", typed="map").stdout
        self.assertIn(f"\nYou are at row {row}, column {column}. Rows run", output)
        self.assertIn("Places still to visit:\nRow ", output)
        self.assertTrue(output.isascii())


class RefusedTest(ProgramTest):
    def test_each_bad_option_is_named_by_every_command(self):
        for words, *causes in (
            (["--level", "tough"], "tough", "fiendish"),
            (["--level"], "--level needs a value"),
            (["--level", "easy", "--puzzle", "0"], "--puzzle", "1 to 4294967295"),
            (["--level", "easy", "--puzzle", str(2**32)], "4294967296", "1 to 4294967295"),
            (["--level", "easy", "--puzzle=-1"], "-1", "1 to 4294967295"),
            (["--puzzle", "3"], "needs --level"),
            (["--daily=2026-02-29"], "--daily", "2026-02-29"),
            (["--daily=tomorrow"], "tomorrow", "YYYY-MM-DD"),
            (["--daily="], "--daily needs a value"),
            (["--daily", "--seed", "1"], "--daily and --seed"),
            (["--daily", "--level", "easy"], "--daily and --level"),
            (["--daily", "--puzzle", "1"], "--daily and --puzzle"),
            (["--level", "easy", "--seed", "1"], "--level and --seed"),
            (["--level", "easy", "--pits", "1"], "--level and --pits"),
            (["--level", "easy", "--daylight"], "--level and --daylight"),
            ([*PITS[:6], "--level", "easy"], "place of the settings"),
            ([*PITS[:-1], "24"], "--pits is 24", "0 to 23"),
            ([*PITS[:-1], "23"], "--pits is 23", "room for"),
            ([*PITS[:-1], "some"], "--pits is 'some'"),
            (["lab", "--pits", "1"], "--pits is for a dungeon"),
            (["lab", "--daily"], "--daily is for a dungeon"),
            (["lab", "--level", "easy"], "--level is for a dungeon"),
        ):
            for command in ("play", "solve", "map"):
                with self.subTest(command=command, words=words):
                    self.assert_refused([command, *words], *causes)

    def test_only_one_way_to_play(self):
        self.assert_refused([*EASY, "--lines", "--screen"], "--screen and --lines")
        self.assert_refused([*EASY, "--lines", "--json"], "--lines and --json")

    def test_too_many_pits_report_no_seed(self):
        self.assertNotIn("again", self.dungeon(*PITS[:6], "--pits", "23", code=2).stderr)

    def test_control_characters_never_reach_the_terminal(self):
        for option in ("--level", "--daily", "--pits"):
            self.assertNotIn("\x1b", self.dungeon(f"{option}=\x1b[2J", code=2).stderr)
