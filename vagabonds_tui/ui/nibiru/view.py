"""Nibiru's part of the app, as the shared screens ask for it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from textual.content import Content
from textual.theme import Theme

from vagabonds_rules.action import Action
from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.abilities import Ability
from vagabonds_rules.nibiru.effects import OwnMemory
from vagabonds_rules.nibiru.game import debts
from vagabonds_rules.nibiru.groups import Compete, Cooperate
from vagabonds_rules.nibiru.memories import Remember
from vagabonds_rules.nibiru.recall import Suppress
from vagabonds_rules.nibiru.state import TOTAL_RECALL, Nibiru
from vagabonds_rules.nibiru.suggestions import Deck, Suggest
from vagabonds_rules.nibiru.vagabond import Farewell
from vagabonds_tui.ui.game.figures import OddsWording
from vagabonds_tui.ui.game.view import GameView, Panel
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.command import Command
from vagabonds_tui.ui.kit.keys import command_key, key_for
from vagabonds_tui.ui.nibiru import lesson
from vagabonds_tui.ui.nibiru.pending_roll import REAL_DICE_DRAFT, PendingRoll
from vagabonds_tui.ui.nibiru.themes import theme_at
from vagabonds_tui.ui.nibiru.tray import NibiruTray
from vagabonds_tui.ui.session import Session


class NibiruView(GameView[Nibiru]):
    wording = OddsWording(
        {
            **{"bare": "1–3", "competent": "4", "extra": "5", "influence": "6", "flashback": "6"},
            **{"failure": "fails", "won": "a winner"},
        },
        grave=("total_recall",),
    )
    pips = True
    keys = {
        command_key("nibiru.write-owed", "ctrl+t", "Write what is owed"): "remember",
        command_key("nibiru.memory-journal", "f2", "Memory journal"): "memories",
        command_key("nibiru.recall-chart", "f3", "Recall"): "recall",
    }

    def __init__(self, session: Session[Nibiru]) -> None:
        super().__init__(session)
        self.pending = PendingRoll(real=bool(session.draft(REAL_DICE_DRAFT)))

    def theme(self, dark: bool) -> Theme:
        vagabond = self.state.characters.get(self.session.who)
        return theme_at(vagabond.recall if vagabond else 1, dark)

    def header(self) -> tuple[Content, Content]:
        who, party = self.session.who, self.state.characters
        vagabond = party[who]
        others = [
            f"{styled.name(each.name, 8)} {each.recall}"
            for id, each in party.items()
            if id != who and not each.lost
        ]
        origin = f" · {styled.name(self.state.origin_of(who).name)}" * (len(others) < 3)
        own = styled.text(
            (styled.name(vagabond.name), "bold"),
            (f"{origin}  Recall ", styled.QUIET),
            styled.pips(vagabond.recall, TOTAL_RECALL),
            (f" {vagabond.recall}  ", "bold"),
            (", ".join(debts(vagabond)), "$warning"),
        )
        return own, styled.text((styled.name(" · ".join(others), 30), styled.QUIET))

    def panel(self) -> Panel:
        who, write = self.session.who, key_for("nibiru.write-owed")
        items = (
            [(memory.text, styled.MEMORY) for memory in reversed(self.state.held_by(who).values())]
            if who
            else []
        )
        if who and self.state.characters[who].owed:
            items.insert(0, (f"+ {write} writes the owed memory", "$warning"))
        nothing = (
            f"None is held, so there is no memory die. {write} writes one." if who else "None yet."
        )
        return Panel("Memories", items or [(nothing, styled.QUIET)], styled.text)

    def tray(self) -> NibiruTray:
        return NibiruTray(self, self.pending)

    def create(self) -> None:
        from vagabonds_tui.ui.nibiru.creation import Creation  # noqa: PLC0415 (2 ms)

        self.session.shell.go(Creation(self.session))

    def commands(self) -> Sequence[Command]:
        from vagabonds_tui.ui.nibiru.memory_journal import MemoryJournal  # noqa: PLC0415 (4 ms)
        from vagabonds_tui.ui.nibiru.recall import RecallScreen  # noqa: PLC0415 (4 ms)

        session, go = self.session, self.session.shell.go
        write = partial(
            self.begin, Farewell if Farewell.offered(self.state, session.who) else Remember
        )
        return [
            Command("Write what is owed", "A memory, or a farewell.", write, "nibiru.write-owed"),
            Command(
                "Memory journal",
                "Every memory, and those owed.",
                lambda: go(MemoryJournal(self)),
                "nibiru.memory-journal",
            ),
            Command(
                "Recall",
                "The track, and each rise.",
                lambda: go(RecallScreen(self)),
                "nibiru.recall-chart",
            ),
        ]

    def begin(self, action: type[Action[Any]]) -> bool:
        from vagabonds_tui.ui.nibiru.dialogs import ask_memory  # noqa: PLC0415 (3 ms)
        from vagabonds_tui.ui.nibiru.group_roll import GroupScreen  # noqa: PLC0415 (1 ms)
        from vagabonds_tui.ui.nibiru.total_recall import TotalRecall  # noqa: PLC0415 (1 ms)

        app = self.session.shell
        if action is Remember:
            ask_memory(self)
        elif action is Farewell:
            app.go(TotalRecall(self))
        elif action in (Cooperate, Compete):
            app.push_screen(GroupScreen(self, self.pending, competing=action is Compete))
        elif action is Ability:
            app.go(None)
            app.screen.query_one(NibiruTray).action_ability()
        else:
            return False
        return True

    def remedy(self, refusal: Refusal) -> bool:
        from vagabonds_tui.ui.nibiru.dialogs import ask_owner  # noqa: PLC0415 (3 ms)

        if isinstance(refusal, OwnMemory):
            ask_owner(self, refusal.memory)
        return isinstance(refusal, OwnMemory)

    def after(self, before: Nibiru) -> None:
        for who, vagabond in self.state.characters.items():
            if vagabond.lost and who in before.characters and not before.characters[who].lost:
                self.session.select(who)
                self.begin(Farewell)
                return

    def banner(self) -> Content:
        session = self.session
        vagabond = self.state.characters.get(session.who)
        if vagabond and vagabond.lost:
            next_step = f"{key_for('game.create')} makes a successor, or play on as other voices."
            if not vagabond.farewell:
                next_step = f"{key_for('nibiru.write-owed')} tells their last moments."
            return styled.text(
                (f"{styled.name(vagabond.name)} is lost to total recall. ", styled.STRONG),
                next_step,
            )
        if session.draft(lesson.DRAFT):
            progress, says = lesson.advice(session)
            return styled.text(
                (f"{progress}. ", styled.STRONG),
                says,
                (f"  ({key_for('app.back')} ends the lesson)", styled.QUIET),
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


VIEW = NibiruView
