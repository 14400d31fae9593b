"""Each game's part of the app. One is imported only when a campaign needs it."""

from importlib import import_module
from typing import Any

from vagabonds_tui.ui.game.view import GameView


def view_for(game: str) -> type[GameView[Any]]:
    view: type[GameView[Any]] = import_module(f"vagabonds_tui.ui.{game}.view").VIEW
    return view
