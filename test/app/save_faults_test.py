"""Saving when the disk fails, or another program takes the file away."""

import json
import os
import resource
import shutil
import stat

from program import EXAMPLE, mock_library
from terminal import TerminalTest

GAME = [*EXAMPLE, "--seed", "42"]
PROMPT = "What do you want to do?"


class SaveFaultTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.save = self.folder / "game"
        self.state = self.folder / "state/dungeon"

    def assert_has_actions(self, path, count):
        self.assertIn(f"after {count} action", self.dungeon("replay", path).stderr)

    def play(self, terminal, move):
        prompts = terminal.text().count(PROMPT)
        terminal.enter(move)
        terminal.wait_for(PROMPT, times=prompts + 1)

    def after_a_move(self, *arguments, **options):
        terminal = self.terminal(*GAME, *arguments, **options)
        terminal.wait_for(PROMPT)
        self.play(terminal, "north")
        return terminal

    def autosave(self):
        [only] = self.state.glob("*.jsonl")
        return only


class FaultyDiskTest(SaveFaultTest):
    """faulty_disk.cpp says what each fault does."""

    def setUp(self):
        super().setUp()
        self.environment["LD_PRELOAD"] = mock_library("faulty_disk")

    def start_fault(self, name):
        (self.folder / name).touch()
        return (self.folder / name).unlink

    def test_a_new_save_that_cannot_be_synced_is_not_called_saved(self):
        for fault in ("file-sync-fails", "folder-sync-fails"):
            end_fault = self.start_fault(fault)
            self.assert_refused([*GAME, "--save", "game"], "'game'", "input/output error")
            _, refusal = self.answers(*GAME, typed="save game\n")
            self.assertFalse(refusal["ok"])
            self.assertIn("input/output error", refusal["text"])
            self.assertFalse(self.save.exists())
            end_fault()

    def test_a_file_system_that_syncs_no_folders_can_be_saved_to(self):
        self.start_fault("folder-sync-unsupported")
        self.dungeon(*GAME, "--save", "game", typed="north")
        self.assert_has_actions("game", 1)

    def test_actions_that_could_not_be_synced_are_reported_and_written_again(self):
        terminal = self.after_a_move()
        end_fault = self.start_fault("file-sync-fails")
        self.play(terminal, "south")
        terminal.wait_for("not being saved")
        self.assertIn("input/output error", terminal.text("-J"))
        self.play(terminal, "save game")
        terminal.wait_for("Not saved")
        end_fault()
        self.play(terminal, "north")
        terminal.wait_for("being saved again")
        self.assert_has_actions(self.autosave(), 3)

    def survivors_of_pruning(self, fault):
        """Whether a running game among the finished, and an idle one, outlast ten newer games."""
        self.start_fault(fault)
        self.after_a_move()
        finished = self.state / "finished"
        finished.mkdir()
        running = self.autosave().rename(finished / self.autosave().name)
        idle, *newer = (finished / f"game-20300101-000000-{n:06}-1.jsonl" for n in range(11))
        for copy in (idle, *newer):
            shutil.copy(running, copy)
        self.dungeon("resume", "--remove", shutil.copy(idle, self.state / newer[0].name))
        return running.exists(), idle.exists()

    def test_pruning_on_nfs_drops_only_an_idle_game(self):
        self.assertEqual(self.survivors_of_pruning("nfs-locks"), (True, False))

    def test_pruning_without_locks_drops_nothing(self):
        self.assertEqual(self.survivors_of_pruning("no-locks"), (True, True))


class LostFileTest(SaveFaultTest):
    def test_a_deleted_or_moved_save_is_written_again_and_locked(self):
        game = self.converse(*GAME, "--save", "game")
        self.save.chmod(0o640)
        self.save.unlink()
        game.say("move north")
        self.assertIn("written there again", game.process.stderr.readline())
        self.save.rename(self.folder / "moved")
        game.say("move south")
        game.say("move north")
        self.assert_has_actions("game", 3)
        self.assert_has_actions("moved", 1)
        self.assert_refused(["resume", "game"], "still running")
        self.assertEqual(stat.S_IMODE(self.save.stat().st_mode), 0o640)
        self.assertEqual(sorted(os.listdir(self.folder)), ["game", "moved"])

    def test_a_save_deleted_after_the_last_action_is_written_again(self):
        game = self.converse(*GAME, "--save", "game")
        game.say("move north")
        self.save.unlink()
        game.process.communicate()
        self.assert_has_actions("game", 1)

    def test_a_save_behind_a_link_is_written_again_behind_it(self):
        self.dungeon(*GAME, "--save", "game")
        (self.folder / "link").symlink_to("game")
        game = self.converse("resume", "link")
        self.save.unlink()
        game.say("move north")
        self.assert_has_actions("game", 1)

    def test_a_deleted_autosave_is_written_again_even_without_its_folder(self):
        terminal = self.after_a_move()
        self.autosave().unlink()
        self.play(terminal, "south")
        self.assert_has_actions(self.autosave(), 2)
        shutil.rmtree(self.state.parent)
        self.play(terminal, "north")
        self.assert_has_actions(self.autosave(), 3)

    def back_up_as_an_editor_does(self):
        self.save.rename(self.folder / "game~")
        shutil.copy(self.folder / "game~", self.save)

    def test_a_replaced_save_is_reported_and_left_alone(self):
        game = self.converse(*GAME, "--save", "game")
        game.say("move north")
        self.back_up_as_an_editor_does()
        game.say("move south")
        self.assertRegex(game.process.stderr.readline(), "not being saved.*changed or replaced")
        self.assertTrue(game.say("save other")["ok"])
        for name, actions in (("game", 1), ("game~", 1), ("other", 2)):
            self.assert_has_actions(name, actions)

    def test_a_save_that_is_overwritten_in_place_is_left_alone(self):
        game = self.converse(*GAME, "--save", "game")
        self.save.write_text("my notes")
        game.say("move north")
        self.assertFalse(game.say("save game")["ok"])
        self.assertIn("could not be saved", game.process.communicate()[1])
        self.assertEqual(self.save.read_text(), "my notes")

    def test_at_a_terminal_a_replaced_save_falls_back_on_the_autosave(self):
        terminal = self.after_a_move("--save", "game")
        self.back_up_as_an_editor_does()
        self.play(terminal, "south")
        self.assertRegex(terminal.text("-J"), "changed or replaced.*new autosave")
        terminal.enter("q")
        self.assert_left(terminal)
        self.assert_has_actions("game", 1)
        self.assert_has_actions(self.autosave(), 2)
        self.assertEqual(self.answers("resume")[0]["turn"], 2)

    def test_a_limit_on_file_size_is_named(self):
        result = self.dungeon(*GAME, "--save", "game", code=2,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
        self.assertEqual(result.stderr, "dungeon: cannot write to 'game': file too large\n")

    def test_the_state_folders_are_private(self):
        terminal = self.terminal(*GAME, before="umask 022")
        terminal.enter("north north north east east s s 1 s s 1 south")
        self.assert_left(terminal)
        for folder in (self.state.parent, self.state, self.state / "finished"):
            self.assertEqual(stat.S_IMODE(folder.stat().st_mode), 0o700)


class UpgradeTest(SaveFaultTest):
    def version(self):
        return json.loads(self.save.read_text().splitlines()[0])["version"]

    def test_a_save_rises_to_version_2_in_one_step_when_it_needs_to(self):
        for line in ("mark 0 0 pit", "explore", "travel 4 1"):
            with self.subTest(line):
                self.save.unlink(missing_ok=True)
                self.dungeon(*GAME, "--save", "game", typed="north north south south map")
                self.save.chmod(0o640)
                before = self.save.read_bytes()
                game = self.converse("resume", "game")
                self.assertEqual(self.version(), 1)
                with open(self.save, "rb") as old_file:
                    turn = game.say(line)["turn"]
                    self.assertEqual(old_file.read(), before)
                self.assertEqual((self.version(), self.save.stat().st_mode & 0o777), (2, 0o640))
                self.assert_has_actions(self.save, turn)
                self.assert_refused(["resume", "game"], "still running")
                self.assertEqual(os.listdir(self.folder), ["game"])
                game.say("quit")
                game.process.wait()

    def test_an_upgrade_that_fails_leaves_version_1_and_is_tried_again(self):
        self.environment["LD_PRELOAD"] = mock_library("faulty_disk")
        game = self.converse(*GAME, "--save", "game")
        game.say("move north")
        before = self.save.read_bytes()
        (self.folder / "file-sync-fails").touch()
        game.say("mark 0 0 pit")
        self.assertIn("not being saved", game.process.stderr.readline())
        (self.folder / "file-sync-fails").unlink()
        self.assertEqual((self.save.read_bytes(), os.listdir(self.folder)), (before, ["game"]))
        game.say("move south")
        self.assertEqual(self.version(), 2)
        self.assert_has_actions(self.save, 2)
