"""Turning text and records into Content. Nothing that is shown is ever parsed as markup."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from textual.content import Content
from textual.style import Style

from vagabonds_rules.game import Game, Section, Track
from vagabonds_rules.odds import Odds, percent
from vagabonds_tui import story
from vagabonds_tui.storage.entry import Entry
from vagabonds_tui.text import one_line, printable

QUIET = "$secondary"
STRONG = "bold $primary"
ACCENT = "$accent"
MEMORY = "italic $accent"
ALARM = "bold $error"

Part = Content | str | tuple[str, str]


def text(*parts: Part) -> Content:
    """Text, or pairs of text and style, in a row."""
    return Content.assemble(*map(_part, parts))


def _part(part: Part) -> Content:
    if isinstance(part, Content):
        return part
    words, style = (part, "") if isinstance(part, str) else part
    content = Content(printable(words).expandtabs(4))
    return content.stylize(style) if style else content


def joined(between: Part, parts: Iterable[Part]) -> Content:
    """Those parts that are not empty, with something between them."""
    return _part(between).join([content for part in parts if (content := _part(part))])


def lines(*parts: Part) -> Content:
    return joined("\n", parts)


def paragraphs(*parts: Part) -> Content:
    return joined("\n\n", parts)


def clickable(content: Content, action: str) -> Content:
    """A click on this runs an action of the widget that shows it."""
    return content.stylize(Style.from_meta({"run": action}))


def spread(left: Content, right: Content, width: int) -> Content:
    """Two things at either end of a line. The left gives way."""
    room = max(0, width - right.cell_length - 1)
    return text(left.truncate(room, ellipsis=True, pad=True), " ", right)


def name(words: str, longest: int = 16) -> str:
    return one_line(words, longest)


def checkbox(on: bool, label: Part) -> Content:
    return text(
        ("■ ", ACCENT) if on else ("□ ", QUIET), _part(label).stylize("bold" if on else QUIET)
    )


def pips(now: int, full: int, style: str = ACCENT) -> Content:
    return text(("●" * now, style), ("○" * (full - now), QUIET)) if full <= 14 else text()


def track(each: Track, label_width: int = 0, *, short: bool = False) -> Content:
    count = (f"{each.now}/{each.full}", "bold" if each.now else ALARM)
    return joined(
        " ", [each.label.ljust(label_width), "" if short else pips(each.now, each.full), count]
    )


def bar(share: Fraction, width: int) -> Content:
    whole, eighths = divmod(round(share * width * 8), 8)
    return text((("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(width), "$primary"))


def chances(shares: Mapping[str, Fraction], labels: Mapping[str, str]) -> Content:
    """Odds on one line."""
    each = (
        text((f"{labels.get(word, word.replace('_', ' '))}: ", QUIET), percent(share))
        for word, share in shares.items()
    )
    return joined("  ", each)


def odds_line(odds: Odds, labels: Mapping[str, str], grave: Sequence[str]) -> Content:
    """A roll's outcomes and side events, with a warning for any that is grave."""
    mild = {word: share for word, share in odds.chances.items() if share and word not in grave}
    warnings = [
        (f"! {word.replace('_', ' ').upper()} {percent(share)}", ALARM)
        for word, share in odds.chances.items()
        if share and word in grave
    ]
    # On a narrow line it is the last outcomes that are cut, and never the stakes.
    stakes: Sequence[Part] = warnings or [chances(mild, labels)]
    return joined((" │ ", "$panel"), [*stakes, chances(odds.outcomes, labels)])


def sections(all: Iterable[Section]) -> list[Content]:
    """One item for each section that has something in it."""
    return [_section(section) for section in all if section.rows]


def _section(section: Section) -> Content:
    column = min(14, max(len(label) for label, _ in section.rows)) * section.brief
    rows = (
        text((label and f"{label:<{column}}  ", ACCENT), words) for label, words in section.rows
    )
    return lines((section.title, STRONG), *rows)


def entry(game: Game[Any], told: Entry, *, dice: bool = True, names: bool = False) -> Content:
    """An entry as the story shows it. `names` says who wrote each note."""
    if story.is_scene(told):
        return text(("── ", QUIET), (told.prose, "bold $accent"), (" ──", QUIET))
    lead = story.heading(game, told) or (told.who if names and story.is_note(told) else "")
    opening = text((lead + ": " * bool(lead and told.prose), STRONG), told.prose)
    if not dice and told.dice:
        return lines(opening, (told.quote, MEMORY))
    faces = [(story.dice_line(told), ACCENT), (story.verdict(told), "bold")]
    return lines(
        opening,
        (told.quote, MEMORY),
        (story.aside(game, told), f"italic {QUIET}"),
        joined(("  →  ", QUIET), faces),
        (told.text, QUIET),
    )
