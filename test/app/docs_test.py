"""The manual is true: its commands print what it shows, and its links lead somewhere."""

import json
import os
import re
import subprocess

from program import DUNGEON, PATIENCE, SOURCE, ProgramTest

PAGES = [SOURCE / "README.md", SOURCE / "CHANGELOG.md", *sorted((SOURCE / "docs").glob("*.md"))]
# A session to run, or a value for a file, after a comment that says where in the file it goes.
# With no place, it is the whole file.
EXAMPLE = re.compile(r"```console\n(?P<session>.*?)```"
                     r"|<!-- (?P<file>\S+): ?(?P<place>[^\n]*) -->\n```json\n(?P<value>.*?)```",
                     re.S)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class DocsTest(ProgramTest):
    def shell(self, command):
        path = os.path.dirname(DUNGEON) + os.pathsep + os.environ["PATH"]
        return subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, cwd=self.folder, timeout=PATIENCE,
                              env={**self.environment, "PATH": path}, encoding="utf-8").stdout

    def edit(self, file, place, value):
        if not place:
            (self.folder / file).write_text(value)
            return
        whole = parent = json.loads((self.folder / file).read_text())
        *steps, last = (int(step) if step.isdigit() else step for step in place.split())
        for step in steps:
            parent = parent[step]
        if isinstance(parent, list):
            parent.insert(last, json.loads(value))
        else:
            parent[last] = json.loads(value)
        (self.folder / file).write_text(json.dumps(whole, indent=2))

    def as_it_really_goes(self, example):
        if example["file"]:
            self.edit(example["file"], example["place"], example["value"])
            return example[0]
        commands = re.findall(r"^\$ (.*)", example["session"], re.M)
        session = "".join(f"$ {command}\n{self.shell(command)}" for command in commands)
        return f"```console\n{session}```"

    def assert_file_holds(self, path, text):
        if "DUNGEON_REFRESH" in os.environ:
            path.write_text(text, encoding="utf-8")
        self.assertEqual(path.read_text(encoding="utf-8"), text)

    def test_each_example_prints_what_is_shown(self):
        for page in PAGES:
            with self.subTest(page.name):
                text = page.read_text(encoding="utf-8")
                self.assert_file_holds(page, EXAMPLE.sub(self.as_it_really_goes, text))
        self.assertIn("No errors or warnings", self.dungeon("check", "mine.json").stdout)

    def test_the_picture_of_a_map_is_made_by_the_command_beside_it(self):
        page = (SOURCE / "docs/maps.md").read_text(encoding="utf-8")
        command, path = re.search(r"^(dungeon map .*) > (\S+)$", page, re.M).groups()
        self.assert_file_holds(SOURCE / path, self.shell(command))

    def test_the_help_the_man_page_and_the_manual_name_the_same_commands_and_options(self):
        overview = self.dungeon("--help").stdout
        commands = re.findall(r"^  (\w+) ", overview.split("Commands:")[1].split("\n\n")[0], re.M)
        man_page = (SOURCE / "app/packaging/dungeon.6.in").read_text().replace("\\-", "-")
        manual = (SOURCE / "docs/command-line.md").read_text()
        for page, heading in ((man_page, r"^\.B[IR]? {}\b"), (manual, r"`dungeon \[?{}\b")):
            self.assertEqual(*(set(re.findall(r"--\w[\w-]*", text)) for text in (page, overview)))
            for command in commands:
                self.assertRegex(page, re.compile(heading.format(command), re.M))
        for page in (overview, *(self.dungeon(command, "--help").stdout for command in commands)):
            self.assertEqual([line for line in page.splitlines() if len(line) > 80], [])

    def test_each_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\w`?\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_in(target))
