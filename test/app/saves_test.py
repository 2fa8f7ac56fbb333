"""Saved games as files: nothing is lost, and nothing is replaced."""

import resource

from program import EXAMPLE, ProgramTest

GAME = [*EXAMPLE, "--seed", "42"]
THERE_AND_BACK = "move north\nmove south\n"


class SavesTest(ProgramTest):
    def turn_of(self, name):
        return self.answers("resume", name)[0]["turn"]

    def test_a_game_that_was_quit_resumes_and_is_saved_on(self):
        self.dungeon(*GAME, "--save", "game", typed="m n q")
        self.dungeon("resume", "game", typed="m s m n undo")
        self.assertEqual(self.turn_of("game"), 2)
        replay = self.dungeon("replay", "game")
        steps = [line for line in replay.stdout.splitlines() if line.startswith("> ")]
        self.assertEqual(steps, ["> move north", "> move south", "> move north", "> undo"])

    def test_save_takes_the_rest_of_the_line_and_records_on(self):
        self.dungeon(*GAME, typed="m n save My Game.jsonl \r\nm s save My Game.jsonl\nm n")
        self.assertEqual(self.turn_of("My Game.jsonl"), 3)

    def test_a_file_that_exists_is_never_replaced(self):
        precious = self.folder / "precious"
        precious.write_text("keep me")
        self.assert_refused([*GAME, "--save", "precious"], "already exists", "dungeon resume")
        for game in (GAME, ["lab"]):
            _, refusal = self.answers(*game, typed="save precious\n")
            self.assertFalse(refusal["ok"])
            self.assertIn("dungeon resume", refusal["text"])
        self.assert_refused(["resume", "precious"], "line 1", "not a saved game")
        self.assertEqual(precious.read_text(), "keep me")

    def test_a_save_that_fails_does_not_end_the_game(self):
        _, refusal, move = self.answers(*GAME, typed="save no/such/folder\nmove north\n")
        self.assertIn("no such file or directory", refusal["text"])
        self.assertEqual((refusal["ok"], move["turn"]), (False, 1))

    def test_save_with_no_name_asks_for_one(self):
        for game in (GAME, ["lab"]):
            self.assertIn("Name the file", self.dungeon(*game, typed="save\n").stdout)

    def test_an_adventure_resumes_when_its_file_is_gone(self):
        world = self.folder / "world.json"
        world.write_text(self.dungeon("worlds", "house").stdout, encoding="utf-16")
        first, rest = self.dungeon("solve", "world.json").stdout.split("\n", 1)
        self.dungeon("world.json", "--save", "game", typed=first)
        world.unlink()
        self.assertEqual(self.answers("resume", "game", typed=rest)[-1]["status"], "won")

    def test_a_game_that_has_ended_shows_its_end(self):
        self.dungeon(*GAME, "--save", "game", typed=self.dungeon("solve", *GAME).stdout)
        self.assertIn("escaped the mines", self.dungeon("resume", "game", typed="undo").stdout)
        [opening] = self.answers("resume", "game", typed="undo\n")
        self.assertEqual((opening["status"], opening["actions"]), ("won", []))

    def test_an_action_whose_answer_was_shown_survives_kill(self):
        game = self.converse(*GAME, "--save", "game")
        self.assertEqual(game.say("move north")["turn"], 1)
        game.process.kill()
        game.process.wait()
        self.assertEqual(self.turn_of("game"), 1)

    def test_two_games_never_write_one_file(self):
        game = self.converse(*GAME, "--save", "game")
        self.assert_refused(["resume", "game"], "still running")
        self.assertEqual(game.say("move north")["turn"], 1)
        self.assertIn("after 1 action", self.dungeon("replay", "game").stderr)

    def test_a_full_disk_is_reported_and_the_game_goes_on_and_catches_up(self):
        game = self.converse(*GAME, "--save", "game")
        game.say("move north")
        size = (self.folder / "game").stat().st_size
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (size + 10, most))
        self.assertEqual(game.say("move south")["turn"], 2)
        self.assertIn("not being saved", game.process.stderr.readline())
        self.assertEqual((self.folder / "game").stat().st_size, size)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (most, most))
        game.say("move north")
        self.assertIn("being saved again", game.process.stderr.readline())
        self.assertIn("after 3 actions", self.dungeon("replay", "game").stderr)

    def test_save_takes_quotes_and_the_home_folder_as_a_person_means_them(self):
        self.environment["HOME"] = str(self.folder / "home")
        (self.folder / "home").mkdir()
        names = {'"two words"': "two words", "'a b'": "a b", "“c d”": "c d", "it's": "it's",
                 "~/e": "home/e", '"~/f g"': "home/f g", '~/"h i"': "home/h i", "~j": "~j"}
        for game in (GAME, ["lab"]):
            self.dungeon(*game, typed="".join(f"save {typed}\n" for typed in names))
            for name in names.values():
                self.assertEqual(self.turn_of(name), 0)
                (self.folder / name).unlink()
        self.assertFalse(self.answers(*GAME, typed='save ""\n')[1]["ok"])

    def test_the_option_keeps_quotes_that_came_through_a_shell(self):
        self.dungeon(*GAME, "--save", '"game"')
        self.assertEqual(self.turn_of('"game"'), 0)

    def test_a_torn_last_line_is_dropped_with_a_notice(self):
        save = self.folder / "game"
        for cut, turns in ((1, 3), (10, 2)):
            save.unlink(missing_ok=True)
            self.dungeon(*GAME, "--save", "game", typed=THERE_AND_BACK)
            save.write_bytes(save.read_bytes()[:-cut])
            resumed = self.dungeon("resume", "game", typed="shoot north 1")
            self.assertEqual("line 3" in resumed.stderr, cut > 1)
            self.assertEqual(self.dungeon("replay", "game").stderr,
                             f"The game replays as recorded: unfinished after {turns} actions.\n")

    def test_other_damage_is_refused_with_its_line_and_left_as_it_is(self):
        self.dungeon(*GAME, "--save", "game", typed=THERE_AND_BACK * 2)
        save = self.folder / "game"
        whole = save.read_text()
        for old, new, line, code in (("south", "north", "line 3", 1), ('["', "", "line 2", 2),
                                     ('"version":1', '"version":4', "line 1", 2)):
            damaged = whole.replace(old, new, 1)
            save.write_text(damaged)
            self.assert_refused(["resume", "game"], line, code=code)
            self.assertIn(line, self.dungeon("replay", "game", code=code).stderr)
            self.assertEqual(save.read_text(), damaged)

    def test_what_is_not_a_save_is_named(self):
        self.dungeon(*GAME, "--save", "game")
        self.assert_refused(["game"], "dungeon resume")
        self.assert_refused(["resume", "absent"], "absent", "no such file")
        self.assert_refused(["resume", "."], "folder")
        self.assert_refused(["resume"], "no game")
        self.assert_refused(["resume", "game", "more"], "'more'", "one saved game")
        (self.folder / "odd").write_text(
            '{"format":"dungeon-save","version":1,"world":7,"check":"0000000000000000"}\n')
        self.assert_refused(["resume", "odd"], "line 1", '"world" must be a string')
