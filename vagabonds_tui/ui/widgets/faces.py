"""Dice drawn large enough to read across a table."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import set_cell_size
from textual.content import Content

from vagabonds_tui.storage.entry import Rolled
from vagabonds_tui.ui import paint

# Five rows of three cells for each face.
PIPS = (
    "... ... .#. ... ...", "#.. ... ... ... ..#", "#.. ... .#. ... ..#",
    "#.# ... ... ... #.#", "#.# ... .#. ... #.#", "#.# ... #.# ... #.#",
)  # fmt: skip
NUMERALS = (
    ".#. ##. .#. .#. ###", "### ..# ### #.. ###", "### ..# ### ..# ###", "#.# #.# ### ..# ..#",
    "### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# ..# ..# ..#", "### #.# ### #.# ###",
)  # fmt: skip
LARGE = 15


def _large(die: Rolled, pips: bool) -> list[str]:
    pips = pips and die.face <= len(PIPS)
    rows = (PIPS if pips else NUMERALS)[die.face - 1].split()
    cells = [("  " if pips else "").join("██" if c == "#" else "  " for c in row) for row in rows]
    who = paint.name(die.who.removeprefix("the "), max(2, LARGE - 2 - len(die.die)))
    label = paint.name(f"{who} {die.die}", LARGE - 1).center(LARGE - 1)
    return [f"╭{'─' * 12}╮", *(f"│{row:^12}│" for row in cells), f"╰{'─' * 12}╯", label]


def _small(dice: Sequence[Rolled]) -> list[str]:
    tops = "".join(f"╭─{die.die[0]}─╮" for die in dice)
    name = paint.name(dice[0].who, len(tops)).center(len(tops), "─")
    return [
        tops,
        "".join(f"│ {die.face} │" for die in dice),
        name if dice[0].who else "╰───╯" * len(dice),
    ]


def faces(dice: Sequence[Rolled], width: int, pips: bool) -> Content:
    """Large dice in a row, or for a crowd, smaller ones gathered by who rolled them."""
    if len(dice) * LARGE <= width:
        highest = max(die.face for die in dice)
        styles = [paint.ACCENT if pips and die.face == highest else "" for die in dice]
        blocks, size = [_large(die, pips) for die in dice], LARGE
    else:
        blocks = [_small(list(own)) for _, own in groupby(dice, key=lambda die: die.who)]
        styles, size = ["bold"] * len(blocks), max(len(block[0]) for block in blocks) + 1
    across, rows = max(1, width // size), []
    for start in range(0, len(blocks), across):
        band = list(zip(blocks, styles, strict=True))[start : start + across]
        margin = " " * max(0, (width - size * len(band)) // 2)
        for y in range(len(blocks[0])):
            rows.append(
                paint.text(margin, *((set_cell_size(b[y], size), style) for b, style in band))
            )
    return paint.lines(*rows)
