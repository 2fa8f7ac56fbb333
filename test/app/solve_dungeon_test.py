"""`dungeon solve SETTINGS --seed N`."""

import re

from program import EXAMPLE, ProgramTest

WON = "You have escaped the mines of Moria"
ACTION = re.compile(r"(move (north|south|east|west)|shoot (north|south|east|west) 1|pickup arrows)")


class SolveDungeonTest(ProgramTest):
    def solve_and_play(self, *game):
        solved = self.dungeon("solve", *game)
        self.assertIn(WON, self.dungeon(*game, typed=solved.stdout).stdout)
        return solved

    def test_a_solution_is_only_commands_and_wins(self):
        solved = self.solve_and_play(*EXAMPLE, "--seed", "0")
        commands = solved.stdout.splitlines()
        self.assertEqual([line for line in commands if not ACTION.fullmatch(line)], [])
        self.assertEqual(len(commands), 7)
        self.assertIn("7 actions, which is par", solved.stderr)

    def test_a_million_locations_with_arrows_to_spare(self):
        self.solve_and_play(*"1000 1000 false 0 50 1000 --seed 1".split())

    def test_it_agrees_with_the_survey_and_says_why_there_is_no_win(self):
        settings = "5 4 false 0 0 3".split()
        rows = self.dungeon("survey", *settings, "--count", "12").stdout.splitlines()[1:]
        verdicts = set()
        for seed, _, winnable, _, par, _ in (row.split(",") for row in rows):
            game = [*settings, "--seed", seed]
            verdicts.add(winnable)
            if winnable == "yes":
                self.assertEqual(len(self.solve_and_play(*game).stdout.splitlines()), int(par))
            else:
                self.assert_refused(["solve", *game], "no sure win", "no more than 3", code=1)
        self.assertEqual(verdicts, {"yes", "no"})

    def test_a_search_stops_at_its_budget(self):
        self.assert_refused("solve 40 40 true 300 15 800 --seed 7".split(), "undecided", code=3)

    def test_the_seed_is_needed(self):
        self.assert_refused(["solve", *EXAMPLE], "--seed")
