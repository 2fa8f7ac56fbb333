"""The package as it is installed, and its page in the manual."""

import doctest
import importlib.metadata
import os
import pathlib
import re

from nanobind.stubgen import StubGen

import dungeon

SOURCE = pathlib.Path(__file__).resolve().parents[2]


def test_it_installs_its_types_and_none_of_the_cpp_library():
    files = {str(file) for file in importlib.metadata.files("otyugh-dungeon")}
    assert {"dungeon/py.typed", "dungeon/_core.pyi"} <= files
    ours = re.compile(r"dungeon/|otyugh_dungeon-.*\.dist-info/")
    assert [file for file in files if not ours.match(file)] == []


def test_the_stub_is_that_of_the_module():
    """DUNGEON_REFRESH=1 rewrites it."""
    generator = StubGen(dungeon._core)
    generator.put(dungeon._core)
    stub = SOURCE / "app/python/dungeon/_core.pyi"
    if "DUNGEON_REFRESH" in os.environ:
        stub.write_text(generator.get())
    assert stub.read_text() == generator.get()


def test_the_manuals_examples_give_what_they_show():
    page = (SOURCE / "docs/teaching.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.S))
    test = doctest.DocTestParser().get_doctest(examples, {}, "teaching.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted
