"""Editing, completion, wrapping and signals in the line console."""

import json
import os
import signal

from program import EXAMPLE
from terminal import TO_BE_HUNG_UP, UNUSED_KEYS, TerminalTest

GAME = [*EXAMPLE, "--seed", "42"]
STORY = "A long hall runs from here to a door that nobody has opened in many and many a year."
WORLD = {
    "startingRoom": "hall",
    "endingRoom": "yard",
    "rooms": [
        {"name": "hall", "description": STORY, "items": ["brass key", "brass lamp", "éclair 菓子"],
         "directions": [{"directionName": "outside", "room": "yard"}]},
        {"name": "yard", "description": "Fresh air."},
    ],
}


class LineEditorTest(TerminalTest):
    def in_hall(self, **options):
        (self.folder / "hall.json").write_text(json.dumps(WORLD))
        terminal = self.terminal("hall.json", **options)
        terminal.wait_for_last_line(">")
        return terminal

    def test_a_whole_game_with_history_editing_and_completion(self):
        terminal = self.terminal(*GAME)
        terminal.press(*"nor", "Tab", "Enter")
        terminal.wait_for("What do you want to do?", times=2)
        for times, keys in enumerate([["Up"],
                                      [*" n", "C-a", "m"],
                                      [*"eaxst", "Left", "Left", "BSpace"],
                                      [*"m west", "C-w", "e"],
                                      [*"xsho", "Home", "DC", "End", "Tab", *"s 1"],
                                      ["C-r", *"shoot", "C-e"]], start=3):
            terminal.press(*keys, "Enter")
            terminal.wait_for("What do you want to do?", times=times)
        terminal.enter("south")
        terminal.wait_for("You won in 8 actions")
        self.assert_left(terminal)

    def test_tab_completes_and_lists_names_with_spaces(self):
        terminal = self.in_hall()
        terminal.press(*"tak", "Tab", *"BR", "Tab", "Tab")
        terminal.wait_for("> take brass brass key, brass lamp > take brass")
        terminal.press("l", "Tab")
        terminal.wait_for_last_line("> take brass lamp")

    def test_tab_offers_no_command_where_a_name_belongs(self):
        terminal = self.in_hall()
        terminal.press(*"take b", "Tab")
        terminal.wait_for_last_line("> take brass")

    def test_text_that_is_not_ascii_can_be_typed_in_any_locale(self):
        for locale in ("C.UTF-8", "C", "xx_XX.UTF-8"):
            with self.subTest(locale):
                terminal = self.in_hall(LC_ALL=locale)
                terminal.press(*"take é菓", "BSpace", "Tab")
                terminal.wait_for_last_line("> take éclair 菓子")

    def test_bytes_that_are_not_text_are_dropped(self):
        terminal = self.in_hall()
        terminal.type("qu")
        terminal.tmux("send-keys", "-H", "ff", "c3")
        terminal.enter("it")
        self.assert_left(terminal)

    def test_keys_with_no_use_do_nothing_and_the_keypad_types(self):
        terminal = self.in_hall()
        terminal.send("go" + "".join(UNUSED_KEYS) + " \x1bOq\x1bOt")
        terminal.wait_for_last_line("> go 14")
        terminal.send("\x1b[1;5D\x0boutside\x1bOM")
        terminal.wait_for("You won")

    def test_a_key_that_the_player_has_bound_still_works(self):
        (self.folder / ".editrc").write_text('bind "\\e[5~" ed-move-to-beg\n')
        terminal = self.in_hall()
        terminal.send("ook\x1b[5~l")
        terminal.wait_for_last_line("> look")

    def test_prose_wraps_between_words_at_the_present_width(self):
        terminal = self.in_hall(columns=30)
        self.assertIn("A long hall runs from here to\na door that", terminal.text())
        terminal.resize(50, 24)
        terminal.enter("look")
        self.assertIn("to a door that nobody\nhas opened", terminal.wait_for(STORY, times=2))

    def test_the_output_is_that_of_a_pipe_and_has_no_escape_codes(self):
        terminal = self.terminal(*GAME, rows=100)
        terminal.enter("north north map q")
        self.assert_left(terminal)
        piped = self.dungeon(*GAME, typed="north north map q").stdout
        self.assertIn(piped, terminal.text("-e").replace("north north map q\n", ""))

    def test_a_map_is_never_wrapped_like_prose(self):
        piped = self.dungeon(*GAME, typed="map").stdout.splitlines()
        terminal = self.terminal(*GAME, columns=20)
        terminal.enter("map q")
        self.assert_left(terminal)
        row = next(line for line in piped if "@" in line)
        self.assertGreater(len(row), 20)
        self.assertIn(row, terminal.text("-J"))

    def test_ctrl_c_and_ctrl_d_leave_the_terminal_as_it_was(self):
        for keys, code in ((["l", "C-c"], 130), (["C-d"], 0)):
            with self.subTest(keys):
                terminal = self.in_hall()
                terminal.press(*keys)
                self.assert_left(terminal, code)

    def test_a_request_to_end_leaves_the_terminal_as_it_was(self):
        terminal = self.in_hall()
        os.kill(terminal.pid, signal.SIGTERM)
        self.assert_left(terminal, 128 + signal.SIGTERM)

    def test_ctrl_z_gives_the_terminal_back_and_keeps_the_line(self):
        terminal = self.in_hall()
        for _ in range(2):
            terminal.press("C-u", *"go out")
            terminal.wait_for_last_line("> go out")
            terminal.press("C-z")
            self.assert_left(terminal, 128 + signal.SIGTSTP)
            terminal.shell("fg")
            terminal.wait_for_last_line("> go out")
        terminal.press("Tab", "Enter")
        terminal.wait_for("You won")

    def test_ctrl_d_typed_before_the_first_prompt_ends_the_input(self):
        terminal = self.terminal(*GAME, before="until [ -e go ]; do sleep 0.01; done")
        terminal.tmux("send-keys", "north", "Enter", "C-d", *"seen")
        terminal.wait_for("seen")
        (self.folder / "go").touch()
        terminal.wait_for("You are in a tunnel")
        terminal.wait_until(terminal.has_ended, "the end")

    def test_a_closed_terminal_ends_the_game_even_without_a_hang_up_signal(self):
        terminal = self.in_hall(before="trap '' HUP", **TO_BE_HUNG_UP)
        terminal.close()
        terminal.wait_until(terminal.has_ended, "the end")
