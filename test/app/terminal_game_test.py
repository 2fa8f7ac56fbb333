"""What a game in the line console adds to a piped one: tips, a second chance and the autosave."""

import os
import re
import signal

from program import EXAMPLE
from terminal import TO_BE_HUNG_UP, TerminalTest

GAME = [*EXAMPLE, "--seed", "42"]
TO_THE_DOOR = "north north north east east"
KILL_AND_ENTER = "s s 1 s s 1 south"
PROMPT = "What do you want to do?"
AFTER_DEATH = "What now? UNDO: U SAME GAME AGAIN: A NEW GAME: N QUIT: Q"


class EndingTest(TerminalTest):
    def dead(self):
        terminal = self.terminal(*GAME)
        terminal.enter(f"{TO_THE_DOOR} south")
        terminal.wait_for(AFTER_DEATH)
        return terminal

    def test_one_line_of_tips_goes_to_standard_error(self):
        terminal = self.terminal(*GAME, before="exec 2>errors")
        terminal.enter("q")
        self.assert_left(terminal)
        [line] = (self.folder / "errors").read_text().splitlines()
        for word in ("help", "map", "hint", "--screen"):
            self.assertIn(word, line)

    def test_a_death_can_be_undone_and_the_score_counts_it(self):
        terminal = self.dead()
        terminal.enter("undo")
        terminal.wait_for("taken back")
        terminal.enter(f"hint hint {KILL_AND_ENTER}")
        terminal.wait_for("You won in 8 actions (par is 8), with 1 hint and 1 undo.")
        self.assert_left(terminal)

    def test_the_same_game_again(self):
        terminal = self.dead()
        terminal.enter("a")
        terminal.wait_for("Welcome to the dungeons", times=2)
        terminal.enter(f"{TO_THE_DOOR} {KILL_AND_ENTER}")
        terminal.wait_for("You won in 8 actions (par is 8), with 0 hints and 0 undos.")

    def test_a_new_game_reports_its_seed(self):
        terminal = self.dead()
        terminal.enter("n")
        text = terminal.wait_for("Welcome to the dungeons", times=2)
        self.assertRegex(text, r"dungeon 5 4 true 5 50 3 --seed (?!42\n)\d+\n")

    def test_a_stray_word_asks_again_and_quit_leaves(self):
        terminal = self.dead()
        terminal.enter("south")
        self.assertIn("'south' is not one of the choices", terminal.wait_for(AFTER_DEATH, times=2))
        terminal.enter("q")
        self.assert_left(terminal)


class AutosaveTest(TerminalTest):
    def after_moves(self, count, **options):
        terminal = self.terminal(*GAME, **options)
        terminal.enter(" ".join(TO_THE_DOOR.split()[:count]))
        terminal.wait_for(PROMPT, times=count + 1)
        return terminal

    def autosaves(self):
        return set((self.folder / "state/dungeon").glob("*.jsonl"))

    def assert_resumes_at_the_door(self):
        terminal = self.terminal("resume")
        terminal.wait_for("at turn 5")
        terminal.enter(KILL_AND_ENTER)
        terminal.wait_for("You won in 8 actions (par is 8), with 0 hints and")
        self.assert_left(terminal)

    def left_after(self, moves):
        """The autosave of a game that was quit."""
        before = self.autosaves()
        terminal = self.after_moves(moves)
        terminal.enter("q")
        self.assert_left(terminal)
        [made] = self.autosaves() - before
        return made

    def test_a_damaged_one_points_to_the_game_before(self):
        sound, damaged = self.left_after(5), self.left_after(1)
        damaged.write_text("scribble\n")
        self.assert_refused(["resume"], "line 1", f"dungeon resume {sound}")

    def test_it_follows_a_game_that_a_pipe_saved_by_name(self):
        self.left_after(4)
        self.dungeon("resume", typed="save mine\neast")
        self.assert_resumes_at_the_door()

    def test_empty_files_and_those_of_other_names_crowd_out_no_game(self):
        oldest = self.left_after(1)
        others = [oldest.with_name(f"game-{n}.jsonl") for n in range(12)]
        for n, other in enumerate(others):
            other.write_text("mine")
            oldest.with_name(f"game-20300101-000000-{n:06}-1.jsonl").touch()
        self.left_after(1)
        self.assertLessEqual({oldest, *others}, self.autosaves())

    def test_it_survives_ctrl_c(self):
        terminal = self.after_moves(5)
        terminal.press("C-c")
        self.assert_left(terminal, 130)
        self.assert_resumes_at_the_door()

    def test_it_survives_a_closed_terminal(self):
        terminal = self.after_moves(5, **TO_BE_HUNG_UP)
        terminal.close()
        terminal.wait_until(terminal.has_ended, "the end")
        self.assert_resumes_at_the_door()

    def test_it_survives_kill_9(self):
        terminal = self.after_moves(5)
        os.kill(terminal.pid, signal.SIGKILL)
        self.assertEqual(terminal.exit_code(), 128 + signal.SIGKILL)
        self.assert_resumes_at_the_door()

    def test_later_games_leave_an_unfinished_one_to_resume(self):
        terminal = self.after_moves(5)
        terminal.enter("q")
        self.assert_left(terminal)
        for line in ("q", f"{TO_THE_DOOR} {KILL_AND_ENTER}"):
            terminal.start(*GAME)
            terminal.enter(line)
            self.assert_left(terminal)
        self.assert_resumes_at_the_door()
        self.assert_refused(["resume"], "unfinished")

    def test_every_unfinished_game_is_kept(self):
        terminal = self.terminal("--version")
        made = []
        for _ in range(12):
            self.assertEqual(terminal.exit_code(), 0)
            terminal.start(*GAME)
            terminal.enter("north q")
            terminal.wait_until(terminal.has_ended, "the end")
            [newest] = self.autosaves() - set(made)
            made.append(newest)
        self.assertEqual(self.autosaves(), set(made))

    def test_a_folder_that_cannot_be_made_is_reported_once_and_nothing_is_lost(self):
        # Permissions would not stop root.
        (self.folder / "state").touch()
        terminal = self.after_moves(4)
        self.assertEqual(len(re.findall("the game is not being saved: .*not a directory",
                                        terminal.text("-J"))), 1)
        (self.folder / "state").unlink()
        terminal.enter("east q")
        terminal.wait_for("The game is being saved again.")
        self.assert_left(terminal)
        self.assert_resumes_at_the_door()
