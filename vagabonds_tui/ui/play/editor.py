"""Handing the writing box to the player's own editor."""

from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

import click
from textual.app import App, SuspendNotSupported

from vagabonds_rules.errors import Refusal
from vagabonds_tui.campaign.drafts import state_folder
from vagabonds_tui.text import why_unsavable


def edited(app: App[None], words: str) -> str:
    """The words as the editor leaves them. Until they are back, they are in a file that lasts."""
    try:
        state_folder().mkdir(parents=True, exist_ok=True)
        path = Path(mkdtemp(prefix="writing-", dir=state_folder())) / "writing.md"
        path.write_text(words, "utf-8")
    except OSError as error:
        raise Refusal(f"No file could be made for the editor: {error.strerror}.") from None
    trouble = ""
    try:
        with app.suspend():
            # Textual would not take the terminal back if an error passed through it.
            try:
                click.edit(filename=str(path))
            except click.ClickException as error:
                trouble = f"{error.message}. Set EDITOR to the editor that you use."
        words = path.read_text("utf-8-sig").rstrip()
    except SuspendNotSupported:
        trouble = "This terminal cannot be lent to an editor."
    except (OSError, UnicodeError):
        trouble = "The editor's file could not be read as UTF-8."
    if trouble := trouble or why_unsavable(words):
        raise Refusal(f"{trouble} The file is {path}")
    rmtree(path.parent, ignore_errors=True)
    return words
