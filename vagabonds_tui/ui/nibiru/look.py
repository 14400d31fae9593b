"""Nibiru in the app: dim, vast and lonely, in colours that grow stranger as recall climbs."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from textual.content import Content
from textual.theme import Theme

from vagabonds_rules.action import Action
from vagabonds_rules.nibiru.abilities import Ability
from vagabonds_rules.nibiru.game import debts
from vagabonds_rules.nibiru.groups import Compete, Cooperate
from vagabonds_rules.nibiru.memories import Remember
from vagabonds_rules.nibiru.recall import Suppress
from vagabonds_rules.nibiru.state import TOTAL_RECALL, Nibiru
from vagabonds_rules.nibiru.suggestions import Deck, Suggest
from vagabonds_rules.nibiru.vagabond import Farewell
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.look import Command, Look, Panel
from vagabonds_tui.ui.nibiru import lesson
from vagabonds_tui.ui.nibiru.hand import REAL_DICE_DRAFT, Hand
from vagabonds_tui.ui.nibiru.tray import NibiruTray
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.themes import Colours, theme

NIGHTS = (
    Colours("#0a0e16", "#151c2b", "#2c374d", "#d3d9e4", "#8490a8", "#7fa9d6", "#9fd3e0"),
    Colours("#090f16", "#131e2a", "#29394b", "#d2dbe2", "#8194a6", "#74b2d2", "#8fdcc8"),
    Colours("#0b0e19", "#181b31", "#32365a", "#d6d8e8", "#8a8eb0", "#94a2ee", "#84e0b4"),
    Colours("#0f0c1a", "#1f1832", "#3e335e", "#dbd6e9", "#968bb2", "#b394f0", "#b4e485"),
    Colours("#140a18", "#28152f", "#4f2d5a", "#e2d5e6", "#a688ae", "#de8ae0", "#e4e070"),
    Colours("#170810", "#301222", "#5e2642", "#ecd9df", "#b58799", "#f784ab", "#ffc266"),
)
DAYS = (
    Colours("#f2f5f9", "#e0e6ef", "#b0bbcc", "#1e2532", "#566178", "#28588f", "#136073"),
    Colours("#f0f6f8", "#dde8ed", "#a9bec9", "#1c272f", "#526572", "#1d5f83", "#0e6652"),
    Colours("#f3f4fb", "#e2e4f3", "#b3b7d6", "#222338", "#5a5e80", "#3f4bab", "#14683f"),
    Colours("#f6f3fb", "#e8e1f3", "#c0b3d8", "#282036", "#665a82", "#6639b0", "#3f6510"),
    Colours("#faf2fa", "#f0dff0", "#d2aed4", "#2f1d32", "#75567a", "#922a96", "#635d00"),
    Colours("#fcf1f4", "#f5dde5", "#dcaabd", "#341a24", "#7e5263", "#a81f52", "#874c00"),
)


@cache
def _theme(recall: int, dark: bool) -> Theme:
    return theme(f"nibiru-{recall}", (NIGHTS if dark else DAYS)[recall - 1], dark)


class NibiruLook(Look[Nibiru]):
    labels = {
        **{"bare": "1–3", "competent": "4", "extra": "5", "influence": "6", "flashback": "6"},
        **{"failure": "fails", "won": "a winner"},
    }
    grave = ("total_recall",)
    pips = True
    hints = (("game.write", "remember"), ("game.first", "memories"), ("game.second", "recall"))

    def __init__(self, session: Session[Nibiru]) -> None:
        super().__init__(session)
        self.hand = Hand(real=bool(session.draft(REAL_DICE_DRAFT)))

    def theme(self, dark: bool) -> Theme:
        vagabond = self.state.characters.get(self.session.who)
        return _theme(vagabond.recall if vagabond else 1, dark)

    def header(self) -> tuple[Content, Content]:
        who, party = self.session.who, self.state.characters
        vagabond = party[who]
        others = [
            f"{paint.name(each.name, 8)} {each.recall}"
            for id, each in party.items()
            if id != who and not each.lost
        ]
        origin = f" · {paint.name(self.state.origin_of(who).name)}" * (len(others) < 3)
        own = paint.text(
            (paint.name(vagabond.name), "bold"),
            (f"{origin}  Recall ", paint.QUIET),
            paint.pips(vagabond.recall, TOTAL_RECALL),
            (f" {vagabond.recall}  ", "bold"),
            (", ".join(debts(vagabond)), "$warning"),
        )
        return own, paint.text((paint.name(" · ".join(others), 30), paint.QUIET))

    def panel(self) -> Panel:
        who, write = self.session.who, self.session.app.key_for("game.write")
        items = (
            [(memory.text, paint.MEMORY) for memory in reversed(self.state.held_by(who).values())]
            if who
            else []
        )
        if who and self.state.characters[who].owed:
            items.insert(0, (f"+ {write} writes the owed memory", "$warning"))
        nothing = (
            f"None is held, so there is no memory die. {write} writes one." if who else "None yet."
        )
        return Panel("Memories", items or [(nothing, paint.QUIET)], paint.text)

    def tray(self) -> NibiruTray:
        return NibiruTray(self.session, self.hand)

    def create(self) -> None:
        from vagabonds_tui.ui.nibiru.creation import Creation

        self.session.app.go(Creation(self.session))

    def commands(self) -> Sequence[Command]:
        from vagabonds_tui.ui.nibiru.memories import MemoryJournal
        from vagabonds_tui.ui.nibiru.recall import RecallScreen

        session, go = self.session, self.session.app.go
        write = partial(
            self.begin, Farewell if Farewell.offered(self.state, session.who) else Remember
        )
        return [
            Command("Write what is owed", "A memory, or a farewell.", write, "game.write"),
            Command(
                "Memory journal",
                "Every memory, and those owed.",
                lambda: go(MemoryJournal(session)),
                "game.first",
            ),
            Command(
                "Recall",
                "The track, and each rise.",
                lambda: go(RecallScreen(session)),
                "game.second",
            ),
        ]

    def begin(self, action: type[Action[Any]]) -> bool:
        from vagabonds_tui.ui.nibiru.asking import ask_memory
        from vagabonds_tui.ui.nibiru.climax import TotalRecall
        from vagabonds_tui.ui.nibiru.group import GroupScreen

        app = self.session.app
        if action is Remember:
            ask_memory(self.session)
        elif action is Farewell:
            app.go(TotalRecall(self.session))
        elif action in (Cooperate, Compete):
            app.push_screen(GroupScreen(self.session, self.hand, competing=action is Compete))
        elif action is Ability:
            app.go(None)
            app.screen.query_one(NibiruTray).action_ability()
        else:
            return False
        return True

    def after(self, before: Nibiru) -> None:
        for who, vagabond in self.state.characters.items():
            if vagabond.lost and who in before.characters and not before.characters[who].lost:
                self.session.select(who)
                self.begin(Farewell)
                return

    def banner(self) -> Content:
        session, key_for = self.session, self.session.app.key_for
        vagabond = self.state.characters.get(session.who)
        if vagabond and vagabond.lost:
            next_step = f"{key_for('game.create')} makes a successor, or play on as other voices."
            if not vagabond.farewell:
                next_step = f"{key_for('game.write')} tells their last moments."
            return paint.text(
                (f"{paint.name(vagabond.name)} is lost to total recall. ", paint.STRONG), next_step
            )
        if session.draft(lesson.DRAFT):
            progress, says = lesson.advice(session)
            return paint.text(
                (f"{progress}. ", paint.STRONG),
                says,
                (f"  ({key_for('app.back')} ends the lesson)", paint.QUIET),
            )
        return Content()

    def dismiss_banner(self) -> None:
        self.session.keep(lesson.DRAFT, "")

    def suggestion(self, word: str, field: str) -> Action[Any] | None:
        if (word, field) == (Suppress.word, "text"):
            return Suggest(Deck.SUPPRESSION, who=self.session.name)
        return Suggest(Deck.COMPLICATION) if field == "failure" else None

    def settings(self) -> Mapping[str, str]:
        return {"prompts": "on" if self.state.prompts else "off"}

    @classmethod
    def lesson(cls) -> str:
        return lesson.TITLE

    def teach(self) -> None:
        lesson.begin(self.session)


LOOK = NibiruLook
