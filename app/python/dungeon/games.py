"""Games of both kinds, played by typed commands."""

import datetime
import json
import os
import pathlib
from abc import ABC, abstractmethod
from typing import Any, Self, Unpack, cast

from . import _core
from .arguments import (LAST_PUZZLE, LAST_SEED, Settings, flag, native_settings, shown, utf8,
                        whole_number)
from .reports import Answer, DungeonGrade, Hint, Result, Solution, WorldGrade


def _parsed(answer: str) -> Answer:
    return cast(Answer, json.loads(answer))


class Game(ABC):
    """What a Dungeon and an Adventure can both do."""

    _native: _core.Game

    @classmethod
    def _around(cls, native: _core.Game) -> Self:
        game = cls.__new__(cls)
        game._native = native
        return game

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self._native.status()

    @property
    def turn(self) -> int:
        """How many actions stand."""
        return self._native.turn()

    def opening(self) -> Answer:
        """The first words of a game, or of one that is taken up again."""
        return _parsed(self._native.opening())

    def act(self, command: str) -> Answer:
        """Plays one line. If it is refused or not understood, "ok" is false and nothing changes."""
        return _parsed(self._native.answer(utf8("command", command)))

    def observe(self) -> dict[str, Any]:
        """What the player perceives now."""
        return _parsed(self._native.present())["observation"]

    def actions(self) -> list[str]:
        """The commands that would be accepted now, but for those that are there to be found."""
        return _parsed(self._native.present())["actions"]

    def hint(self) -> Hint | None:
        """What to do next, and why. None once the game is over."""
        return _parsed(self._native.answer_aside("hint")).get("hint")

    def undo(self) -> bool:
        """Takes back the last action, even a fatal one. False if there is none."""
        return self._native.undo()

    def solve(self) -> Solution:
        """A sure win: from the start of a dungeon, or from where an adventure stands."""
        return Solution(*self._native.solve())

    def result(self) -> Result:
        return Result(self.status, *self._native.result())

    def save(self) -> str:
        """The text of a saved game, which `restore` and `dungeon resume` both read."""
        return self._native.save()

    def copy(self) -> Self:
        """A game that goes its own way from here. It does not remember what "it" meant."""
        return self._around(self._native.copy())

    def map(self) -> str:
        """What has been explored, as text."""
        return _parsed(self._native.answer_aside("map"))["text"]

    @abstractmethod
    def svg(self) -> str:
        """What has been explored, as a picture."""

    def _repr_svg_(self) -> str:
        return self.svg()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    # A pickle holds the save, so later releases can read it.
    def __getstate__(self) -> dict[str, Any]:
        return {"save": self.save(), "unaided": self._native.is_unaided()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._native = restore(state["save"], unaided=state["unaided"])._native


class Dungeon(Game):
    """A maze of caves and tunnels. If `unaided`, `act` refuses what a contest refuses."""

    def __init__(self, seed: int | None = None, *, unaided: bool = False,
                 **settings: Unpack[Settings]) -> None:
        """Without a seed, one is picked that needs no luck, if one can be found."""
        seed = None if seed is None else whole_number("seed", seed, 0, LAST_SEED)
        self._native = _core.dungeon(native_settings(settings), seed, flag("unaided", unaided))

    @classmethod
    def puzzle(cls, level: str, number: int | None = None, *, hunt: bool = False,
               unaided: bool = False) -> Self:
        """An "easy", "medium", "hard" or "fiendish" one. Without a number, it is picked."""
        number = None if number is None else whole_number("number", number, 1, LAST_PUZZLE)
        return cls._around(_core.puzzle(utf8("level", level), number, flag("hunt", hunt),
                                        flag("unaided", unaided)))

    @classmethod
    def daily(cls, day: datetime.date | None = None, *, hunt: bool = False,
              unaided: bool = False) -> Self:
        """The treasure puzzle or the hunt of a day, by default today."""
        day = datetime.date.today() if day is None else day
        if not isinstance(day, datetime.date):
            raise TypeError(f"day is {shown(day)}, but must be a datetime.date")
        return cls._around(_core.daily(day.year, day.month, day.day, flag("hunt", hunt),
                                       flag("unaided", unaided)))

    @classmethod
    def from_code(cls, text: str, *, unaided: bool = False) -> Self:
        """The dungeon of a code such as "hard-12", or of a link or shared result that has one."""
        return cls._around(_core.dungeon_of_code(utf8("text", text), flag("unaided", unaided)))

    @classmethod
    def from_drawing(cls, text: str, *, unaided: bool = False) -> Self:
        """The dungeon that is drawn in the text, such as "S---o---EO"."""
        return cls._around(_core.dungeon_of_drawing(utf8("text", text), flag("unaided", unaided)))

    @property
    def code(self) -> str:
        """What names this dungeon in a link."""
        return self._native.dungeon_code()

    @property
    def name(self) -> str:
        """The command that plays this dungeon at a terminal."""
        return self._native.dungeon_name()

    @property
    def settings(self) -> Settings:
        native = self._native.settings()
        return cast(Settings, {name: getattr(native, name) for name in Settings.__annotations__})

    def svg(self) -> str:
        return self._native.dungeon_svg()

    def grade(self) -> DungeonGrade:
        """How hard the dungeon is, from its start."""
        return DungeonGrade(*self._native.grade_dungeon())

    def __repr__(self) -> str:
        return f"<Dungeon {self.name!r}, {self.status} at turn {self.turn}>"


class Adventure(Game):
    """A text adventure. If `unaided`, `act` refuses what a contest refuses."""

    def __init__(self, world: str | os.PathLike[str] = "lab", *, unaided: bool = False) -> None:
        """`world` is the name of a bundled one, or else the path of a JSON file."""
        if not isinstance(world, str | os.PathLike):
            raise TypeError(f"world is {shown(world)}, but must be a name or a path")
        bundled = _core.bundled_worlds()
        if isinstance(world, str) and world in bundled:
            text = bundled[world].encode()
        elif os.path.isfile(world):
            text = pathlib.Path(world).read_bytes()
        else:
            raise _core.Error(f"{os.fspath(world)!r} is neither a file nor a bundled world; "
                              f"those are {', '.join(bundled)}")
        self._native = _core.adventure(os.fsencode(world), text, flag("unaided", unaided))

    @classmethod
    def from_json(cls, text: str | bytes, *, unaided: bool = False) -> Self:
        return cls._around(_core.adventure(b"world", utf8("text", text), flag("unaided", unaided)))

    def svg(self) -> str:
        return self._native.adventure_svg()

    def grade(self) -> WorldGrade:
        """Whether the world can be won from its start, and what `dungeon check` warns of."""
        return WorldGrade(*self._native.grade_world())

    def __repr__(self) -> str:
        return f"<Adventure in {self.observe()['room']!r}, {self.status} at turn {self.turn}>"


def restore(save: str | bytes, *, unaided: bool = False) -> Dungeon | Adventure:
    """The game in the text of a save, every step of which is verified."""
    native = _core.restore(utf8("save", save), flag("unaided", unaided))
    return Dungeon._around(native) if native.is_dungeon() else Adventure._around(native)


def worlds() -> list[str]:
    """The names of the bundled worlds."""
    return list(_core.bundled_worlds())
