"""dungeon contest, with bots that are scripts."""

import csv
import json
import os
import signal
import subprocess
import time

from program import DUNGEON, EXAMPLE, PATIENCE, ProgramTest

QUITTER = "read -r opening; echo quit"


def is_running(process_id):
    try:
        with open(f"/proc/{process_id}/stat") as status:
            return status.read().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class ContestTest(ProgramTest):
    def contest(self, script, *arguments):
        """The rows, and all that went to standard error."""
        result = self.dungeon("contest", *arguments, "--", "sh", "-c", script)
        return list(csv.DictReader(result.stdout.splitlines())), result.stderr

    def one_game(self, script, *arguments):
        (row,), _ = self.contest(script, "--seed", "42", "--games", "1", *arguments)
        return row

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def test_a_sure_win_is_scored_beside_par_and_the_hints(self):
        (self.folder / "win").write_text(self.dungeon("solve", *EXAMPLE, "--seed", "42").stdout)
        survey = self.dungeon("survey", *EXAMPLE, "--from", "42", "--count", "1").stdout
        *_, par, hinted = survey.splitlines()[1].split(",")
        (row,), summary = self.contest("cat win", *EXAMPLE, "--seed", "42", "--games", "1")
        self.assertEqual({**row, "gambles": ""}, {
            "game": "42", "result": "won", "cause": "", "actions": par, "gambles": "",
            "par": par, "hinted_actions": hinted})
        self.assertIn("1 of 1 (100.0%; 95% interval 20.7% to 100.0%)", summary)
        self.assertIn(f"{par}.0 actions to {hinted}.0", summary)

    def test_seeds_that_cannot_be_built_are_passed_over(self):
        crowded = [*EXAMPLE, "--pits", "3"]
        self.dungeon(*crowded, "--seed", "32", code=2)
        rows, _ = self.contest(QUITTER, *crowded, "--seed", "31", "--games", "2")
        self.assertEqual([row["game"] for row in rows], ["31", "33"])
        answers = self.answers(*crowded, "--seed", "31", "--games", "2", typed="quit\nquit\n")
        self.assertEqual(sum("settings" in answer for answer in answers), 2)

    def test_a_world_can_be_the_game(self):
        win = self.dungeon("solve", "lab").stdout
        (self.folder / "win").write_text(win)
        (row,), _ = self.contest("cat win", "lab")
        self.assertEqual((row["result"], row["par"]), ("won", str(len(win.splitlines()))))

    def test_each_fault_loses_one_game_and_is_named(self):
        faults = {
            "exit 3": ("crashed", "exited with code 3"),
            "ulimit -c 0; kill -SEGV $$": ("crashed", "was killed by signal 11"),
            "sleep 1000 & exit 4": ("crashed", "exited with code 4"),
            "cat /dev/zero": ("flooded", "more than 65536 bytes"),
            "yes look": ("flooded", "more than 65536 bytes"),
            "while read -r _; do echo 'eh, \"what\"?'; done": ("nonsense", "'eh, \"what\"?'"),
            "while read -r _; do echo hint; done": ("nonsense", "'hint'"),
            "while read -r _; do echo look; done": ("truncated", ""),
        }
        for script, (result, cause) in faults.items():
            with self.subTest(script):
                once = f"test -e tried && echo quit || {{ touch tried; {script}; }}"
                rows, summary = self.contest(once, *"--seed 7 --games 2 --timeout 100".split())
                (self.folder / "tried").unlink()
                self.assertEqual([(row["game"], row["result"]) for row in rows],
                                 [("7", result), ("8", "quit")])
                self.assertIn(cause, rows[0]["cause"])
                self.assertIn(f"1 {result}", summary)

    def test_a_bot_that_keeps_us_waiting_has_hung(self):
        for script in "sleep 1000", "printf move; sleep 1000", "exec >&-; sleep 1000", "yes >&2":
            with self.subTest(script):
                row = self.one_game(script, "--timeout", "0.2")
                self.assertEqual((row["result"], row["cause"]), ("hung", "sent no line in 0.2 s"))

    def test_a_bot_that_never_reads_has_hung(self):
        row = self.one_game("yes look | head -n 999; sleep 1000", "--timeout", "2")
        self.assertEqual((row["result"], row["cause"]), ("hung", "read nothing in 2 s"))

    def test_what_a_bot_says_aside_is_passed_on_safely_and_within_bounds(self):
        _, errors = self.contest(r"printf 'oh\033[2J\n' >&2; yes | head -n 99999 >&2; echo quit",
                                 "--games", "1", "--timeout", "100")
        self.assertIn("bot: oh\ufffd[2J\n", errors)
        self.assertIn("which is dropped", errors)
        self.assertLess(len(errors), 99999)

    def test_a_bot_is_told_nothing_that_names_its_game(self):
        spy = ('{ env; cat /proc/$$/cmdline; ls -l /proc/$$/fd/; } >>heard; '
               'printf "%s\\n" help look map inventory hint undo "save x"; cat win; cat >>heard')
        for game in [*EXAMPLE, "--seed", "918273645"], ["--level", "easy", "--puzzle", "918273645"]:
            (self.folder / "win").write_text(self.dungeon("solve", *game).stdout)
            (self.folder / "heard").write_text("")
            with open(self.folder / "918273645", "w") as inherited:
                result = self.dungeon("contest", *game, "--games", "1", "--", "sh", "-c", spy,
                                      pass_fds=[inherited.fileno()])
            self.assertIn("918273645,won", result.stdout)
            heard = (self.folder / "heard").read_text()
            self.assertIn('"status":"won"', heard)
            self.assertNotIn("918273645", heard)
            seed = json.loads(self.dungeon("map", *game, "--format", "json").stdout)["seed"]
            self.assertNotIn(str(seed), heard)

    def test_without_a_number_the_games_cannot_be_foreseen_but_can_be_repeated(self):
        for game, option in ([], "--seed"), (["--level", "easy"], "--puzzle"):
            first, errors = self.contest(QUITTER, *game, "--games", "2")
            self.assertNotEqual(first, self.contest(QUITTER, *game, "--games", "2")[0])
            self.assertTrue(errors.startswith("wins:"), errors)
            self.assertTrue(errors.endswith(f"add {option} {first[0]['game']}\n"), errors)
            again, _ = self.contest(QUITTER, *game, "--games", "2", option, first[0]["game"])
            self.assertEqual(first, again)

    def test_each_game_is_kept_as_a_save_that_replays(self):
        rows, _ = self.contest("printf 'move %s\\n' north south east west; exit 1",
                               "--seed", "42", "--games", "3", "--keep", "kept/ada")
        self.assertEqual(sorted(os.listdir(self.folder / "kept/ada")),
                         ["42.jsonl", "43.jsonl", "44.jsonl"])
        for row in rows:
            replay = self.dungeon("replay", f"kept/ada/{row['game']}.jsonl").stdout
            self.assertEqual(replay.count("\n> move"), int(row["actions"]))
            self.assertGreater(int(row["actions"]), 0)
        self.assert_refused(["contest", "--keep", "kept", "--", "true"], "'kept'", "not empty")

    def test_the_bots_group_is_ended_and_no_other_process(self):
        bystander = self.enterContext(subprocess.Popen(["sleep", "1000"]))
        self.addCleanup(bystander.kill)
        self.one_game("sleep 1000 & echo $! >child; echo quit; wait")
        self.wait_until(lambda: not is_running(int((self.folder / "child").read_text())))
        self.assertIsNone(bystander.poll())

    def test_an_interrupted_contest_takes_its_bot_with_it(self):
        child = self.folder / "child"
        with subprocess.Popen([DUNGEON, "contest", "--timeout", "1000", "--", "sh", "-c",
                               "sleep 1000 & echo $! >new; mv new child; wait"],
                              cwd=self.folder) as contest:
            self.wait_until(child.exists)
            contest.terminate()
        self.assertEqual(contest.returncode, -signal.SIGTERM)
        self.wait_until(lambda: not is_running(int(child.read_text())))

    def test_bad_arguments_are_named(self):
        for arguments, cause in [
            ([], "COMMAND is missing"),
            (["--"], "COMMAND is missing"),
            (["--level", "easy", "python3", "bot.py"], "COMMAND is missing"),
            (["--", "./no-such-bot"], "cannot run './no-such-bot': no such file"),
            (["--games", "0", "--", "true"], "--games is '0'"),
            (["--timeout", "nan", "--", "true"], "--timeout is 'nan'"),
            (["--timeout", "0", "--", "true"], "--timeout is '0'"),
            (["--level", "tricky", "--", "true"], "'tricky'"),
            (["--level", "easy", "--puzzle", "4294967295", "--", "true"], "past the last puzzle"),
            (["--level", "easy", "--games", "4294967296", "--", "true"], "past the last puzzle"),
            (["--daily", "--", "true"], "--daily is not an option of contest"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(["contest", *arguments], cause)

    def test_a_file_named_contest_does_not_hide_a_contest_with_a_bot(self):
        (self.folder / "contest").write_text(self.dungeon("worlds", "house").stdout)
        self.assertEqual(len(self.contest("echo quit")[0]), 100)
        self.assertIn("room", self.answers("contest")[0]["observation"])
