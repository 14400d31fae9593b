"""How a campaign looks in the library: its row in the list, and its preview."""

from textual.content import Content

from vagabonds_rules.games import GAMES
from vagabonds_rules.words import counted
from vagabonds_tui.campaign import FileFault, TooNew
from vagabonds_tui.campaign.library import Summary
from vagabonds_tui.campaign.story import day_name
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.kit import styled

WELCOME = """\
      ·        ˚           ·
  ˚     V A G A B O N D S      ·
     ·            ˚        ·"""


def welcome(about: str) -> list[Content]:
    note = ("An unofficial workbench for Cthulhu Dark: Nibiru and R.A.T.S.", styled.QUIET)
    return [styled.text("\n", (WELCOME, styled.STRONG)), styled.text(note), styled.text(about)]


def list_row(title: str, summary: Summary | FileFault, width: int) -> Content:
    if isinstance(summary, Summary):
        facts = " · ".join(filter(None, (GAMES[summary.game.key].name, ", ".join(summary.party))))
        about = (styled.name(facts, width), styled.QUIET)
    else:
        about = (
            "! needs a newer release" if isinstance(summary, TooNew) else "! damaged",
            styled.ALARM,
        )
    return styled.lines((styled.name(title, width), "bold"), about)


def preview(summary: Summary | FileFault) -> list[Content]:
    if isinstance(summary, FileFault):
        backup = "" if isinstance(summary, TooNew) else " Enter offers a backup."
        return [
            styled.text((str(summary), "$warning")),
            styled.text(f"It will not be written to.{backup}"),
        ]
    played = f", last on {day_name(summary.played.date())}" if summary.played else ""
    facts = f"{summary.game.name}\n{counted(summary.entries, 'entry', 'entries')}{played}"
    party = styled.lines(
        *(styled.name(each, 90) for each in summary.party.values()),
        *((styled.name(each, 90), "$warning") for each in summary.reminders),
    )
    last = (figures.entry(summary.game, each, dice=False) for each in summary.last[-2:])
    return [
        styled.text((facts, styled.QUIET)),
        party or styled.text("No characters yet."),
        *(each.truncate(240, ellipsis=True) for each in last),
    ]
