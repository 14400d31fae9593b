"""The recall screen: everyone's track, and one vagabond's rises and suppressions."""

from collections.abc import Sequence
from fractions import Fraction

from textual.app import ComposeResult

from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.recall import Suppress, Trigger
from vagabonds_rules.nibiru.state import TOTAL_RECALL, Nibiru
from vagabonds_rules.odds import percent
from vagabonds_tui.ui.forms.action_form import Form
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.journal.chart import ChartWithCauses
from vagabonds_tui.ui.journal.reader import Reader
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.keys import key
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.rows import Rows
from vagabonds_tui.ui.party.sheet import OVERRIDE_KEY


class RecallScreen(GamePage[Nibiru]):
    BINDINGS = [
        *(*LIST_KEYS, *PAGE_KEYS, PICK_KEY, OVERRIDE_KEY),
        key("recall.trigger", "t", "form('trigger')", "Trigger roll"),
        key("recall.suppress", "s", "form('suppress')", "Suppress recall"),
    ]
    topic = Trigger.topic

    def __init__(self, view: GameView[Nibiru]) -> None:
        super().__init__(view)
        self.tracks = Rows(gap=1, classes="framed index optional")
        self.chart = ChartWithCauses()
        self.rows = self.chart.causes
        self.rows.on_pick = self.action_pick

    def body(self) -> ComposeResult:
        yield columns(self.tracks, self.chart)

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
            styled.text(
                ("▸" if who == session.who else " ", styled.ACCENT),
                styled.text(styled.name(each.name, 14)).truncate(15, pad=True),
                styled.pips(each.recall, TOTAL_RECALL),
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
            notes.append(styled.lines((action.word.title(), styled.STRONG), (told, styled.QUIET)))
        self.tracks.put([styled.lines(*tracks), *notes])
        set_titles(self.tracks, styled.text("Recall"))
        self.chart.show(session.campaign.save, session.who)

    def action_form(self, word: str) -> None:
        if self.session.who:
            self.app.push_screen(Form(self.view, self.session.game.actions[word]))

    def action_override(self) -> None:
        override, given = self.session.game.actions["set"], {"field": "recall"}
        about = override.details()["recall"]
        self.app.push_screen(
            Form(
                self.view,
                override,
                given,
                only=("value", "why"),
                title="Override recall",
                about=about,
            )
        )

    def action_pick(self) -> None:
        self.app.push_screen(
            Reader(self.session.workspace, self.session.campaign.save, self.chart.entry_id)
        )
