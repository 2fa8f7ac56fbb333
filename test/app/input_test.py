"""Standard input as other programs hand it over."""

import os
import subprocess
import time

from processes import state_of
from program import DUNGEON, EXAMPLE, PATIENCE, ProgramTest

GAME = [*EXAMPLE, "--seed", "42"]
MODES = (GAME, [*GAME, "--json"], ["house"], ["house", "--json"])


def wait_until_idle(process):
    """Returns once it is asleep or has ended, so that it has tried to read."""
    while state_of(process.pid) not in "SZ":
        time.sleep(0.01)


class InputTest(ProgramTest):
    def solution(self, arguments):
        return self.dungeon("solve", *(word for word in arguments if word != "--json")).stdout

    def test_a_non_blocking_pipe_that_is_empty_so_far_is_waited_for(self):
        for arguments in MODES:
            typed = self.solution(arguments)
            reading, writing = os.pipe()
            os.set_blocking(reading, False)
            with subprocess.Popen([DUNGEON, *arguments], stdin=reading, stdout=subprocess.PIPE,
                                  cwd=self.folder, env=self.environment, text=True) as process:
                os.close(reading)
                with open(writing, "w") as pipe:
                    first = process.stdout.readline()
                    wait_until_idle(process)
                    pipe.write(typed)
                output = first + process.stdout.read()
            self.assertEqual(output, self.dungeon(*arguments, typed=typed).stdout)

    def test_input_that_cannot_be_read_is_an_error_with_its_cause(self):
        folder = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        for arguments in MODES:
            result = subprocess.run([DUNGEON, *arguments], stdin=folder, capture_output=True,
                                    env=self.environment, text=True, timeout=PATIENCE)
            self.assertEqual((result.returncode, result.stderr),
                             (2, "dungeon: cannot read standard input: is a directory\n"))

    def test_every_kind_of_line_end_gives_the_same_game(self):
        for arguments in MODES:
            lines = "nonsense\n\n" + self.solution(arguments)
            clean = self.dungeon(*arguments, typed=lines).stdout
            for end in ("\r", "\r\n"):
                self.assertEqual(self.dungeon(*arguments, typed=lines.replace("\n", end)).stdout,
                                 clean)

    def test_a_line_that_ends_in_cr_is_answered_before_more_comes(self):
        game = self.converse(*GAME).process
        print("move north", end="\r", file=game.stdin, flush=True)
        self.assertIn('"turn":1', game.stdout.readline())

    def test_a_script_in_utf_16_is_refused_in_one_line(self):
        for arguments in MODES:
            result = subprocess.run([DUNGEON, *arguments], input="l\r\nl\r\n".encode("utf-16"),
                                    capture_output=True, env=self.environment, timeout=PATIENCE)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr.decode(), r"\Adungeon: the input is UTF-16[^\n]*\n\Z")
