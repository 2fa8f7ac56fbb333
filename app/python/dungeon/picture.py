"""The explored map as pixels, for Gymnasium."""

import numpy as np
from numpy.typing import NDArray

from .observations import MAP_PLANES

Colour = tuple[int, int, int]
ROCK, UNVISITED, INK = (34, 32, 40), (104, 100, 116), (24, 24, 28)
FLOOR_BY_SMELL = (236, 230, 216), (206, 226, 150), (138, 190, 84)
DAYLIGHT, PLAYER, TREASURE, ARROWS = (255, 214, 64), (30, 110, 230), (214, 40, 90), (140, 84, 30)

# A location is 15 dots square, and a dot is as many pixels as keep the picture near this size.
DOTS, PIXELS = 15, 600
PASSAGES = {"north": np.s_[:2, 6:9], "south": np.s_[13:, 6:9],
            "east": np.s_[6:9, 13:], "west": np.s_[6:9, :2]}
DRAFTS = {1: (" # ", "## ", " # ", " # ", "###"), 2: ("## ", "  #", " # ", "#  ", "###"),
          3: ("## ", "  #", " # ", "  #", "## "), 4: ("# #", "# #", "###", "  #", "  #")}


def _paint_location(tile: NDArray[np.uint8], known: dict[str, int]) -> None:
    floor: Colour = FLOOR_BY_SMELL[known["smell"]] if known["visited"] else UNVISITED
    for direction, passage in PASSAGES.items():
        if known[direction]:
            tile[passage] = FLOOR_BY_SMELL[0] if known["visited"] else UNVISITED
    if known["player"]:
        tile[1:14, 1:14] = PLAYER
        tile[3:12, 3:12] = floor
    else:
        tile[2:13, 2:13] = DAYLIGHT if known["end"] else floor
    if known["draft"]:
        tile[5:10, 6:9][np.array([list(row) for row in DRAFTS[known["draft"]]]) == "#"] = INK
    if known["treasure"]:
        tile[3:5, 10:12] = TREASURE
    if known["arrows"]:
        tile[8:12, 4] = ARROWS


def paint(planes: NDArray[np.int8]) -> NDArray[np.uint8]:
    _, rows, columns = planes.shape
    dots = np.full((rows * DOTS, columns * DOTS, 3), ROCK, np.uint8)
    for row, column in np.argwhere(planes.any(axis=0)):
        tile = dots[row * DOTS:(row + 1) * DOTS, column * DOTS:(column + 1) * DOTS]
        _paint_location(tile, dict(zip(MAP_PLANES, planes[:, row, column].tolist())))
    # Video codecs want an even size.
    scale = 2 * max(1, PIXELS // (2 * DOTS * max(rows, columns)))
    return dots.repeat(scale, axis=0).repeat(scale, axis=1)
