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
from vagabonds_tui.ui.game.figures import OddsWording
from vagabonds_tui.ui.game.view import GameView, Panel
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.command import Command
from vagabonds_tui.ui.kit.keys import command_key, key_for
from vagabonds_tui.ui.kit.themes import Colours, theme
from vagabonds_tui.ui.rats.tray import PendingRoll, RatsTray
from vagabonds_tui.ui.session import Session

LAMPLIGHT = Colours("#150f0b", "#2a1d14", "#553823", "#e8dac6", "#a8907a", "#e08a52", "#f2c464")
PARCHMENT = Colours("#f8f0e1", "#ebdcc2", "#c7ab88", "#2e2117", "#705a46", "#9c3f12", "#7a5200")
POOL_STYLES = {Pool.BLOOD: "$error", Pool.SWEAT: "$accent", Pool.TEARS: "$foreground"}


@cache
def theme_for(dark: bool) -> Theme:
    return theme("rats", LAMPLIGHT if dark else PARCHMENT, dark)


class RatsView(GameView[Rats]):
    wording = OddsWording(
        {
            "critical": "crit",
            "spectacular": "spec",
            "failure": "fail",
            "critical-failure": "crit fail",
            "won": "wins",
        }
    )
    keys = {
        command_key("rats.actions", "f3", "Powers and actions"): "powers",
        command_key("rats.pass-time", "ctrl+t", "Pass time"): "wait",
        command_key("rats.spend-points", "f2", "Spend points"): "spend",
    }

    def __init__(self, session: Session[Rats]) -> None:
        super().__init__(session)
        self.pending = PendingRoll(Check(Stat.RAT))

    def theme(self, dark: bool) -> Theme:
        return theme_for(dark)

    def header(self) -> tuple[Content, Content]:
        character = self.state.get(self.session.who)
        words = ", ".join(conditions(self.state, self.session.who))
        own = styled.text(
            (styled.name(character.name), "bold"),
            (f" · {kind_of(character).name}  ", styled.QUIET),
            (styled.name(words, 60), "$warning"),
        )
        return own, styled.text((moment(self.state.clock).capitalize(), styled.ACCENT))

    def panel(self) -> Panel:
        state, who = self.state, self.session.who
        if not who:
            return Panel("Pools", [("None yet.", styled.QUIET)], styled.text)
        character = state.get(who)
        pools = [
            styled.text(
                f"{pool.title()} ",
                (f"{now:>2}/{full:<2} ", "bold" if now else styled.ALARM),
                styled.pips(now, full, POOL_STYLES[pool]),
            )
            for pool, (now, full) in levels(state, who).items()
        ]
        notes = [
            f"{label}: {styled.name(words, 50)}"
            for label, words in kind_of(character).notes(state, who)
            if not label.startswith("Side")
        ]
        stretch = f"{key_for('game.again')} stretches the casting" * Stretch.offered(state, who)
        due = [
            styled.text(
                (f"{countdown(state, each)} ", styled.ACCENT),
                f"{styled.name(state.get(each.who).name, 10)}: " * (each.who != who) + each.what,
            )
            for each in upcoming(state)[:3]
        ]
        items = [
            styled.lines(
                *pools, (", ".join(conditions(state, who)), "$warning"), (stretch, styled.STRONG)
            ),
            styled.lines(("Due next", styled.STRONG), *due) if due else Content(),
            styled.lines(*((note, styled.QUIET) for note in notes)),
        ]
        return Panel("Pools", [each for each in items if each], styled.text)

    def tray(self) -> RatsTray:
        return RatsTray(self, self.pending)

    def create(self) -> None:
        from vagabonds_tui.ui.rats.builder import Builder  # noqa: PLC0415 (2 ms)

        self.session.shell.go(Builder(self))

    def commands(self) -> Sequence[Command]:
        from vagabonds_tui.ui.actions import begin  # noqa: PLC0415 (3 ms)
        from vagabonds_tui.ui.rats.dialogs import choose_action  # noqa: PLC0415 (3 ms)

        return [
            Command(
                "Powers and actions",
                "What this character can do.",
                partial(choose_action, self),
                "rats.actions",
            ),
            Command("Pass time", "Move the clock.", partial(begin, self, Wait), "rats.pass-time"),
            Command(
                "Spend points",
                "Buy ranks with the arrow keys.",
                partial(self.begin, Buy),
                "rats.spend-points",
            ),
        ]

    def begin(self, action: type[Action[Any]]) -> bool:
        from vagabonds_tui.ui.rats.ranks import Spending  # noqa: PLC0415 (1 ms)

        if action is Buy:
            self.session.shell.go(Spending(self))
        return action is Buy

    def settings(self) -> Mapping[str, str]:
        state = self.state
        return {
            "budget": str(state.budget),
            "starting-cap": str(state.starting_cap),
            "most-kept": str(state.most_kept),
        }


VIEW = RatsView
