"""A scenario as its author wrote it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from vagabonds_rules.common.world.naming import digest
from vagabonds_rules.progress import DEEPEST, RollKind
from vagabonds_rules.records import Record
from vagabonds_rules.words import LONGEST_NAME

ANY = "any"
Text = Annotated[str, Meta(pattern=r"\S")]
Name = Annotated[str, Meta(pattern=r"\S", max_length=LONGEST_NAME - 20)]
Ids = tuple[str, ...]
ByOrigin = str | dict[str, Text]
Rank = Annotated[int, Meta(ge=0, le=8)]


def for_origin(passage: ByOrigin, origin: str) -> str:
    return passage if isinstance(passage, str) else passage.get(origin) or passage.get(ANY, "")


class Place(Record, frozen=True):
    name: Name
    text: Text
    secret: str = ""
    stirs: ByOrigin = ""
    opens: Ids = ()


class Person(Record, frozen=True):
    name: Name
    text: Text
    secret: str = ""
    stats: dict[str, Rank] = {}
    skills: dict[str, Rank] = {}
    blood: Annotated[int, Meta(ge=1, le=1000)] | None = None
    damage: Annotated[int, Meta(ge=0, le=1000)] | None = None


class Lead(Record, frozen=True):
    name: Name
    at: Text
    bare: Text
    competent: Text
    extra: str = ""
    influence: ByOrigin = ""
    roll: RollKind = RollKind.INVESTIGATION
    essential: bool = False
    failure: str = ""
    opens: Ids = ()
    extra_opens: Ids = ()
    needs: Ids = ()
    stat: str = ""
    skill: str = ""


class Ending(Record, frozen=True):
    name: Name
    text: Text
    needs: Ids = ()


class Noticed(Record, frozen=True):
    text: Text
    closes: Ids = ()


class Scenario(Record, frozen=True):
    title: Name
    game: Text
    pitch: Text
    opening: Text
    truth: Text
    start: Text
    author: str = ""
    omens: tuple[Text, ...] = ()
    places: dict[str, Place] = {}
    people: dict[str, Person] = {}
    leads: dict[str, Lead] = {}
    endings: dict[str, Ending] = {}
    noticed: tuple[Noticed, ...] = ()

    def opened_by(self, visited: Iterable[str], depths: Mapping[str, int]) -> Iterator[str]:
        """All that some places and leads open."""
        for id in visited:
            yield from self.places[id].opens
        for id, depth in depths.items():
            yield from self.leads[id].opens * (depth > 0) + self.leads[id].extra_opens * (
                depth == DEEPEST
            )

    def closed_by(self, times_noticed: int) -> set[str]:
        return {id for each in self.noticed[:times_noticed] for id in each.closes}

    def gated(self) -> set[str]:
        """Whatever something opens, and so is hidden until then."""
        return set(self.opened_by(self.places, dict.fromkeys(self.leads, DEEPEST)))

    def known(
        self, visited: Collection[str], depths: Mapping[str, int], gated: Collection[str]
    ) -> list[str]:
        """The ids of all that is known once those places are visited and those leads found."""
        opened = dict.fromkeys(self.opened_by(visited, depths))

        def shows(id: str, needs: Ids) -> bool:
            return (id in opened or id not in gated) and all(depths.get(each) for each in needs)

        return [
            self.start,
            *(id for id in opened if id in self.places or id in self.people),
            *(
                id
                for id, lead in self.leads.items()
                if lead.at in visited and shows(id, lead.needs)
            ),
            *(id for id, ending in self.endings.items() if shows(id, ending.needs)),
        ]


class Copy:
    """A campaign's own copy. It is saved as these bytes, and read only when a rule wants it."""

    def __init__(self, json: bytes) -> None:
        self.json = json

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        """The JSON has nothing that would end, or be barred from, a literal string of TOML."""
        json = msgspec.json.encode(scenario)
        return cls(json.replace(b"'", rb"\u0027").replace(b"\x7f", rb"\u007f"))

    @cached_property
    def key(self) -> str:
        return digest(self.json.decode())

    @cached_property
    def scenario(self) -> Scenario:
        return msgspec.json.decode(self.json, type=Scenario)

    @cached_property
    def gated(self) -> set[str]:
        return self.scenario.gated()
