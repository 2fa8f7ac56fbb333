"""The processes that a test has started, and all that they have started in turn."""

import contextlib
import ctypes
import os
import signal

PR_SET_CHILD_SUBREAPER = 36


def facts_of(process_id):
    """The fields of /proc/PID/stat after the name: its state, its parent, and so on."""
    try:
        with open(f"/proc/{process_id}/stat", "rb") as status:
            return status.read().rpartition(b") ")[2].decode().split()
    except (FileNotFoundError, ProcessLookupError):
        return []


def state_of(process_id):
    """R if it runs, S if it waits, and Z once it has ended."""
    return (facts_of(process_id) or ["Z"])[0]


def adopt_orphans():
    """From now on, even a daemon such as tmux, or a bot in a session of its own, stays ours."""
    if ctypes.CDLL(None, use_errno=True).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        raise OSError(ctypes.get_errno(), "cannot adopt orphans")


def end_descendants():
    """Returns once none is left. Each that ends leaves its own children to us."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            for each in map(int, filter(str.isdigit, os.listdir("/proc"))):
                if facts_of(each)[1:2] == [str(os.getpid())]:
                    os.kill(each, signal.SIGKILL)
                    os.waitpid(each, 0)
