"""Dice drawn large enough to read across a table."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from rich.cells import set_cell_size
from textual.content import Content

from vagabonds_tui.ui.kit import styled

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


class Face(Protocol):
    """A die as it fell, and who rolled it, if several did."""

    @property
    def die(self) -> str: ...
    @property
    def face(self) -> int: ...
    @property
    def who(self) -> str: ...


def _large(die: Face, pips: bool) -> list[str]:
    pips = pips and die.face <= len(PIPS)
    rows = (PIPS if pips else NUMERALS)[die.face - 1].split()
    cells = [("  " if pips else "").join("██" if c == "#" else "  " for c in row) for row in rows]
    who = styled.name(die.who.removeprefix("the "), max(2, LARGE - 2 - len(die.die)))
    label = styled.name(f"{who} {die.die}", LARGE - 1).center(LARGE - 1)
    return [f"╭{'─' * 12}╮", *(f"│{row:^12}│" for row in cells), f"╰{'─' * 12}╯", label]


def _small(dice: Sequence[Face]) -> list[str]:
    tops = "".join(f"╭─{die.die[0]}─╮" for die in dice)
    name = styled.name(dice[0].who, len(tops)).center(len(tops), "─")
    return [
        tops,
        "".join(f"│ {die.face} │" for die in dice),
        name if dice[0].who else "╰───╯" * len(dice),
    ]


def faces(dice: Sequence[Face], width: int, pips: bool) -> Content:
    """Large dice in a row, or for a crowd, smaller ones gathered by who rolled them."""
    if len(dice) * LARGE <= width:
        highest = max(die.face for die in dice)
        styles = [styled.ACCENT if pips and die.face == highest else "" for die in dice]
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
                styled.text(margin, *((set_cell_size(b[y], size), style) for b, style in band))
            )
    return styled.lines(*rows)
