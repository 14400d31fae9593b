"""What every screen has: a header, a footer, a place for messages, help and the palette."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from vagabonds_rules.game import Game
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.widgets.keybar import Hint, KeyBar
from vagabonds_tui.ui.widgets.lines import Lines
from vagabonds_tui.ui.widgets.rows import Rows

if TYPE_CHECKING:
    from vagabonds_tui.ui.app import Vagabonds

NARROW = 70
SECONDS_TO_READ = 3

LIST_KEYS = [
    key("list.up", "up", "step(-1)", "Up"),
    key("list.down", "down", "step(1)", "Down"),
]
PAGE_KEYS = [
    key("list.page-up", "pageup", "page(-1)", "A page up"),
    key("list.page-down", "pagedown", "page(1)", "A page down"),
]
END_KEYS = [
    key("list.start", "home", "jump(-1)", "To the start"),
    key("list.end", "end", "jump(1)", "To the end"),
]
PICK_KEY = key("list.pick", "enter", "pick", "Choose, or go on")
FOCUS_KEYS = [
    key("focus.next", "tab", "move_focus(1)", "Next box or panel"),
    key("focus.previous", "shift+tab", "move_focus(-1)", "Previous box or panel"),
]
BACK: Hint = ("app.back", "back")


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS = [
        key("app.help", "f1", "help", "Help with the keys and the rule at hand"),
        key("app.palette", "ctrl+p", "palette", "Every screen and action"),
        key("app.back", "escape", "back", "Go back. Nothing typed is lost"),
    ]
    LAST_HINTS: Sequence[Hint] = (("app.palette", "all"), ("app.help", "help"))
    topic = ""
    """The heading in the game's rules that help opens at."""
    rows: Rows
    """The list that the list keys move."""

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.ready = False
        self._header = Lines(id="header")
        self._notice = Lines(id="notice")
        self._keys = KeyBar()
        self._told_at = 0.0
        self._message = Content()

    @property
    def vagabonds(self) -> Vagabonds:
        return cast("Vagabonds", self.app)

    @property
    def game(self) -> Game[Any] | None:
        session = self.vagabonds.session
        return session.game if session else None

    # For subclasses

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> tuple[Content, Content] | None:
        """Both ends of the header, if it has one."""
        return None

    def hints(self) -> Sequence[Hint]:
        return [BACK]

    def last_hints(self) -> Sequence[Hint]:
        """The hints that are shown however narrow the terminal."""
        return self.LAST_HINTS

    def draw(self) -> None:
        """Bring the body up to date."""

    def first_focus(self) -> Widget | None:
        return None

    def commands(self) -> list[Command]:
        """What the palette offers here."""
        app = self.vagabonds
        return [
            Command("Help", "The keys, and the rules.", self.action_help, "app.help"),
            Command("Theme", f"Switch to {'light' if app.dark else 'dark'}.", app.switch_theme),
            Command("Quit", "Everything is already saved.", app.exit, "app.quit"),
        ]

    # The frame

    def compose(self) -> ComposeResult:
        if self.heading():
            yield self._header
        yield from self.body()
        yield Widget(self._notice, self._keys, id="foot")

    def on_mount(self) -> None:
        self.ready = True
        self._notice.put_or_hide(self._message)
        self._fit()
        self.set_focus(self.first_focus())
        self.show()
        self._just_shown = True

    def on_screen_resume(self) -> None:
        if self.ready and not self.__dict__.pop("_just_shown", False):
            self.show()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        for side in self.query(".side, .optional"):
            side.display = self.app.size.width >= NARROW

    def on_descendant_focus(self) -> None:
        self.show_keys()

    def show(self) -> None:
        if ends := self.heading():
            self._header.put(
                lambda width: paint.spread(ends[0], ends[1].truncate(width // 2), width)
            )
        self.draw()
        self.show_keys()

    def show_keys(self) -> None:
        self._keys.offer(self.hints(), self.last_hints(), self.vagabonds.settings.keys)

    def tell(self, message: str, alarm: bool = False) -> None:
        self._told_at = time.monotonic()
        self._message = paint.text(("! " * alarm + message, "$warning" if alarm else "$foreground"))
        if self.ready:
            self._notice.put_or_hide(self._message)

    def key_pressed(self) -> None:
        if self._message and time.monotonic() - self._told_at > SECONDS_TO_READ:
            self.tell("")

    # Keys

    def action_back(self) -> None:
        if self.app.screen is self and len(self.app.screen_stack) > 2:
            self.app.pop_screen()

    def action_help(self) -> None:
        from vagabonds_tui.ui.screens.help import Help

        self.app.push_screen(Help(self))

    def action_palette(self) -> None:
        from vagabonds_tui.ui.screens.dialogs import Chooser

        self.app.push_screen(Chooser("Every screen and action", self.commands()))

    def action_move_focus(self, step: int) -> None:
        if chain := self.focus_chain:
            place = chain.index(self.focused) if self.focused in chain else -1
            self.set_focus(chain[(place + step) % len(chain)])

    def action_step(self, by: int) -> None:
        self.rows.step(by)

    def action_page(self, direction: int) -> None:
        self.rows.page(direction)

    def action_jump(self, direction: int) -> None:
        self.rows.jump(direction)

    def action_pick(self) -> None:
        """Enter, or a second click."""

    def listing(self, *, gap: int = 0, classes: str = "framed") -> Rows:
        """A list with a cursor, wired to this screen."""
        rows = Rows(gap=gap, classes=classes)
        rows.cursor, rows.on_pick = 0, self.action_pick
        return rows


def title(*words: str) -> tuple[Content, Content]:
    """A plain header."""
    first, *rest = (paint.name(each, 200) for each in words)
    return paint.joined((" · ", paint.QUIET), [(first, "bold"), *rest]), Content()


def columns(*widgets: Widget, classes: str = "") -> Widget:
    return Widget(*widgets, classes=f"columns {classes}")


def stack(*widgets: Widget) -> Widget:
    return Widget(*widgets, classes="stack")
