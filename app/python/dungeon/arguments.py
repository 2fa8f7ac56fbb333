"""Checks what callers pass in, so that a mistake is reported by the name that they used."""

import reprlib
from collections.abc import Collection
from typing import SupportsIndex, TypedDict

import numpy as np

from . import _core

LAST_SEED = 2**64 - 1
LAST_PUZZLE = 2**32 - 1
LARGEST_SETTING = 2**31 - 1


class Settings(TypedDict, total=False):
    """What kind of dungeon to build. Those left out are as in 5 4 true 5 50 3, with no pits."""

    rows: int
    columns: int
    wrapped: bool
    interconnectivity: int
    percent: int
    monsters: int
    pits: int
    daylight: bool


def shown(value: object) -> str:
    # Python refuses to write out a number of thousands of digits.
    is_huge = isinstance(value, int) and value.bit_length() > 128
    return "a huge number" if is_huge else reprlib.repr(value)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    try:
        number = value.__index__() if isinstance(value, SupportsIndex) else None
    except TypeError:  # An array has the method, whatever it holds.
        number = None
    if number is None or isinstance(value, bool):
        raise TypeError(f"{name} is {shown(value)}, but must be a whole number")
    if not least <= number <= most:
        raise _core.Error(f"{name} is {shown(number)}, but must be from {least} to {most}")
    return number


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} is {shown(value)}, but must be True or False")
    return bool(value)


def utf8(name: str, value: object) -> bytes:
    """The library takes any bytes, and says for itself what is wrong with them."""
    if isinstance(value, bytes):
        return value
    if not isinstance(value, str):
        raise TypeError(f"{name} is {shown(value)}, but must be a string")
    return value.encode(errors="surrogatepass")


def require_one_of(name: str, value: object, choices: Collection[object]) -> None:
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        listed = ", ".join(map(repr, choices))
        raise _core.Error(f"{name} is {shown(value)}, but must be one of {listed}")


def native_settings(settings: Settings) -> _core.Settings:
    native = _core.Settings()
    for name, value in settings.items():
        kind = Settings.__annotations__.get(name)
        if kind is None:
            known = ", ".join(Settings.__annotations__)
            raise TypeError(f"{shown(name)} is not an argument; the settings are {known}")
        setattr(native, name, flag(name, value) if kind is bool
                else whole_number(name, value, 0, LARGEST_SETTING))
    return native
