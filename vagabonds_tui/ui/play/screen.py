"""The play screen: the story, the character, the tray and the writing box together."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.common import Note
from vagabonds_rules.common.prose import Strike
from vagabonds_rules.words import counted, sentences
from vagabonds_tui.campaign.story import day_name, last_scene, told_places
from vagabonds_tui.ui.forms.reword import reword
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.tray import Tray
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.keys import key, key_for
from vagabonds_tui.ui.kit.lines import Lines, set_titles
from vagabonds_tui.ui.kit.page import (
    END_KEYS,
    FOCUS_KEYS,
    LIST_KEYS,
    PAGE_KEYS,
    PICK_KEY,
)
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.kit.rows import Rows

SHORT = 18


class Play(GamePage[Any]):
    BINDINGS = [
        PICK_KEY,
        *FOCUS_KEYS,
        *LIST_KEYS,
        *PAGE_KEYS,
        *END_KEYS,
        Tray.AGAIN_KEY,
        key("story.strike", "x,delete", "strike", "Strike this entry from the story"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "short"), (SHORT, "roomy")]

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.rows = Rows(gap=1, id="story")
        self.rows.can_focus, self.rows.on_pick = True, self.action_pick
        self.rows.jump(1)
        self.panel = Rows(gap=1, classes="framed side")
        self.banner = Lines(id="banner")
        self.tray = self.view.tray()
        self.tray.on_change, self.tray.on_rolled = self.show_keys, self._to_writing
        self.box = ProseBox(
            view.session.draft_at(view.session.writing), id="writing", classes="framed"
        )
        self._drawn: tuple[object, ...] = ()
        self._turn = 0
        self._places: list[int] = []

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

    def typing_box(self) -> ProseBox:
        return self.box

    def draw(self) -> None:
        session = self.session
        self._draw_story()
        panel = self.view.panel()
        self.panel.fill(
            len(panel.items), lambda n: panel.draw(panel.items[n]), panel.items.__getitem__
        )
        set_titles(self.panel, styled.text(panel.title))
        self.banner.put_or_hide(self._banner())
        self.tray.show()
        self.box.switch_to(session.draft_at(session.writing))
        several = len(self.state.characters) > 1
        set_titles(
            self.box,
            styled.text(
                f"What does {styled.name(session.name)} do?" if several else "What happens?"
            ),
        )

    def _draw_story(self) -> None:
        journal, game = self.session.campaign.journal, self.session.game
        names = len(self.state.characters) > 1
        if (journal, names, self.state.title) == self._drawn:
            return
        self._drawn = journal, names, self.state.title
        self._places = places = told_places(journal)
        if places:
            self.rows.fill(
                len(places),
                lambda n: figures.entry(game, journal[places[n]], names=names),
                lambda n: (journal.identity(places[n]), names),
            )
        else:
            self.rows.put(
                [
                    styled.text(
                        ("The story has yet to begin. Write its first line below.", styled.QUIET)
                    )
                ]
            )
        if self.rows.cursor is None and self._turn != self.session.turns:
            self._turn = self.session.turns
            self.rows.jump(1)
        set_titles(self.rows, styled.text(styled.name(last_scene(journal) or self.state.title, 80)))

    def _banner(self) -> Content:
        session = self.session
        if fault := session.trouble:
            advice = f"Your prose is kept. Mend that, or {key_for('game.save-as')} saves elsewhere."
            return styled.text((f"{fault.path.name}: {fault.cause}. ", styled.ALARM), advice)
        if self.app.size.height < SHORT:
            return Content()
        if own := self.view.banner():
            return own
        if session.recap and (journal := session.campaign.journal):
            length, day = counted(len(journal), "entry", "entries"), journal[-1].at.date()
            stood = f"{length}, last played {day_name(day)}."
            due = sentences(*session.game.reminders(self.state)) or "Nothing is owed or due."
            return styled.text(("Previously. ", styled.STRONG), f"{stood} {styled.name(due, 200)}")
        return Content()

    def hints(self) -> Sequence[Hint]:
        if self.focused is self.tray:
            return [*self.tray.hints(), ("app.back", "write")]
        if self.focused is self.rows:
            return [
                ("list.up list.down", "move"),
                ("list.pick", "reword"),
                ("story.strike", "strike"),
                ("app.back", "write"),
            ]
        if not self.session.who:
            return [("game.create", "new character"), ("list.pick", "write")]
        several = [("game.next-character", "who")] * (len(self.state.characters) > 1)
        return [
            *[("list.pick", "write"), ("focus.next", "dice"), *several],
            *((str(binding.id), word) for binding, word in self.view.keys.items()),
            *[("game.dice", "tray"), ("game.party", "party"), ("game.sheet", "sheet")],
            *[("game.read", "read"), ("game.library", "library"), ("app.quit", "quit")],
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The list keys are the story's only while it has the focus, and Enter is the tray's."""
        if action in ("step", "jump", "strike"):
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
        if self.focused is self.rows and self._places:
            entry = session.campaign.journal[self._places[self.rows.cursor or 0]]
            reword(session, entry.id, entry.prose or entry.quote)
        elif self.box.text.strip():
            session.perform(
                Note(self.box.text.rstrip(), who=session.name), then=lambda _: self.box.forget()
            )

    def action_strike(self) -> None:
        if self._places:
            entry = self.session.campaign.journal[self._places[self.rows.cursor or 0]]
            if self.session.perform(Strike(entry.id)):
                self.tell(f"It is set aside, and {key_for('game.undo')} puts it back.")

    def action_again(self) -> None:
        self.tray.again()

    def action_back(self) -> None:
        if self.focused is self.tray and self.tray.clear():
            return
        if self.focused is self.box:
            self.session.recap = False
            self.view.dismiss_banner()
            self.tell("")
            self.rows.jump(1)
        self._to_writing()
        self.show()
