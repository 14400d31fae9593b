"""The tray at full size, readable across a table."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.errors import Refusal
from vagabonds_rules.odds import percent
from vagabonds_tui.campaign.story import roll_places
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.tray import Tray
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.large_dice import faces
from vagabonds_tui.ui.kit.lines import Lines, set_titles
from vagabonds_tui.ui.kit.page import BACK, PAGE_KEYS
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.rows import Rows


class DiceScreen(GamePage[Any]):
    BINDINGS = [*PAGE_KEYS, Tray.AGAIN_KEY]

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.faces = Lines(id="faces")
        self.bars = Lines(self._bars, id="odds", classes="framed optional")
        self.rows = Rows(gap=1)
        self.tray = self.view.tray()
        self.tray.on_change = self._tray_changed

    @property
    def topic(self) -> str:  # type: ignore[override]
        return self.tray.marked().topic

    def body(self) -> ComposeResult:
        yield self.faces
        yield columns(self.rows, self.bars)
        yield self.tray

    def first_focus(self) -> Widget:
        return self.tray

    def hints(self) -> Sequence[Hint]:
        return [*self.tray.hints(), BACK]

    def _tray_changed(self) -> None:
        self.bars.refresh()
        set_titles(self.bars, styled.text(f"Exact odds: {self.tray.marked().word}"))
        self.show_keys()

    def draw(self) -> None:
        journal, view = self.session.campaign.journal, self.view
        rolls = roll_places(journal)[::-1]
        last = journal[rolls[0]] if rolls else None

        def large(width: int) -> Content:
            if not (last and last.dice):
                return styled.text(
                    "\n" * 4, ("Roll below, and the dice land here.".center(width), styled.QUIET)
                )
            winner = f": {styled.name(str(last.facts['winner']))}" if "winner" in last.facts else ""
            verdict = " ".join(last.outcome.replace("-", " ").upper()) + winner
            if "won" in last.facts:
                verdict += f": {styled.name(last.who)} {'wins' if last.facts['won'] else 'loses'}"
            return styled.lines(
                faces(last.dice, width, view.pips), (verdict.center(width), "bold $accent")
            )

        self.faces.put(large)
        self.faces.display = self.app.size.height >= 20
        self.rows.fill(len(rolls), lambda n: figures.entry(self.session.game, journal[rolls[n]]))
        self.rows.jump(-1)
        set_titles(self.rows, styled.text("Rolls, latest first"))
        self.tray.show()
        self._tray_changed()

    def _bars(self, width: int) -> Content:
        odds, view = self.tray.odds(), self.view
        if isinstance(odds, Refusal):
            return styled.text(("No roll is ready.", styled.QUIET))
        shares = {**odds.outcomes, **{word: share for word, share in odds.chances.items() if share}}
        return styled.lines(
            *(
                styled.text(
                    (
                        view.wording.labels.get(word, word.replace("_", " ")).ljust(13),
                        styled.ALARM if word in view.wording.grave else "",
                    ),
                    styled.bar(share, max(0, width - 27)),
                    f"{percent(share):>5}",
                    (f" {share}", styled.QUIET),
                )
                for word, share in shares.items()
            )
        )

    def action_again(self) -> None:
        self.tray.again()

    def action_back(self) -> None:
        if not self.tray.clear():
            super().action_back()
