"""Making a Textual theme from a few colours."""

from typing import NamedTuple

from textual.theme import Theme


class Colours(NamedTuple):
    """`$secondary` is for quiet text, `$panel` for frames, and `$accent` for what matters."""

    background: str
    surface: str
    panel: str
    foreground: str
    secondary: str
    primary: str
    accent: str


def theme(name: str, colours: Colours, dark: bool) -> Theme:
    return Theme(
        f"{name}-{'dark' if dark else 'light'}",
        dark=dark,
        error="#f2808c" if dark else "#ad1f34",
        warning="#e8b464" if dark else "#855000",
        success="#8cc79c" if dark else "#22683a",
        background=colours.background,
        surface=colours.surface,
        panel=colours.panel,
        foreground=colours.foreground,
        secondary=colours.secondary,
        primary=colours.primary,
        accent=colours.accent,
    )


def library_theme(dark: bool) -> Theme:
    night = Colours("#0d1018", "#1b2130", "#343d52", "#d8dbe3", "#8a93a8", "#8fb4dc", "#e3b877")
    day = Colours("#f7f5ef", "#e8e4d8", "#bdb8a8", "#24262c", "#5f636e", "#2b5a8c", "#8a5210")
    return theme("library", night if dark else day, dark)
