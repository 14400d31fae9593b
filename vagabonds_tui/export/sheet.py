"""Each character on one printable page, for play on paper."""

from vagabonds_rules.game import Sheet
from vagabonds_tui.campaign import Save
from vagabonds_tui.export.templating import page

ROOMY, MEASURE = 48, 44
"""The lines that fit a Letter page's two columns at full size, and the letters in each."""
SMALLEST = 0.55


def render(save: Save) -> str:
    game, state = save.game, save.state
    sheets = [
        (sheet, _scale(sheet), game.reference(state, sheet.id)) for sheet in game.sheets(state)
    ]
    house_rules = [words for rule, words in state.HOUSE_RULES.items() if state.plays(rule)]
    return page("sheet.html", save, sheets=sheets, house_rules=house_rules)


def _scale(sheet: Sheet) -> float:
    """A longer sheet is set smaller."""
    shown = [each for each in sheet.sections if each.rows or each.blanks]
    texts = (line for each in shown for row in each.rows for line in " ".join(row).split("\n"))
    lines = sum(len(text) // MEASURE + 1.2 for text in texts)
    lines += sum(2.2 + 1.25 * each.blanks for each in shown)
    return round(max(SMALLEST, min(1.0, float((ROOMY / lines) ** 0.7))), 2)
