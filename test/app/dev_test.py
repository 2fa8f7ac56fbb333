"""The dev script on systems other than this one, whose tools are mocks that log their calls."""

import os
import re
import shutil
import subprocess

from program import PATIENCE, SOURCE, ProgramTest

BASICS = "bash cat cmp cp dirname env getconf grep gzip mkdir mv rm sed sort tar".split()

APT_GET = r"""
case " $* " in
  *" indextargets "*) echo "deb-src $REPOSITORY stable main" ;;
  *" source "*)
    grep -qF "$REPOSITORY" sources.list && [[ $REPOSITORY != *empty* ]] || exit 100
    mkdir release && echo code >release/utf8proc.c && tar -czf utf8proc_1.orig.tar.gz release ;;
esac
"""


class DevTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.tools = self.folder / "tools"
        self.tools.mkdir()
        for name in BASICS:
            (self.tools / name).symlink_to(shutil.which(name))
        shutil.copy(SOURCE / "dev", self.folder)
        (self.folder / "package-lock.json").touch()
        self.mock("cmake")
        self.mock("node")
        self.mock("npm", "mkdir node_modules")
        self.mock("micromamba", 'mkdir -p "$5"')

    def mock(self, name, body=""):
        path = self.tools / name
        path.write_text(f'#!{shutil.which("bash")}\necho {name} "$*" >>"$CALLS"\n{body}\n')
        path.chmod(0o755)

    def give_apt(self):
        self.mock("apt-get", APT_GET)
        self.mock("dpkg-query", "echo installed cmake")
        self.mock("sudo", '"$@"')

    def dev(self, *arguments, repository="", code=0):
        calls = self.folder / "calls"
        environment = {"PATH": str(self.tools), "CALLS": str(calls), "REPOSITORY": repository}
        result = subprocess.run([self.folder / "dev", *arguments], env=environment, text=True,
                                capture_output=True, timeout=PATIENCE)
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stderr, calls.read_text()

    def test_any_system_with_apt_gets_what_is_missing(self):
        self.give_apt()
        _, calls = self.dev("build")
        installed = re.search(r"^apt-get .* install .*", calls, re.M)[0].split()
        self.assertIn("libfmt-dev", installed)
        self.assertNotIn("cmake", installed)

    def test_a_system_without_apt_is_told_the_packages_and_still_builds(self):
        said, calls = self.dev("build")
        self.assertRegex(said, "no apt here.*libfmt-dev")
        self.assertIn("cmake --build", calls)

    def test_a_source_comes_from_a_list_of_mirrors(self):
        self.give_apt()
        self.dev("web", "build", repository="mirror+file:/etc/apt/mirrors/debian.list/")
        self.assertEqual(os.listdir(self.folder / "build/sources/utf8proc"), ["utf8proc.c"])

    def test_a_source_that_no_repository_has_is_named(self):
        self.give_apt()
        said, _ = self.dev("web", "build", repository="file:/empty/", code=2)
        self.assertIn("did not give the source of utf8proc", said)

    def test_it_uses_nothing_that_the_bash_of_macos_lacks(self):
        newer = r"(declare|local) -[Agn]|mapfile|readarray|wait -n|\|&|&>>|;;&|\$\{\w+(,,|\^\^)"
        self.assertIsNone(re.search(newer, (SOURCE / "dev").read_text()))
