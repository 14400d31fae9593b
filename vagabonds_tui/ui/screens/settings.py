"""A campaign's house rules and settings, each explained."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.common import HouseRule
from vagabonds_rules.words import Switch
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.screens.form import Form
from vagabonds_tui.ui.screens.game_page import GamePage
from vagabonds_tui.ui.screens.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle


class SettingsScreen(GamePage[Any]):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]
    topic = "House rules"

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self.rows = self.listing(gap=1)
        self._changes: list[Callable[[], object]] = []

    def body(self) -> ComposeResult:
        yield self.rows

    def hints(self) -> Sequence[Hint]:
        return [("list.up list.down", "move"), ("list.pick", "change"), BACK]

    def draw(self) -> None:
        session, app = self.session, self.vagabonds
        items: list[tuple[Content, str, Callable[[], object]]] = []
        override = session.game.actions["set"]
        for name, about in self.state.HOUSE_RULES.items():
            on = self.state.plays(name)
            flip = partial(session.perform, HouseRule(name, Switch.OFF if on else Switch.ON))
            items.append((paint.checkbox(on, f"{name} is {'on' if on else 'off'}"), about, flip))
        for field, value in {**session.look.settings(), "title": self.state.title}.items():
            label, about = (
                paint.text(f"{field}: ", (paint.name(value, 60), "bold")),
                override.details()[field],
            )
            items.append((label, about, partial(self._change, field, value)))
        theme = paint.text("theme: ", ("dark" if app.dark else "light", "bold"))
        items.append((theme, "For every campaign, and remembered.", app.switch_theme))
        self._changes = [change for _, _, change in items]
        self.rows.put([paint.lines(label, (about, paint.QUIET)) for label, about, _ in items])
        entitle(self.rows, paint.text("House rules, which change our rulings, and settings"))

    def _change(self, field: str, value: str) -> None:
        override = self.session.game.actions["set"]
        given, about = {"field": field, "value": value}, override.details()[field]
        if field != "title" and value in (flip := {"on": "off", "off": "on"}):
            self.session.perform(override(**given | {"value": flip[value]}))
        else:
            self.app.push_screen(
                Form(
                    self.session, override, given, only=["value"], title=f"Set {field}", about=about
                )
            )

    def action_pick(self) -> None:
        self._changes[self.rows.cursor or 0]()
