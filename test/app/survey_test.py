"""`dungeon survey`."""

import csv
import os
import pty
import select
import subprocess
import unittest

from program import DUNGEON, EXAMPLE, PATIENCE, SANITIZED, ProgramTest, memory_capped

LAST_SEED = 2**64 - 1
NO_SPARE_ARROWS = "5 4 false 0 0 3".split()
ENDLESS = ["survey", *EXAMPLE, "--count", str(LAST_SEED)]


def rows_of(result):
    return list(csv.DictReader(result.stdout.splitlines()))


def seeds_of(result):
    return [int(row["seed"]) for row in rows_of(result)]


class SurveyTest(ProgramTest):
    def test_a_thousand_seeds_from_zero_and_a_summary_of_them(self):
        result = self.dungeon("survey", *NO_SPARE_ARROWS)
        rows = rows_of(result)
        self.assertEqual(seeds_of(result), list(range(1000)))
        self.assertEqual(min(int(row["distance"]) for row in rows), 5)
        for column in ("winnable", "fair"):
            count = sum(row[column] == "yes" for row in rows)
            self.assertRegex(result.stderr, rf"{column}: +{count} \({count / 10:.2f}%\)\n")
        pars = sorted(int(row["par"]) for row in rows if row["winnable"] == "yes")
        median = pars[(len(pars) - 1) // 2]
        self.assertIn(f"{pars[0]} to {pars[-1]}, median {median},", result.stderr)
        self.assertNotIn("\r", result.stderr)

    def test_any_number_of_jobs_gives_the_same_output(self):
        survey = ["survey", *NO_SPARE_ARROWS, "--from", "77", "--count", "1501", "--jobs"]
        alone = self.dungeon(*survey, "1")
        self.assertEqual(seeds_of(alone), list(range(77, 77 + 1501)))
        for jobs in ("2", "7", "64"):
            shared = self.dungeon(*survey, jobs)
            self.assertEqual((shared.stdout, shared.stderr), (alone.stdout, alone.stderr))

    def test_a_range_may_end_at_the_last_seed_but_not_pass_it(self):
        survey = ["survey", *EXAMPLE, "--from", str(LAST_SEED - 2)]
        last_three = [LAST_SEED - 2, LAST_SEED - 1, LAST_SEED]
        self.assertEqual(seeds_of(self.dungeon(*survey)), last_three)
        self.assertEqual(seeds_of(self.dungeon(*survey, "--count", "3")), last_three)
        self.assert_refused([*survey, "--count", "4"], "--count 4", "make it 3 or less")

    def test_bad_arguments_are_named(self):
        self.assert_refused(["survey"], "ROWS is missing")
        self.assert_refused(["survey", *EXAMPLE, "--count", "0"], "--count")
        self.assert_refused(["survey", *EXAMPLE, "--jobs", "0"], "--jobs")
        self.assert_refused(["survey", *EXAMPLE, "--jobs", "1025"], "--jobs", "1024")
        self.assert_refused("survey 5 4 true 21 50 3 --count 2".split(), "INTERCONNECTIVITY")

    def test_a_seed_that_builds_no_dungeon_still_has_a_row(self):
        result = self.dungeon(*"survey 40 40 false 0 0 965 --count 4".split())
        self.assertEqual({row["distance"] == "" for row in rows_of(result)}, {True, False})
        self.assertIn("not built:", result.stderr)

    def test_rows_stream_and_a_reader_that_leaves_ends_the_survey_quietly(self):
        with subprocess.Popen(
            [DUNGEON, *ENDLESS, "--jobs", "3"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as survey:
            try:
                lines = [survey.stdout.readline() for _ in range(3)]
                survey.stdout.close()
                self.assertEqual(survey.wait(PATIENCE), 2)
                self.assertEqual(survey.stderr.read(), b"")
            finally:
                survey.kill()
        self.assertEqual([line.split(b",")[0] for line in lines], [b"seed", b"0", b"1"])

    def test_a_full_output_is_reported(self):
        with open("/dev/full", "wb") as full:
            result = self.dungeon(*ENDLESS, stdout=full, code=2)
        self.assertIn("cannot write to standard output", result.stderr)

    def test_progress_shows_at_a_terminal(self):
        screen, terminal = pty.openpty()
        with subprocess.Popen(
            [DUNGEON, *ENDLESS, "--jobs", "1"], stdout=subprocess.DEVNULL, stderr=terminal
        ) as survey:
            os.close(terminal)
            try:
                self.assertTrue(select.select([screen], [], [], PATIENCE)[0])
                self.assertIn(b"\rSurveying [", os.read(screen, 4096))
            finally:
                survey.kill()
                os.close(screen)

    @unittest.skipIf(SANITIZED, "memory cannot be capped under AddressSanitizer")
    def test_running_out_of_memory_in_a_thread_ends_cleanly(self):
        cap = memory_capped(90 << 20)
        # The dungeon fits, which the main thread checks, but its solving does not.
        survey = "survey 2000 1000 false 0 50 3 --count 4 --jobs 2".split()
        result = self.dungeon(*survey, code=2, preexec_fn=cap)
        self.assertTrue(result.stdout.startswith("seed,"))
        self.assertIn("out of memory", result.stderr)

        result = self.dungeon(*ENDLESS, "--jobs", "1024", code=2, preexec_fn=cap)
        self.assertRegex(result.stderr, "lower --jobs|out of memory")
