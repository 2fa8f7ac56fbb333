"""dungeon contest, with bots that are scripts."""

import csv
import json
import os
import random
import signal
import subprocess
import time
import uuid

from processes import state_of
from program import DUNGEON, EXAMPLE, PATIENCE, ProgramTest, mock_library

QUITTER = "read -r opening; echo quit"


def is_running(process_id):
    return state_of(process_id) != "Z"


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


class BotTest(ProgramTest):
    def contest(self, script, *arguments):
        """The rows, and all that went to standard error."""
        patience = [] if "--timeout" in arguments else ["--timeout", str(PATIENCE)]
        result = self.dungeon("contest", *arguments, *patience, "--", "sh", "-c", script)
        return rows_of(result.stdout), result.stderr

    def one_game(self, script, *arguments):
        (row,), _ = self.contest(script, "--seed", "42", "--games", "1", *arguments)
        return row

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def script(self, name, lines):
        """A bot that sends these lines."""
        (self.folder / name).write_text("".join(line + "\n" for line in lines))
        return f"cat {name}"


class ContestTest(BotTest):
    def test_a_sure_win_is_scored_beside_par_and_the_hints(self):
        (self.folder / "win").write_text(self.dungeon("solve", *EXAMPLE, "--seed", "42").stdout)
        survey = self.dungeon("survey", *EXAMPLE, "--from", "42", "--count", "1").stdout
        *_, par, hinted = survey.splitlines()[1].split(",")
        (row,), summary = self.contest("cat win", *EXAMPLE, "--seed", "42", "--games", "1")
        self.assertEqual({**row, "gambles": "", "explored": ""}, {
            "game": "42", "result": "won", "cause": "", "actions": par, "gambles": "",
            "par": par, "hinted_actions": hinted, "explored": "", "goal": "1.000",
            "command": "dungeon 5 4 true 5 50 3 --seed 42"})
        self.assertIn("1 of 1 (100.0%; 95% interval 20.7% to 100.0%)", summary)
        self.assertIn(f"{par}.0 actions to {hinted}.0", summary)

    def test_a_puzzle_is_won_only_with_all_its_treasure(self):
        game = "--level easy --puzzle 1".split()
        win = self.dungeon("solve", *game).stdout.splitlines()
        treasures = win.count("pickup treasure")
        win.remove("pickup treasure")
        (row,), summary = self.contest(self.script("hasty", win), *game, "--games", "1")
        answers = self.answers(*game, typed="\n".join(win))
        places = {(each["observation"]["row"], each["observation"]["column"]) for each in answers}
        explored = len(places) / answers[0]["settings"]["rows"] / answers[0]["settings"]["columns"]
        goal = (treasures - 1) / (treasures + 1)
        self.assertEqual((row["result"], row["explored"], row["goal"]),
                         ("left", f"{explored:.3f}", f"{goal:.3f}"))
        self.assertIn(f"{explored:.1%} explored, {goal:.1%} of the goal", summary)

    def test_gambles_and_deaths_are_those_that_the_puzzle_counts_itself(self):
        walk = ["move " + way for way in random.Random(1).choices("NSEW", k=500)]
        game = "--level easy --puzzle 1 --games 30".split()
        rows, summary = self.contest(self.script("walk", walk), *game)
        for row in rows:
            *_, last = self.answers(*row["command"].split()[1:], typed="\n".join(walk))
            self.assertEqual((row["result"], row["cause"], int(row["gambles"])),
                             ("died", last["death"]["cause"], last["result"]["gambles"]))
        self.assertEqual({row["cause"] for row in rows}, {"pit", "otyugh"})
        self.assertIn(f"{sum(int(row['gambles']) for row in rows)}, in 30 games", summary)
        self.assertIn("0 of 30 (0.0%; 95% interval 0.0% to 11.4%)", summary)
        self.assertIn("no win to compare", summary)

    def test_a_hunt_is_scored_by_its_hits(self):
        game = "--hunt --level easy --puzzle 1".split()
        win = self.dungeon("solve", *game).stdout.splitlines()
        first_shot = next(at for at, line in enumerate(win) if line.startswith("shoot"))
        misses = [f"shoot {way} {far}" for far in range(1, 6) for way in "NSEW"]
        for lines, expected in [(win, ("won", "", "1.000")),
                                (win[:first_shot + 1] + ["quit"], ("quit", "", "0.167")),
                                (misses, ("died", "miss", "0.000"))]:
            (row,), _ = self.contest(self.script("lines", lines), *game, "--games", "1")
            self.assertEqual((row["result"], row["cause"], row["goal"]), expected)
            self.assertEqual(row["command"].split()[1:], game)
        self.assertEqual(row["gambles"], "1")
        rows, _ = self.contest(QUITTER, "--hunt", "--games", "2")
        self.assertIn("--hunt --level easy", rows[1]["command"])

    def test_only_ten_senseless_lines_in_a_row_are_nonsense(self):
        for lines, result in [((["eh"] * 9 + ["look"]) * 3, "crashed"), (["eh"] * 10, "nonsense"),
                              (["move north"] + ["move east"] * 20, "crashed")]:
            self.assertEqual(self.one_game(self.script("lines", lines))["result"], result)

    def test_what_a_truncated_bot_sent_and_was_told_is_kept(self):
        lines = ["move north"] + ["move east"] * 4
        told = self.answers("--seed", "42", typed="\n".join(lines))[-1]["text"]
        row = self.one_game(self.script("lines", lines), "--max-turns", "5", "--keep", "kept")
        self.assertEqual(row["cause"], "4 of its 5 lines were refused; the last was 'move east', "
                                       f"answered '{told.splitlines()[0]}'")
        self.assertEqual((self.folder / "kept/42.txt").read_text().count("> move east\n" + told), 4)

    def test_what_a_bot_prints_before_its_start_mark_is_a_remark(self):
        chatty = r"echo quit; yes Loading | head -n 20000; printf 'so far\f'; read -r _; cat win"
        (self.folder / "win").write_text(self.dungeon("solve", *EXAMPLE, "--seed", "42").stdout)
        (row,), errors = self.contest(chatty, *"--seed 42 --games 1 --timeout 100".split())
        self.assertEqual(row["result"], "won")
        self.assertTrue(errors.startswith("bot: quit\nbot: Loading\n"), errors[:99])

    def test_a_bot_that_cannot_be_killed_keeps_nobody_waiting(self):
        self.environment["LD_PRELOAD"] = mock_library("mock_other_user")
        row = self.one_game("while read -r _; do :; done", "--timeout", "0.2")
        self.assertEqual(row["result"], "hung")
        (row,), errors = self.contest("exec sleep 1000", *"--games 1 --timeout 0.2".split())
        stray = int(errors.split("(process ")[1].split()[0])
        os.kill(stray, signal.SIGKILL)
        self.assertEqual(row["result"], "hung")
        self.assertIn("could not be stopped", errors)

    def test_finding_the_way_can_be_left_to_the_bot(self):
        here = self.answers("--seed", "42")[0]["observation"]
        bot = self.script("lines", ["move north", f"travel {here['row']} {here['column']}"])
        self.assertEqual(self.one_game(bot)["actions"], "2")
        row = self.one_game(bot, "--no-travel", "--max-turns", "2")
        self.assertEqual(row["actions"], "1")
        self.assertIn("there is no travel", row["cause"])

    def test_a_long_seed_is_also_in_a_cell_of_text(self):
        (row,), _ = self.contest(QUITTER, "--seed", str(2**63 + 1), "--games", "1")
        self.assertEqual(row["command"], f"dungeon 5 4 true 5 50 3 --seed {2**63 + 1}")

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
            "while read -r _; do echo look; done": ("truncated", "0 of its 1000 lines"),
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
                result = self.dungeon("contest", *game, "--games", "1", "--timeout", "100", "--",
                                      "sh", "-c", spy, pass_fds=[inherited.fileno()])
            self.assertIn("918273645,won", result.stdout)
            heard = (self.folder / "heard").read_text()
            self.assertIn('"status":"won"', heard)
            self.assertNotIn("918273645", heard)
            seed = json.loads(self.dungeon("map", *game, "--format", "json").stdout)["seed"]
            self.assertNotIn(str(seed), heard)

    def test_without_a_number_the_games_cannot_be_foreseen_but_can_be_repeated(self):
        for game in [], ["--level", "easy"]:
            first, errors = self.contest(QUITTER, *game, "--games", "2")
            self.assertNotEqual(first, self.contest(QUITTER, *game, "--games", "2")[0])
            self.assertTrue(errors.startswith("wins:"), errors)
            again, _ = self.contest(QUITTER, *game, "--games", "2", *errors.split()[-2:])
            self.assertEqual(first, again)

    def test_a_secret_gives_unrelated_games_that_a_spreadsheet_keeps_whole(self):
        hashes = [uuid.uuid5(uuid.UUID(int=0), f"{draw}:open sesame").node for draw in range(3)]
        for game, choices in ([], 10**11 - 1), (["--level", "easy"], 2**32 - 1):
            for secret in "open sesame", "-":
                result = self.dungeon("contest", *game, "--games", "3", "--secret", secret,
                                      "--timeout", "100", "--", "sh", "-c", QUITTER,
                                      typed="open sesame\r\n")
                self.assertEqual([int(row["game"]) for row in rows_of(result.stdout)],
                                 [1 + each % choices for each in hashes])
                self.assertNotIn("sesame", result.stderr)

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
        self.one_game("read -r _; sleep 1000 & echo $! >child; echo quit; wait")
        self.wait_until(lambda: not is_running(int((self.folder / "child").read_text())))
        self.assertIsNone(bystander.poll())

    def test_an_interrupted_contest_stops_its_bot_and_keeps_what_is_finished(self):
        child = self.folder / "child"
        bot = "mkdir first 2>&- && exec echo quit; sleep 1000 & echo $! >new; mv new child; wait"
        with subprocess.Popen([DUNGEON, "contest", "--timeout", "1000", "--", "sh", "-c", bot],
                              cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              text=True) as contest:
            self.wait_until(child.exists)
            contest.terminate()
            rows, errors = contest.communicate()
        self.assertEqual(contest.returncode, -signal.SIGTERM)
        self.wait_until(lambda: not is_running(int(child.read_text())))
        self.assertEqual([row["result"] for row in rows_of(rows)], ["quit"])
        self.assertRegex(errors, "(?s)^Interrupted after 1 of 100 games.*wins: +0 of 1 .*--secret")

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
            (["--secret", "x", "--seed", "1", "--", "true"], "leave one out"),
            (["--secret", "-", "--", "true"], "standard input, but there is none"),
            (["--bots", "nowhere"], "cannot take bots from 'nowhere': no such file"),
            (["--bots", "."], "it has none"),
            (["--jobs", "0", "--", "true"], "--jobs is '0'"),
            (["--daily", "--", "true"], "--daily is not an option of contest"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(["contest", *arguments], cause)

    def test_a_file_named_contest_does_not_hide_a_contest_with_a_bot(self):
        (self.folder / "contest").write_text(self.dungeon("worlds", "house").stdout)
        self.assertEqual(len(rows_of(self.dungeon("contest", "--", "echo", "quit").stdout)), 100)
        self.assertIn("room", self.answers("contest")[0]["observation"])


class ClassTest(BotTest):
    def submit(self, name, script, mode=0o755):
        path = self.folder / "bots" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(script if script.startswith("#") else "#!/bin/sh\n" + script)
        path.chmod(mode)

    def hold(self, *arguments):
        result = self.dungeon("contest", "--bots", "bots", "--timeout", "100", *arguments)
        return rows_of(result.stdout), result.stderr

    def test_the_table_ranks_bots_and_pairs_their_games(self):
        wins = self.dungeon("solve", *EXAMPLE, "--seed", "42").stdout.splitlines()
        self.submit("ada.sh", QUITTER)
        self.submit("bo.sh", self.script("win", wins))
        rows, errors = self.hold("--seed", "42", "--games", "2", "--keep", "kept")
        self.assertEqual([(row["bot"], row["game"], row["result"] == "won") for row in rows],
                         [("ada.sh", "42", False), ("bo.sh", "42", True),
                          ("ada.sh", "43", False), ("bo.sh", "43", False)])
        # With half a game added to each cell: 1/4, give or take 1.96 * sqrt(2 - 1/4) / 4.
        self.assertRegex(errors, r"\nbo.sh +1 +9.5 to 90.5 .*\n"
                                 r"ada.sh +0 +0.0 to 65.8 +-39.8 to 89.8 +0.0 +5.0 +0 +0 +2 quit\n")
        _, last = rows_of((self.folder / "kept/table.csv").read_text())
        self.assertEqual((last["bot"], last["behind_low"], last["behind_high"]),
                         ("ada.sh", "-0.398", "0.898"))
        self.dungeon("replay", "kept/bo.sh/42.jsonl")

    def test_games_that_both_won_do_not_widen_the_interval(self):
        wins = self.dungeon("solve", "house").stdout.splitlines()
        for name in "ada.sh", "bo.sh":
            self.submit(name, self.script("win", wins))
        self.assertIn(" -19.6 to 19.6 ", self.hold("house", "--games", "8")[1])

    def test_jobs_play_at_once_and_change_no_row(self):
        self.submit("ada.sh", "printf 'move %s\\n' north south east west")
        game = "--secret x --games 9".split()
        self.assertEqual(self.hold(*game, "--jobs", "4"), self.hold(*game))
        self.submit("ada.sh", "mkdir one 2>&- || mkdir two; until test -e two; do sleep 0.01; done;"
                              "echo quit")
        rows, _ = self.hold("--games", "2", "--jobs", "2")
        self.assertEqual([row["result"] for row in rows], ["quit", "quit"])

    def test_nothing_is_written_of_a_game_until_all_have_played_it(self):
        self.submit("ada.sh", QUITTER)
        self.submit("spy.sh", "cat rows >&2; ls kept >&2; echo quit")
        with open(self.folder / "rows", "w") as rows:
            result = self.dungeon("contest", "--bots", "bots", "--games", "1", "--keep", "kept",
                                  "--timeout", "100", stdout=rows)
        self.assertNotIn("spy.sh: ", result.stderr)

    def test_a_name_stays_text_in_a_spreadsheet(self):
        names = ["+1.sh", "007", "=A1,\"x\".sh", "@a.sh", "May1", "TRUE"]
        for name in names:
            self.submit(name, QUITTER)
        rows, _ = self.hold("--games", "1")
        self.assertEqual([row["bot"] for row in rows], ["./" + name for name in names])

    def test_no_submission_spoils_anothers_games(self):
        self.submit("ada.py", "#\nimport random; print('quit')", 0o644)
        self.submit("random.py", "#\nraise SystemExit(3)", 0o644)
        self.submit("windows", "#!/bin/sh\r\n")
        self.submit("notes.txt", "", 0o644)
        self.submit(".hidden", QUITTER)
        rows, errors = self.hold("--games", "1")
        self.assertEqual([(row["bot"], row["result"], row["cause"]) for row in rows], [
            ("ada.py", "quit", ""), ("random.py", "crashed", "exited with code 3"),
            ("./windows", "crashed", "cannot be run: no such file or directory")])
        self.assertIn("'notes.txt' is passed over", errors)

    def test_a_command_runs_each_file(self):
        self.submit("ada.sh", "echo hello >&2; echo quit", 0o644)
        (row,), errors = self.hold("--games", "1", "--", "sh")
        self.assertEqual(row["result"], "quit")
        self.assertIn("ada.sh: hello\n", errors)
        self.assert_refused(["contest", "--bots", "bots", "--", "no-such"], "cannot run 'no-such'")
