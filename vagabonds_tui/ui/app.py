"""The app itself: which screen is up, in what colours, and the order in which keys reach it."""

import asyncio
import gc
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from vagabonds_rules.errors import Refusal
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.storage.drafts import Drafts
from vagabonds_tui.storage.settings import Settings, load_settings, settings_path
from vagabonds_tui.storage.toml import FileFault
from vagabonds_tui.turns import check_text
from vagabonds_tui.ui.keys import every_key, first_key, key, spelled, tidied
from vagabonds_tui.ui.screens.page import Page
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.themes import library_theme

DRAFT_DELAY = 0.4
WATCH_INTERVAL = 1.0


class Vagabonds(App[None], inherit_bindings=False):
    TITLE = "Vagabonds"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [key("app.quit", "ctrl+q", "quit", "Quit. Everything is already saved")]

    def __init__(self, folder: Path, campaign: Campaign[Any] | None = None) -> None:
        super().__init__()
        self.folder = folder
        self.drafts = Drafts()
        self.session: Session[Any] | None = Session(self, campaign) if campaign else None
        self.crash: str = ""
        self._flush_due = False
        self._complaint = ""
        self.settings = self._read_settings()
        if not self.settings.animation:
            self.animation_level = "none"
        self._dress()

    def _read_settings(self) -> Settings:
        try:
            settings = load_settings()
        except FileFault as fault:
            self._complaint = f"The settings were ignored. {fault}"
            return Settings()
        keys = {
            id.lower(): ",".join(map(tidied, keys.split(","))) for id, keys in settings.keys.items()
        }
        known = every_key() if keys else {}
        if unknown := [id for id in keys if id not in known or not all(keys[id].split(","))]:
            self._complaint = f"{settings_path()}: keys.{unknown[0]}: no such binding, or no key"
        return settings.but(keys={id: keys[id] for id in keys if id not in unknown})

    def on_mount(self) -> None:
        if self.settings.keys:
            self.set_keymap(self.settings.keys)
        self.set_interval(WATCH_INTERVAL, self._watch_save)

    def on_ready(self) -> None:
        self._begin()
        self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        """What need not delay the first screen."""
        if self.drafts.adopt():
            self.redraw()
        _collect_from_here_on()

    def _begin(self) -> None:
        """Show the first screen. At mount, Textual would draw it and throw the drawing away."""
        if len(self.screen_stack) == 1:
            self._show_home()
            if self._complaint:
                self.tell(self._complaint, alarm=True)

    # Navigation

    def open(self, campaign: Campaign[Any] | None) -> None:
        """Go to a campaign's play screen, or with none, to the library."""
        if self.session:
            self.session.finish_chores()
        self.session = Session(self, campaign) if campaign else None
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self._dress()
        self._show_home()

    def _show_home(self) -> None:
        if self.session:
            from vagabonds_tui.ui.screens.play import Play

            self.session.changed()
            self.push_screen(Play(self.session))
        else:
            from vagabonds_tui.ui.screens.library import Library

            self.push_screen(Library())

    def go(self, page: Page | None) -> None:
        """Open a screen straight over the play screen or library, or return to that."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if page:
            self.push_screen(page)

    # What screens ask for

    def redraw(self) -> None:
        self._dress()
        for page in self.screen_stack:
            if isinstance(page, Page) and page.is_current and page.ready:
                page.show()

    def tell(self, message: str, *, alarm: bool = False) -> None:
        """Put a message above the footer, or clear it."""
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.tell(message, alarm)

    def key_for(self, id: str) -> str:
        return spelled(first_key(id, self.settings.keys))

    @property
    def dark(self) -> bool:
        return self.drafts.get("theme") != "light"

    def switch_theme(self) -> None:
        self.keep("theme", "light" if self.dark else "")
        self.redraw()

    def _dress(self) -> None:
        theme = self.session.look.theme(self.dark) if self.session else library_theme(self.dark)
        if theme.name != self.theme:
            self.register_theme(theme)
            self.theme = theme.name

    def refresh_css(self, animate: bool = True) -> None:
        """Before there is a screen, parsing the styles now would only mean parsing them twice."""
        if self.screen_stack:
            super().refresh_css(animate)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def keep(self, key: str, text: str) -> None:
        """Keep a draft. It reaches the disk in well under a second, however the typing goes on."""
        self.drafts.put(key, text)
        if self.drafts.unsaved and not self._flush_due and self.is_running:
            self._flush_due = True
            asyncio.get_running_loop().call_later(DRAFT_DELAY, self._flush_drafts)

    def _flush_drafts(self) -> None:
        self._flush_due = False
        try:
            self.drafts.flush()
        except FileFault as fault:
            self.tell(f"Your typing is on screen, but not yet safe. {fault}", alarm=True)

    def _watch_save(self) -> None:
        if not self._flush_due:
            self._flush_drafts()
        if self.session:
            self.session.finish_chores()
            self.session.watch()

    # Keys, in order

    async def on_event(self, event: events.Event) -> None:
        """Let each key take full effect before the next is routed.

        Textual would otherwise route a burst of keys to whatever had the focus when it began.
        """
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self._begin()
            await _caught_up(self.screen)
            if self.focused:
                await _caught_up(self.focused)
            if isinstance(self.screen, Page):
                self.screen.key_pressed()
            try:
                check_text(event.text if isinstance(event, events.Paste) else event.character)
            except Refusal as refusal:
                self.tell(str(refusal), alarm=True)
                return
        await super().on_event(event)

    # Leaving

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or "".join(traceback.format_exception(error))
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Leave without Textual's traceback, which would print the story among its locals."""
        self.panic()

    def on_unmount(self) -> None:
        self.put_away()

    def put_away(self) -> None:
        with suppress(FileFault):
            self.drafts.flush()
        self.drafts.close()
        if self.session:
            self.session.finish_chores()


async def _caught_up(node: MessagePump) -> None:
    """Wait until a screen or widget has handled all that was sent to it."""
    handled = asyncio.Event()
    if node.call_later(handled.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await handled.wait()


def _collect_from_here_on() -> None:
    """Start-up ran without the collector, and what it made need never be looked at again."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
