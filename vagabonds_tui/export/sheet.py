"""Each character on one printable page, for play on paper."""

from vagabonds_rules.game import Sheet
from vagabonds_tui.campaign import Save
from vagabonds_tui.export.templating import page

ROOMY = 2200
"""About as many characters as fill a page at full size. A longer sheet is set smaller."""
SMALLEST = 0.55


def render(save: Save) -> str:
    sheets = [(sheet, _scale(sheet)) for sheet in save.game.sheets(save.state)]
    return page("sheet.html", save, sheets=sheets)


def _scale(sheet: Sheet) -> float:
    rows = [len(label + text) + 30 for section in sheet.sections for label, text in section.rows]
    return round(max(SMALLEST, min(1.0, float((ROOMY / max(1, sum(rows))) ** 0.45))), 2)
