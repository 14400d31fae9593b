"""A game's records as styled text: tracks, odds, sheets and entries."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from textual.content import Content

from vagabonds_rules.game import Game, Section, Track
from vagabonds_rules.odds import Odds, percent
from vagabonds_tui.campaign import Entry, story
from vagabonds_tui.ui.kit import styled


class OddsWording(NamedTuple):
    labels: Mapping[str, str]
    """Short names for outcomes."""
    grave: Sequence[str] = ()
    """Side events to warn of."""


def track(each: Track, label_width: int = 0, *, short: bool = False) -> Content:
    count = (f"{each.now}/{each.full}", "bold" if each.now else styled.ALARM)
    return styled.joined(
        " ",
        [each.label.ljust(label_width), "" if short else styled.pips(each.now, each.full), count],
    )


def chances(shares: Mapping[str, Fraction], labels: Mapping[str, str]) -> Content:
    """Odds on one line."""
    each = (
        styled.text((f"{labels.get(word, word.replace('_', ' '))}: ", styled.QUIET), percent(share))
        for word, share in shares.items()
    )
    return styled.joined("  ", each)


def odds_line(odds: Odds, wording: OddsWording) -> Content:
    """A roll's outcomes and side events, with a warning for any that is grave."""
    labels, grave = wording
    mild = {word: share for word, share in odds.chances.items() if share and word not in grave}
    warnings = [
        (f"! {word.replace('_', ' ').upper()} {percent(share)}", styled.ALARM)
        for word, share in odds.chances.items()
        if share and word in grave
    ]
    # On a narrow line it is the last outcomes that are cut, and never the stakes.
    stakes: Sequence[styled.Part] = warnings or [chances(mild, labels)]
    return styled.joined((" │ ", "$panel"), [*stakes, chances(odds.outcomes, labels)])


def sections(all: Iterable[Section]) -> list[Content]:
    """One item for each section that has something in it."""
    return [_section(section) for section in all if section.rows]


def _section(section: Section) -> Content:
    column = min(14, max(len(label) for label, _ in section.rows)) * section.brief
    rows = (
        styled.text((label and f"{label:<{column}}  ", styled.ACCENT), words)
        for label, words in section.rows
    )
    return styled.lines((section.title, styled.STRONG), *rows)


def entry(game: Game[Any], told: Entry, *, dice: bool = True, names: bool = False) -> Content:
    """An entry as the story shows it. `names` says who wrote each note."""
    if story.is_scene(told):
        return styled.text(
            ("── ", styled.QUIET), (told.prose, "bold $accent"), (" ──", styled.QUIET)
        )
    lead = story.heading(game, told) or (told.who if names and story.is_note(told) else "")
    opening = styled.text((lead + ": " * bool(lead and told.prose), styled.STRONG), told.prose)
    if not dice and told.dice:
        return styled.lines(opening, (told.quote, styled.MEMORY))
    faces = [(story.dice_line(told), styled.ACCENT), (story.verdict(told), "bold")]
    return styled.lines(
        opening,
        (told.quote, styled.MEMORY),
        (story.aside(game, told), f"italic {styled.QUIET}"),
        styled.joined(("  →  ", styled.QUIET), faces),
        (told.text, styled.QUIET),
    )
