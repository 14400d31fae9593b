"""A character at a glance, for a card or a panel."""

from typing import Any

from vagabonds_rules.game import Sheet
from vagabonds_tui.ui.game import figures
from vagabonds_tui.ui.game.telling import colour_of
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.kit import blocks, styled
from vagabonds_tui.ui.kit.panels import Panel

SMALLEST_WITH_EMBLEM = 12


def portrait(view: GameView[Any], sheet: Sheet, width: int, height: int) -> blocks.Block:
    """Their kind and tracks, under their emblem, and over as much of the rest as fits."""
    emblem = view.emblem(sheet.id)
    tracks = [figures.track(each, width) for each in sheet.tracks]
    facts = [
        *blocks.centred_text((sheet.kind, f"bold {emblem.colour}"), width, most=2),
        *blocks.centred(tracks, width),
        *blocks.centred_text((sheet.status, "$warning"), width, most=2),
    ]
    room = max(6, height * 2 // 5) if height >= SMALLEST_WITH_EMBLEM else 0
    lines = blocks.spaced(emblem.drawn(width, room), facts)
    for each in sheet.sections:
        if each.brief and (room := height - len(lines) - 1) > 0:
            rows = (
                styled.text((label and f"{label} ", styled.QUIET), styled.prose(words))
                for label, words in each.rows
            )
            told = (
                blocks.flowed(rows, width, 2)
                if all(label for label, _ in each.rows)
                else blocks.wrapped(next(rows), width, room)
            )
            lines = blocks.spaced(lines, told[:room])
    return lines


def portrait_panel(view: GameView[Any]) -> Panel:
    session = view.session

    def body(width: int, height: int) -> blocks.Block:
        if not session.who:
            return []
        return [
            blocks.BLANK,
            *portrait(view, session.game.sheet(view.state, session.who), width, height * 3 // 5),
            blocks.BLANK,
        ]

    return Panel(styled.name(session.name, 24), body, "game.sheet")


def party_panel(view: GameView[Any], *, whole: bool = False) -> Panel:
    """Everyone, or all but the character in play. A click on one plays as them."""
    session = view.session

    def body(width: int, height: int) -> blocks.Block:
        lines = []
        for who in [each for each in view.state.characters if whole or each != session.who][
            :height
        ]:
            sheet = session.game.sheet(view.state, who)
            name = styled.text((styled.name(sheet.name), colour_of(session.campaign.save, who)))
            if session.game.chart:
                numbers = styled.pips(
                    sheet.tracks[0].now, sheet.tracks[0].full, figures.colour(sheet.tracks[0].label)
                )
            else:
                numbers = figures.levels(sheet.tracks, width - 6)
            row = (
                [styled.spread(name, numbers, width)]
                if numbers.cell_length + 5 < width
                else [name, numbers]
            )
            row += blocks.wrapped((sheet.status, styled.QUIET), width, 1)
            lines += [styled.clickable(line, f"screen.play_as({who!r})") for line in row]
        return lines

    return Panel("The party" if whole else "The others", body)
