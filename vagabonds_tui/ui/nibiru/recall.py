"""The recall screen: everyone's track, and one vagabond's rises and suppressions."""

from collections.abc import Sequence
from fractions import Fraction

from textual.app import ComposeResult

from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.recall import Suppress, Trigger
from vagabonds_rules.nibiru.state import TOTAL_RECALL, Nibiru
from vagabonds_rules.odds import percent
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.screens.form import Form
from vagabonds_tui.ui.screens.game_page import GamePage
from vagabonds_tui.ui.screens.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY, columns
from vagabonds_tui.ui.screens.party import OVERRIDE_KEY
from vagabonds_tui.ui.screens.reader import Reader
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.history import History
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle
from vagabonds_tui.ui.widgets.rows import Rows


class RecallScreen(GamePage[Nibiru]):
    BINDINGS = [
        *(*LIST_KEYS, *PAGE_KEYS, PICK_KEY, OVERRIDE_KEY),
        key("recall.trigger", "t", "form('trigger')", "Trigger roll"),
        key("recall.suppress", "s", "form('suppress')", "Suppress recall"),
    ]
    topic = Trigger.topic

    def __init__(self, session: Session[Nibiru]) -> None:
        super().__init__(session)
        self.tracks = Rows(gap=1, classes="framed index optional")
        self.history = History()
        self.rows = self.history.causes
        self.rows.on_pick = self.action_pick

    def body(self) -> ComposeResult:
        yield columns(self.tracks, self.history)

    def hints(self) -> Sequence[Hint]:
        rolls = [
            ("recall.trigger", "trigger"),
            ("recall.suppress", "suppress"),
            ("sheet.override", "override"),
        ]
        return [
            *rolls,
            ("list.pick", "go there"),
            BACK,
            ("game.next-character", "who"),
        ]

    def draw(self) -> None:
        session = self.session
        tracks = [
            paint.text(
                ("▸" if who == session.who else " ", paint.ACCENT),
                paint.text(paint.name(each.name, 14)).truncate(15, pad=True),
                paint.pips(each.recall, TOTAL_RECALL),
                (f" {each.recall}", "bold"),
            )
            for who, each in self.state.characters.items()
        ]
        notes = []
        rolls = (
            (Trigger(who=session.name), "stirred", "raises recall"),
            (Suppress("…", who=session.name), "unnoticed", "goes unnoticed"),
        )
        for action, outcome, meaning in rolls:
            odds = session.odds(action)
            told = (
                str(odds)
                if isinstance(odds, Refusal)
                else f"It {meaning}: {percent(odds.outcomes.get(outcome, Fraction()))}."
            )
            notes.append(paint.lines((action.word.title(), paint.STRONG), (told, paint.QUIET)))
        self.tracks.put([paint.lines(*tracks), *notes])
        entitle(self.tracks, paint.text("Recall"))
        self.history.show(session.campaign.save, session.who)

    def action_form(self, word: str) -> None:
        if self.session.who:
            self.app.push_screen(Form(self.session, self.session.game.actions[word]))

    def action_override(self) -> None:
        override, given = self.session.game.actions["set"], {"field": "recall"}
        about = override.details()["recall"]
        self.app.push_screen(
            Form(
                self.session,
                override,
                given,
                only=("value", "why"),
                title="Override recall",
                about=about,
            )
        )

    def action_pick(self) -> None:
        self.app.push_screen(Reader(self.session.campaign.save, self.history.entry_id))
