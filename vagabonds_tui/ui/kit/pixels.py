"""Pictures made of half blocks, in which a pixel is about square."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from vagabonds_tui.ui.kit.blocks import Block

Bitmap = Sequence[str]
"""Rows, in which # is ink."""

CELLS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def scaled(bitmap: Bitmap, scale: int) -> list[str]:
    return ["".join(pixel * scale for pixel in row) for row in bitmap for _ in range(scale)]


def drawn(bitmap: Bitmap, colour: str, scale: int = 1) -> Block:
    rows = scaled(bitmap, scale)
    rows += [" " * len(rows[0])] * (len(rows) % 2)
    return [_line(*pair, colour) for pair in zip(rows[::2], rows[1::2], strict=True)]


def _line(upper: str, lower: str, colour: str) -> Content:
    cells = (CELLS[a == "#", b == "#"] for a, b in zip(upper, lower, strict=True))
    # Ink behind a full block closes the hairlines that some fonts leave between rows.
    styles = {" ": "", "█": f"{colour} on {colour}"}
    runs = (("".join(run), styles.get(cell, colour)) for cell, run in groupby(cells))
    return Content.assemble(*(run if run[1] else run[0] for run in runs))
