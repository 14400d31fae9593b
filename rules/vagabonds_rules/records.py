"""What every game's state has: a title, house rules, characters and ids."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from vagabonds_rules.errors import Refusal, Unsound
from vagabonds_rules.words import key, listed, proper_name, slug

ENTRY = "e"


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value that can be saved."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return replace(self, **changes)


class Named(Record, frozen=True):
    name: str


C = TypeVar("C", bound=Named)
R = TypeVar("R")


def id_of(name: str, table: Mapping[str, Named]) -> str:
    """The id of the record with this name, or nothing."""
    wanted = key(name)
    return next((id for id, record in table.items() if key(record.name) == wanted), "")


def without(table: Mapping[str, R], *ids: str) -> dict[str, R]:
    """A table less some of its rows."""
    return {id: record for id, record in table.items() if id not in ids}


def oldest_first(table: Mapping[str, R], letter: str, place: str) -> dict[str, R]:
    """A table in the order of its ids, whatever order an editor left it in."""
    for id in table:
        if not re.fullmatch(letter + "[0-9]{1,9}", id):
            raise Unsound(f"{place}.{id}", f"an id here is “{letter}” and a number")
    return dict(sorted(table.items(), key=lambda row: int(row[0][1:])))


class State(Record, Generic[C], frozen=True, kw_only=True):
    """A campaign as it stands today."""

    HOUSE_RULES: ClassVar[Mapping[str, str]] = {}

    title: str
    active: str = ""
    """The character who last acted or was created."""
    seed: int = 0
    """Fixes the order of this campaign's suggestions."""
    house_rules: dict[str, bool] = {}
    counters: dict[str, int] = {}
    """Ids issued and suggestions drawn. Undo leaves these alone, so neither comes twice."""
    characters: dict[str, C] = {}

    def plays(self, house_rule: str) -> bool:
        """Whether a house rule is on."""
        return self.house_rules.get(house_rule, False)

    def tallied(self, counter: str) -> Self:
        """The state with one counter moved on."""
        return self.but(counters={**self.counters, counter: self.counters.get(counter, 0) + 1})

    def issue(self, letter: str, table: Mapping[str, object]) -> tuple[Self, str]:
        """A new id, past any that a hand edit has put in the table."""
        state = self.tallied(letter)
        while (id := f"{letter}{state.counters[letter]}") in table:
            state = state.tallied(letter)
        return state, id

    @property
    def entry(self) -> str:
        """The id of the journal entry that the action in hand will get."""
        return f"{ENTRY}{self.counters.get(ENTRY, 0)}"

    def actor(self, name: str = "") -> str:
        """The id of the named character, or of the active one."""
        if not self.characters:
            raise Refusal("This campaign has no character yet: create one first.")
        if not name:
            return self.active or next(reversed(self.characters))
        if found := id_of(name, self.characters):
            return found
        party = listed(character.name for character in self.characters.values())
        raise Refusal(f"No character is called “{name}”. This campaign has {party}.")

    def free_name(self, text: str, keeper: str = "") -> str:
        """A name that no other character has."""
        name = proper_name(text)
        if id_of(name, self.characters) not in ("", keeper):
            raise Refusal(f"There is already a character called {name}.")
        return name

    def joined(self, character: C) -> tuple[Self, str]:
        """The state with a new character, and their id."""
        state, id = self.issue("c", self.characters)
        return state.but(characters={**state.characters, id: character}), id

    def change(self, who: str, **changes: Any) -> Self:
        """The state with some fields of one character changed."""
        changed = self.characters[who].but(**changes)
        return self.but(characters={**self.characters, who: changed})

    def reworded(self, id: str, text: str) -> tuple[Self, str, str] | None:
        """For a record that holds prose: the new state, the entry that quotes it, and its text."""
        return None

    def checked(self) -> Self:
        """The state as read from a file, in standard spelling. Raises `Unsound`."""
        try:
            proper_name(self.title, "A title")
        except Refusal as refusal:
            raise Unsound("title", str(refusal)) from None
        rules = {slug(name).replace("-", "_"): on for name, on in self.house_rules.items()}
        for name in rules.keys() - self.HOUSE_RULES.keys():
            raise Unsound(f"house_rules.{name}", f"the rules are {listed(self.HOUSE_RULES)}")
        for name, count in self.counters.items():
            if not 0 <= count < 10**9:
                raise Unsound(f"counters.{name}", f"{count} is not a count")
        characters = oldest_first(self.characters, "c", "characters")
        for id, character in characters.items():
            if not character.name.strip() or id_of(character.name, characters) != id:
                raise Unsound(f"characters.{id}.name", "each character needs a name of their own")
        active = self.active and reference(self.active, characters, "active")
        return self.but(house_rules=rules, characters=characters, active=active)


def reference(text: str, table: Mapping[str, Named], place: str) -> str:
    """The id that a field read from a file points to. A name will do in its place."""
    if text in table:
        return text
    if found := key(text) if key(text) in table else id_of(text, table):
        return found
    raise Unsound(place, f"“{text}” is nobody and nothing known to this campaign")
