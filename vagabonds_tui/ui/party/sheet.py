"""One character's whole sheet."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from vagabonds_tui.ui.actions import begin
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.keys import key, key_for
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, END_KEYS, LIST_KEYS, PAGE_KEYS
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.rows import Rows

OVERRIDE_KEY = key("sheet.override", "o", "override", "Override a number, with a reason")


class SheetScreen(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, *END_KEYS, OVERRIDE_KEY]

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.numbers = Rows(gap=1, classes="framed index")
        self.rows = Rows(gap=1)

    def body(self) -> ComposeResult:
        yield columns(self.numbers, self.rows)

    def hints(self) -> Sequence[Hint]:
        return [
            ("list.up list.down", "scroll"),
            ("sheet.override", "override"),
            ("game.next-character", "who"),
            BACK,
        ]

    def draw(self) -> None:
        if not self.session.who:
            self.numbers.put([])
            self.rows.put([styled.text(f"Nobody yet. {key_for('game.create')} makes a character.")])
            return
        sheet = self.session.game.sheet(self.state, self.session.who)
        tracks = [
            styled.lines(figures.track(each, 6), (each.note, styled.QUIET)) for each in sheet.tracks
        ]
        brief = [each for each in sheet.sections if each.brief]
        self.numbers.put(
            [styled.lines((sheet.status, "$warning"), *tracks), *figures.sections(brief)]
        )
        self.rows.put(figures.sections(each for each in sheet.sections if not each.brief))
        set_titles(self.numbers, styled.text(styled.name(sheet.name, 26)))
        set_titles(self.rows, styled.text(sheet.kind))

    def action_step(self, by: int) -> None:
        self.numbers.step(by)
        self.rows.step(by)

    def action_override(self) -> None:
        begin(self.view, self.session.game.actions["set"])
