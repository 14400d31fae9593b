"""The six types, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.rats.kind import kind_for
from vagabonds_rules.rats.state import Type
from vagabonds_rules.words import counted
from vagabonds_tui.ui.kit import blocks, styled
from vagabonds_tui.ui.kit.cards import Card, CardKeys, Cards
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.page import BACK, title
from vagabonds_tui.ui.rats.emblems import EMBLEMS

TYPES = sorted(Type, key=lambda each: each is not Type.HUMAN)


class TypeChooser(CardKeys):
    def __init__(self, now: Type, then: Callable[[Type], object]) -> None:
        super().__init__()
        self._then = then
        self.rows = Cards(widest=56, tallest=23, on_pick=self.action_pick)
        self.rows.index = TYPES.index(now)

    @property
    def topic(self) -> str:  # type: ignore[override]
        return kind_for(TYPES[self.rows.index]).name

    def heading(self) -> tuple[Content, Content]:
        return title("A new character", "of which type?")

    def body(self) -> ComposeResult:
        yield self.rows

    def hints(self) -> Sequence[Hint]:
        return [("list.left list.right", "move"), ("list.pick", "choose"), BACK]

    def draw(self) -> None:
        self.rows.deal(len(TYPES), lambda n: _card(TYPES[n]))

    def action_pick(self) -> None:
        self.action_back()
        self._then(TYPES[self.rows.index])


def _card(type: Type) -> Card:
    kind = kind_for(type)
    cost = f"Costs {counted(kind.cost, 'point')}" if kind.cost else "Costs nothing"
    return Card((kind.name, EMBLEMS[type].colour), partial(described, type), (cost, styled.QUIET))


def described(type: Type, width: int, height: int, *, with_emblem: bool = True) -> blocks.Block:
    """What it is, and as many of its gifts and limits as fit."""
    kind = kind_for(type)
    badge = EMBLEMS[type].drawn(10, 5) if with_emblem and width > 30 else []
    about = blocks.beside([badge, blocks.wrapped(kind.about, width - 12 * bool(badge))], 2)
    signed = [("+ ", "$success", each) for each in kind.gifts] + [
        ("− ", "$warning", each) for each in kind.limits
    ]
    lines = [*about, *[blocks.BLANK] * (height > 12)]
    for sign, style, words in signed:
        point = blocks.hanging((sign, style), (words, style), width)
        if len(lines) + len(point) > height:
            break
        lines += point
    return lines
