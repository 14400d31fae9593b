"""Everyone at a glance."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.game import Sheet
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.rows import Rows


def _named(sheet: Sheet) -> Content:
    parts = [
        (styled.name(sheet.name, 40), "bold"),
        (sheet.kind, styled.QUIET),
        (sheet.status, "$warning"),
    ]
    return styled.joined((" · ", styled.QUIET), parts)


class Party(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.rows = self.listing(gap=int(len(self.state.characters) < 8))
        self.rows.cursor = [*self.state.characters, ""].index(self.session.who)
        self.world = Rows(gap=1, classes="framed side")

    def body(self) -> ComposeResult:
        yield columns(self.rows, self.world)

    def hints(self) -> Sequence[Hint]:
        return [
            ("list.pick", "play as"),
            ("game.create", "new character"),
            ("list.page-down", "scroll world"),
            BACK,
        ]

    def draw(self) -> None:
        game = self.session.game
        members = [
            styled.lines(
                _named(sheet),
                styled.joined(
                    "  ",
                    (figures.track(each, short=len(sheet.tracks) > 1) for each in sheet.tracks),
                ),
            )
            for sheet in game.sheets(self.state)
        ]
        self.rows.put([*members, styled.text(("+ a new character", styled.ACCENT))])
        nothing = styled.text(
            ("People, objects and links appear here as the story names them.", styled.QUIET)
        )
        self.world.put(figures.sections(game.world(self.state)) or [nothing])
        set_titles(self.rows, styled.text("The party"))
        set_titles(self.world, styled.text("The world"))

    def action_page(self, direction: int) -> None:
        self.world.page(direction)

    def action_pick(self) -> None:
        if who := [*self.state.characters, ""][self.rows.cursor or 0]:
            self.action_back()
            self.session.select(who)
        else:
            self.view.create()
