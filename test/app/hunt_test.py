"""A hunt through the program. Its rules, words and screen are tested without it, in C++."""

from terminal import TerminalTest

GUIDED = ["--hunt", "--puzzle", "guided"]


class HuntTest(TerminalTest):
    def test_the_picture_in_the_docs_is_of_the_real_screen(self):
        terminal = self.terminal("--hunt", "--level", "medium", "--puzzle", "1")
        terminal.wait_for("go in, aim")
        terminal.press(*["H", "H", "H", "Enter"] * 4)
        terminal.wait_for("Enter shoot")
        self.assert_screen_is_picture(terminal, "hunt.svg", "A hunt played full screen")

    def test_the_whole_map_in_the_docs_is_the_programs(self):
        self.assert_picture("hunt-map.svg", self.dungeon("map", *GUIDED, "--format", "svg").stdout)

    def test_the_solution_wins_and_its_save_replays(self):
        solution = self.dungeon("solve", "hunt-easy-1").stdout
        end = self.answers("hunt-easy-1", "--save", "game", typed=solution)[-1]
        self.assertEqual((end["status"], end["result"]["gambles"]), ("won", 0))
        self.assertIn("The last Otyugh lies slain", self.dungeon("replay", "game").stdout)

    def test_a_resumed_hunt_keeps_its_guard(self):
        first_shot = "explore\ntravel b3\nshoot east 1\n"
        self.answers(*GUIDED, "--save", "game", typed=first_shot)
        again = self.answers("resume", "game", typed="shoot east 1\n")[-1]
        self.assertEqual(again["events"], [{"type": "refused", "reason": "side_is_guarded"}])
