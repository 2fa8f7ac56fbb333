"""--unaided, --games and --max-turns."""

from program import EXAMPLE, ProgramTest

AIDS = ["hint", "explore", "undo", "restart", "restore", "save x", "HINT"]


def openings(answers):
    return [answer for answer in answers if "settings" in answer]


class BotOptionsTest(ProgramTest):
    def test_unaided_refuses_each_aid(self):
        for game in ["--seed", "42"], ["--level", "easy", "--puzzle", "1"], ["lab"]:
            first = self.answers(*game)[0]["actions"][0]
            _, moved, *refusals = self.answers(*game, "--unaided", typed="\n".join([first, *AIDS]))
            self.assertEqual(len(refusals), len(AIDS))
            for refusal in refusals:
                self.assertEqual((refusal["ok"], refusal["turn"], refusal["observation"]),
                                 (False, 1, moved["observation"]))
                self.assertNotIn("hint", refusal)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_unaided_holds_in_the_console_too(self):
        said = self.dungeon("--seed", "42", "--unaided", typed="north hint undo").stdout
        self.assertEqual(said.count("unaided"), 2)

    def test_the_opening_alone_carries_the_settings(self):
        opening, answer = self.answers(*"6 7 false 8 9 2 --pits 3 --seed 1".split(), typed="look")
        self.assertEqual(opening["settings"], {
            "rows": 6, "columns": 7, "wrapped": False, "interconnectivity": 8, "percent": 9,
            "monsters": 2, "pits": 3, "daylight": False, "level": None})
        self.assertNotIn("settings", answer)
        self.assertEqual(self.answers("--level", "easy")[0]["settings"]["level"], "easy")

    def test_games_are_consecutive_however_each_ends(self):
        for kind in [*EXAMPLE, "--seed"], ["--level", "easy", "--puzzle"]:
            win = self.dungeon("solve", *kind, "42").stdout
            lines = [win, "quit\n", "look\n" * 99, "look\n"]
            limit = ["--max-turns", "99"]
            apart = [answer for offset, typed in enumerate(lines)
                     for answer in self.answers(*kind, str(42 + offset), *limit, typed=typed)]
            for newline in "\n", "\r\n":
                typed = "".join(lines).replace("\n", newline)
                together = self.answers(*kind, "42", "--games", "9", *limit, typed=typed)
                self.assertEqual(together, apart)

    def test_there_are_no_more_games_than_were_asked_for(self):
        answers = self.answers("--seed", str(2**64 - 3), "--games", "3", typed="quit\n" * 9)
        self.assertEqual((len(openings(answers)), len(answers)), (3, 6))

    def test_without_a_seed_each_game_is_picked_and_reported(self):
        errors = self.dungeon("--games", "3", "--json", typed="quit\n" * 3).stderr
        self.assertEqual(len({line for line in errors.splitlines() if "--seed" in line}), 3)

    def test_max_turns_counts_every_line(self):
        for game in ["--seed", "42"], ["lab"]:
            *earlier, last = self.answers(*game, "--max-turns", "4", typed="\nplugh\nmap\n" * 9)
            self.assertEqual([answer["status"] for answer in earlier], ["playing"] * 4)
            self.assertFalse(any("truncated" in answer for answer in earlier))
            self.assertEqual((last["status"], last["truncated"]), ("quit", True))
            self.assertEqual(last["actions"], [])

    def test_the_last_line_may_be_a_save(self):
        last = self.answers("--seed", "42", "--max-turns", "1", typed="save x\nlook\n")[-1]
        self.assertEqual((last["ok"], last["truncated"]), (True, True))
        self.dungeon("replay", "x")

    def test_a_win_on_the_last_line_is_a_win(self):
        win = self.dungeon("solve", *EXAMPLE, "--seed", "42").stdout
        last = self.answers("--seed", "42", "--max-turns", str(win.count("\n")), typed=win)[-1]
        self.assertEqual(last["status"], "won")
        self.assertNotIn("truncated", last)

    def test_bad_arguments_are_named(self):
        for arguments, cause in [
            (["--games", "2"], "add --json"),
            (["--max-turns", "2"], "add --json"),
            (["--json", "--max-turns", "0"], "--max-turns is '0'"),
            (["--json", "--games", "2", "--seed", str(2**64 - 1)], "past the last seed"),
            (["--json", "--games", "2", "--save", "x"], "--games and --save"),
            (["--json", "--games", "2", "--daily"], "--games and --daily"),
            (["--json", "--games", "2", "lab"], "a world is one game"),
            (["--unaided", "--screen"], "--unaided and --screen"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, cause)
