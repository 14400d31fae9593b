"""The play screen: the story, the character, the tray and the writing box together."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.common import Note
from vagabonds_rules.words import counted, sentences
from vagabonds_tui.story import day_name, last_scene
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.screens.game_page import GamePage
from vagabonds_tui.ui.screens.page import (
    END_KEYS,
    FOCUS_KEYS,
    LIST_KEYS,
    PAGE_KEYS,
    PICK_KEY,
    columns,
)
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import Lines, entitle
from vagabonds_tui.ui.widgets.prose import ProseBox
from vagabonds_tui.ui.widgets.rows import Rows

AGAIN_KEY = key("game.again", "ctrl+g", "again", "Follow up the last roll")
SHORT = 18


class Play(GamePage[Any]):
    BINDINGS = [PICK_KEY, *FOCUS_KEYS, *LIST_KEYS, *PAGE_KEYS, *END_KEYS, AGAIN_KEY]
    VERTICAL_BREAKPOINTS = [(0, "short"), (SHORT, "roomy")]

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self.rows = Rows(gap=1, id="story")
        self.rows.can_focus, self.rows.on_pick = True, self.action_pick
        self.rows.jump(1)
        self.panel = Rows(gap=1, classes="framed side")
        self.banner = Lines(id="banner")
        self.tray = session.look.tray()
        self.tray.on_change, self.tray.on_rolled = self.show_keys, self._to_writing
        self.box = ProseBox(session.scope + session.writing, id="writing", classes="framed")
        self._drawn: tuple[object, ...] = ()
        self._turn = 0

    @property
    def topic(self) -> str:  # type: ignore[override]
        """The rule of the marked roll, or else of what just happened."""
        journal, actions = self.session.campaign.journal, self.session.game.actions
        last = actions.get(journal[-1].action) if journal else None
        return (self.focused is not self.tray and last and last.topic) or self.tray.marked().topic

    def body(self) -> ComposeResult:
        yield columns(self.rows, self.panel)
        yield self.banner
        yield self.tray
        yield self.box

    def first_focus(self) -> Widget:
        return self.box

    def draw(self) -> None:
        session = self.session
        self._draw_story()
        panel = session.look.panel()
        self.panel.fill(
            len(panel.items), lambda n: panel.draw(panel.items[n]), panel.items.__getitem__
        )
        entitle(self.panel, paint.text(panel.title))
        self.banner.put_or_hide(self._banner())
        self.tray.show()
        self.box.switch_to(session.scope + session.writing)
        several = len(self.state.characters) > 1
        entitle(
            self.box,
            paint.text(f"What does {paint.name(session.name)} do?" if several else "What happens?"),
        )

    def _draw_story(self) -> None:
        journal, game = self.session.campaign.journal, self.session.game
        names = len(self.state.characters) > 1
        if (journal, names, self.state.title) == self._drawn:
            return
        self._drawn = journal, names, self.state.title
        if journal:
            self.rows.fill(
                len(journal),
                lambda n: paint.entry(game, journal[n], names=names),
                lambda n: (
                    item if isinstance(item := journal.items[n], bytes) else repr(item),
                    names,
                ),
            )
        else:
            self.rows.put(
                [
                    paint.text(
                        ("The story has yet to begin. Write its first line below.", paint.QUIET)
                    )
                ]
            )
        if self.rows.cursor is None and self._turn != self.session.turns:
            self._turn = self.session.turns
            self.rows.jump(1)
        entitle(self.rows, paint.text(paint.name(last_scene(journal) or self.state.title, 80)))

    def _banner(self) -> Content:
        session, key_for = self.session, self.vagabonds.key_for
        if fault := session.trouble:
            advice = f"Your prose is kept. Mend that, or {key_for('game.save-as')} saves elsewhere."
            return paint.text((f"{fault.path.name}: {fault.cause}. ", paint.ALARM), advice)
        if self.app.size.height < SHORT:
            return Content()
        if own := session.look.banner():
            return own
        if session.recap and (journal := session.campaign.journal):
            length, day = counted(len(journal), "entry", "entries"), journal[-1].at.date()
            stood = f"{length}, last played {day_name(day)}."
            due = sentences(*session.game.reminders(self.state)) or "Nothing is owed or due."
            return paint.text(("Previously. ", paint.STRONG), f"{stood} {paint.name(due, 200)}")
        return Content()

    def hints(self) -> Sequence[Hint]:
        if self.focused is self.tray:
            return [*self.tray.hints(), ("app.back", "write")]
        if self.focused is self.rows:
            return [
                ("list.up list.down", "move"),
                ("list.pick", "reword"),
                ("app.back", "write"),
            ]
        if not self.session.who:
            return [("game.create", "new character"), ("list.pick", "write")]
        several = [("game.next-character", "who")] * (len(self.state.characters) > 1)
        return [
            *[("list.pick", "write"), ("focus.next", "dice"), *several],
            *self.session.look.hints,
            *[("game.dice", "tray"), ("game.party", "party"), ("game.sheet", "sheet")],
            *[("game.read", "read"), ("game.library", "library"), ("app.quit", "quit")],
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The list keys are the story's only while it has the focus, and Enter is the tray's."""
        if action in ("step", "jump"):
            return self.focused is self.rows
        return action != "pick" or self.focused is not self.tray

    def action_move_focus(self, step: int) -> None:
        order: list[Widget] = [self.box, self.tray, self.rows]
        place = order.index(self.focused) if self.focused in order else 0
        self.set_focus(order[(place + step) % len(order)])
        self._follow_focus()

    def on_descendant_focus(self) -> None:
        self._follow_focus()

    def _follow_focus(self) -> None:
        if self.focused is self.rows and self.rows.cursor is None:
            self.rows.point(self.rows.last_visible)
        elif self.focused not in (self.rows, None) and self.rows.cursor is not None:
            self.rows.point(None)

    def _to_writing(self) -> None:
        self.set_focus(self.box)
        self._follow_focus()

    def action_pick(self) -> None:
        session = self.session
        if self.focused is self.rows and session.campaign.journal:
            from vagabonds_tui.ui.commands import reword

            entry = session.campaign.journal[self.rows.cursor or 0]
            reword(session, entry.id, entry.prose or entry.quote)
        elif self.box.text.strip():
            session.perform(
                Note(self.box.text.rstrip(), who=session.name), then=lambda _: self.box.forget()
            )

    def action_again(self) -> None:
        self.tray.again()

    def action_back(self) -> None:
        if self.focused is self.tray and self.tray.clear():
            return
        if self.focused is self.box:
            self.session.recap = False
            self.session.look.dismiss_banner()
            self.tell("")
            self.rows.jump(1)
        self._to_writing()
        self.show()
