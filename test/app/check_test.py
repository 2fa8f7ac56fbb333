"""`dungeon check WORLD` and `dungeon solve WORLD`: what they print, and their exit codes."""

import json

import made_worlds as made
from made_worlds import room, way, world
from program import ProgramTest


class MadeWorldTest(ProgramTest):
    def write(self, content):
        (self.folder / "w.json").write_text(json.dumps(content))
        return "w.json"


class CheckTest(MadeWorldTest):
    def report(self, content, code=0):
        result = self.dungeon("check", self.write(content), code=code)
        self.assertEqual(result.stderr, "")
        return result.stdout.splitlines()

    def test_a_sound_world(self):
        self.assertEqual(
            self.report(made.locked_gate()),
            ["No errors or warnings.", "w.json can be won in 5 actions, and no fewer."],
        )

    def test_warnings_leave_the_exit_code_at_zero(self):
        self.assertEqual(
            self.report(made.pitfall()),
            [
                "w.json: line 1, column 114, $.rooms[0].directions[0]: warning: a player can get "
                "stuck for good in 'Pit': no win is left after go down",
                "0 errors, 1 warning.",
                "w.json can be won in 1 action, and no fewer.",
            ],
        )

    def test_a_world_that_cannot_be_won(self):
        sealed = world(room("Yard", way("gate", "Lane", "key")), room("Lane", items=("key",)))
        report = self.report(sealed, code=1)
        self.assertIn("the key 'key' cannot be had", report[0])
        self.assertEqual(report[-1], "w.json cannot be won.")

    def test_every_error_and_warning_is_reported_at_once(self):
        ways = [way(f"door {n}", "Nowhere") for n in range(20)]
        report = self.report(world(room("Yard", *ways), startingRoom="Yarn", style=3), code=2)
        self.assertEqual(report[-2:], ["2 errors, 20 warnings.", "w.json cannot be played."])
        self.assertEqual(len(report), 24)
        self.assertRegex("\n".join(report),
                         r"w.json: line 1, column \d+, \$.startingRoom: error: .*'Yard'")

    def test_a_search_that_stops_at_its_budget_is_undecided(self):
        self.assertEqual(self.report(made.paired_switches(6), code=1)[-1], "w.json cannot be won.")
        self.assertIn("undecided", self.report(made.paired_switches(30), code=3)[-1])

    def test_control_characters_never_reach_the_report(self):
        report = self.report(world(room("A", way("on", "B")), room("\x1b[2J"), room("B")))
        self.assertIn("cannot be reached", report[0])
        self.assertNotIn("\x1b", report[0])

    def test_it_needs_exactly_one_world(self):
        self.assert_refused(["check"], "WORLD is missing")
        self.assert_refused(["check", "a", "b"], "'b' is one word too many")
        self.assert_refused(["check", "nowhere.json"], "nowhere.json", "no such file")
        self.dungeon("--seed", "1", "--save", "game")
        self.assert_refused(["check", "game"], "is a saved game")


class SolveTest(MadeWorldTest):
    def test_it_prints_only_the_shortest_win(self):
        result = self.dungeon("solve", self.write(made.locked_gate()))
        self.assertEqual(result.stdout, "go in\ntake key\ngo out\nuse key with gate\ngo gate\n")
        self.assertEqual(result.stderr, "")

    def test_a_world_that_is_won_at_the_start_needs_no_command(self):
        self.assertEqual(self.dungeon("solve", self.write(world(room("Home")))).stdout, "")

    def test_without_a_win_it_prints_nothing_and_says_why(self):
        sealed = world(room("Yard", way("gate", "Lane", "key")), room("Lane", items=("key",)))
        self.assert_refused(["solve", self.write(sealed)], "out of reach", "cannot be won", code=1)
        self.assert_refused(["solve", self.write(made.paired_switches(30))], "undecided", code=3)
        self.assert_refused(["solve", self.write({"rooms": []})], "w.json", "error")

    def test_a_seed_is_refused(self):
        self.assert_refused(["solve", self.write(made.pitfall()), "--seed", "1"], "--seed")
