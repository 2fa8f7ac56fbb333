"""Drives the program in a real terminal: an interactive shell in a tmux server of its own."""

import os
import re
import shlex
import subprocess
import termios
import time

from processes import state_of
from program import DUNGEON, PICTURES, REFRESHING, ProgramTest
from screenshot import svg_of

# Only there to turn a hang into a failure; no test measures time.
PATIENCE = 60
SHELL_PROMPT = "shell:"
# LeakSanitizer stops a process as it exits, and waits for ever if a hang-up's SIGCONT cancels that.
TO_BE_HUNG_UP = {"LSAN_OPTIONS": "detect_leaks=0"}
# Keys that neither console has a use for, as xterm, rxvt and the Linux console send them.
UNUSED_KEYS = ["\x1b[5~", "\x1b[6~", "\x1b[2~", "\x1b[24~", "\x1b[3;5~", "\x1b[1;6A", "\x1b[1;2S",
               "\x1bOS", "\x1bO2S", "\x1b[[A", "\x1b[7$", "\x1b[11^", "\x1bOa", "\x1b[113;5u",
               "\x1b[0 q"]


class Terminal:
    def __init__(self, folder, environment, columns=80, rows=24):
        self.socket = folder / f"tmux-{id(self)}"
        self.environment = {name: value for name, value in environment.items()
                            if name not in ("TMUX", "NO_COLOR", "LINES", "COLUMNS", "ENV")}
        # Unlike bash, dash leaves the terminal's modes as a program left them, for a test to see.
        self.tmux("new-session", "-d", "-x", str(columns), "-y", str(rows), "-c", str(folder),
                  "env", f"PS1={SHELL_PROMPT}$? ", "TERM=screen-256color", "dash", "-i")
        self.device = self.ask("pane_tty")
        self.wait_for(SHELL_PROMPT)
        self.ordinary_modes = self.modes()

    def tmux(self, *words, check=True):
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", self.socket, *words],
                              env=self.environment, stdin=subprocess.DEVNULL, capture_output=True,
                              encoding="utf-8", check=check, timeout=PATIENCE).stdout

    def ask(self, variable):
        return self.tmux("display-message", "-p", f"#{{{variable}}}").strip()

    def close(self):
        """Hangs up, as closing the window does."""
        self.tmux("kill-server", check=False)

    def start(self, *arguments, before="", **variables):
        """Starts the program on a clear screen. `before` is shell code to run in its process."""
        script = self.socket.with_suffix(".sh")
        settings = [f"{name}={value}" for name, value in variables.items()]
        # The title tells its id, and that tmux has shown all that came before.
        script.write_text(f"printf '\\033]2;%d\\007' $$\n{before}\n"
                          f"exec {shlex.join(['env', *settings, DUNGEON, *map(str, arguments)])}\n")
        title = self.ask("pane_title")
        self.shell(f"printf '\\033[H\\033[2J\\033[3J'; dash {script.name}")
        self.wait_until(lambda: self.ask("pane_title") != title, "the program to start")
        self.pid = int(self.ask("pane_title"))

    def shell(self, command):
        self.tmux("send-keys", "-l", "--", command + "\n")

    def press(self, *keys):
        """Sends keys by tmux's names, such as Up, Tab or C-c, once the program is reading keys."""
        self.wait_until(self.is_reading_keys, "the program to read keys")
        self.tmux("send-keys", "--", *keys)

    def type(self, text):
        self.press(*text)

    def send(self, text):
        """Sends bytes at once, as a terminal does for one key."""
        self.wait_until(self.is_reading_keys, "the program to read keys")
        self.tmux("send-keys", "-H", *text.encode().hex(" ").split())

    def enter(self, line):
        self.press(*line, "Enter")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))
        self.wait_until(lambda: self.on_device(os.get_terminal_size) == (columns, rows), "a resize")

    def text(self, *options):
        """The screen and what has scrolled off it."""
        return self.tmux("capture-pane", "-p", "-S", "-", *options).rstrip("\n")

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"Gave up waiting for {what}. The screen:\n{self.text()}")
            time.sleep(0.01)
        return result

    def wait_for(self, wanted, times=1):
        """Waits until some words are shown, however they are wrapped. Returns all the text."""
        def shown():
            text = self.text()
            return " ".join(text.split()).count(" ".join(wanted.split())) >= times and text
        return self.wait_until(shown, repr(wanted))

    def wait_for_last_line(self, wanted):
        self.wait_until(lambda: self.text().split("\n")[-1] == wanted, f"the last line {wanted!r}")

    def exit_code(self):
        """Waits for the shell's prompt. A signal that ends or stops the program gives 128 more."""
        prompt = self.wait_until(lambda: re.search(rf"{SHELL_PROMPT}(\d+)\Z", self.text()),
                                 "the shell's prompt")
        return int(prompt[1])

    def has_ended(self):
        return state_of(self.pid) == "Z"

    def on_device(self, query):
        device = os.open(self.device, os.O_RDONLY | os.O_NOCTTY)
        try:
            return query(device)
        finally:
            os.close(device)

    def modes(self):
        return self.on_device(termios.tcgetattr)

    def is_reading_keys(self):
        return not self.modes()[3] & termios.ICANON


class TerminalTest(ProgramTest):
    def terminal(self, *arguments, columns=80, rows=24, **options):
        """A new terminal in the scratch folder, with the program started in it."""
        terminal = Terminal(self.folder, self.environment, columns, rows)
        terminal.start(*arguments, **options)
        return terminal

    def assert_screen_is_picture(self, terminal, name, title):
        """It waits, since keys may be unanswered and a frame may arrive in pieces."""
        def picture():
            return svg_of(terminal.screen("-e"), title)
        if REFRESHING:
            time.sleep(1)
            self.assert_picture(name, picture())
        wanted = (PICTURES / name).read_text(encoding="utf-8")
        terminal.wait_until(lambda: picture() == wanted, f"the picture {name}")

    def assert_left(self, terminal, code=0):
        """The shell is back, with this exit code, and the terminal is as it was."""
        self.assertEqual(terminal.exit_code(), code, terminal.text())
        self.assertEqual(terminal.modes(), terminal.ordinary_modes)
        self.assertEqual([terminal.ask(flag) for flag in
                          ("alternate_on", "cursor_flag", "keypad_cursor_flag")], ["0", "1", "0"])
