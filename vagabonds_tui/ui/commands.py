"""Every screen and action of an open campaign, as the palette lists them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from vagabonds_rules.action import Action
from vagabonds_rules.common import Edit, HouseRule
from vagabonds_rules.errors import Refusal
from vagabonds_rules.params import fields_of, summary
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.storage.drafts import PROSE
from vagabonds_tui.storage.folder import free_path, is_path, typed_path
from vagabonds_tui.story import gist
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.dialogs import Ask, Chooser
from vagabonds_tui.ui.screens.dice import DiceScreen
from vagabonds_tui.ui.screens.exporting import choose_export
from vagabonds_tui.ui.screens.form import Form
from vagabonds_tui.ui.screens.page import Page
from vagabonds_tui.ui.screens.party import Party, SheetScreen
from vagabonds_tui.ui.screens.reader import Reader
from vagabonds_tui.ui.screens.search import Search
from vagabonds_tui.ui.screens.settings import SettingsScreen
from vagabonds_tui.ui.session import Session, scope_of
from vagabonds_tui.ui.widgets.prose import ProseBox

RECENT = 300


def game_commands(session: Session[Any]) -> list[Command]:
    app, campaign = session.app, session.campaign

    def screen(make: Callable[[], Page]) -> Callable[[], None]:
        return lambda: app.go(make())

    sheet = Command(
        "Sheet", "The whole character.", screen(lambda: SheetScreen(session)), "game.sheet"
    )
    return [
        *(session.look.commands() if session.who else ()),
        *action_commands(session),
        Command("New character", "Another joins the story.", session.look.create, "game.create"),
        Command(
            "Next character",
            "Each keeps a draft.",
            partial(session.cycle, 1),
            "game.next-character",
        ),
        Command("Play", "Back to the story.", partial(app.go, None)),
        Command(
            "Dice tray",
            "At full size, for the table.",
            screen(lambda: DiceScreen(session)),
            "game.dice",
        ),
        Command("Party", "Everyone at a glance.", screen(lambda: Party(session)), "game.party"),
        *[sheet] * bool(session.who),
        Command(
            "Read", "The journal, as a book.", screen(lambda: Reader(campaign.save)), "game.read"
        ),
        Command(
            "Search",
            "Find words in the story.",
            screen(lambda: Search(campaign.save)),
            "game.search",
        ),
        Command("Settings", "House rules and the theme.", screen(lambda: SettingsScreen(session))),
        Command(
            "Export",
            "HTML, Markdown, sheets or Lonelog.",
            partial(choose_export, app, campaign.save),
        ),
        Command("Undo", "Take back the last entry.", session.undo, "game.undo"),
        Command("Redo", "Bring it back, with the same dice.", session.redo, "game.redo"),
        Command(
            "Save elsewhere",
            "Play on in a copy.",
            partial(_save_elsewhere, session),
            "game.save-as",
        ),
        Command("Library", "Leave for another campaign.", partial(app.open, None), "game.library"),
    ]


def action_commands(session: Session[Any]) -> list[Command]:
    """The actions that are open to the character in play."""
    return [
        Command(
            word.replace("-", " ").capitalize(), summary(action), partial(begin, session, action)
        )
        for word, action in session.game.actions.items()
        if word != "create" and action.offered(session.state, session.who)
    ]


def begin(session: Session[Any], action: type[Action[Any]]) -> None:
    """Take an action: on its own screen, by a form, or at once if there is nothing to ask."""
    if action is Edit:
        _choose_prose(session)
    elif action is HouseRule:
        session.app.go(SettingsScreen(session))
    elif session.look.begin(action):
        return
    elif fields_of(action) or action.verb:
        session.app.push_screen(Form(session, action))
    else:
        session.perform(action(who=session.name))


def reword(session: Session[Any], id: str, words: str) -> None:
    """Ask for new words for an entry or a memory."""
    box = ProseBox(f"{session.scope}edit/{id}{PROSE}", start=words)

    def done(text: str, ask: Ask) -> None:
        if text == words.strip():
            ask.close()
        else:
            session.perform(Edit(id, text), then=ask.close)

    session.app.push_screen(Ask("Reword", done, box))


def _choose_prose(session: Session[Any]) -> None:
    journal = session.campaign.journal
    recent = journal.select(reversed(range(max(0, len(journal) - RECENT), len(journal))))
    choices = [
        Command(
            gist(entry, 200), "", partial(reword, session, entry.id, entry.prose or entry.quote)
        )
        for _, entry in recent
        if entry.words
    ]
    session.app.push_screen(
        Chooser("Reword what? For older prose, Shift+Tab to the story", choices)
    )


def _save_elsewhere(session: Session[Any]) -> None:
    app = session.app

    def save(name: str, ask: Ask) -> None:
        try:
            path = typed_path(name) if is_path(name) else free_path(app.folder, name)
            Campaign.written(path, session.campaign.save)
            copy: Campaign[Any] = Campaign(path, lambda: app.folder)
        except (Refusal, OSError) as error:
            ask.tell(str(error), alarm=True)
            return
        ask.close()
        app.drafts.move(session.scope, scope_of(path))
        app.open(copy)
        app.tell(f"Now playing in {path}")

    about = ("Give a name in the saves folder, or a path that ends in .toml.", paint.QUIET)
    box = ProseBox(
        f"{session.scope}elsewhere", start=f"{session.campaign.path.stem} copy", one_line=True
    )
    app.push_screen(Ask("Save elsewhere", save, box, about))
