"""What the library does to campaigns. Screens are imported on use, to keep the launch quick."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vagabonds_rules.errors import Refusal
from vagabonds_rules.games import GAMES, load_game
from vagabonds_rules.words import counted
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.library import copied
from vagabonds_tui.storage import backups, folder
from vagabonds_tui.storage.drafts import PROSE
from vagabonds_tui.storage.save import load
from vagabonds_tui.storage.toml import FileFault
from vagabonds_tui.ui.look import Command, look_for
from vagabonds_tui.ui.screens.dialogs import Ask, Chooser, Confirm
from vagabonds_tui.ui.session import scope_of
from vagabonds_tui.ui.widgets.prose import ProseBox

if TYPE_CHECKING:
    from vagabonds_tui.ui.app import Vagabonds

Report = Callable[[str], None]
"""Has the library look at its folder again, and tell something."""
Job = Callable[["Vagabonds", Path, Report], None]

UNTITLED = "A New Story"


def _guarded(app: Vagabonds, job: Callable[[], object]) -> None:
    try:
        job()
    except Refusal as refusal:
        app.tell(str(refusal), alarm=True)


def _begin(app: Vagabonds, game: str, title: str) -> None:
    campaign = Campaign.create(folder.free_path(app.folder, title), load_game(game), title)
    app.drafts.forget(scope_of(campaign.path))
    resume(app, campaign.path, app.tell)


def choose_game(app: Vagabonds) -> None:
    games = [Command(name, about, partial(new, app, game)) for game, (name, about) in GAMES.items()]
    app.push_screen(Chooser("A campaign of which game?", games))


def new(app: Vagabonds, game: str) -> None:
    def begin(title: str, ask: Ask) -> None:
        _guarded(app, partial(_begin, app, game, title or UNTITLED))
        if app.session:
            ask.box.forget()
            app.session.look.create()

    box = ProseBox(f"title{PROSE}", placeholder=UNTITLED, one_line=True)
    app.push_screen(
        Ask(
            f"New {GAMES[game].name} campaign",
            begin,
            box,
            "What is it called? You can rename it later.",
        )
    )


def teach(app: Vagabonds) -> None:
    game, title = next((game, title) for game in GAMES if (title := look_for(game).lesson()))
    _guarded(app, partial(_begin, app, game, title))
    if app.session:
        app.session.look.teach()


def search(app: Vagabonds) -> None:
    from vagabonds_tui.ui.screens.search import Search

    app.push_screen(Search())


def resume(app: Vagabonds, path: Path, report: Report) -> None:
    app.open(Campaign(path, lambda: app.folder))


def open_copy(app: Vagabonds, path: Path, report: Report) -> None:
    resume(app, copied(load(path), app.folder).path, report)
    app.tell("This is your own copy of the example.")


def read(app: Vagabonds, path: Path, report: Report) -> None:
    from vagabonds_tui.ui.screens.reader import Reader

    app.push_screen(Reader(load(path)))


def export(app: Vagabonds, path: Path, report: Report) -> None:
    from vagabonds_tui.ui.screens.exporting import choose_export

    choose_export(app, load(path))


def rename(app: Vagabonds, path: Path, report: Report) -> None:
    """Only the title changes, since a script or another window may be using the file."""
    campaign: Campaign[Any] = Campaign(path)

    def retitle(title: str, ask: Ask) -> None:
        campaign.perform(campaign.game.actions["set"](**{"field": "title", "value": title}))
        ask.close()
        report(" ".join(campaign.notices))

    box = ProseBox(f"{scope_of(path)}title", start=campaign.state.title, one_line=True)
    app.push_screen(
        Ask("Rename", lambda title, ask: _guarded(app, partial(retitle, title, ask)), box)
    )


def duplicate(app: Vagabonds, path: Path, report: Report) -> None:
    report(f"Made {copied(load(path), app.folder, ' (copy)').state.title}.")


def _move(app: Vagabonds, path: Path, to: Path) -> None:
    scope = scope_of(path)
    app.drafts.move(scope, scope_of(folder.move(path, to)))


def trash(app: Vagabonds, path: Path, report: Report) -> None:
    _move(app, path, folder.trash_of(app.folder))
    report(f"{path.stem} is in the trash, at the end of this list, and can be restored.")


def untrash(app: Vagabonds, path: Path, report: Report) -> None:
    _move(app, path, app.folder)
    report(f"{path.stem} is back in the library.")


def empty_trash(app: Vagabonds, report: Report) -> None:
    saves = folder.saves_in(folder.trash_of(app.folder))

    def empty() -> None:
        scopes = [scope_of(each) for each in saves if not each.is_symlink()]
        folder.empty_trash(app.folder)
        for scope in scopes:
            app.drafts.forget(scope)
        report("The trash is empty.")

    question = f"Delete {counted(len(saves), 'campaign')} for good, backups and all?"
    app.push_screen(Confirm(question, partial(_guarded, app, empty)))


def choose_backup(app: Vagabonds, path: Path, report: Report) -> None:
    def restore(name: str) -> None:
        _guarded(app, lambda: report(backups.restore(path, name)))

    choices = [
        Command(
            f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}",
            f"{counted(entries, 'entry', 'entries')} ({backup.stem})",
            partial(restore, backup.name),
        )
        for backup, entries in backups.sound_backups(path)
    ]
    if not choices:
        raise FileFault(path, "no sound backup differs from it")
    app.push_screen(Chooser("Restore which backup? The present file is kept too", choices))
