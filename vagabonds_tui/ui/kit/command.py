"""Something that a player can choose to do."""

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """Something in the palette. `key` is the id of a binding that does the same."""

    title: str
    about: str
    run: Callable[[], object]
    key: str = ""
