"""Everyone at a glance, and one character's whole sheet."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.game import Sheet
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.screens.game_page import GamePage
from vagabonds_tui.ui.screens.page import BACK, END_KEYS, LIST_KEYS, PAGE_KEYS, PICK_KEY, columns
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle
from vagabonds_tui.ui.widgets.rows import Rows

OVERRIDE_KEY = key("sheet.override", "o", "override", "Override a number, with a reason")


def _named(sheet: Sheet) -> Content:
    parts = [
        (paint.name(sheet.name, 40), "bold"),
        (sheet.kind, paint.QUIET),
        (sheet.status, "$warning"),
    ]
    return paint.joined((" · ", paint.QUIET), parts)


class Party(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self.rows = self.listing(gap=int(len(self.state.characters) < 8))
        self.rows.cursor = [*self.state.characters, ""].index(session.who)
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
            paint.lines(
                _named(sheet),
                paint.joined(
                    "  ", (paint.track(each, short=len(sheet.tracks) > 1) for each in sheet.tracks)
                ),
            )
            for sheet in game.sheets(self.state)
        ]
        self.rows.put([*members, paint.text(("+ a new character", paint.ACCENT))])
        nothing = paint.text(
            ("People, objects and links appear here as the story names them.", paint.QUIET)
        )
        self.world.put(paint.sections(game.world(self.state)) or [nothing])
        entitle(self.rows, paint.text("The party"))
        entitle(self.world, paint.text("The world"))

    def action_page(self, direction: int) -> None:
        self.world.page(direction)

    def action_pick(self) -> None:
        if who := [*self.state.characters, ""][self.rows.cursor or 0]:
            self.action_back()
            self.session.select(who)
        else:
            self.session.look.create()


class SheetScreen(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, *END_KEYS, OVERRIDE_KEY]

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self.figures = Rows(gap=1, classes="framed index")
        self.rows = Rows(gap=1)

    def body(self) -> ComposeResult:
        yield columns(self.figures, self.rows)

    def hints(self) -> Sequence[Hint]:
        return [
            ("list.up list.down", "scroll"),
            ("sheet.override", "override"),
            ("game.next-character", "who"),
            BACK,
        ]

    def draw(self) -> None:
        if not self.session.who:
            self.figures.put([])
            self.rows.put(
                [
                    paint.text(
                        f"Nobody yet. {self.vagabonds.key_for('game.create')} makes a character."
                    )
                ]
            )
            return
        sheet = self.session.game.sheet(self.state, self.session.who)
        tracks = [
            paint.lines(paint.track(each, 6), (each.note, paint.QUIET)) for each in sheet.tracks
        ]
        brief = [each for each in sheet.sections if each.brief]
        self.figures.put([paint.lines((sheet.status, "$warning"), *tracks), *paint.sections(brief)])
        self.rows.put(paint.sections(each for each in sheet.sections if not each.brief))
        entitle(self.figures, paint.text(paint.name(sheet.name, 26)))
        entitle(self.rows, paint.text(sheet.kind))

    def action_step(self, by: int) -> None:
        self.figures.step(by)
        self.rows.step(by)

    def action_override(self) -> None:
        self.begin(self.session.game.actions["set"])
