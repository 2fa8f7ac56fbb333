"""Limits, just under and just over, and surroundings that fail."""

import os
import subprocess
import unittest

from program import DUNGEON, EXAMPLE, PATIENCE, SANITIZED, ProgramTest, memory_capped

GAME = [*EXAMPLE, "--seed", "42"]
KIB = 1024
MB = 1000 * 1000


class LimitsTest(ProgramTest):
    def test_locations(self):
        rest = ["false", "0", "50", "1000", "--seed", "1"]
        largest = self.dungeon("5000", "5000", *rest, preexec_fn=memory_capped(600 * MB))
        self.assertIn("Welcome", largest.stdout)
        over = self.dungeon("5000", "5001", *rest, code=2, preexec_fn=memory_capped(50 * MB))
        self.assertIn("25,000,000", over.stderr)

    def test_a_typed_word_or_line(self):
        for game in (GAME, [*GAME, "--json"], ["lab"], ["lab", "--json"]):
            for size in (64 * KIB, 64 * KIB + 1, 60 * MB):
                with self.subTest(game=game, size=size):
                    played = self.dungeon(*game, typed="x" * size + "\nhelp\n",
                                          preexec_fn=memory_capped(50 * MB))
                    self.assertEqual("64 KiB" in played.stdout, size > 64 * KIB)
                    self.assertIn("undo", played.stdout)

    def test_a_world_with_too_many_items_is_refused_before_it_is_built(self):
        items = ",".join(['"a"'] * 2_050_000)
        (self.folder / "huge.json").write_text(
            f'{{"startingRoom": "A", "endingRoom": "A", "spareItems": [{items}],'
            f' "rooms": [{{"name": "A", "items": [{items}]}}]}}')
        refused = self.dungeon("huge.json", code=2, preexec_fn=memory_capped(512 * MB))
        self.assertIn("past the limit of 4000000 entries", refused.stderr)

    def test_three_gigabytes_that_are_no_save(self):
        save = self.folder / "game"
        self.dungeon(*GAME, "--save", "game")
        for start, cause in ((save.read_bytes(), "longer than the limit of 1 MiB"),
                             (b"", "line 1: this is not a saved game")):
            save.write_bytes(start)
            os.truncate(save, 3000 * MB)
            for command in ("resume", "replay"):
                result = self.dungeon(command, "game", code=2, preexec_fn=memory_capped(512 * MB))
                self.assertIn(cause, result.stderr)

    def test_a_first_line_of_a_save_that_never_ends(self):
        with open(self.folder / "game", "wb") as save:
            for _ in range(386):
                save.write(b"x" * KIB * KIB)
        result = self.dungeon("resume", "game", code=2, preexec_fn=memory_capped(512 * MB))
        self.assertIn("limit of 385 MiB", result.stderr)

    @unittest.skipIf(SANITIZED, "AddressSanitizer cannot start with its memory capped")
    def test_running_out_of_memory(self):
        huge = ["5000", "5000", "false", "0", "50", "3"]
        for words in ([*huge, "--seed", "1"], ["map", *huge, "--seed", "1"], ["survey", *huge]):
            result = self.dungeon(*words, code=2, preexec_fn=memory_capped(100 * MB))
            self.assertIn("out of memory", result.stderr)


class OutputTest(ProgramTest):
    commands = (GAME, [*GAME, "--json"], ["lab"], ["--help"], ["map", *GAME], ["solve", *GAME],
                ["worlds"], ["check", "lab"], ["survey", *EXAMPLE, "--count", str(10**15)])

    def test_a_full_standard_output(self):
        with open("/dev/full", "w") as full:
            for words in self.commands:
                result = self.dungeon(*words, stdout=full, code=2)
                self.assertIn("standard output: no space left", result.stderr)

    def test_a_reader_that_has_gone(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        for words in self.commands:
            self.assertNotIn("dungeon:", self.dungeon(*words, stdout=writing, code=2).stderr)

    def test_endless_input_stops_when_nobody_listens(self):
        pipeline = 'yes look | "$0" --seed 42 | head -n 1'
        output = subprocess.check_output(["sh", "-c", pipeline, DUNGEON], timeout=PATIENCE)
        self.assertEqual(output, b"Welcome to the dungeons\n")

    def test_a_closed_standard_output_never_becomes_the_saved_game(self):
        result = self.dungeon(*GAME, "--save", "game", code=2, preexec_fn=lambda: os.close(1))
        self.assertIn("standard output", result.stderr)
        self.assertIn("replays as recorded", self.dungeon("replay", "game").stderr)
