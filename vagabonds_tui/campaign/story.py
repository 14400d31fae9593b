"""Reading a journal as a story, for every screen, command and export that tells it."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from vagabonds_rules.common import Edit, Note, Scene
from vagabonds_rules.game import Game
from vagabonds_tui.storage.entry import Entry
from vagabonds_tui.storage.journal import Journal
from vagabonds_tui.storage.save import Save
from vagabonds_tui.text import one_line


class Point(NamedTuple):
    """A charted number's new value, and the entry that moved it."""

    place: int
    value: int
    entry: Entry


def is_told(entry: Entry) -> bool:
    """A rewording shows in the entry that it changed, and is not itself part of the story."""
    return entry.action != Edit.word


def is_scene(entry: Entry) -> bool:
    return entry.action == Scene.word


def is_note(entry: Entry) -> bool:
    return entry.action == Note.word


def heading(game: Game[Any], entry: Entry) -> str:
    """“Ash investigates”, for an action that is told that way."""
    action = game.actions.get(entry.action)
    return f"{entry.who or 'The table'} {action.verb}" if action and action.verb else ""


def aside(game: Game[Any], entry: Entry) -> str:
    return entry.aside and game.aside_lead + entry.aside


def verdict(entry: Entry) -> str:
    """A roll's outcome, to follow its dice. A table's row is only its die again."""
    if winner := entry.facts.get("winner"):
        return f"{winner} {entry.outcome}"
    return "" if entry.outcome.isdecimal() else entry.outcome.replace("-", " ")


def dice_line(entry: Entry, between: str = " · ") -> str:
    """“human 4 · recall 2”, with names if several rolled."""
    sides = [
        (f"{who}: " if who else "") + between.join(f"{die.die} {die.face}" for die in dice)
        for who, dice in groupby(entry.dice, key=lambda die: die.who)
    ]
    return "; ".join(sides)


def gist(entry: Entry, longest: int = 60) -> str:
    """An entry in a few words."""
    return one_line(f"{entry.action}: {entry.words or entry.text}", longest)


def moment(game: Game[Any], entry: Entry | None) -> str:
    """An entry as something else's cause: “Ash investigates: I trace the cable”."""
    if entry is None:
        return ""
    told = ": ".join(filter(None, (heading(game, entry), entry.prose)))
    return one_line(told or entry.text, 160)


def plain_lines(game: Game[Any], entry: Entry) -> list[str]:
    """An entry as plain text."""
    if is_scene(entry):
        return [f"Scene: {entry.prose}"]
    lead = entry.who if is_note(entry) else heading(game, entry)
    first = ": ".join(filter(None, (lead, entry.prose))) if entry.prose else lead and f"{lead}."
    dice = entry.dice and f"Dice: {dice_line(entry, ', ')}."
    return [line for line in (first, aside(game, entry), dice, entry.text, entry.quote) if line]


def last_scene(journal: Journal, before: int | None = None) -> str:
    """The title of the scene that the story is in, at its end or before some place."""
    line = f'\naction = "{Scene.word}"'.encode()
    for place in reversed(range(len(journal))[:before]):
        item = journal.items[place]
        if (not isinstance(item, bytes) or item.find(line, 0, 100) > 0) and is_scene(
            journal[place]
        ):
            return journal[place].prose
    return ""


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def by_day(entries: Iterable[Entry]) -> list[tuple[date, list[Entry]]]:
    """The story, a day of play at a time."""
    days = groupby(filter(is_told, entries), key=lambda entry: entry.at.date())
    return [(day, list(told)) for day, told in days]


def charted(save: Save, who: str) -> list[Point]:
    """Each value that a character's charted number has had, from the journal's changes."""
    if not (chart := save.game.chart):
        return []
    return [
        Point(place, value, entry)
        for place, entry, value in values_of(save.journal, f"characters.{who}", chart.field)
        if isinstance(value, int) and chart.low <= value <= chart.high
    ]


def colophon(game: Game[Any]) -> str:
    return f"Played with Vagabonds, an unofficial tool. {game.credit}"


def told_places(journal: Journal, *, who: str = "", memories: bool = False) -> list[int]:
    """Where the story's entries are: all, or one character's, or those that hold a memory."""
    hidden = journal.places(f'\naction = "{Edit.word}"', lambda entry: not is_told(entry))
    places = set(range(len(journal))).difference(hidden)
    if memories:
        places &= set(journal.places("\nquote = ", lambda entry: bool(entry.quote)))
    if who:
        places &= {n for n, entry in journal.mentioning(who) if who in entry.by.split()}
    return sorted(places)


def roll_places(journal: Journal) -> list[int]:
    """Where the entries with dice are."""
    return journal.places("\ndice = [", lambda entry: bool(entry.dice))


def citing(journal: Journal, id: str) -> list[Entry]:
    """The rolls that named a memory."""
    return [e for _, e in journal.mentioning(f'cite = "{id}"') if e.facts.get("cite") == id]


def values_of(journal: Journal, record: str, field: str) -> list[tuple[int, Entry, Any]]:
    """Each value that a record's field has had, with the entry that set it and its place."""
    mentions = dict(journal.mentioning(f'{record}"'))
    mentions |= journal.mentioning(f'{record}.{field}"')
    return [
        (place, entry, change.after.get(field) if change.path == record else change.after)
        for place, entry in sorted(mentions.items())
        for change in entry.changes
        if change.path == f"{record}.{field}"
        or (change.path == record and isinstance(change.after, dict))
    ]
