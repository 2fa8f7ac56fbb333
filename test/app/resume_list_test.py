"""`dungeon resume --list`."""

import os
import re

from by_hand import ByHandTest
from program import EXAMPLE, SANITIZED, memory_capped

GAME = [*EXAMPLE, "--seed", "42"]
ENTRY = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d)  (.*)\n  (/.*)$", re.M)


class ResumeListTest(ByHandTest):
    def leave(self, game, *lines):
        player = self.by_hand(*game, wait=False)
        player.type(*lines, "quit")
        player.errors()

    def listed(self, **options):
        return ENTRY.findall(self.dungeon("resume", "--list", **options).stdout)

    def test_each_unfinished_game_is_listed_with_a_file_that_resumes_it(self):
        puzzle = ["--level", "easy", "--puzzle", "7"]
        self.leave(GAME, "north", "north")
        self.leave(["lab", "--save", "my lab"], "north")
        self.leave(puzzle, self.solution(*puzzle)[0])
        self.leave(GAME, *self.solution(*GAME))
        title = self.dungeon("worlds").stdout.split("\nlab")[1].split("\n")[0].strip()
        _, games, files = zip(*self.listed())
        self.assertEqual(games, ("Easy puzzle 7, turn 1", f"'{title}', turn 1",
                                 "5 4 true 5 50 3 --seed 42, turn 2"))
        self.assertEqual(files[1], str(self.folder / "my lab"))
        self.assertEqual([self.answers("resume", file)[0]["turn"] for file in files], [1, 1, 2])

    def test_the_date_is_that_of_the_last_action_in_the_local_zone(self):
        self.leave(GAME, "north")
        os.utime(self.listed()[0][2], (0, 86400))
        self.environment["TZ"] = "WEST+1"
        self.assertEqual(self.listed()[0][0], "1970-01-01 23:00")

    def test_a_game_that_is_running_is_listed(self):
        self.by_hand(*GAME).say("north")
        self.assertEqual(len(self.listed()), 1)

    def test_a_damaged_or_huge_entry_hides_no_other(self):
        for _ in range(4):
            self.leave(GAME, "north")
        scribbled, zeros, vast, _ = (file for _, _, file in self.listed())
        with open(scribbled, "a") as file:
            file.write("scribble\n")
        os.truncate(zeros, 0)
        os.truncate(zeros, 3 * 1000**3)
        with open(vast, "r+") as file:
            size = '"rows":5000,"columns":5000' if not SANITIZED else '"rows":0,"columns":0'
            text = file.read().replace('"rows":5,"columns":4', size)
            file.seek(0)
            file.write(text)
        games = {file: game for _, game, file in self.listed(preexec_fn=memory_capped(100 * 10**6))}
        self.assertIn("line 3", games.pop(scribbled))
        self.assertIn("not a saved game", games.pop(zeros))
        self.assertIn("Cannot be opened", games.pop(vast))
        self.assertEqual(list(games.values()), ["5 4 true 5 50 3 --seed 42, turn 1"])

    def test_a_game_is_removed_from_the_list_and_no_file_is_destroyed(self):
        self.leave(GAME, "north")
        self.leave(["lab", "--save", "mine"], "north")
        self.by_hand(*GAME).say("north", "north")
        running, _, autosave = (file for _, _, file in self.listed())
        self.assert_refused(["resume", "--remove", running], "still running")
        self.assertIn("stays", self.dungeon("resume", "--remove", "mine").stderr)
        self.assert_refused(["resume", "--remove", "mine"], "'mine' is not one of")
        self.dungeon("resume", "--remove", autosave)
        self.assertEqual([file for _, _, file in self.listed()], [running])
        for kept in ("mine", "state/dungeon/finished/" + os.path.basename(autosave)):
            self.assertEqual(self.answers("resume", kept)[0]["turn"], 1)

    def test_no_games_is_no_error_and_other_arguments_are(self):
        result = self.dungeon("resume", "--list")
        self.assertEqual(result.stdout, "")
        self.assertIn("No game", result.stderr)
        self.assert_refused(["resume", "--list", "file"], "takes no FILE")
        self.assert_refused(["resume", "--list", "--json"], "no other option")
