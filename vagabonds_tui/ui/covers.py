"""How a campaign looks in the library: its row in the list, and its preview."""

from textual.content import Content

from vagabonds_rules.games import GAMES
from vagabonds_rules.words import counted
from vagabonds_tui.library import Glance
from vagabonds_tui.storage.save import TooNew
from vagabonds_tui.storage.toml import FileFault
from vagabonds_tui.story import day_name
from vagabonds_tui.ui import paint

WELCOME = """\
      ·        ˚           ·
  ˚     V A G A B O N D S      ·
     ·            ˚        ·"""


def welcome(about: str) -> list[Content]:
    note = ("An unofficial workbench for Cthulhu Dark: Nibiru and R.A.T.S.", paint.QUIET)
    return [paint.text("\n", (WELCOME, paint.STRONG)), paint.text(note), paint.text(about)]


def spine(title: str, glance: Glance | FileFault, width: int) -> Content:
    if isinstance(glance, Glance):
        facts = " · ".join(filter(None, (GAMES[glance.game.key].name, ", ".join(glance.party))))
        about = (paint.name(facts, width), paint.QUIET)
    else:
        about = (
            "! needs a newer release" if isinstance(glance, TooNew) else "! damaged",
            paint.ALARM,
        )
    return paint.lines((paint.name(title, width), "bold"), about)


def cover(glance: Glance | FileFault) -> list[Content]:
    if isinstance(glance, FileFault):
        backup = "" if isinstance(glance, TooNew) else " Enter offers a backup."
        return [
            paint.text((str(glance), "$warning")),
            paint.text(f"It will not be written to.{backup}"),
        ]
    played = f", last on {day_name(glance.played.date())}" if glance.played else ""
    facts = f"{glance.game.name}\n{counted(glance.entries, 'entry', 'entries')}{played}"
    party = paint.lines(
        *(paint.name(each, 90) for each in glance.party.values()),
        *((paint.name(each, 90), "$warning") for each in glance.reminders),
    )
    last = (paint.entry(glance.game, each, dice=False) for each in glance.last[-2:])
    return [
        paint.text((facts, paint.QUIET)),
        party or paint.text("No characters yet."),
        *(each.truncate(240, ellipsis=True) for each in last),
    ]
