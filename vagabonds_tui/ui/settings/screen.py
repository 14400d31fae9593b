"""A campaign's house rules and settings, each explained."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.common import HouseRule
from vagabonds_rules.words import Switch
from vagabonds_tui.ui.forms.action_form import Form
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY


class SettingsScreen(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]
    topic = "House rules"

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(view)
        self.rows = self.listing(gap=1)
        self._changes: list[Callable[[], object]] = []

    def body(self) -> ComposeResult:
        yield self.rows

    def hints(self) -> Sequence[Hint]:
        return [("list.up list.down", "move"), ("list.pick", "change"), BACK]

    def draw(self) -> None:
        session, workspace = self.session, self.session.workspace
        items: list[tuple[Content, str, Callable[[], object]]] = []
        override = session.game.actions["set"]
        for name, about in self.state.HOUSE_RULES.items():
            on = self.state.plays(name)
            flip = partial(session.perform, HouseRule(name, Switch.OFF if on else Switch.ON))
            items.append((styled.checkbox(on, f"{name} is {'on' if on else 'off'}"), about, flip))
        for field, value in {**self.view.settings(), "title": self.state.title}.items():
            label, about = (
                styled.text(f"{field}: ", (styled.name(value, 60), "bold")),
                override.details()[field],
            )
            items.append((label, about, partial(self._change, field, value)))
        theme = styled.text("theme: ", ("dark" if workspace.dark else "light", "bold"))
        items.append((theme, "For every campaign, and remembered.", workspace.switch_theme))
        self._changes = [change for _, _, change in items]
        self.rows.put([styled.lines(label, (about, styled.QUIET)) for label, about, _ in items])
        set_titles(self.rows, styled.text("House rules, which change our rulings, and settings"))

    def _change(self, field: str, value: str) -> None:
        override = self.session.game.actions["set"]
        given, about = {"field": field, "value": value}, override.details()[field]
        if field != "title" and value in (flip := {"on": "off", "off": "on"}):
            self.session.perform(override(**given | {"value": flip[value]}))
        else:
            self.app.push_screen(
                Form(self.view, override, given, only=["value"], title=f"Set {field}", about=about)
            )

    def action_pick(self) -> None:
        self._changes[self.rows.cursor or 0]()
