"""Something that a player can choose to do."""

from collections.abc import Callable
from typing import NamedTuple

LIKELIEST = "Just now"
GROUPS = (
    LIKELIEST,
    "",
    "Go to",
    "Play",
    "Write",
    "The world",
    "Scenarios",
    "The campaign",
    "The app",
)


class Command(NamedTuple):
    """Something in the palette. `key` is the id of a binding that does the same."""

    title: str
    about: str
    run: Callable[[], object]
    key: str = ""
    group: str = ""


def grouped(group: str, *commands: Command) -> list[Command]:
    return [each._replace(group=each.group or group) for each in commands]
