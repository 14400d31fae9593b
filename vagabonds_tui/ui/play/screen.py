"""The play screen: the story, the character, the tray and the writing box together."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.common import Note
from vagabonds_rules.common.prose import Strike
from vagabonds_rules.errors import Refusal
from vagabonds_rules.words import counted, sentences
from vagabonds_tui.campaign.story import day_name, last_scene
from vagabonds_tui.ui.forms.reword import reword
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.portraits import party_panel, portrait_panel
from vagabonds_tui.ui.game.tray import Tray
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.command import Command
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
from vagabonds_tui.ui.kit.pane import columns, stack
from vagabonds_tui.ui.kit.panels import stacked
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.play.editor import edited
from vagabonds_tui.ui.play.story import Story


class Play(GamePage[Any]):
    BINDINGS = [
        PICK_KEY,
        *FOCUS_KEYS,
        *LIST_KEYS,
        *PAGE_KEYS,
        *END_KEYS,
        Tray.AGAIN_KEY,
        key("story.strike", "x,delete", "strike", "Strike this entry from the story"),
        key("story.copy", "c", "copy", "Copy this entry's words"),
        key("writing.page", "f7", "page_to_write", "Give the writing box most of the screen"),
        key("writing.editor", "f8", "editor", "Write in your own editor"),
    ]
    rows: Story

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.rows = Story(self.session)
        self.rows.on_pick = self.action_pick
        self.beside = Lines(classes="drawn side optional unless-vast")
        self.left, self.right = (Lines(classes="drawn wing if-vast") for _ in range(2))
        self.banner = Lines(id="banner")
        self.tray = self.view.tray()
        self.tray.on_change, self.tray.on_rolled = self.show_keys, self._to_writing
        self.box = ProseBox(
            view.session.draft_at(view.session.writing), id="writing", classes="framed"
        )

    @property
    def topic(self) -> str:  # type: ignore[override]
        """The rule of the marked roll, or else of what just happened."""
        journal, actions = self.session.campaign.journal, self.session.game.actions
        last = actions.get(journal[-1].action) if journal else None
        return (self.focused is not self.tray and last and last.topic) or self.tray.marked().topic

    def body(self) -> ComposeResult:
        desk = stack(columns(self.rows, self.beside), self.banner, self.tray, self.box, id="desk")
        yield columns(self.left, desk, self.right)

    def first_focus(self) -> Widget:
        return self.box

    def typing_box(self) -> ProseBox:
        return self.box

    def draw(self) -> None:
        session = self.session
        self.rows.show()
        scene = last_scene(session.campaign.journal) or self.state.title
        set_titles(self.rows, styled.text(styled.name(scene, 80)), self.view.nudge())
        panels, party = self.view.panels(), party_panel(self.view)
        if self.has_class("vast"):
            self.left.compose_with(partial(stacked, [portrait_panel(self.view), party]))
            self.right.compose_with(partial(stacked, panels))
        else:
            self.beside.compose_with(partial(stacked, [*panels, *[party] * self.has_class("tall")]))
        self.banner.put_or_hide(self._banner())
        self.tray.show()
        self.box.switch_to(session.draft_at(session.writing))
        asks = f"What does {styled.name(session.name)} do?" if session.who else "What happens?"
        set_titles(self.box, styled.text(asks))

    def commands(self) -> list[Command]:
        return [
            Command(
                "A page to write on",
                "The writing box takes most of the screen.",
                self.action_page_to_write,
                "writing.page",
                "Write",
            ),
            Command(
                "Your own editor",
                "Hand it the words in the box.",
                self.action_editor,
                "writing.editor",
                "Write",
            ),
        ]

    def _banner(self) -> Content:
        session = self.session
        if fault := session.trouble:
            advice = f"Your prose is kept. Mend that, or {key_for('game.save-as')} saves elsewhere."
            return styled.text((f"{fault.path.name}: {fault.cause}. ", styled.ALARM), advice)
        if self.has_class("short"):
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
                ("story.copy", "copy"),
                ("app.back", "write"),
            ]
        if self.has_class("writing"):
            return [
                ("list.pick", "new line"),
                ("writing.page", "done"),
                ("writing.editor", "your editor"),
            ]
        if not self.session.who:
            return [("game.create", "new character"), ("list.pick", "write")]
        several = [("game.next-character", "who")] * (len(self.state.characters) > 1)
        return [
            *[("list.pick", "write"), ("focus.next", "dice"), *several],
            *((str(binding.id), word) for binding, word in self.view.keys.items()),
            *[("game.dice", "tray"), ("game.party", "party"), ("game.sheet", "sheet")],
            *[
                ("writing.page", "page"),
                ("game.read", "read"),
                ("game.library", "library"),
                ("app.quit", "quit"),
            ],
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The list keys are the story's only while it has the focus, and Enter is the tray's."""
        if action in ("step", "jump", "strike", "copy"):
            return self.focused is self.rows
        return action != "pick" or self.focused is not self.tray

    def action_move_focus(self, step: int) -> None:
        self.remove_class("writing")
        order: list[Widget] = [self.box, self.tray, self.rows]
        place = order.index(self.focused) if self.focused in order else 0
        self.set_focus(order[(place + step) % len(order)])
        self._follow_focus()

    def on_descendant_focus(self) -> None:
        self._follow_focus()

    def on_text_selected(self) -> None:
        """Dragging over the story copies it, and leaves the player writing."""
        if self.get_selected_text():
            self.call_later(self.set_focus, self.box)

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
        if self.focused is self.rows and (entry := self.rows.entry):
            reword(session, entry.id, entry.prose or entry.quote)
        elif self.has_class("writing"):
            self.box.action_newline()
        elif self.box.text.strip():
            session.perform(
                Note(self.box.text.rstrip(), who=session.name), then=lambda _: self.box.forget()
            )

    def action_strike(self) -> None:
        if (entry := self.rows.entry) and self.session.perform(Strike(entry.id)):
            self.tell(f"It is set aside, and {key_for('game.undo')} puts it back.")

    def action_copy(self) -> None:
        if entry := self.rows.entry:
            self.session.shell.copy(entry.words or entry.text)

    def action_page_to_write(self) -> None:
        self.toggle_class("writing")
        self._to_writing()
        self.show_keys()

    def action_editor(self) -> None:
        try:
            self.box.rewrite(edited(self.app, self.box.text))
        except Refusal as refusal:
            self.tell(str(refusal), alarm=True)
        self._to_writing()

    def action_again(self) -> None:
        self.tray.again()

    def action_back(self) -> None:
        if self.focused is self.tray and self.tray.clear():
            return
        self.remove_class("writing")
        if self.focused is self.box:
            self.session.recap = False
            self.view.dismiss_banner()
            self.tell("")
            self.rows.jump(1)
        self._to_writing()
        self.show()
