"""What a game tells its caller."""

from typing import Any, NamedTuple, NotRequired, TypedDict


class Hint(TypedDict):
    command: str | None
    reason: str
    risky: bool
    place: NotRequired[Any]
    clues: NotRequired[list[Any]]


class Answer(TypedDict):
    """The object that `dungeon --json` prints, as in docs/json-protocol.md."""

    ok: bool
    status: str
    turn: int
    text: str
    events: list[dict[str, Any]]
    actions: list[str]
    observation: dict[str, Any]
    hint: NotRequired[Hint]
    settings: NotRequired[dict[str, Any]]
    truncated: NotRequired[bool]
    death: NotRequired[dict[str, Any]]
    result: NotRequired[dict[str, Any]]


class Solution(NamedTuple):
    winnable: bool | None
    """None if the search stopped undecided."""
    commands: list[str]
    shortest: bool
    """Whether it is proved that no sure win has fewer commands."""


class Result(NamedTuple):
    status: str
    actions: int
    par: int | None
    """The fewest actions of a sure win. It is told once the game is won, if it can be proved."""
    hints: int
    undos: int
    stars: int | None
    """None unless the game is a puzzle."""


class DungeonGrade(NamedTuple):
    """None stands for what is unknown, or does not apply."""

    winnable: bool | None
    par: int | None
    guess_free: bool | None
    skill: int | None
    """1 for following, 2 for counting, and 3 for linking."""
    steps: int | None
    """How often it takes counting or linking to go on."""


class WorldGrade(NamedTuple):
    """None stands for what is unknown, or does not apply."""

    winnable: bool | None
    par: int | None
    warnings: list[str]
