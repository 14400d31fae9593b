"""What the shared screens may ask of a game's own part of the app."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from textual.content import Content
from textual.theme import Theme

from vagabonds_rules.action import Action, S

if TYPE_CHECKING:
    from vagabonds_tui.ui.session import Session
    from vagabonds_tui.ui.widgets.tray import Tray


class Command(NamedTuple):
    """Something in the palette. `key` is the id of a binding that does the same."""

    title: str
    about: str
    run: Callable[[], object]
    key: str = ""


class Panel(NamedTuple):
    title: str
    items: Sequence[Any]
    draw: Callable[[Any], Content]


class Look(ABC, Generic[S]):
    """One game's colours, panels and screens, for one open campaign.

    Each game's package under `ui` has a `look` module whose `LOOK` is its subclass.
    """

    labels: Mapping[str, str] = {}
    """Short names for outcomes."""
    grave: Sequence[str] = ()
    """Side events to warn of."""
    pips = False
    """Whether its dice have pips, and not numerals."""
    hints: Sequence[tuple[str, str]] = ()
    """Its keys for the play screen's footer."""

    def __init__(self, session: Session[S]) -> None:
        self.session = session

    @property
    def state(self) -> S:
        return self.session.state

    @abstractmethod
    def theme(self, dark: bool) -> Theme: ...

    @abstractmethod
    def header(self) -> tuple[Content, Content]:
        """The character in play, and the rest of the table."""

    @abstractmethod
    def panel(self) -> Panel:
        """What stands beside the story."""

    @abstractmethod
    def tray(self) -> Tray[S]: ...

    @abstractmethod
    def create(self) -> None:
        """Open the screen that makes a character."""

    @abstractmethod
    def commands(self) -> Sequence[Command]:
        """Its own screens."""

    def begin(self, action: type[Action[Any]]) -> bool:
        """Open a purpose-built screen for an action, if it has one. If not, it gets a form."""
        return False

    def banner(self) -> Content:
        """Something that the player should see on the play screen."""
        return Content()

    def dismiss_banner(self) -> None:
        """The player has waved the banner away."""
        return

    def after(self, before: S) -> None:
        """An action has been done and shown."""
        return

    def suggestion(self, word: str, field: str) -> Action[Any] | None:
        """The action that draws an idea for a field of a form."""
        return None

    def settings(self) -> Mapping[str, str]:
        """The fields of `set` that belong on the settings screen, with their values."""
        return {}

    @classmethod
    def lesson(cls) -> str:
        """The title of its opening scene, if it has one."""
        return ""

    def teach(self) -> None:
        """Begin the opening scene in this new campaign."""
        return


def look_for(game: str) -> type[Look[Any]]:
    look: type[Look[Any]] = import_module(f"vagabonds_tui.ui.{game}.look").LOOK
    return look
