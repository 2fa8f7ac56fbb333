"""`dungeon check WORLD` and `dungeon solve WORLD`: what they print, and their exit codes."""

import json
import os
import re

import made_worlds as made
from made_worlds import room, way, world
from program import ProgramTest, mock_library


def three_endings():
    names = {"sit": "Caf\u00e9", "swim": "Drowned", "jump": "Flown"}
    quay = room("Quay") | {"on": {
        verb: {"if": {"held": "wings"} if verb == "jump" else [], "then": {"end": name}}
        for verb, name in names.items()
    }}
    endings = [{"name": name, "win": name != "Drowned", "text": f"So much for {name}."}
               for name in names.values()]
    return {"formatVersion": 2, "startingRoom": "Quay", "rooms": [quay], "endings": endings,
            "spareItems": ["wings"], "monsters": []}


class MadeWorldTest(ProgramTest):
    def write(self, content):
        (self.folder / "w.json").write_text(json.dumps(content))
        return "w.json"


class CheckTest(MadeWorldTest):
    def report(self, content, code=0):
        result = self.dungeon("check", self.write(content), code=code)
        self.assertEqual(result.stderr, "")
        return result.stdout.splitlines()

    def test_a_sound_world(self):
        self.assertEqual(
            self.report(made.locked_gate()),
            ["No errors or warnings.", "w.json can be won in 5 actions, and no fewer."],
        )

    def test_warnings_leave_the_exit_code_at_zero(self):
        self.assertEqual(
            self.report(made.pitfall()),
            [
                "w.json: line 1, column 114, $.rooms[0].directions[0]: warning: a player can get "
                "stuck for good in 'Pit': no win is left after go down",
                "0 errors, 1 warning.",
                "w.json can be won in 1 action, and no fewer.",
            ],
        )

    def test_a_world_that_cannot_be_won(self):
        sealed = world(room("Yard", way("gate", "Lane", "key")), room("Lane", items=("key",)))
        report = self.report(sealed, code=1)
        self.assertIn("the key 'key' cannot be had", report[0])
        self.assertEqual(report[-1], "w.json cannot be won.")

    def test_each_ending_has_a_line_and_a_lost_one_leaves_the_exit_code_at_zero(self):
        report = self.report(three_endings())
        self.assertRegex(report[-7], r"endings\[2\]: warning: the ending 'Flown' can never be")
        self.assertRegex(report[-6], r"note: .*'monsters'")
        self.assertEqual(report[-5:], [
            "0 errors, 3 warnings.",
            "The ending 'Caf\u00e9' can be reached in 1 action.",
            "The ending 'Drowned', a loss, can be reached in 1 action.",
            "The ending 'Flown' cannot be reached.",
            "w.json can be won in 1 action, and no fewer.",
        ])

    def test_every_error_and_warning_is_reported_at_once(self):
        ways = [way(f"door {n}", "Nowhere") for n in range(20)]
        report = self.report(world(room("Yard", *ways), startingRoom="Yarn", style=3), code=2)
        self.assertEqual(report[-2:], ["2 errors, 20 warnings.", "w.json cannot be played."])
        self.assertEqual(len(report), 24)
        self.assertRegex("\n".join(report),
                         r"w.json: line 1, column \d+, \$.startingRoom: error: .*'Yard'")

    def test_a_search_that_stops_at_its_budget_is_undecided(self):
        self.assertEqual(self.report(made.paired_switches(6), code=1)[-1], "w.json cannot be won.")
        self.assertIn("undecided", self.report(made.paired_switches(30), code=3)[-1])

    def test_control_characters_never_reach_the_report(self):
        report = self.report(world(room("A", way("on", "B")), room("\x1b[2J"), room("B")))
        self.assertIn("cannot be reached", report[0])
        self.assertNotIn("\x1b", report[0])

    def test_it_needs_exactly_one_world(self):
        self.assert_refused(["check"], "WORLD is missing")
        self.assert_refused(["check", "a", "b"], "'b' is one word too many")
        self.assert_refused(["check", "nowhere.json"], "nowhere.json", "no such file")
        self.dungeon("--seed", "1", "--save", "game")
        self.assert_refused(["check", "game"], "is a saved game")


class JsonTest(MadeWorldTest):
    def report(self, content, code=0):
        result = self.dungeon("check", self.write(content), "--format", "json", code=code)
        self.assertTrue(result.stdout.isascii())
        return json.loads(result.stdout)

    def test_every_field(self):
        report = self.report(made.pitfall())
        text = json.dumps(made.pitfall())
        self.assertEqual(report, {
            "version": 1, "file": "w.json", "verdict": "winnable",
            "diagnostics": [{
                "severity": "warning", "code": "dead_end", "cause": "no_way_back",
                "rooms": ["Pit"], "exits": [{"room": "Path", "direction": "down", "to": "Pit"}],
                "fix": {"kind": "add_exit", "room": "Pit", "direction": "up", "to": "Path"},
                "stuck_place": 0,
                "path": "$.rooms[0].directions[0]", "line": 1,
                "column": text.index('{"directionName": "down"') + 1,
                "message": "a player can get stuck for good in 'Pit': no win is left after go down",
            }],
            "walkthrough": ["go on"], "proved_shortest": True,
            "endings": [{
                "kind": "room", "name": "Home", "wins": True, "verdict": "reachable",
                "walkthrough": ["go on"], "path": "$.rooms[2]", "line": 1,
                "column": text.index('{"name": "Home"') + 1,
            }],
            "stuck_places": [{"room": "Pit", "route": ["go down"], "commands_left_out": 0}],
            "stuck_search_stopped": False, "tried_every_state": True,
        })

    def test_each_walkthrough_comes_to_its_ending(self):
        endings = self.report(three_endings())["endings"]
        self.assertEqual([(e["name"], e["wins"], e["verdict"]) for e in endings],
                         [("Caf\u00e9", True, "reachable"), ("Drowned", False, "reachable"),
                          ("Flown", True, "unreachable")])
        for ending in endings[:2]:
            played = self.dungeon("w.json", typed="\n".join(ending["walkthrough"]))
            self.assertIn(f"So much for {ending['name']}.", played.stdout)

    def test_a_world_with_errors_has_the_same_fields(self):
        (self.folder / "bad.json").write_text('{\n  "rooms": ]')
        report = json.loads(self.dungeon("check", "bad.json", "--format", "JSON", code=2).stdout)
        self.assertEqual(report.keys(), self.report(made.pitfall()).keys())
        self.assertEqual(report["verdict"], "invalid")
        [error] = report["diagnostics"]
        self.assertEqual((error["severity"], error["path"], error["line"]), ("error", None, 2))

    def test_another_format_is_refused(self):
        self.assert_refused(["check", "house", "--format", "dot"], "'dot'", "text or json")


class TranscriptTest(MadeWorldTest):
    def setUp(self):
        super().setUp()
        content = made.locked_gate()
        content["rooms"][1]["description"] = "A caf\u00e9 sign says:\n> KEEP OUT"
        typed = "in\n\nfrobnicate\ntake key\nhint\nundo\ntake key. out\nuse key with gate\ngate\n"
        self.recorded = self.dungeon(self.write(content), typed=typed).stdout

    def check(self, text, *more, code=0, encoding="utf-8"):
        (self.folder / "t.txt").write_bytes(text.encode(encoding))
        return self.dungeon("check", "w.json", "--transcript", "t.txt", *more, code=code).stdout

    def line_of(self, text):
        return self.recorded.splitlines().index(text) + 1

    def test_a_recording_replays_however_it_was_saved(self):
        for text, encoding in (
            (self.recorded, "utf-8"), (self.recorded.rstrip(), "cp1252"),
            (self.recorded.replace("\n", "\r\n"), "utf-8-sig"),
            (self.recorded.replace("\n", "\r\n"), "utf-16"),
            (self.recorded.replace("\n", "\r"), "utf-8"),
            (self.recorded.replace("sign says", "sign  \n\n  says") + "\n\n", "utf-8"),
        ):
            with self.subTest(text=text, encoding=encoding):
                self.assertEqual(self.check(text, encoding=encoding),
                                 "t.txt replays as recorded: 9 commands.\n")

    def test_every_difference_is_shown(self):
        report = self.check(self.recorded.replace("sign", "notice").replace("Lane", "Way"), code=1)
        self.assertRegex(report, rf"^t.txt: line {self.line_of('> in') + 1}: the answer to 'in' "
                                 r"differs.\nThe transcript has:\n  .*notice(.*\n)+"
                                 r"The game says:\n  .*sign")
        self.assertEqual(re.findall("the answer to '(.*)' differs", report), ["in", "undo", "gate"])

    def test_several_files_are_checked_even_after_one_that_cannot_be(self):
        (self.folder / "a").write_text(self.recorded.replace("Lane", "Way"))
        (self.folder / "b").write_text(self.recorded)
        for files, code in (["a", "b"], 1), (["a", "none", "b"], 2), (["a", "--transcript=b"], 1):
            report = self.dungeon("check", "w.json", "--transcript", *files, code=code).stdout
            self.assertRegex(report, r"(?s)\Aa: line .*\nb replays as recorded: 9 commands.\n\Z")

    def test_accepting_changes_only_the_answers_that_differ(self):
        wanted = "# Caf\u00e9\n\n" + self.recorded.replace("> gate\n", "\n#Last\n>gate\n# Lane\n")
        wanted = wanted.replace("Yard.", " Yard.")
        old = wanted.replace("says:\n", "said:\n# Within\n").replace("Lane.", "Way.").rstrip()
        wanted = wanted.replace("go: out\n", "go: out\n# Within\n")
        for end, read_as, written_as in (("\n", "cp1252", "utf-8"), ("\r", "utf-8", "utf-8"),
                                         ("\r\n", "utf-16", "utf-8-sig")):
            with self.subTest(end):
                report = self.check(old.replace("\n", end), "--accept", encoding=read_as)
                self.assertIn("t.txt: accepted 3 new answers.", report)
                self.assertEqual((self.folder / "t.txt").read_bytes(),
                                 wanted.replace("\n", end).encode(written_as))
                self.dungeon("check", "w.json", "--transcript", "t.txt")

    def test_bare_commands_get_their_answers_behind_a_link(self):
        (self.folder / "t.txt").write_text("> in\n> out")
        (self.folder / "t.txt").chmod(0o640)
        (self.folder / "link").symlink_to("t.txt")
        self.dungeon("check", "w.json", "--transcript", "link", "--accept")
        self.assertEqual((self.folder / "t.txt").read_text(),
                         self.dungeon("w.json", typed="in\nout\n").stdout)
        self.assertEqual((self.folder / "t.txt").stat().st_mode & 0o777, 0o640)
        self.assertEqual(sorted(os.listdir(self.folder)), ["link", "t.txt", "w.json"])

    def test_what_cannot_be_accepted_is_left_as_it_was(self):
        old = self.recorded.replace("sign", "notice")
        self.assertNotIn("accepted", self.check(old + "> look\n", "--accept", code=1))
        self.assertEqual((self.folder / "t.txt").read_text(), old + "> look\n")
        self.environment["LD_PRELOAD"] = mock_library("faulty_disk")
        (self.folder / "file-sync-fails").touch()
        self.check(old, "--accept", code=2)
        self.assertEqual((self.folder / "t.txt").read_text(), old)
        self.assertEqual(sorted(os.listdir(self.folder)), ["file-sync-fails", "t.txt", "w.json"])
        self.assert_refused(["check", "w.json", "--accept"], "--accept needs --transcript")

    def test_accepting_takes_no_text_for_a_command_and_no_command_for_text(self):
        sign = "A caf\u00e9 sign says:\n"
        for old, new, doubtful, mended in (
            ("> KEEP OUT", "> GO AWAY", "> KEEP OUT", ""),
            ("> KEEP OUT", "Nothing.", "> KEEP OUT", ""),
            ("> wait", "Nothing.", "> wait", ""),
            ("Nothing.", "> look", "> look", "#\n> look\n"),
        ):
            with self.subTest(old=old, new=new):
                content, recordings = made.locked_gate(), []
                for words in old, new:
                    content["rooms"][1]["description"] = sign + words
                    recordings.append(self.dungeon(self.write(content), typed="in\nlook\n").stdout)
                file = self.folder / "t.txt"
                file.write_text(recordings[0])
                command = ("check", "w.json", "--transcript", "t.txt", "--accept")
                line = recordings[0].splitlines().index(doubtful) + 1
                refusal = self.dungeon(*command, code=1).stderr
                self.assertIn(f"line {line} may be a command", refusal)
                self.assertEqual(file.read_text(), recordings[0])
                text = recordings[0].replace(doubtful + "\n", mended)
                file.write_text(text if mended else text.replace("> look\n", "#\n> look\n"))
                self.dungeon(*command)
                self.assertEqual(file.read_text().replace("#\n", ""), recordings[1])

    def test_text_that_is_missing_or_added_is_a_difference(self):
        self.assertIn("the opening differs", self.check("> in\n", code=1))
        self.assertIn("'gate' differs", self.check(self.recorded + "More.\n", code=1))
        cut = self.recorded[:self.recorded.index("> gate")] + "> gate"
        self.assertIn("The transcript has nothing.", self.check(cut, code=1))
        self.assertIn("is over before 'look'", self.check(self.recorded + "> look\n", code=1))

    def test_as_json(self):
        self.assertEqual(json.loads(self.check(self.recorded, "--format", "json")),
                         {"version": 1, "transcript": "t.txt", "commands": 9, "difference": None,
                          "differences": [], "accepted": False})
        report = json.loads(self.check(self.recorded + "> look\n", "--format", "json", code=1))
        self.assertEqual(report["difference"], {"line": self.recorded.count("\n") + 1,
                                                "command": "look", "expected": "", "actual": None})
        self.assertEqual(report["differences"], [report["difference"]])

    def test_it_writes_no_save(self):
        self.check(self.recorded.replace("> in\n", "> save game\nSaved.\n> in\n"))
        self.assertFalse(list(self.folder.glob("game*")))

    def test_what_is_no_transcript_is_refused(self):
        (self.folder / "list.txt").write_text("in\ntake key\n")
        self.assert_refused(["check", "w.json", "--transcript", "list.txt"], "to record one")
        self.assert_refused(["check", "w.json", "--transcript", "none.txt"], "none.txt", "no such")


class SolveTest(MadeWorldTest):
    def test_worlds_with_far_too_many_states_to_try(self):
        for content, commands in ((made.levers(160), 161), (made.timed_corridor(220), 219),
                                  (made.keyed_corridor(30_000), 90_000)):
            with self.subTest(commands):
                result = self.dungeon("solve", self.write(content))
                self.assertEqual(len(result.stdout.splitlines()), commands)

    def test_it_prints_only_the_shortest_win(self):
        result = self.dungeon("solve", self.write(made.locked_gate()))
        self.assertEqual(result.stdout, "go in\ntake key\ngo out\nuse key with gate\ngo gate\n")
        self.assertEqual(result.stderr, "")

    def test_a_world_that_is_won_at_the_start_needs_no_command(self):
        self.assertEqual(self.dungeon("solve", self.write(world(room("Home")))).stdout, "")

    def test_without_a_win_it_prints_nothing_and_says_why(self):
        sealed = world(room("Yard", way("gate", "Lane", "key")), room("Lane", items=("key",)))
        self.assert_refused(["solve", self.write(sealed)], "out of reach", "cannot be won", code=1)
        self.assert_refused(["solve", self.write(made.paired_switches(30))], "undecided", code=3)
        self.assert_refused(["solve", self.write({"rooms": []})], "w.json", "error")

    def test_one_ending_is_solved_by_its_name(self):
        name = self.write(three_endings())
        self.assertEqual(self.dungeon("solve", name, "--ending", "drowned").stdout, "swim\n")
        self.assert_refused(["solve", name, "--ending", "Flown"], "'Flown'", code=1)
        self.assert_refused(["solve", name, "--ending", "Rich"], "Caf\u00e9", "Drowned", "Flown")
        self.assert_refused(["solve", "--seed", "1", "--ending", "Rich"], "is for a world")

    def test_a_seed_is_refused(self):
        self.assert_refused(["solve", self.write(made.pitfall()), "--seed", "1"], "--seed")
