"""A scenario as `show` gives it."""

from typing import Any

import msgspec

from vagabonds_rules.common.prose import AnyState
from vagabonds_rules.common.scenario.play import copy_in
from vagabonds_rules.game import Section
from vagabonds_rules.progress import KnownLead, Progress
from vagabonds_rules.words import counted


def for_players(progress: Progress) -> dict[str, Any]:
    shown = ("name", "at", "roll", "depth", "closed")
    return {
        "title": progress.title,
        "place": progress.place,
        "places": [{"id": id, "name": each.name} for id, each in progress.places.items()],
        "leads": [
            {"id": id} | {name: getattr(each, name) for name in shown}
            for id, each in progress.leads.items()
        ],
        "endings": [{"id": id, "name": each.name} for id, each in progress.endings.items()],
        "ended": progress.ended or None,
    }


def for_keeper(state: AnyState) -> dict[str, Any]:
    """All that is hidden, from a state that has been lent it."""
    secrets = {
        card.name: words for card in state.cards.values() if (words := state.hidden.secret_of(card))
    }
    whole = state.scenario and msgspec.to_builtins(copy_in(state, state.scenario).scenario)
    return {"secrets": secrets, "scenario": whole}


def how_far(lead: KnownLead) -> str:
    if lead.closed:
        return "closed"
    return "not yet found" if not lead.depth else "more to find" if lead.has_more else "all found"


def choices(progress: Progress) -> list[Section]:
    """What could be done next, in words."""
    if progress.ended:
        return [Section(progress.title, [("Ended", progress.endings[progress.ended].name)])]
    leads = [
        (
            each.name,
            f"{each.roll}, {how_far(each)}"
            + f". It could fail: {each.failure}" * bool(each.failure and each.has_more),
        )
        for each in progress.leads_at(progress.place).values()
    ]
    ways = [
        (
            each.name,
            _left_at(progress, id),
        )
        for id, each in progress.places.items()
        if id != progress.place
    ]
    return [
        Section(f"Leads at {progress.places[progress.place].name}", leads),
        Section("Ways on", ways),
        Section("Endings", [("", each.name) for each in progress.endings.values()]),
    ]


def _left_at(progress: Progress, place: str) -> str:
    if left := unfound(progress, place):
        return f"{counted(left, 'lead')} not yet found"
    return "visited" if progress.places[place].visited else "new"


def unfound(progress: Progress, place: str) -> int:
    return sum(not (each.depth or each.closed) for each in progress.leads_at(place).values())
