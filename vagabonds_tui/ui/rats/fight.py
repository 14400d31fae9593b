"""Foes in one line, and a fight at the side of the story."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.content import Content

from vagabonds_rules.errors import Refusal
from vagabonds_rules.odds import Odds, percent
from vagabonds_rules.params import summary
from vagabonds_rules.rats.fights import Attack, BeginFight, EndFight, NextRound, can_act
from vagabonds_rules.rats.foes import Foe
from vagabonds_rules.rats.game import GAME
from vagabonds_rules.rats.state import Rats, Stat
from vagabonds_rules.words import key
from vagabonds_tui.ui.forms.action_form import Form
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.view import Choice, GameView
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.dialogs import Ask
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.session import Session

EXAMPLE = "Thug, x3, fish 3, fighter 2, blood 4, damage 2"


def foe_from(line: str) -> Foe:
    """A name, and then whatever is not the usual, with commas between."""
    name, *parts = (each.strip() for each in line.split(","))
    given: dict[str, Any] = {"stat": (), "skill": ()}
    for part in filter(None, map(key, parts)):
        if many := re.fullmatch(r"[x×] ?(\d{1,9})|(\d{1,9}) ?[x×]?", part):
            given["count"] = int(many[1] or many[2])
        elif not (found := re.fullmatch(r"(\D+?)[ =]*(\d{1,9})", part)):
            raise Refusal(f"“{part}” needs a number. Write it like this: {EXAMPLE}")
        elif found[1] in ("blood", "damage", "count"):
            given[found[1]] = int(found[2])
        else:
            given["stat" if found[1] in list(Stat) else "skill"] += (f"{found[1]}={found[2]}",)
    return Foe(name, **given)


def ask_foe(session: Session[Rats]) -> None:
    def make(line: str, ask: Ask) -> None:
        try:
            session.perform(foe_from(line), then=ask.close)
        except Refusal as refusal:
            ask.tell(str(refusal), alarm=True)

    about = ("A name, and then whatever is not the usual. A stat left out is 2.", styled.QUIET)
    box = ProseBox(session.draft_at("foe"), placeholder=EXAMPLE, one_line=True)
    session.shell.push_screen(Ask("Who are they up against?", make, box, about, topic=Foe.topic))


def ask_members(view: GameView[Rats]) -> None:
    """Everyone who can act is ticked to begin with."""
    state = view.state
    fighting = state.fight.members if state.fight else ()
    able = tuple(
        each.name
        for who, each in GAME.everyone(state).items()
        if can_act(state, who) and who not in fighting
    )
    given = {"members": able, "join": bool(state.fight)}
    view.session.shell.push_screen(Form(view, BeginFight, given, only=["members"]))


def fight_choices(session: Session[Rats], aim: Callable[[str], object]) -> list[Choice]:
    """Each opponent, with the chance of hitting them, and then the round's end and the fight's."""
    state = session.state
    if not state.fight:
        return []
    members = [who for who in state.fight.members if who != session.who]
    choices = []
    for who in [each for each in members if each not in state.characters] or members:
        sheet, odds = (
            GAME.sheet(state, who),
            session.odds(Attack(state.name_of(who), who=session.name)),
        )
        chance = f"hit {percent(odds.chances['won'])}" if isinstance(odds, Odds) else ""
        note = (
            styled.text((sheet.status, "$warning"))
            if not can_act(state, who)
            else figures.levels(sheet.tracks[:2], 30)
            + styled.text((f" {sheet.status}", "$warning"))
        )
        able = can_act(state, who)
        choices.append(
            Choice(
                sheet.name,
                styled.text((chance, styled.QUIET)),
                "Attack them.",
                partial(aim, sheet.name),
                not able,
                able,
                note,
            )
        )
    for action in NextRound, EndFight:
        choices.append(
            Choice(action.named(), Content(), summary(action), partial(session.perform, action()))
        )
    return choices
