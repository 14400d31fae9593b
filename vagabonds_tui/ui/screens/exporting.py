"""Asking what to export, and where to."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vagabonds_rules.errors import Refusal
from vagabonds_tui.export import FORMATS, render, write
from vagabonds_tui.storage.folder import stem_for, typed_path
from vagabonds_tui.storage.save import Save
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.dialogs import Ask, Chooser, Confirm
from vagabonds_tui.ui.widgets.prose import ProseBox

if TYPE_CHECKING:
    from vagabonds_tui.ui.app import Vagabonds


def choose_export(app: Vagabonds, save: Save) -> None:
    choices = [
        Command(name, each.about, partial(_ask_where, app, save, name))
        for name, each in FORMATS.items()
    ]
    app.push_screen(Chooser("Export", choices))


def _ask_where(app: Vagabonds, save: Save, format: str) -> None:
    def finish(path: Path, ask: Ask) -> None:
        try:
            write(path, render(save, format))
        except Refusal as refusal:
            ask.tell(str(refusal), alarm=True)
        else:
            ask.close()
            app.tell(f"Wrote {path}")

    def chosen(typed: str, ask: Ask) -> None:
        path = typed_path(typed)
        if os.path.lexists(path):
            app.push_screen(Confirm(f"{path} exists. Overwrite it?", partial(finish, path, ask)))
        else:
            finish(path, ask)

    name = stem_for(save.state.title) + FORMATS[format].suffix
    about = ("A file in the folder that you launched from, or a full path.", paint.QUIET)
    app.push_screen(
        Ask("Export to", chosen, ProseBox(f"export/{name}", start=name, one_line=True), about)
    )
