"""Plays as a person whose typing comes from a terminal, with the output in a pipe."""

import os
import pty
import subprocess

from program import DUNGEON, PATIENCE, ProgramTest

PROMPT = "What do you want to do?"


class GameByHand:
    def __init__(self, process, keyboard):
        self.process = process
        self.keyboard = keyboard

    def answer(self):
        """The output up to the next prompt, or to its end."""
        text = ""
        while PROMPT not in text and (line := self.process.stdout.readline()):
            text += line
        return text

    def type(self, *lines):
        os.write(self.keyboard, "".join(line + "\n" for line in lines).encode())

    def say(self, *lines):
        self.type(*lines)
        return "".join(self.answer() for _ in lines)

    def errors(self):
        """Waits for the end, which must be an ordinary one."""
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, errors
        return errors


class ByHandTest(ProgramTest):
    def by_hand(self, *arguments, wait=True):
        """Starts a game. Only a dungeon has a prompt to wait for."""
        keyboard, device = pty.openpty()
        self.addCleanup(os.close, keyboard)
        process = self.enterContext(subprocess.Popen(
            [DUNGEON, *map(str, arguments)], stdin=device, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, cwd=self.folder, env=self.environment, text=True))
        os.close(device)
        self.addCleanup(process.kill)
        game = GameByHand(process, keyboard)
        if wait:
            game.answer()
        return game

    def solution(self, *game):
        return self.dungeon("solve", *game).stdout.splitlines()
