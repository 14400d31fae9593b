"""What every screen of an open campaign has: its header, its keys and its palette."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from textual.content import Content

from vagabonds_rules.action import Action, S
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.page import Page
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.tray import Tray


class GamePage(Page, Generic[S]):
    BINDINGS = [
        key("game.undo", "ctrl+z", "undo", "Undo the last entry"),
        key("game.redo", "ctrl+y", "redo", "Redo it, with the same dice"),
        key("game.next-character", "ctrl+o", "cycle(1)", "Next character"),
        key("game.create", "ctrl+n", "run('game.create')", "New character"),
        key("game.write", "ctrl+t", "run('game.write')", "The game's most usual form"),
        key("game.first", "f2", "run('game.first')", "The game's first screen"),
        key("game.second", "f3", "run('game.second')", "The game's second screen"),
        key("game.dice", "f4", "run('game.dice')", "The dice tray at full size"),
        key("game.party", "f5", "run('game.party')", "The party"),
        key("game.sheet", "f6", "run('game.sheet')", "The character's sheet"),
        key("game.read", "ctrl+r", "run('game.read')", "Read the journal"),
        key("game.search", "ctrl+f", "run('game.search')", "Search"),
        key("game.save-as", "ctrl+s", "run('game.save-as')", "Save elsewhere"),
        key("game.library", "ctrl+l", "run('game.library')", "The library"),
    ]
    LAST_HINTS: Sequence[Hint] = (("game.undo", "undo"), *Page.LAST_HINTS)

    def __init__(self, session: Session[S]) -> None:
        super().__init__()
        self.session = session

    @property
    def state(self) -> S:
        return self.session.state

    def heading(self) -> tuple[Content, Content]:
        own, rest = (
            self.session.look.header()
            if self.session.who
            else (paint.text(paint.name(self.state.title, 60)), "")
        )
        saved = ("NOT SAVED", paint.ALARM) if self.session.trouble else ("saved", paint.QUIET)
        return own, paint.joined("  ", [rest, saved])

    def last_hints(self) -> Sequence[Hint]:
        """A tray has many keys of its own, so the palette's gives up its room."""
        crowded = isinstance(self.focused, Tray)
        return [hint for hint in self.LAST_HINTS if not (crowded and hint[0] == "app.palette")]

    def commands(self) -> list[Command]:
        from vagabonds_tui.ui.commands import game_commands

        return [*game_commands(self.session), *super().commands()]

    def begin(self, action: type[Action[Any]]) -> None:
        from vagabonds_tui.ui.commands import begin

        begin(self.session, action)

    def action_run(self, id: str) -> None:
        """Do what the palette has for a key."""
        command = next((each for each in self.commands() if each.key == id), None)
        run: Callable[[], object] = partial(self.tell, "That needs a character first.")
        (command.run if command else run)()

    def action_undo(self) -> None:
        self.session.undo()

    def action_redo(self) -> None:
        self.session.redo()

    def action_cycle(self, step: int) -> None:
        self.session.cycle(step)
