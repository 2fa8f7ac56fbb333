"""--screen in a real terminal. Its layout and keys are also tested without one, in C++."""

import os
import re
import signal

from program import EXAMPLE
from terminal import TO_BE_HUNG_UP, UNUSED_KEYS, TerminalTest

GAME = [*EXAMPLE, "--seed", "42", "--screen"]
TO_THE_DOOR = "kkkll"
KILL_AND_ENTER = "sj1sj1j"
COLOUR = r"\x1b\[(\d+;)*3[0-7]m"


class FullScreenTest(TerminalTest):
    def playing(self, *arguments, **options):
        terminal = self.terminal(*GAME, *arguments, **options)
        terminal.wait_for("q quit")
        return terminal

    def wait_for_frame(self, terminal, columns, rows):
        frame = (f"╭.{{{columns - 2}}}╮\n([│├].{{{columns - 2}}}[│┤]\n){{{rows - 2}}}"
                 f"╰.{{{columns - 2}}}╯\n")
        terminal.wait_until(lambda: re.fullmatch(frame, terminal.screen()), "a whole frame")

    def test_a_whole_game_is_won_and_saved(self):
        terminal = self.playing("--save", "game")
        terminal.press("Up", "k", "Up", "Right", "Left", "u", "l", "H", "s", "Down", "1", *"sj1j")
        terminal.wait_for("You won in 8 actions (par is 8), with 1 hint and 1 undo.")
        terminal.wait_for("E end")
        self.wait_for_frame(terminal, 80, 24)
        terminal.press("q")
        self.assert_left(terminal)
        self.assertIn("You have escaped the mines of Moria", terminal.text())
        self.assertIn("won after 8 actions", self.dungeon("replay", "game").stderr)

    def test_after_a_death_come_undo_the_same_dungeon_and_a_new_one(self):
        terminal = self.playing()
        for keys, answer in ((TO_THE_DOOR + "j", "O Otyugh"), ("u", "> Your last action"),
                             ("j", "> You were killed"), ("r", "Turn 0"),
                             (TO_THE_DOOR + "j", "> You were killed"), ("n", "Turn 0")):
            terminal.type(keys)
            terminal.wait_for(answer)
        title = terminal.wait_until(lambda: re.search(
            r"dungeon 5 4 true 5 50 3 --seed (?!42 )\d+(?= )", terminal.screen()), "a new seed")[0]
        terminal.press("q")
        self.assert_left(terminal)
        self.assertIn(title, terminal.text())

    def test_the_keypad_types_and_keys_with_no_use_do_nothing(self):
        for kind in ("screen-256color", "tmux-256color", "xterm", "vt100"):
            with self.subTest(kind):
                terminal = self.playing(TERM=kind)
                terminal.press(*(f"KP{digit}" for digit in range(10)), "KP+", "KP*", "KP/")
                for keys in ("", "s", "k"):
                    terminal.send(keys + "".join(UNUSED_KEYS))
                terminal.press("KP2", "S", *kind, "KP1", "KP4", "KP7", "KP.", "KP0", "KPEnter")
                terminal.wait_for("Saved to")
                replay = self.dungeon("replay", f"{kind}147.0").stdout
                self.assertEqual(re.findall("^> (.*)", replay, re.M), ["shoot north 2"])

    def test_it_follows_a_resize(self):
        terminal = self.playing()
        for size in ((120, 40), (40, 12), (28, 10)):
            terminal.resize(*size)
            self.wait_for_frame(terminal, *size)
        terminal.resize(12, 3)
        terminal.wait_for("Too small")
        terminal.resize(1, 1)
        terminal.resize(80, 24)
        self.wait_for_frame(terminal, 80, 24)
        terminal.press("k")
        terminal.wait_for("Turn 1")

    def test_ctrl_c_restores_the_terminal_and_the_game_resumes(self):
        terminal = self.playing()
        terminal.type(TO_THE_DOOR)
        terminal.wait_for("Turn 5")
        terminal.press("C-c")
        self.assert_left(terminal, 130)
        terminal.start("resume", "--screen")
        terminal.wait_for("Welcome back")
        terminal.type(KILL_AND_ENTER)
        terminal.wait_for("You won in 8 actions")

    def test_other_signals_restore_the_terminal(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            with self.subTest(number):
                terminal = self.playing(before="ulimit -c 0")
                os.kill(terminal.pid, number)
                self.assert_left(terminal, 128 + number)

    def test_ctrl_z_gives_the_terminal_back_until_fg(self):
        terminal = self.playing()
        terminal.press("C-z")
        self.assert_left(terminal, 128 + signal.SIGTSTP)
        terminal.resize(100, 30)
        terminal.shell("fg")
        self.wait_for_frame(terminal, 100, 30)
        terminal.press("Up")
        terminal.wait_for("Turn 1")
        terminal.press("C-d")
        self.assert_left(terminal)

    def test_a_closed_terminal_ends_the_game_even_without_a_hang_up_signal(self):
        terminal = self.playing(before="trap '' HUP", **TO_BE_HUNG_UP)
        terminal.close()
        terminal.wait_until(terminal.has_ended, "the end")

    def test_a_notice_is_shown_among_the_messages_and_again_afterwards(self):
        (self.folder / "state").touch()
        for key, code in (("q", 0), ("C-c", 130)):
            with self.subTest(key):
                terminal = self.playing()
                terminal.press("k")
                terminal.wait_for("> dungeon: the game is not being saved")
                self.wait_for_frame(terminal, 80, 24)
                terminal.press(key)
                self.assert_left(terminal, code)
                self.assertEqual(terminal.text().count("the game is not being saved"), 1)

    def test_a_game_can_be_saved_under_a_name(self):
        terminal = self.playing()
        terminal.press(*"kSpartie-éx", "BSpace", "Enter", *"kq")
        self.assert_left(terminal)
        self.assertIn("unfinished after 2 actions", self.dungeon("replay", "partie-é").stderr)

    def test_no_color_leaves_out_the_colours_and_nothing_else(self):
        coloured, plain = self.playing(), self.playing(NO_COLOR="1")
        for terminal in coloured, plain:
            self.wait_for_frame(terminal, 80, 24)
        self.assertRegex(coloured.screen("-e"), COLOUR)
        self.assertNotRegex(plain.screen("-e"), COLOUR)
        self.assertEqual(plain.screen(), coloured.screen())

    def test_an_ascii_locale_gets_ascii(self):
        terminal = self.playing(LC_ALL="C")
        self.assertTrue(terminal.screen().isascii(), terminal.screen())

    def test_it_is_refused_where_it_cannot_work(self):
        self.assert_refused(GAME, "needs a terminal")
        for arguments, kind, cause in ((["house", "--screen"], "xterm", "adventure"),
                                       (GAME, "dumb", "TERM is 'dumb'"),
                                       (GAME, "no-such-kind", "TERM is 'no-such-kind'"),
                                       (GAME, "", "TERM is not set")):
            with self.subTest(cause):
                terminal = self.terminal(*arguments, columns=200, TERM=kind)
                self.assert_left(terminal, 2)
                self.assertIn(cause, terminal.text())

    def test_the_picture_in_the_docs_is_of_the_real_screen(self):
        terminal = self.terminal("5", "6", "false", "4", "40", "4", "--seed", "5", "--screen")
        terminal.type("akjjjalkkask1sk1kkhhjajjahkask1sk1kakhjaH")
        terminal.wait_for("> Hint: ")
        self.wait_for_frame(terminal, 80, 24)
        self.assert_screen_is_picture(terminal, "screen.svg", "A dungeon played full screen")
