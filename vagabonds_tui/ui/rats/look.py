"""R.A.T.S. in the app: rust and lamplight."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from textual.content import Content
from textual.theme import Theme

from vagabonds_rules.action import Action
from vagabonds_rules.rats.clock import Wait, upcoming
from vagabonds_rules.rats.conditions import conditions
from vagabonds_rules.rats.game import countdown
from vagabonds_rules.rats.kind import kind_of
from vagabonds_rules.rats.pools import levels
from vagabonds_rules.rats.ranks import Buy
from vagabonds_rules.rats.rolls import Check
from vagabonds_rules.rats.state import Pool, Rats, Stat
from vagabonds_rules.rats.time import moment
from vagabonds_rules.rats.types.sourcerer import Stretch
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.look import Command, Look, Panel
from vagabonds_tui.ui.rats.tray import Hand, RatsTray
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.themes import Colours, theme

LAMPLIGHT = Colours("#150f0b", "#2a1d14", "#553823", "#e8dac6", "#a8907a", "#e08a52", "#f2c464")
PARCHMENT = Colours("#f8f0e1", "#ebdcc2", "#c7ab88", "#2e2117", "#705a46", "#9c3f12", "#7a5200")
POOL_STYLES = {Pool.BLOOD: "$error", Pool.SWEAT: "$accent", Pool.TEARS: "$foreground"}


@cache
def _theme(dark: bool) -> Theme:
    return theme("rats", LAMPLIGHT if dark else PARCHMENT, dark)


class RatsLook(Look[Rats]):
    labels = {
        "critical": "crit",
        "spectacular": "spec",
        "failure": "fail",
        "critical-failure": "crit fail",
        "won": "wins",
    }
    hints = (("game.second", "powers"), ("game.write", "wait"), ("game.first", "spend"))

    def __init__(self, session: Session[Rats]) -> None:
        super().__init__(session)
        self.hand = Hand(Check(Stat.RAT))

    def theme(self, dark: bool) -> Theme:
        return _theme(dark)

    def header(self) -> tuple[Content, Content]:
        character = self.state.get(self.session.who)
        words = ", ".join(conditions(self.state, self.session.who))
        own = paint.text(
            (paint.name(character.name), "bold"),
            (f" · {kind_of(character).name}  ", paint.QUIET),
            (paint.name(words, 60), "$warning"),
        )
        return own, paint.text((moment(self.state.clock).capitalize(), paint.ACCENT))

    def panel(self) -> Panel:
        state, who = self.state, self.session.who
        if not who:
            return Panel("Pools", [("None yet.", paint.QUIET)], paint.text)
        character = state.get(who)
        pools = [
            paint.text(
                f"{pool.title()} ",
                (f"{now:>2}/{full:<2} ", "bold" if now else paint.ALARM),
                paint.pips(now, full, POOL_STYLES[pool]),
            )
            for pool, (now, full) in levels(state, who).items()
        ]
        notes = [
            f"{label}: {paint.name(words, 50)}"
            for label, words in kind_of(character).notes(state, who)
            if not label.startswith("Side")
        ]
        stretch = (
            f"{self.session.app.key_for('game.again')} stretches the casting"
            * Stretch.offered(state, who)
        )
        due = [
            paint.text(
                (f"{countdown(state, each)} ", paint.ACCENT),
                f"{paint.name(state.get(each.who).name, 10)}: " * (each.who != who) + each.what,
            )
            for each in upcoming(state)[:3]
        ]
        items = [
            paint.lines(
                *pools, (", ".join(conditions(state, who)), "$warning"), (stretch, paint.STRONG)
            ),
            paint.lines(("Due next", paint.STRONG), *due) if due else Content(),
            paint.lines(*((note, paint.QUIET) for note in notes)),
        ]
        return Panel("Pools", [each for each in items if each], paint.text)

    def tray(self) -> RatsTray:
        return RatsTray(self.session, self.hand)

    def create(self) -> None:
        from vagabonds_tui.ui.rats.builder import Builder

        self.session.app.go(Builder(self.session))

    def commands(self) -> Sequence[Command]:
        from vagabonds_tui.ui.commands import begin
        from vagabonds_tui.ui.rats.asking import choose_action

        return [
            Command(
                "Powers and actions",
                "What this character can do.",
                partial(choose_action, self.session),
                "game.second",
            ),
            Command(
                "Pass time", "Move the clock.", partial(begin, self.session, Wait), "game.write"
            ),
            Command(
                "Spend points",
                "Buy ranks with the arrow keys.",
                partial(self.begin, Buy),
                "game.first",
            ),
        ]

    def begin(self, action: type[Action[Any]]) -> bool:
        from vagabonds_tui.ui.rats.ranks import Spending

        if action is Buy:
            self.session.app.go(Spending(self.session))
        return action is Buy

    def settings(self) -> Mapping[str, str]:
        state = self.state
        return {
            "budget": str(state.budget),
            "starting-cap": str(state.starting_cap),
            "most-kept": str(state.most_kept),
        }


LOOK = RatsLook
