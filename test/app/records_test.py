"""The records as a file: who writes it, and that nothing in it is ever lost."""

import datetime
import fcntl
import json
import os
import signal
import stat
import time

from by_hand import ByHandTest
from program import mock_library

MONDAY, TUESDAY, WEDNESDAY = "2026-03-30", "2026-03-31", "2026-04-01"


def easy(number):
    return ["--level", "easy", "--puzzle", str(number)]


def records_with(*puzzles, version=1):
    return json.dumps({"format": "dungeon-records", "version": version, "puzzles": puzzles})


class RecordsTest(ByHandTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "state/dungeon/records.json"

    def put(self, text):
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_text(text)

    def puzzles(self):
        return json.loads(self.file.read_text())["puzzles"]

    def solve(self, *game):
        """Returns what is said on standard output and on standard error."""
        player = self.by_hand(*game)
        return player.say(*self.solution(*game)), player.errors()


class WritingTest(RecordsTest):
    def test_a_puzzle_solved_by_hand_is_recorded_and_can_be_shared(self):
        nothing = self.dungeon("records").stdout
        self.assertEqual(list(self.folder.iterdir()), [])
        output, _ = self.solve(*easy(1))
        self.assertIn("\ndungeon --level easy --puzzle 1\n", output)
        [record] = self.puzzles()
        self.assertEqual((record["level"], record["number"], record["attempts"]), ("easy", 1, 1))
        self.assertGreaterEqual(record["stars"], 2)
        self.assertNotEqual(self.dungeon("records").stdout, nothing)
        self.assertEqual(stat.S_IMODE(self.file.parent.stat().st_mode), 0o700)

    def test_programs_and_other_games_write_no_records(self):
        solution = self.solution(*easy(1))
        self.dungeon(*easy(1), typed="\n".join(solution))
        self.assertEqual(self.answers(*easy(1), typed="\n".join(solution))[-1]["status"], "won")
        self.solve("5", "4", "true", "5", "50", "3", "--seed", "42")
        self.by_hand(*easy(1)).say("map", "quit")
        self.assertFalse(self.file.exists())

    def test_resuming_continues_an_attempt_and_starting_again_is_another(self):
        first, *rest = self.solution(*easy(1))
        for game, lines in ((easy(1), [first, "quit"]), (["resume"], rest)):
            player = self.by_hand(*game)
            player.say(*lines)
            player.errors()
        [solved] = self.puzzles()
        self.assertEqual(solved["attempts"], 1)
        self.solve(*easy(1))
        self.assertEqual(self.puzzles(), [{**solved, "attempts": 2}])

    def test_games_at_once_lose_nothing(self):
        games = [(self.by_hand(*easy(n)), self.solution(*easy(n))) for n in range(1, 7)]
        for player, solution in games:
            player.type(*solution)
        self.assertEqual([player.errors() for player, _ in games], [""] * 6)
        self.assertEqual([each["number"] for each in self.puzzles() if each["stars"]],
                         [1, 2, 3, 4, 5, 6])

    def test_no_step_waits_for_the_lock_and_the_file_is_then_read_afresh(self):
        self.put(records_with())
        player, (first, second, *_) = self.by_hand(*easy(1)), self.solution(*easy(1))
        with open(self.file.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            player.say(first)
            self.assertEqual(self.puzzles(), [])
            self.put(records_with({"level": "hard", "number": 9, "attempts": 1, "stars": 3}))
        player.say(second, "quit")
        self.assertEqual([each["level"] for each in self.puzzles()], ["easy", "hard"])
        # A step that had waited would have ended by complaining.
        self.assertEqual(player.errors(), "")

    def break_writing(self):
        """As a read-only folder would, though that does not stop root. Returns the cure."""
        obstacle = self.file.with_name("records.json.new")
        obstacle.mkdir(parents=True)
        return obstacle.rmdir

    def test_a_win_that_could_not_be_recorded_is_taken_from_its_save(self):
        ways_back = (lambda: self.dungeon("records"),
                     lambda: self.dungeon("resume", code=2),
                     lambda: self.by_hand("resume", "3", wait=False).errors(),
                     lambda: self.solve(*easy(9)))
        for number, way_back in enumerate(ways_back, 1):
            mend = self.break_writing()
            player = self.by_hand(*easy(number), *(["--save", "3"] if number == 3 else []))
            output = player.say(*self.solution(*easy(number)))
            self.assertIn("not going into your records", player.errors())
            self.assertNotIn("later attempt", output)
            mend()
            way_back()
            [record] = [each for each in self.puzzles() if each["number"] == number]
            self.assertIn(f"{record['stars']} of 3 stars", output)
            self.assertIn("milliseconds", record)

    def test_a_first_move_that_could_not_be_recorded_still_begins_a_first_attempt(self):
        self.file.with_suffix(".lock").mkdir(parents=True)
        player, (first, *rest) = self.by_hand(*easy(1)), self.solution(*easy(1))
        player.say(first)
        self.file.with_suffix(".lock").rmdir()
        self.assertNotIn("later attempt", player.say(*rest))
        self.assertIn("milliseconds", self.puzzles()[0])

    def test_a_link_whose_file_is_away_is_kept_and_catches_up(self):
        self.put(records_with({"level": "hard", "number": 9, "attempts": 1, "stars": 3}))
        self.file.rename(self.folder / "away")
        self.file.symlink_to(self.folder / "shared")
        self.assertIn("which is not there", self.solve(*easy(1))[1])
        self.assert_refused(["records"], "link to", "shared")
        (self.folder / "away").rename(self.folder / "shared")
        self.dungeon("records")
        self.assertTrue(self.file.is_symlink())
        self.assertEqual([each["level"] for each in self.puzzles()], ["easy", "hard"])

    def test_damaged_files_are_set_aside_and_never_overwritten(self):
        for damage in ('{"format":"dungeon-rec', ""):
            self.put(damage)
            _, errors = self.solve(*easy(1))
            self.assertEqual(errors.count("damaged ("), 1)
            self.assertEqual(len(self.puzzles()), 1)
        self.put("[]")
        self.assertIn("records-damaged-3.json", self.dungeon("records").stderr)
        self.put(" " * (16 * 1024 * 1024 + 1))
        self.assertRegex(self.dungeon("records").stderr, "16 MiB.*records-damaged-4.json")
        kept = [aside.read_text().strip() for aside in sorted(self.file.parent.glob("*damaged*"))]
        self.assertEqual(kept, ['{"format":"dungeon-rec', "", "[]", ""])

    def test_a_later_releases_file_is_left_alone(self):
        self.put(records_with(version=3))
        output, errors = self.solve(*easy(1))
        self.assertIn("--puzzle 1", output)
        self.assertEqual(errors.count("newer release"), 1)
        self.assert_refused(["records"], "newer release")
        self.assertEqual(self.file.read_text(), records_with(version=3))

    def test_a_failed_sync_leaves_the_old_file_and_the_next_step_tries_again(self):
        self.put(records_with())
        self.environment["LD_PRELOAD"] = mock_library("faulty_disk")
        first, *rest = self.solution(*easy(1))
        player = self.by_hand(*easy(1))
        (self.folder / "file-sync-fails").touch()
        player.say(first)
        self.assertEqual(self.file.read_text(), records_with())
        (self.folder / "file-sync-fails").unlink()
        player.say(*rest)
        self.assertRegex(player.errors(), "not going into your records: .*input/output error")
        self.assertGreater(self.puzzles()[0]["stars"], 0)

    def test_a_link_to_the_file_stays_a_link(self):
        self.put(records_with())
        self.file.symlink_to(self.file.rename(self.folder / "shared"))
        self.solve(*easy(1))
        self.assertTrue(self.file.is_symlink())
        self.assertEqual(len(self.puzzles()), 1)

    def test_thinking_is_timed_and_being_suspended_is_not(self):
        solution = self.solution(*easy(1))
        began = time.monotonic()
        player = self.by_hand(*easy(1))
        time.sleep(0.5)
        player.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, player.process.pid, os.WSTOPPED)
        time.sleep(2)
        player.process.send_signal(signal.SIGCONT)
        player.say(*solution)
        player.errors()
        played = self.puzzles()[0]["milliseconds"] / 1000
        self.assertTrue(0.1 < played < time.monotonic() - began - 1.5, played)


class CommandTest(RecordsTest):
    def test_an_import_keeps_the_best_of_both_however_the_file_was_saved(self):
        mine = {"level": "easy", "number": 1, "attempts": 2, "stars": 1}
        theirs = {"level": "easy", "number": 1, "attempts": 1, "stars": 3, "milliseconds": 65000}
        for encoding in ("utf-8", "utf-8-sig"):
            self.put(records_with(mine))
            (self.folder / "page.json").write_text(records_with(theirs) + "\r\n", encoding=encoding)
            self.assertIn("1:05", self.dungeon("records", "--import", "page.json").stdout)
            self.assertIn("already", self.dungeon("records", "--import", "page.json").stderr)
            self.assertEqual(self.puzzles(), [{**theirs, "attempts": 2}])

    def test_a_bad_import_names_its_cause_and_changes_nothing(self):
        self.put(records_with())
        (self.folder / "new").write_text(records_with(version=3))
        (self.folder / "odd").write_text("{}")
        for name, cause in (("absent", "no such file"), (".", "directory"), ("new", "newer"),
                            ("odd", "not a player's records"), ("/dev/zero", "16 MiB")):
            self.assert_refused(["records", "--import", name], name, cause)
        self.assert_refused(["records", "easy"], "'easy'", "too many")
        self.assertEqual(self.file.read_text(), records_with())

    def test_an_import_never_writes_more_than_can_be_read_back(self):
        # It fits, but the file has each puzzle on a line of its own.
        entry = ('{"level":"fiendish","number":%d,"attempts":4000000000,"stars":3,'
                 '"milliseconds":9000000000000000000,"daily":"2026-03-30"}')
        count = (16 * 1024 * 1024 - 100) // len(entry % 10**9 + ",")
        entries = ",".join(entry % (10**9 + n) for n in range(count))
        (self.folder / "vast").write_text(records_with().replace("[]", f"[{entries}]"))
        self.put(records_with())
        self.assert_refused(["records", "--import", "vast"], "grow past the limit of 16 MiB")
        self.assertEqual(self.file.read_text(), records_with())

    def test_the_bare_word_still_plays_a_file_of_that_name(self):
        table = self.dungeon("records").stdout
        (self.folder / "records").mkdir()
        self.assertEqual(self.dungeon("records").stdout, table)
        (self.folder / "records").rmdir()
        (self.folder / "records").write_text(self.dungeon("worlds", "lab").stdout)
        for options in ([], ["--json"]):
            played = self.dungeon("records", *options)
            self.assertEqual(played.stdout, self.dungeon("lab", *options).stdout)
            self.assertIn("Playing the file named records", played.stderr)
        self.assert_refused(["records", "--import", "absent"], "cannot read")


class CalendarTest(RecordsTest):
    def setUp(self):
        super().setUp()
        self.environment.update(LD_PRELOAD=mock_library("mock_clock"), TZ="UTC0")

    def set_clock(self, in_utc):
        moment = datetime.datetime.fromisoformat(in_utc + "+00:00")
        (self.folder / "clock").write_text(str(int(moment.timestamp())))

    def dailies(self):
        return sorted(each["daily"] for each in self.puzzles() if "daily" in each)

    def test_a_daily_that_is_begun_before_midnight_counts_for_that_day(self):
        self.set_clock(f"{MONDAY} 23:59:59")
        first, *rest = self.solution("--daily")
        player = self.by_hand("--daily")
        player.say(first)
        self.set_clock(f"{TUESDAY} 00:00:00")
        player.say(*rest)
        self.assertIn(MONDAY, player.errors())
        self.assertIn("2 daily puzzles in a row", self.solve("--daily")[0])
        self.assertEqual(self.dailies(), [MONDAY, TUESDAY])

    def test_a_daily_of_another_day_is_solved_but_extends_no_streak(self):
        self.set_clock(f"{TUESDAY} 12:00:00")
        self.assertIn("adds nothing to a streak", self.solve(f"--daily={MONDAY}")[1])
        self.assertIn(f"Daily puzzle {MONDAY} (easy)", self.dungeon("records").stdout)
        self.assertGreater(self.puzzles()[0]["stars"], 0)
        self.assertEqual(self.dailies(), [])

    def test_a_daily_counts_if_it_was_opened_on_its_day_in_any_zone(self):
        self.set_clock(f"{MONDAY} 23:58")
        player, solution = self.by_hand("--daily"), self.solution("--daily")
        self.set_clock(f"{TUESDAY} 20:00")
        player.say(*solution)
        self.assertNotIn("streak", player.errors() + self.solve(f"--daily={WEDNESDAY}")[1])
        self.assertEqual(self.dailies(), [MONDAY, WEDNESDAY])

    def test_a_day_of_23_hours_is_a_day(self):
        # Summer time begins on the last Tuesday of March, as no Sunday's puzzle is quick to deal.
        self.environment["TZ"] = "WIN0SUM,M3.5.2/2,M10.5.2"
        for in_utc in (f"{MONDAY} 23:59", f"{TUESDAY} 22:59", f"{TUESDAY} 23:00"):
            self.set_clock(in_utc)
            output, _ = self.solve("--daily")
        self.assertIn("3 daily puzzles in a row", output)
        self.assertEqual(self.dailies(), [MONDAY, TUESDAY, WEDNESDAY])

    def test_a_flight_west_into_yesterday_keeps_the_streak(self):
        self.set_clock(f"{MONDAY} 12:00")
        for zone in ("EAST-14", "WEST+10"):
            self.environment["TZ"] = zone
            output, _ = self.solve("--daily")
        self.assertIn("2 daily puzzles in a row", output)
        self.assertEqual(self.dailies(), [MONDAY, TUESDAY])

    def test_setting_the_clock_does_not_change_the_time_played(self):
        self.set_clock(f"{MONDAY} 12:00")
        first, *rest = self.solution(*easy(1))
        player = self.by_hand(*easy(1))
        player.say(first)
        self.set_clock(f"{WEDNESDAY} 12:00")
        player.say(*rest)
        player.errors()
        self.assertLess(self.puzzles()[0]["milliseconds"], 3600 * 1000)
