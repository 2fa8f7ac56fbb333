"""The command line: what it accepts, and how it refuses the rest."""

import re
import shlex

from program import EXAMPLE, ProgramTest


def changed(place, value):
    return [*EXAMPLE[:place], value, *EXAMPLE[place + 1:]]


class AcceptedTest(ProgramTest):
    def test_every_spelling_of_the_example_is_the_same_game(self):
        expected = self.dungeon(*EXAMPLE, "--seed", "7", typed="map").stdout
        self.assertTrue(expected.startswith("Welcome to the dungeons\n"))
        for words in ([], ["play"], ["play", *EXAMPLE], changed(2, "YES"), changed(2, "1"),
                      changed(2, "True"), changed(2, "T"), changed(4, "50%"), changed(4, "50.0")):
            with self.subTest(words):
                self.assertEqual(self.dungeon(*words, "--seed", "7", typed="map").stdout, expected)
                self.assertEqual(self.dungeon("--seed=7", *words, typed="map").stdout, expected)

    def test_a_code_a_link_or_a_shared_result_is_the_game_that_its_options_are(self):
        easy = "--level easy --puzzle 12"
        for pasted, options in (
            ("easy-12", easy),
            ("https://example.org/hard-1/dungeon.html#easy-12", easy),
            ("Dungeon: Easy puzzle 12\n*.. Solved in 1:05.\ndungeon " + easy, easy),
            ("hunt-easy-12", "--hunt " + easy),
            ("hunt-daily-2026-03-30", "--daily=2026-03-30 --hunt"),
            ("hunt-guided", "--hunt --puzzle guided"),
            ("daily-2026-03-30", "--daily=2026-03-30"),
            ("6-7-false-9-30-2-pits-1-daylight-seed-5",
             "6 7 F 9 30 2 --pits 1 --daylight --seed 5"),
        ):
            for command in ("play", "map"):
                self.assertEqual(self.dungeon(command, pasted).stdout,
                                 self.dungeon(command, *options.split()).stdout, pasted)

    def test_a_file_that_is_named_like_a_code_is_still_a_world(self):
        (self.folder / "easy-12").write_text(self.dungeon("worlds", "lab").stdout)
        self.assertEqual(self.dungeon("easy-12").stdout, self.dungeon("lab").stdout)

    def test_a_picked_seed_is_reported_as_the_command_that_plays_it_again(self):
        settings = ["6", "7", "no", "2", "40%", "2"]
        first = self.dungeon(*settings, typed="map hint")
        command = shlex.split(re.search(r"dungeon .* --seed \d+$", first.stderr, re.M).group())
        again = self.dungeon(*command[1:], typed="map hint")
        self.assertEqual((again.stdout, again.stderr), (first.stdout, ""))

    def test_a_picked_seed_is_fair(self):
        settings = ["5", "4", "false", "0", "0", "3"]
        for _ in range(10):
            seed = self.dungeon(*settings).stderr.split()[-1]
            survey = self.dungeon("survey", *settings, "--from", seed, "--count", "1").stdout
            row = dict(zip(*(line.split(",") for line in survey.splitlines())))
            self.assertEqual(row["fair"], "yes", seed)

    def test_a_game_that_may_need_luck_starts_with_one_line_that_says_so(self):
        every_cave_taken = ["7", "7", "false", "36", "0", "44"]
        for settings, cause in ((every_cave_taken, "None of the dungeons tried"),
                                (["1000", "1000", "false", "0", "50", "3"], "too large")):
            result = self.dungeon(*settings)
            self.assertIn("Welcome", result.stdout)
            warning, again = result.stderr.splitlines()
            self.assertIn(cause, warning)
            self.assertIn("--seed", again)

    def test_a_near_miss_is_shown_what_would_work(self):
        self.assert_refused(["-s", "42"], "'-s'", "such as --s")
        self.assert_refused(["5", "4", "true", "5", "50", "3", "42"], "--seed 42")
        self.assert_refused(["survey", "lab"], "'lab' is not a dungeon")

    def test_the_largest_seed_plays(self):
        self.assertIn("Welcome", self.dungeon("--seed", str(2**64 - 1)).stdout)

    def test_help_and_version(self):
        self.assertRegex(self.dungeon("--version").stdout, r"\Adungeon \d+\.\d+\.\d+\n\Z")
        overview = self.dungeon("--help").stdout
        for command in ("play", "resume", "records", "replay", "solve", "map", "survey", "check",
                        "worlds"):
            self.assertIn(command, overview)
            self.assertIn(f"dungeon {command}", self.dungeon(command, "--help").stdout)

    def test_a_piped_game_writes_no_file(self):
        self.dungeon("--seed", "42", typed="m n m s")
        self.assertEqual(list(self.folder.iterdir()), [])


class RefusedTest(ProgramTest):
    def test_settings_name_the_value_and_the_range(self):
        for place, value, *causes in (
            (0, "2", "ROWS is 2", "from 3 to"),
            (0, "-5", "ROWS", "-5", "from 3 to"),
            (0, "99999999999999999999", "ROWS", "99999999999999999999"),
            (1, "4.0", "COLUMNS", "4.0", "whole number"),
            (1, "", "COLUMNS", "whole number"),
            (2, "maybe", "WRAPPED", "maybe", "true or false"),
            (3, "22", "INTERCONNECTIVITY is 22", "0 to 21"),
            (3, "21", "INTERCONNECTIVITY 21", "lower INTERCONNECTIVITY"),
            (4, "101", "PERCENT is 101", "0 to 100"),
            (4, "20.5", "PERCENT is '20.5'", "whole number"),
            (5, "20", "MONSTERS is 20", "0 to 19"),
            (5, "19", "MONSTERS is 19", "lower MONSTERS"),
        ):
            with self.subTest(place=place, value=value):
                self.assert_refused([*changed(place, value), "--seed", "1"], *causes)

    def test_settings_that_cannot_be_built_report_no_seed(self):
        for settings in (changed(3, "21"), changed(5, "20"), ["2", "2", "no", "0", "0", "1"],
                         [*changed(4, "100"), "--pits", "1"]):
            self.assertNotRegex(self.dungeon(*settings, code=2).stderr, "--seed|To play this game")

    def test_swapped_settings_are_shown_in_their_order(self):
        for fourth in ("4", "1"):
            self.assert_refused(["6", "8", fourth, "true", "40", "3"], "third and fourth",
                                f"6 8 true {fourth} 40 3")

    def test_a_code_is_never_guessed_from_a_path_or_mixed_with_options(self):
        self.assert_refused(["easy-1.json"], "easy-1.json", "bundled")
        self.assert_refused(["hard-0"], "'hard-0'", "from 1 to 4294967295")
        self.assert_refused(["easy-1", "--seed", "1"], "--seed cannot go with 'easy-1'")

    def test_the_wrong_number_of_settings(self):
        self.assert_refused(EXAMPLE[:5], "MONSTERS is missing")
        self.assert_refused([*EXAMPLE, "7"], "7", "one value too many")

    def test_seeds(self):
        for seed in ("-1", str(2**64), "1e3", "0x10", "forty"):
            self.assert_refused([f"--seed={seed}"], seed, f"0 to {2**64 - 1}")
        self.assert_refused(["--seed"], "--seed needs a value")
        self.assert_refused(["--seed", "1", "--seed", "2"], "twice")
        self.assert_refused(["solve", *EXAMPLE], "--seed is needed")
        self.assert_refused(["lab", "--seed", "1"], "--seed is for a dungeon")

    def test_options_and_commands(self):
        self.assert_refused(["--se", "1"], "--se", "not an option")
        self.assert_refused(["--sede", "1"], "did you mean --seed")
        self.assert_refused(["--json=yes"], "--json takes no value")
        self.assert_refused(["--format", "svg"], "not an option of play")
        self.assert_refused(["resuem"], "did you mean resume")
        self.assert_refused(["--screen", "--json"], "choose one")
        self.assert_refused(["--screen"], "needs a terminal")
        self.assert_refused(["lab", "--screen"], "adventure")
        self.assert_refused(["replay"], "FILE is missing")

    def test_control_characters_in_an_argument_never_reach_the_terminal(self):
        for words in (["\x1b[2J"], changed(2, "\x1b[2J"), ["--\x1b[2J"]):
            self.assertNotIn("\x1b", self.dungeon(*words, code=2).stderr)
