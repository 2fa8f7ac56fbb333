"""Turns what `tmux capture-pane -e` prints into an SVG picture of a terminal."""

import html
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

WIDTH, HEIGHT, MARGIN = 10, 20, 18
BACKGROUND, TEXT, DIM = "#16181d", "#d7dae0", "#737b8a"
COLOURS = {31: "#ff6b6b", 32: "#7bd88f", 33: "#ffd166", 34: "#6ca8f0", 35: "#d68cf0", 36: "#5fd7d7"}

# Drawn and not typeset, so that lines join up whatever font the reader has.
STROKES = {
    "─": "M0 10H10", "│": "M5 0V20", "├": "M5 0V20M5 10H10", "┤": "M5 0V20M0 10H5",
    "┬": "M0 10H10M5 10V20", "┴": "M0 10H10M5 0V10",
    "╭": "M10 10Q5 10 5 15V20", "╮": "M0 10Q5 10 5 15V20",
    "╰": "M10 10Q5 10 5 5V0", "╯": "M0 10Q5 10 5 5V0",
    "═": "M0 8H10M0 12H10", "║": "M3 0V20M7 0V20",
    "╔": "M10 8H3V20M10 12H7V20", "╗": "M0 8H7V20M0 12H3V20",
    "╚": "M10 12H3V0M10 8H7V0", "╝": "M0 12H7V0M0 8H3V0",
    "╨": "M0 10H10M3 0V10M7 0V10", "╥": "M0 10H10M3 20V10M7 20V10",
    "╞": "M5 0V20M5 8H10M5 12H10", "╡": "M5 0V20M0 8H5M0 12H5",
}


class Style(NamedTuple):
    colour: str = TEXT
    bold: bool = False
    inverse: bool = False

    def after(self, code: int) -> "Style":
        changes = {0: Style(), 1: self._replace(bold=True), 2: self._replace(colour=DIM),
                   7: self._replace(inverse=True)}
        if code == 39 and self.colour != DIM:
            return self._replace(colour=TEXT)
        return changes.get(code, self._replace(colour=COLOURS.get(code, self.colour)))


class Cell(NamedTuple):
    x: int
    y: int
    glyph: str
    style: Style


def cells_in(capture: str) -> Iterator[Cell]:
    style = Style()
    for y, line in enumerate(capture.splitlines()):
        columns = itertools.count()
        for codes, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if glyph:
                yield Cell(next(columns) * WIDTH, y * HEIGHT, glyph, style)
            else:
                for code in codes.split(";"):
                    style = style.after(int(code or 0))


def svg_of(capture: str, title: str) -> str:
    cells = list(cells_in(capture))
    width = max(cell.x for cell in cells) + WIDTH + 2 * MARGIN
    height = max(cell.y for cell in cells) + HEIGHT + 2 * MARGIN
    shapes = [f'<path id="g{ord(glyph):x}" d="{path}" fill="none" stroke-width="1.2"/>'
              for glyph, path in STROKES.items()]
    lines = [f'<use href="#g{ord(glyph):x}" x="{x}" y="{y}" stroke="{style.colour}"/>'
             for x, y, glyph, style in cells if glyph in STROKES]
    lines += [f'<rect x="{x - 1}" y="{y + 1}" width="12" height="18" rx="2" fill="{style.colour}"/>'
              for x, y, _, style in cells if style.inverse]
    words = []
    for (y, style, is_text), run in itertools.groupby(
            cells, lambda cell: (cell.y, cell.style, cell.glyph not in [" ", *STROKES])):
        word = list(run)
        if is_text:
            weight = ' font-weight="bold"' if style.bold else ""
            words.append(f'<text x="{word[0].x}" y="{y + 15}" textLength="{len(word) * WIDTH}" '
                         f'fill="{BACKGROUND if style.inverse else style.colour}"{weight}>'
                         f'{html.escape("".join(cell.glyph for cell in word))}</text>')
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-size="16.5" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f"<title>{html.escape(title)}</title>", "<defs>", *shapes, "</defs>",
        f'<rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})">', *lines, *words, "</g>", "</svg>", ""])
