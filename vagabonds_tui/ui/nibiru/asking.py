"""The questions that Nibiru's tray and screens ask."""

from collections.abc import Callable
from functools import partial
from typing import Any

from vagabonds_rules.action import Action
from vagabonds_rules.nibiru.abilities import Ability, uses_of
from vagabonds_rules.nibiru.effects import TAKES
from vagabonds_rules.nibiru.memories import Remember, held_options
from vagabonds_rules.nibiru.opening import OPENING
from vagabonds_rules.nibiru.origins import Use
from vagabonds_rules.nibiru.state import Nibiru
from vagabonds_rules.nibiru.suggestions import Deck, Suggest
from vagabonds_tui.storage.drafts import PROSE
from vagabonds_tui.story import moment
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.dialogs import Ask, Chooser
from vagabonds_tui.ui.screens.form import Form
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.prose import ProseBox

FAILURE_DRAFT = f"failure{PROSE}"


def ask_failure(session: Session[Nibiru], use: Callable[[str], object]) -> None:
    """The words stay a draft until the roll has been made."""

    def given(words: str, ask: Ask) -> None:
        if words:
            ask.action_back()
            use(words)
        else:
            ask.tell("A failure die comes with how it could go wrong.", alarm=True)

    suggester = partial(session.suggest, Suggest(Deck.COMPLICATION))
    about = ("If the failure die beats your highest die, this is what happens.", paint.QUIET)
    box = ProseBox(session.scope + FAILURE_DRAFT)
    session.app.push_screen(Ask("How could it fail?", given, box, about, suggester, "Failing"))


def ask_citation(session: Session[Nibiru], use: Callable[[str], object]) -> None:
    held = held_options(session.state, session.who).items()
    choices = [Command(words, "", partial(use, id)) for id, words in held]
    session.app.push_screen(Chooser("Which memory is relevant?", choices))


def ask_ability(session: Session[Nibiru], arm: Callable[[Action[Any]], object]) -> None:
    """Choose a use, then whatever it works on."""

    def chosen(use: Use) -> None:
        given = {"use": use.name, "recall": True}
        if use.effect:
            form = Form(
                session,
                Ability,
                given,
                only=TAKES[use.effect],
                title=use.name,
                about=use.does,
                then=arm,
            )
            session.app.push_screen(form)
        else:
            arm(Ability(use.name))

    uses = uses_of(session.state, session.who)
    choices = [Command(use.name, use.does, partial(chosen, use)) for use in uses]
    session.app.push_screen(Chooser(session.state.origin_of(session.who).ability, choices))


def ask_memory(session: Session[Nibiru], pays: str = "") -> None:
    """Write a memory, with the moment and the prompt of the one that is owed."""
    owed = session.state.characters[session.who].owed
    pays = pays or next(iter(owed), "")
    about = paint.text(("A memory can be written at any time.", paint.QUIET))
    if pays:
        stirred = moment(session.game, session.campaign.journal.find(owed[pays].stirred_by))
        prompt = owed[pays].prompt
        about = paint.lines(
            stirred and paint.text(("Stirred when ", paint.QUIET), stirred),
            prompt and paint.text(("Prompt (unofficial): ", paint.QUIET), (prompt, paint.MEMORY)),
        )
    given = {"text": f"{OPENING} ", "pays": pays}
    title = "An owed memory" if pays else "A memory"
    session.app.push_screen(
        Form(session, Remember, given, only=("text", "of", "owner"), title=title, about=about)
    )
