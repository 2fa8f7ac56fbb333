"""Waits out the program's 30 seconds, so it has a file of its own to run beside the others."""

from program import ProgramTest
from web_server import response, serving


class DownloadTimeoutTest(ProgramTest):
    def test_a_download_that_stalls_is_given_up(self):
        with serving({"/slow": response(b"{", Content_Length=100)}, stall=True) as site:
            self.assert_refused([f"{site}/slow"], f"{site}/slow", "timed out", "30 seconds")
