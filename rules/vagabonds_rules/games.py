"""The list of games. One is imported only when a campaign needs it."""

from importlib import import_module
from typing import Any

from vagabonds_rules.errors import Refusal
from vagabonds_rules.game import Game
from vagabonds_rules.words import key, listed

GAMES = {"nibiru": "Nibiru", "rats": "R.A.T.S."}


def load_game(name: str) -> Game[Any]:
    """The game with this key, in any case, with or without its full stops."""
    package = key(name).replace(".", "")
    if package not in GAMES:
        raise Refusal(f"“{name}” is not a game known here; those are {listed(GAMES)}.")
    game: Game[Any] = import_module(f"vagabonds_rules.{package}.game").GAME
    return game
