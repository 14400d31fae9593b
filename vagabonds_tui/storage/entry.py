"""One entry of the journal: an action, its dice, and what it changed."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, field

from vagabonds_rules.records import Record


class Change(Record, frozen=True):
    """One value before and after. A missing side means that it was absent."""

    path: Annotated[str, Meta(min_length=1, max_length=5000)]
    before: Any = field(default=None, name="from")
    after: Any = field(default=None, name="to")


class Rolled(Record, frozen=True):
    die: str
    face: Annotated[int, Meta(ge=1, le=8)]
    who: str = ""


class Entry(Record, frozen=True):
    id: Annotated[str, Meta(pattern=r"^e[0-9]{1,9}\Z")]
    at: datetime
    action: str
    who: str = ""
    """The names of those who acted, as they were then."""
    by: str = ""
    """Their ids, with spaces between."""
    prose: str = ""
    aside: str = ""
    memory: str = ""
    quote: str = ""
    outcome: str = ""
    text: str = ""
    dice: tuple[Rolled, ...] = ()
    inputs: dict[str, Any] = {}
    facts: dict[str, bool | str] = {}
    changes: tuple[Change, ...] = ()

    @property
    def number(self) -> int:
        return int(self.id[1:])

    @property
    def words(self) -> str:
        """What the player wrote: the prose, then any memory."""
        return "\n\n".join(filter(None, (self.prose, self.quote)))

    @property
    def all_words(self) -> str:
        """Those and the aside: everything that a search looks through."""
        return "\n\n".join(filter(None, (self.prose, self.quote, self.aside)))
