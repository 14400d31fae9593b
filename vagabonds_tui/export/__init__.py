"""Exports, one module to a format. Each has `render(save) -> str`."""

import os
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from vagabonds_tui.storage import disk
from vagabonds_tui.storage.folder import is_path
from vagabonds_tui.storage.save import Save
from vagabonds_tui.storage.toml import FileFault


class Format(NamedTuple):
    suffix: str
    about: str


FORMATS = {
    "html": Format(".html", "a keepsake in one file, for a browser or for print"),
    "md": Format(".md", "the story in Markdown, to post or for Obsidian"),
    "sheet": Format(" sheets.html", "each character on a page to print"),
    "lonelog": Format(".lonelog.md", "the solo players' log notation"),
}


def render(save: Save, format: str) -> str:
    text: str = import_module(f"{__name__}.{format}").render(save)
    return text


def write(path: Path, text: str) -> None:
    """Write an export, as UTF-8 whatever the locale. The caller has asked before overwriting."""
    real = Path(os.path.realpath(path))
    if is_path(real.name):
        raise FileFault(path, "an export is never written to a .toml file, which may be a save")
    with disk.writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())
        else:
            disk.replace(path, [text.encode()], real.with_name(".vagabonds-export.tmp"))
