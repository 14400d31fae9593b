"""The tray at full size, readable across a table."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.errors import Refusal
from vagabonds_rules.odds import percent
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.screens.game_page import GamePage
from vagabonds_tui.ui.screens.page import BACK, PAGE_KEYS, columns
from vagabonds_tui.ui.screens.play import AGAIN_KEY
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.faces import faces
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import Lines, entitle
from vagabonds_tui.ui.widgets.rows import Rows


class DiceScreen(GamePage[Any]):
    BINDINGS = [*PAGE_KEYS, AGAIN_KEY]

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self.faces = Lines(id="faces")
        self.bars = Lines(self._bars, id="odds", classes="framed optional")
        self.rows = Rows(gap=1)
        self.tray = session.look.tray()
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
        entitle(self.bars, paint.text(f"Exact odds: {self.tray.marked().word}"))
        self.show_keys()

    def draw(self) -> None:
        journal, look = self.session.campaign.journal, self.session.look
        rolls = journal.places("\ndice = [", lambda entry: bool(entry.dice))[::-1]
        last = journal[rolls[0]] if rolls else None

        def large(width: int) -> Content:
            if not (last and last.dice):
                return paint.text(
                    "\n" * 4, ("Roll below, and the dice land here.".center(width), paint.QUIET)
                )
            winner = f": {paint.name(str(last.facts['winner']))}" if "winner" in last.facts else ""
            verdict = " ".join(last.outcome.replace("-", " ").upper()) + winner
            if "won" in last.facts:
                verdict += f": {paint.name(last.who)} {'wins' if last.facts['won'] else 'loses'}"
            return paint.lines(
                faces(last.dice, width, look.pips), (verdict.center(width), "bold $accent")
            )

        self.faces.put(large)
        self.faces.display = self.app.size.height >= 20
        self.rows.fill(len(rolls), lambda n: paint.entry(self.session.game, journal[rolls[n]]))
        self.rows.jump(-1)
        entitle(self.rows, paint.text("Rolls, latest first"))
        self.tray.show()
        self._tray_changed()

    def _bars(self, width: int) -> Content:
        odds, look = self.tray.odds(), self.session.look
        if isinstance(odds, Refusal):
            return paint.text(("No roll is ready.", paint.QUIET))
        shares = {**odds.outcomes, **{word: share for word, share in odds.chances.items() if share}}
        return paint.lines(
            *(
                paint.text(
                    (
                        look.labels.get(word, word.replace("_", " ")).ljust(13),
                        paint.ALARM if word in look.grave else "",
                    ),
                    paint.bar(share, max(0, width - 27)),
                    f"{percent(share):>5}",
                    (f" {share}", paint.QUIET),
                )
                for word, share in shares.items()
            )
        )

    def action_again(self) -> None:
        self.tray.again()

    def action_back(self) -> None:
        if not self.tray.clear():
            super().action_back()
