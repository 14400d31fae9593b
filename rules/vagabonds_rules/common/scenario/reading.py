"""From parsed TOML to a scenario, in any letter case, noting every fault of form on the way."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from vagabonds_rules.common.scenario.file import Scenario
from vagabonds_rules.records import Record
from vagabonds_rules.words import key, listed, slug

R = TypeVar("R", bound=Record)
NAMING_IDS = ("start", "at", "opens", "extra_opens", "needs", "closes", "game", "stat", "skill")
SHAPES = {
    "essential": "true or false",
    "roll": "“investigation” or “action”",
    "omens": "a list of texts",
    **dict.fromkeys(("opens", "extra_opens", "needs", "closes"), "a list of ids"),
    **dict.fromkeys(("stirs", "influence"), "a text, or a table of texts by origin"),
    **dict.fromkeys(("stats", "skills"), "a table of ranks from 0 to 8"),
    **dict.fromkeys(("blood", "damage"), "a small whole number"),
    **dict.fromkeys(("name", "title"), "a short text that is not blank"),
}
fields = cache(msgspec.structs.fields)


def read(document: dict[str, Any]) -> tuple[Scenario, list[str]]:
    """What is missing or malformed is left blank, so that the rest can still be checked."""
    faults: list[str] = []
    return _record(document, Scenario, "", faults), faults


def _record(table: Any, type: type[R], place: str, faults: list[str]) -> R:
    given = _rows(table, place.rstrip("."), faults, lambda name: slug(name).replace("-", "_"))
    known, values = {each.name: each for each in fields(type)}, {}
    for name in given.keys() - known.keys():
        faults.append(f"{place}{name}: unknown key. The keys here are {listed(known)}")
    for name, field in known.items():
        if field.required:
            values[name] = ""
        if name in given:
            try:
                values[name] = _value(given[name], field.type, name, place + name, faults)
            except msgspec.ValidationError:
                faults.append(
                    f"{place}{name}: this should be {SHAPES.get(name, 'a text that is not blank')}"
                )
        elif field.required:
            faults.append(f"{place}{name}: missing key")
    return type(**values)


def _rows(
    table: Any, place: str, faults: list[str], spelled: Callable[[str], str] = key
) -> dict[str, Any]:
    if not isinstance(table, dict):
        faults.append(f"{place}: this should be a table")
        return {}
    rows: dict[str, Any] = {}
    for name, value in table.items():
        if spelled(name) in rows:
            faults.append(f"{place}.{name}: this is used twice".lstrip("."))
        rows[spelled(name)] = value
    return rows


def _value(value: Any, hint: Any, name: str, place: str, faults: list[str]) -> Any:
    row = next(
        (each for each in get_args(hint) if isinstance(each, type) and issubclass(each, Record)),
        None,
    )
    if row and get_origin(hint) is dict:
        return {
            id: _record(each, row, f"{place}.{id}.", faults)
            for id, each in _rows(value, place, faults).items()
        }
    if row and isinstance(value, list):
        return tuple(_record(each, row, f"{place}.{n}.", faults) for n, each in enumerate(value, 1))
    if row:
        faults.append(f"{place}: each of these is written [[{place}]]")
        return ()
    value = msgspec.convert(value, hint)
    if name in NAMING_IDS:
        return key(value) if isinstance(value, str) else tuple(map(key, value))
    if name in ("name", "title"):
        return " ".join(value.split())
    return _rows(value, place, faults) if isinstance(value, dict) else value
