"""Dice that no rule asks for: by notation, or on the player's own table."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod
from typing import Annotated, Self

from vagabonds_rules.action import Anytime, Files, Result
from vagabonds_rules.common.prose import AnyState, speaker
from vagabonds_rules.dice import Die, Roll, read_faces
from vagabonds_rules.errors import Refusal
from vagabonds_rules.odds import Odds
from vagabonds_rules.params import argument, prose
from vagabonds_rules.words import number

MOST_DICE, MOST_SIDES, MOST_TOTALS = 100, 1000, 10_000
TERM = r"([+-])(?:(\d{0,9})d(\d{1,9}|%)|(\d{1,9}))"


class Dice(Anytime[AnyState], frozen=True):
    """Roll any dice, and add them up."""

    word = "dice"
    label = "Any dice"
    asks = {"notation": "Which dice?", "text": "What are they for?"}
    example = '2d6+1 "How many are waiting?"'
    verb = "rolls"
    topic = "Questions and tables"

    notation: Annotated[str, argument("Such as 2d6, d8+1 or 3d6-2.")]
    text: Annotated[str, prose("What they are for.")] = ""

    @property
    def written(self) -> str:
        return "".join(self.notation.lower().split()).replace("−", "-")

    def terms(self) -> tuple[list[int], int]:
        """Each die's sides, negative if it is taken away, and the number to add."""
        signed, sides, bonus = f"+{self.written}", list[int](), 0
        if "d" not in signed or len(signed) > 1000 or not re.fullmatch(f"({TERM})+", signed):
            raise Refusal(f"“{self.notation[:40]}” is not dice. Write them as 2d6, d8+1 or 3d6-2.")
        for sign, count, die, plain in re.findall(TERM, signed):
            if plain:
                bonus += int(sign + plain)
                continue
            size = number(die.replace("%", "100"), "A die’s sides", 1, MOST_SIDES)
            if len(sides) + int(count or 1) > MOST_DICE:
                raise Refusal(f"A roll can have {MOST_DICE} dice at most.")
            sides += [int(f"{sign}{size}")] * number(count or 1, "The number of dice", 1, MOST_DICE)
        return sides, bonus

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        sides, total = self.terms()
        for each in sides:
            total += roll(Die(f"d{abs(each)}", abs(each))) * (1 if each > 0 else -1)
        text = f"{self.written} comes to {total}."
        return Result(
            state, text, speaker(state, self.who), str(total), self.text, facts={"total": total}
        )

    def odds(self, state: AnyState) -> Odds:
        sides, lowest = self.terms()
        if sum(map(abs, sides)) > MOST_TOTALS:
            raise Refusal(f"Odds are given for {MOST_TOTALS:,} totals at most.")
        ways = [1]
        for each in sides:
            lowest, size = lowest + min(each, 1), abs(each)
            sums = [0] * size + list(accumulate(ways + [0] * (size - 1)))
            ways = [upper - lower for lower, upper in zip(sums, sums[size:], strict=False)]
        every = prod(map(abs, sides))
        return Odds({str(total): Fraction(n, every) for total, n in enumerate(ways, lowest)})

    def faces(self, typed: str) -> list[int]:
        return read_faces(typed, large=max(map(abs, self.terms()[0])) >= 10)


class Table(Anytime[AnyState], frozen=True):
    """Roll on a table of your own."""

    word = "table"
    label = "Roll on a table"
    asks = {"name": "Which table?", "text": "What do you want to know?"}
    example = "weather"
    verb = "consults a table"
    topic = "Questions and tables"

    name: Annotated[str, argument("A file in the tables folder, or a path that ends in .txt.")]
    text: Annotated[str, prose("What you want to know.")] = ""
    rows: Sequence[str] = ()

    def with_files(self, files: Files) -> Self:
        return self if self.rows else self.but(rows=tuple(files.table(self.name)))

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        if not self.rows:
            raise Refusal("That table has no rows.")
        face = roll(Die(f"d{len(self.rows)}", len(self.rows)))
        name, row = re.sub(r"(?is)^.*[/\\]|\.txt$", "", self.name.strip()), self.rows[face - 1]
        return Result(
            state,
            f"{name}: {row}",
            speaker(state, self.who),
            str(face),
            self.text,
            facts={"row": row},
        )

    def odds(self, state: AnyState) -> Odds:
        return Odds({str(n): Fraction(1, len(self.rows)) for n, _ in enumerate(self.rows, 1)})

    def faces(self, typed: str) -> list[int]:
        return read_faces(typed, large=True)
