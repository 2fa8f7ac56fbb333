"""The protocol of --json, and the documented bot that speaks it."""

import json
import re
import subprocess
import sys

from program import DUNGEON, EXAMPLE, PATIENCE, SOURCE, ProgramTest

GAME = [*EXAMPLE, "--seed", "42"]
FIELDS = ["ok", "status", "turn", "text", "events", "actions", "observation"]


class JsonTest(ProgramTest):
    def test_the_fields_of_a_dungeon(self):
        opening, shot = self.answers(*GAME, typed="shoot north 1\n")
        self.assertEqual((list(opening), list(shot)), ([*FIELDS, "settings"], FIELDS))
        maze = json.loads(self.dungeon("map", *GAME, "--format", "json").stdout)
        row, column = maze["start"]
        start = maze["locations"][row * maze["columns"] + column]
        seen = opening["observation"]
        self.assertIn(seen.pop("smell"), ("none", "faint", "strong"))
        self.assertEqual(seen, {
            "row": row, "column": column, "kind": "cave", "exits": start["exits"],
            "here": {"arrows": start["arrows"], "treasure": start["treasure"]},
            "player": {"arrows": 3, "treasure": {}}})
        self.assertEqual(shot["events"],
                         [{"type": "shot", "direction": "north", "distance": 1, "outcome": "miss"}])
        self.assertEqual(shot["observation"]["player"]["arrows"], 2)

    def test_the_fields_of_a_world(self):
        (self.folder / "world").write_text(json.dumps({
            "startingRoom": "hall", "endingRoom": "yard", "player": {"items": ["key"]},
            "rooms": [{"name": "yard"}, {
                "name": "hall", "description": "Bare.", "items": ["cup"], "directions": [
                    {"directionName": "East", "room": "yard", "enabled": False,
                     "validKeyNames": ["key"]}]}]}))
        opening, unlocked, won = self.answers("world", typed="use key with East\neast\nlook\n")
        self.assertEqual(opening["observation"], {
            "room": "hall", "description": "Bare.", "exits": [{"name": "East", "open": False}],
            "items": ["cup"], "inventory": ["key"]})
        self.assertEqual(unlocked["events"], [{"type": "unlocked", "exit": "East"}])
        self.assertEqual((won["status"], won["turn"], won["actions"]), ("won", 2, []))

    def test_each_refusal_in_a_world_has_its_reason(self):
        (self.folder / "world").write_text(json.dumps({
            "startingRoom": "hall", "endingRoom": "yard", "player": {"items": ["cup"]},
            "customActions": [{"phrases": ["sing"], "cases": [{"if": [{"inRoom": "yard"}]}]}],
            "rooms": [{"name": "yard"}, {"name": "cell"}, {
                "name": "hall", "items": [{"name": "anvil", "fixedInPlace": True}], "directions": [
                    {"directionName": "east", "room": "yard", "unlockCode": "1"},
                    {"directionName": "down", "room": "cell"}, {"directionName": "west"}]}]}))
        reasons = {
            "go north": "no_such_exit", "west": "leads_nowhere", "east": "locked",
            "use cup with down": "already_open", "take moon": "not_here", "drop moon": "not_held",
            "take cup": "already_held", "take anvil": "fixed_in_place", "use cup": "no_use",
            "use cup with east": "wrong_key", "enter 2": "wrong_code", "sing": "not_now",
            "down": None, "enter 1": "no_code_lock"}
        _, *answers = self.answers("world", typed="\n".join(reasons))
        self.assertEqual([each["events"][0].get("reason") for each in answers],
                         list(reasons.values()))

    def test_each_line_gets_one_object_and_a_bad_one_costs_nothing(self):
        bad = [b"", b"\xff\xfe", b"move", b"move north move south", b"\0", b"x" * 70_000, b"undo"]
        for game in (GAME, ["lab"]):
            _, *refusals, quit = self.answers(*game, typed=b"\n".join([*bad, b"quit", b"look"]))
            self.assertEqual([(each["ok"], each["turn"]) for each in refusals],
                             [(False, 0)] * len(bad))
            self.assertEqual((quit["status"], quit["actions"]), ("quit", []))

    def test_a_bad_word_is_not_offered_a_cancel_that_there_is_no_question_for(self):
        for line in ("move up", "shoot up 1", "shoot north 9", "pickup gold"):
            text = self.answers(*GAME, typed=line)[1]["text"]
            self.assertIn("will not do", text)
            self.assertNotIn("cancel", text)

    def test_undo_with_more_words_takes_nothing_back(self):
        for game in (GAME, ["lab"]):
            *_, refusal = self.answers(*game, typed="north\nundo the knot\n")
            self.assertEqual((refusal["ok"], refusal["turn"]), (False, 1))

    def test_hints_win_either_kind_of_game(self):
        for arguments, more in ((GAME, ["place", "clues"]), (["troll"], [])):
            game = self.converse(*arguments)
            state = game.opening
            while state["status"] == "playing":
                hint = game.say("hint")["hint"]
                self.assertEqual(list(hint), ["command", "reason", "risky", *more])
                self.assertFalse(hint["risky"])
                state = game.say(hint["command"])
                self.assertTrue(state["ok"])
            self.assertEqual(state["status"], "won")

    def test_the_documented_bot_wins(self):
        bot = SOURCE / "docs" / "bot.py"
        output = subprocess.check_output([sys.executable, bot, DUNGEON, *GAME], timeout=PATIENCE)
        self.assertRegex(output.decode(), r"\Awon after \d+ turns\n\Z")

    def test_the_documented_exchange_is_real(self):
        page = (SOURCE / "docs" / "json-protocol.md").read_text()
        shown = json.loads(re.search(r"```json\n(.*?)```", page, re.S).group(1))
        self.assertEqual(self.answers(*GAME, typed="move north\n")[1], shown)
