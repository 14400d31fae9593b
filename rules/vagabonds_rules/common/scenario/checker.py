"""Whether a scenario is sound: one that is can be ended, whatever the dice do."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict

from vagabonds_rules.common.scenario.file import ANY, ByOrigin, Ending, Lead, Scenario
from vagabonds_rules.common.scenario.reading import read
from vagabonds_rules.progress import DEEPEST
from vagabonds_rules.words import LONGEST_NAME, listed

TABLES = ("places", "people", "leads", "endings")
NAMES = {
    "opens": TABLES,
    "extra_opens": TABLES,
    "needs": ("leads",),
    "at": ("places",),
    "start": ("places",),
    "closes": ("leads", "endings"),
}
"""The tables whose ids a key may name."""
GAMES_OWN = {"stirs": "origins", "influence": "origins", "noticed": "origins"}
GAMES_OWN |= dict.fromkeys(("stat", "stats", "skill", "skills", "blood", "damage"), "stats")
"""Keys that only a game with such terms can use."""


class Terms(NamedTuple):
    """The words of a game that a scenario may use."""

    origins: Collection[str] = ()
    stats: Collection[str] = ()
    skills: Collection[str] = ()
    origin_key: Callable[[str], str] = str


def checked(
    document: dict[str, Any], games: Mapping[str, Callable[[], Terms]]
) -> tuple[Scenario, list[str]]:
    """A scenario in standard spelling, and all its faults, each with its place and cause."""
    scenario, faults = read(document)
    if (game := scenario.game.replace(".", "")) in games:
        scenario = _respelled(scenario.but(game=game), terms := games[game]())
        faults += _foreign_words(scenario, terms)
    elif game:
        faults.append(f"game: “{scenario.game}” is not {listed(games, 'or')}")
    faults += [*_faulty_ids(scenario), *_faulty_essentials(scenario)]
    if scenario.start in scenario.places:
        faults += _out_of_reach(scenario)
    return scenario, faults


def _records(scenario: Scenario) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each table of the file, with the start of its keys' places."""
    yield "", asdict(scenario)
    for table in TABLES:
        yield from (
            (f"{table}.{id}.", asdict(each)) for id, each in getattr(scenario, table).items()
        )
    yield from ((f"noticed.{n}.", asdict(each)) for n, each in enumerate(scenario.noticed, 1))


def _respelled(scenario: Scenario, terms: Terms) -> Scenario:
    def keyed(passage: ByOrigin) -> ByOrigin:
        return (
            passage
            if isinstance(passage, str)
            else {terms.origin_key(k): v for k, v in passage.items()}
        )

    return scenario.but(
        places={id: each.but(stirs=keyed(each.stirs)) for id, each in scenario.places.items()},
        leads={
            id: each.but(influence=keyed(each.influence)) for id, each in scenario.leads.items()
        },
    )


def _foreign_words(scenario: Scenario, terms: Terms) -> Iterator[str]:
    for place, record in _records(scenario):
        for name, needed in GAMES_OWN.items():
            if (value := record.get(name)) in (None, "", (), {}):
                continue
            if not getattr(terms, needed):
                yield f"{place}{name}: {scenario.game} has no use for this key"
                continue
            kind, among = (
                ("origin", [*terms.origins, ANY])
                if needed == "origins"
                else ("stat", terms.stats)
                if "stat" in name
                else ("skill", terms.skills)
            )
            words = value if isinstance(value, dict) else [value] * (name in ("stat", "skill"))
            for word in (each for each in words if each not in among):
                yield f"{place}{name}: the game has no {kind} “{word}”. It has {listed(among)}"


def _faulty_ids(scenario: Scenario) -> Iterator[str]:
    table_of: dict[str, str] = {}
    for table in TABLES:
        for id in getattr(scenario, table):
            if not id or "." in id or len(id) > LONGEST_NAME:
                yield f"{table}.{id}: an id should be short, with no full stop"
            if table_of.setdefault(id, table) != table:
                yield f"{table}.{id}: this id is used twice, here and in {table_of[id]}"
    for place, record in _records(scenario):
        for name, tables in NAMES.items():
            value = record.get(name) or ()
            for id in [value] if isinstance(value, str) else value:
                if not any(id in getattr(scenario, table) for table in tables):
                    yield (
                        f"{place}{name}: “{id}” is an unknown id. None "
                        f"of the {listed(tables, 'or')} has it"
                    )


def _faulty_essentials(scenario: Scenario) -> Iterator[str]:
    for id, lead in scenario.leads.items():
        if lead.essential and lead.failure:
            yield f"leads.{id}.failure: an essential lead cannot have a failure"
    for n, each in enumerate(scenario.noticed, 1):
        for id in each.closes:
            if id in scenario.leads and scenario.leads[id].essential:
                yield f"noticed.{n}.closes: “{id}” is an essential lead, so nothing may close it"


def _reached(scenario: Scenario, depths: Mapping[str, int]) -> set[str]:
    """All that becomes known, if every place is visited and these leads go to these depths."""
    gated, waiting = scenario.gated(), defaultdict[str, list[str]](list)
    lacks = {id: {"opened"} for id in (*scenario.places, *scenario.people)}
    waiters: dict[str, Lead | Ending] = {**scenario.leads, **scenario.endings}
    for id, each in waiters.items():
        at = [f"at {each.at}"] if isinstance(each, Lead) else []
        lacks[id] = {*at, *(f"found {need}" for need in each.needs), *["opened"] * (id in gated)}
        for condition in lacks[id]:
            waiting[condition].append(id)
    lacks[scenario.start] = set()
    ready = [id for id, conditions in lacks.items() if not conditions]
    for id in ready:
        visited, found = [id] * (id in scenario.places), {id: depths[id]} if id in depths else {}
        met = [(each, "opened") for each in scenario.opened_by(visited, found)]
        for condition in [f"at {id}"] * bool(visited) + [f"found {id}"] * bool(found):
            met += [(each, condition) for each in waiting[condition]]
        for other, condition in met:
            if condition in lacks.get(other, ()):
                lacks[other].remove(condition)
                ready += [other] * (not lacks[other])
    return set(ready)


def _out_of_reach(scenario: Scenario) -> Iterator[str]:
    at_best = _reached(scenario, dict.fromkeys(scenario.leads, DEEPEST))
    for table in TABLES:
        for id in (each for each in getattr(scenario, table) if each not in at_best):
            yield f"{table}.{id}: no play could reach this. See what opens it, and what it needs"
    at_worst = _reached(scenario, {id: 1 for id, lead in scenario.leads.items() if lead.essential})
    if not at_worst & (scenario.endings.keys() - scenario.closed_by(len(scenario.noticed))):
        yield (
            "endings: bare results on the essential leads alone "
            "cannot reach an ending that nothing closes"
        )
