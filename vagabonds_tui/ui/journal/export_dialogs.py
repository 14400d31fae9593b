"""Asking what to export, and where to."""

import os
from functools import partial
from pathlib import Path

from vagabonds_rules.errors import Refusal
from vagabonds_tui.campaign import Save
from vagabonds_tui.campaign.folder import stem_for, typed_path, write_export
from vagabonds_tui.export import FORMATS, render
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.command import Command
from vagabonds_tui.ui.kit.dialogs import Ask, Chooser, Confirm
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.workspace import Workspace


def choose_export(workspace: Workspace, save: Save) -> None:
    choices = [
        Command(
            each.name,
            f"{each.about} ({each.suffix.split()[-1]})",
            partial(_ask_where, workspace, save, name),
        )
        for name, each in FORMATS.items()
    ]
    workspace.shell.push_screen(Chooser("Export", choices))


def _ask_where(workspace: Workspace, save: Save, format: str) -> None:
    def finish(path: Path, ask: Ask) -> None:
        try:
            write_export(path, render(save, format))
        except Refusal as refusal:
            ask.tell(str(refusal), alarm=True)
        else:
            ask.close()
            workspace.shell.tell(f"Wrote {path}")

    def chosen(typed: str, ask: Ask) -> None:
        path = typed_path(typed)
        if os.path.lexists(path):
            workspace.shell.push_screen(
                Confirm(f"{path} exists. Overwrite it?", partial(finish, path, ask))
            )
        else:
            finish(path, ask)

    name = stem_for(save.state.title) + FORMATS[format].suffix
    about = ("A file in the folder that you launched from, or a full path.", styled.QUIET)
    workspace.shell.push_screen(
        Ask(
            "Export to",
            chosen,
            ProseBox(workspace.draft_at(f"export/{name}"), start=name, one_line=True),
            about,
        )
    )
