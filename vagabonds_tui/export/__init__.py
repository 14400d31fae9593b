"""Exports, one module to a format. Each has `render(save) -> str`."""

from importlib import import_module
from typing import NamedTuple

from vagabonds_tui.campaign import Save


class Format(NamedTuple):
    module: str
    suffix: str
    about: str


FORMATS = {
    "html": Format("html", ".html", "a keepsake in one file, for a browser or for print"),
    "md": Format("markdown", ".md", "the story in Markdown, to post or for Obsidian"),
    "sheet": Format("sheet", " sheets.html", "each character on a page to print"),
    "lonelog": Format("lonelog", ".lonelog.md", "the solo players' log notation"),
}


def render(save: Save, format: str) -> str:
    text: str = import_module(f"{__name__}.{FORMATS[format].module}").render(save)
    return text
