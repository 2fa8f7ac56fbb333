"""A puzzle in a real terminal. Its layout and keys are also tested without one, in C++."""

import json
import os
import re
import signal

from terminal import TerminalTest

EASY = ["--level", "easy", "--puzzle", "1"]
OPENED = "e explore"


class PuzzleScreenTest(TerminalTest):
    def playing(self, *arguments, **options):
        terminal = self.terminal(*arguments, **options)
        terminal.wait_for(OPENED)
        return terminal

    def steps(self):
        """The actions in the save called game."""
        lines = (self.folder / "game").read_text().splitlines()[1:]
        return [json.loads(line)["action"] for line in lines]

    def find(self, terminal, pattern):
        """The first place on the screen that matches, counting from 1 as a terminal does."""
        def place():
            for y, line in enumerate(terminal.screen().splitlines(), 1):
                if found := re.search(pattern, line):
                    return found.start() + 1, y
        return terminal.wait_until(place, pattern)

    def click(self, terminal, pattern, button=0):
        x, y = self.find(terminal, pattern)
        if terminal.ask("mouse_sgr_flag") == "1":
            terminal.send(f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m")
        else:
            point = f"{32 + x:c}{32 + y:c}"
            terminal.send(f"\x1b[M{32 + button:c}{point}\x1b[M#{point}")

    def test_hints_solve_it_and_the_result_stays_on_the_terminal(self):
        terminal = self.playing(*EASY)
        # A shot takes a second Enter, and any other is spent on exploring.
        terminal.press(*["e", "H", "Enter", "Enter"] * 25)
        terminal.wait_for("new puzzle")
        terminal.wait_for("★ ☆ ☆")
        terminal.press("q")
        self.assert_left(terminal)
        self.assertRegex(terminal.text(), r"(?s)Easy puzzle 1.*\ndungeon --level easy --puzzle 1\n")
        records = json.loads((self.folder / "state/dungeon/records.json").read_text())
        self.assertEqual([each["stars"] for each in records["puzzles"]], [1])

    def test_the_mouse_explores_marks_and_travels_in_each_kind_of_terminal(self):
        for kind in ("screen-256color", "tmux-256color", "xterm-256color"):
            with self.subTest(kind):
                (self.folder / "game").unlink(missing_ok=True)
                terminal = self.playing(*EASY, "--save", "game", TERM=kind)
                start = self.find(terminal, "@")
                self.click(terminal, "explore$")
                terminal.wait_for("> You")
                self.click(terminal, r"\?", button=2)
                terminal.wait_for("[ p ]")
                self.assertIn("mark", [step[0] for step in self.steps()])
                self.assertNotEqual(self.find(terminal, "@"), start)
                terminal.press("q")
                self.assert_left(terminal)
                self.assertEqual(terminal.ask("mouse_any_flag"), "0")

    def test_no_mouse_event_that_comes_alone_blocks_the_screen_or_is_taken_for_a_key(self):
        terminal = self.terminal("--version")
        for event in ("0;1;1m", "1;1;1M", "64;1;1M", "35;1;1M"):
            with self.subTest(event):
                terminal.exit_code()
                terminal.start(*EASY, TERM="xterm-256color")
                terminal.wait_for(OPENED)
                terminal.send("\x1b[<0;1;1M")
                terminal.press("?")
                terminal.wait_for("Esc back")
                terminal.send("\x1b[<" + event)
                terminal.resize(100, 30)
                terminal.wait_until(lambda: re.search("(?s)^.─ Help ─{90}.*Esc back",
                                                      terminal.screen()), "the help, drawn wider")
                os.kill(terminal.pid, signal.SIGTERM)
                self.assert_left(terminal, 128 + signal.SIGTERM)
                terminal.resize(80, 24)

    def test_pasted_text_is_not_played_but_can_name_a_file(self):
        def paste(text):
            terminal.tmux("set-buffer", text)
            terminal.tmux("paste-buffer", "-p")

        terminal = self.playing(*EASY, "--save", "game")
        paste("eH\n\x1b[Aq" + "x" * 9000 + "\ntouch run\n")
        terminal.wait_for("Pasted text is not played")
        self.assertEqual(self.steps(), [])
        terminal.press("S")
        paste("my quest\n")
        terminal.press("Enter")
        terminal.wait_for("Saved to 'my quest'")
        terminal.press("q")
        self.assert_left(terminal)
        paste("echo $((6 * 7))\n")
        terminal.wait_for("42")

    def test_a_hunt_that_is_only_looked_at_leaves_no_game_and_no_attempt(self):
        terminal = self.terminal("hunt-easy-1")
        terminal.wait_for("q quit")
        terminal.press("q")
        self.assert_left(terminal)
        self.assertFalse((self.folder / "state").exists())

    def test_an_old_daily_says_before_play_that_it_extends_no_streak(self):
        self.playing("--daily=2026-03-30").wait_for("adds nothing to a streak")

    def test_a_signal_gives_the_mouse_back_and_the_puzzle_resumes_full_screen(self):
        terminal = self.playing(*EASY)
        terminal.press("e")
        terminal.wait_for("> You")
        terminal.press("C-z")
        self.assert_left(terminal, 128 + signal.SIGTSTP)
        self.assertEqual(terminal.ask("mouse_any_flag"), "0")
        terminal.shell("fg")
        terminal.wait_until(lambda: terminal.ask("mouse_any_flag") == "1", "the mouse")
        os.kill(terminal.pid, signal.SIGTERM)
        self.assert_left(terminal, 128 + signal.SIGTERM)
        self.assertEqual(terminal.ask("mouse_any_flag"), "0")
        terminal.start("resume")
        terminal.wait_for("Welcome back")
        terminal.wait_for(OPENED)

    def test_a_puzzle_interrupted_at_a_death_resumes_with_the_offer_of_undo(self):
        terminal = self.playing(*EASY)
        terminal.press("e", "Up", "Enter")
        terminal.wait_for("fall into a pit")
        terminal.press("C-c")
        self.assert_left(terminal, 128 + signal.SIGINT)
        terminal.start("resume")
        terminal.wait_for("Your last step was fatal")
        terminal.press("q")
        self.assert_left(terminal)
        terminal.start("resume")
        terminal.wait_for("Your last step was fatal")
        terminal.press("u")
        terminal.wait_for(OPENED)

    def test_lines_and_a_dumb_terminal_get_the_line_console(self):
        for arguments, kind, map_text in ((["--lines"], "xterm", "Places still to visit"),
                                          ([], "dumb", "exit not taken")):
            with self.subTest(kind):
                terminal = self.terminal(*EASY, *arguments, TERM=kind)
                terminal.wait_for("What do you want to do?")
                terminal.shell("map")
                terminal.wait_for(map_text)
                self.assertEqual(terminal.ask("alternate_on"), "0")

    def test_an_ascii_locale_gets_ascii(self):
        terminal = self.playing(*EASY, LC_ALL="C")
        terminal.press(*["e", "H", "Enter", "Enter"] * 25)
        terminal.wait_for("new puzzle")
        self.assertTrue(terminal.screen().isascii(), terminal.screen())
        terminal.press("q")
        self.assert_left(terminal)
        self.assertTrue(terminal.text().isascii(), terminal.text())

    def test_the_picture_in_the_docs_is_of_the_real_screen(self):
        terminal = self.playing("--level", "hard", "--puzzle", "1")
        terminal.press("e", "?")
        terminal.wait_for("Esc back")
        terminal.press("x", "H")
        terminal.wait_for("this hint")
        terminal.wait_for("q quit")
        self.assert_screen_is_picture(terminal, "puzzle.svg", "A puzzle played full screen")
