"""Runs the built program, which the DUNGEON environment variable names, in a scratch folder."""

import json
import os
import pathlib
import resource
import subprocess
import tempfile
import unittest

from processes import adopt_orphans, end_descendants

DUNGEON = os.path.abspath(os.environ["DUNGEON"])
SOURCE = pathlib.Path(__file__).resolve().parents[2]
PICTURES = SOURCE / "docs/pictures"
EXAMPLE = ["5", "4", "true", "5", "50", "3"]

# Only there to turn a hang into a failure; no test measures time.
PATIENCE = 300
SANITIZED = "DUNGEON_SANITIZED" in os.environ
REFRESHING = "DUNGEON_REFRESH" in os.environ


def memory_capped(size):
    """For preexec_fn. AddressSanitizer reserves terabytes, so under it there is no cap."""
    return None if SANITIZED else lambda: resource.setrlimit(resource.RLIMIT_AS, (size, size))


def mock_library(name):
    """For LD_PRELOAD: what NAME.cpp in this folder is built into."""
    return os.path.join(os.path.dirname(DUNGEON), f"lib{name}.so")


class Conversation:
    """A game in --json mode that is still running."""

    def __init__(self, process):
        self.process = process
        self.opening = json.loads(process.stdout.readline())

    def say(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        # Before the folder goes, since whatever still runs may be writing there.
        self.addCleanup(end_descendants)
        adopt_orphans()
        self.folder = pathlib.Path(scratch.name)
        self.environment = {
            **os.environ,
            "HOME": str(self.folder),
            "XDG_STATE_HOME": str(self.folder / "state"),
            "LC_ALL": "C.UTF-8",
            "no_proxy": "*",
        }

    def dungeon(self, *arguments, typed="", code=0, **options):
        """Runs to the end, checks the exit code, and returns the result with its output as text."""
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [DUNGEON, *arguments],
            input=typed.encode() if isinstance(typed, str) else typed,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            env=self.environment,
            timeout=PATIENCE,
            **options,
        )
        result.stdout = (result.stdout or b"").decode()
        result.stderr = result.stderr.decode()
        self.assertEqual(result.returncode, code, result.stderr)
        return result

    def answers(self, *arguments, typed=""):
        """The objects that a whole game in --json mode prints."""
        output = self.dungeon(*arguments, "--json", typed=typed).stdout
        return [json.loads(line) for line in output.splitlines()]

    def converse(self, *arguments):
        process = self.enterContext(subprocess.Popen(
            [DUNGEON, *arguments, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, cwd=self.folder, env=self.environment, text=True))
        self.addCleanup(process.kill)
        return Conversation(process)

    def assert_picture(self, name, picture):
        """It is the one of that name in the docs. ./dev refresh makes it so."""
        if REFRESHING:
            (PICTURES / name).write_text(picture, encoding="utf-8")
        self.assertTrue(picture == (PICTURES / name).read_text(encoding="utf-8"), name)

    def assert_refused(self, arguments, *causes, code=2):
        """The run fails, prints no result, and its message has each of the causes in it."""
        result = self.dungeon(*arguments, code=code)
        self.assertEqual(result.stdout, "")
        for cause in causes:
            self.assertIn(cause, result.stderr)
