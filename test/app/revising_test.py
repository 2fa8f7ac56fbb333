"""`dungeon test`, `dungeon upgrade`, and what the terminal shows of a world's author."""

import json

from terminal import TerminalTest

WELL = {
    "formatVersion": 3, "startingRoom": "yard", "title": "The Well", "author": "The village",
    "counters": [{"name": "depth", "start": 3, "max": 3}],
    "timers": [{"name": "rope", "turns": 9}],
    "endings": [{"name": "Drowned", "win": False, "text": "The water is cold."},
                {"name": "Up", "win": True, "text": "The bucket is up."}],
    "rooms": [{"name": "yard", "description": "A well.", "on": {
        "sing": {"then": ["La.", {"counter": "depth", "add": -1}, {"setFlag": "sung"}]},
        "jump": {"then": {"end": "Drowned"}},
        "listen": {"then": {"startTimer": "rope"}},
        "sleep": {"if": {"counter": "depth", "is": 0}, "then": {"end": "Up"}}}}],
}


class RevisingTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.write(WELL)

    def write(self, world):
        (self.folder / "well.json").write_text(json.dumps(world))

    def start_of(self, *options):
        opening = self.answers("test", "well.json", *options)[0]
        return opening["turn"], {each["name"]: each["value"] for each in opening["values"]}

    def test_it_starts_at_any_point_of_the_solvers_walkthrough_but_the_end(self):
        for at, turn in (0, 0), (1, 1), (3, 3), (4, 3):
            self.assertEqual(self.start_of("--at", str(at)),
                             (turn, {"depth": 3 - turn, "rope": None, "sung": turn > 0}))
        self.assertEqual([self.start_of(*options)[0] for options in ([], ["--ending", "up"])],
                         [0, 3])
        self.assert_refused(["test", "well.json", "--at", "5"], "from 0 to 4")

    def test_a_walkthrough_is_a_list_or_a_transcript(self):
        typed = "sing\nsleep\nlisten\nsing\n"
        for text in ("# Twice\r\n\r\n" + typed.replace("\n", "\r\n"),
                     self.dungeon("well.json", typed=typed).stdout):
            (self.folder / "way").write_bytes(text.encode("utf-16"))
            self.assertEqual(self.start_of("--walkthrough", "way"),
                             (3, {"depth": 1, "rope": 8, "sung": True}))
            self.assertEqual(self.start_of("--walkthrough", "way", "--at", "1")[0], 1)

    def test_a_command_that_fails_on_the_way_is_named(self):
        (self.folder / "way").write_text("sing\ntake moon\njump\nsing\n")
        errors = self.dungeon("test", "well.json", "--walkthrough", "way").stderr
        self.assertRegex(errors, "Command 2, 'take moon', .*\nCommand 3, 'jump', ends the game")

    def test_values_are_shown_at_the_start_when_they_change_and_when_asked_for(self):
        output = self.dungeon("test", "well.json", typed="sing\nlook\nundo\nflags\n").stdout
        whole = "[depth: 3, rope: stopped, sung: not set]"
        self.assertEqual([line for line in output.splitlines() if line.startswith("[")],
                         [whole, "[depth: 2, sung: set]", "[depth: 3, sung: not set]", whole])

    def test_a_player_is_shown_no_values(self):
        answers = self.answers("well.json", typed="sing\nflags\n")
        self.assertNotIn("depth", json.dumps(answers))

    def test_again_starts_from_the_same_point_and_nothing_is_saved(self):
        terminal = self.terminal("test", "well.json", "--at", "2")
        terminal.enter("jump")
        terminal.wait_for("What now?")
        terminal.enter("again")
        terminal.wait_for("[depth: 1, rope: stopped, sung: set]", times=2)
        terminal.enter("quit")
        self.assert_left(terminal)
        self.assertFalse((self.folder / "state").exists())

    def test_the_terminal_shows_the_title_once_and_a_pipe_only_with_an_author(self):
        for author, heading in ("The village", "The Well, by The village"), ("", "The Well"):
            self.write(WELL | {"author": author})
            terminal = self.terminal("well.json")
            terminal.enter("sing")
            text = terminal.wait_for("La.")
            self.assertIn(f"\n{heading}\n\nA well.", text)
            self.assertEqual(text.count("The Well"), 1)
        self.assertNotIn("The Well", self.dungeon("well.json").stdout)

    def test_a_world_with_no_title_is_listed_by_its_file(self):
        self.write({name: value for name, value in WELL.items() if name != "title"})
        terminal = self.terminal("well.json")
        terminal.enter("sing")
        terminal.wait_for("La.")
        self.assertIn("'well', turn 1", self.dungeon("resume", "--list").stdout)

    def test_an_upgraded_world_keeps_its_comments_and_can_be_won_alike(self):
        (self.folder / "old.json").write_text("// Mine\n" + self.dungeon("worlds", "lab").stdout)
        upgrade = self.dungeon("upgrade", "old.json")
        self.assertRegex(upgrade.stdout, r'(?s)\A// Mine\n.*"formatVersion": 3')
        self.assertRegex(upgrade.stderr, r"old.json: .*note: ")
        (self.folder / "new.json").write_text(upgrade.stdout)
        self.assertEqual(*(self.dungeon("solve", name).stdout for name in ("old.json", "new.json")))
        again = self.dungeon("upgrade", "new.json")
        self.assertEqual((again.stdout, again.stderr),
                         (upgrade.stdout, "new.json: it plays as it did.\n"))

    def test_a_world_with_errors_is_not_upgraded(self):
        self.write({"rooms": []})
        self.assert_refused(["upgrade", "well.json"], "error: ", "cannot be upgraded")

    def test_a_file_with_a_commands_name_still_plays(self):
        for name in "test", "upgrade":
            (self.folder / name).write_text(json.dumps(WELL))
            self.assertEqual(self.answers(name)[0]["observation"]["room"], "yard")
