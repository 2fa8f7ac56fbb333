"""Dungeons that are drawn in a file."""

import json
import sys

from program import EXAMPLE, ProgramTest

BEND = "S2--o\n    |\n    r---EO\n"


class DrawingTest(ProgramTest):
    def drawn(self, text):
        (self.folder / "drawn.txt").write_bytes(text.encode() if isinstance(text, str) else text)
        return "--drawing", "drawn.txt"

    def places(self, *game):
        whole = json.loads(self.dungeon("map", *game, "--format", "json").stdout)
        return whole["start"], whole["end"], whole["locations"]

    def test_it_is_solved_played_saved_and_resumed_without_its_file(self):
        *most, last = self.dungeon("solve", *self.drawn(BEND)).stdout.splitlines(keepends=True)
        self.dungeon(*self.drawn(BEND), "--save", "game.jsonl", typed="".join(most))
        (self.folder / "drawn.txt").unlink()
        answers = self.dungeon("resume", "game.jsonl", "--json", typed=last).stdout.splitlines()
        self.assertEqual(json.loads(answers[-1])["status"], "won")

    def test_a_written_drawing_reads_back_as_the_same_dungeon(self):
        games = [[*EXAMPLE, "--seed", str(seed)] for seed in range(8)]
        games += ["7 9 false 20 100 9 --seed 1".split(), "--level easy --puzzle 3".split()]
        for game in games:
            with self.subTest(game):
                drawing = self.dungeon("map", *game, "--format", "drawing").stdout
                self.assertEqual(self.places(*self.drawn(drawing)), self.places(*game))

    def test_it_reads_as_editors_save_it(self):
        clean = self.places(*self.drawn(BEND))
        indented = "\n" + "".join(f"  {line} \t\n" for line in BEND.splitlines()) + "\n\n"
        for text in "\ufeff" + BEND.replace("\n", "\r\n"), BEND.rstrip(), indented:
            with self.subTest(text):
                self.assertEqual(self.places(*self.drawn(text)), clean)

    def test_a_fault_has_its_line_and_column(self):
        for text, *said in (("\n\n S---ox--EO", "line 3, column 7", "'x' is not"),
                            ("S--o--EO", "line 1, column 4", "next location, in column 5"),
                            ("S---E\n  |\no", "line 2, column 3", "bar"),
                            ("width 6\nS-----O-----E", "line 2, column 7", "tunnel"),
                            ("width two\nS---E", "line 1, column 1", "width must be"),
                            ("S---E---1S", "line 1, column 10", "second S"),
                            (BEND.encode("utf-16"), "line 1, column 1", "ASCII"),
                            ("o" + " " * 40_000 + "o" + "\n" * 6_000 + "o", "at most 25000000"),
                            ("", "has no S"),
                            ("S   E", "no way leads")):
            with self.subTest(said):
                self.assert_refused(self.drawn(text), "drawn.txt", *said)

    def test_nothing_else_may_name_the_dungeon(self):
        self.assert_refused([*self.drawn(BEND), "--seed", "1"], "leave out --seed")
        self.assert_refused([*self.drawn(BEND), *EXAMPLE], "leave out '5'")

    def test_a_contest_plays_it(self):
        bot = [sys.executable, "-c", "input(); print('move east', flush=True); input()"]
        rows = self.dungeon("contest", *self.drawn("S---E"), "--games", "2", "--", *bot).stdout
        self.assertEqual([",won," in row for row in rows.splitlines()], [False, True, True])
