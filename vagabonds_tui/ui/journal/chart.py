"""A character's charted number over the story, and each entry that moved it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_rules.game import Chart
from vagabonds_tui.campaign import Save
from vagabonds_tui.campaign.story import Point, charted, moment
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.lines import Lines, set_titles
from vagabonds_tui.ui.kit.pane import Pane
from vagabonds_tui.ui.kit.rows import Rows


def plot(
    chart: Chart, points: Sequence[Point], entries: int, width: int, chosen: int | None
) -> Content:
    """A line of steps, a row to each value."""
    room = max(2, width - 2)
    grid = {value: [" "] * room for value in range(chart.low, chart.high + 1)}
    columns = [point.place * (room - 1) // max(1, entries - 1) for point in points]
    for n, (point, x) in enumerate(zip(points, columns, strict=True)):
        grid[point.value][x:] = "─" * (room - x)
        if n and (before := points[n - 1].value) != point.value:
            grid[before][x:] = ("╯" if point.value > before else "╮").ljust(room - x)
            for between in range(min(before, point.value) + 1, max(before, point.value)):
                grid[between][x] = "│"
    for n, (point, x) in enumerate(zip(points, columns, strict=True)):
        grid[point.value][x] = "◆" if n == chosen or grid[point.value][x] == "◆" else "●"
    rows = [
        styled.text(
            (f"{value} ", styled.QUIET), ("".join(grid[value]), "$primary")
        ).highlight_regex("[●◆]", style=styled.ACCENT)
        for value in reversed(grid)
    ]
    axis = styled.spread(styled.text("  first entry"), styled.text(f"entry {entries:,}"), width)
    return styled.lines(*rows, axis.stylize(styled.QUIET))


class ChartWithCauses(Pane):
    def __init__(self) -> None:
        super().__init__(classes="stack")
        self.chart = Lines(id="chart", classes="framed")
        self.causes = Rows()
        self.causes.cursor = 10**9
        self.causes.on_move = self.chart.refresh
        self.points: list[Point] = []

    def compose(self) -> ComposeResult:
        yield self.chart
        yield self.causes

    @property
    def entry_id(self) -> str:
        return "" if self.causes.chosen is None else self.points[self.causes.chosen].entry.id

    def show(self, save: Save, who: str) -> None:
        if not (chart := save.game.chart):
            return
        points = charted(save, who)
        fresh, self.points = points != self.points, points

        def cause(n: int) -> Content:
            point = points[n]
            move = f"{points[n - 1].value} → {point.value}" if n else f"    {point.value}"
            first = styled.text((f"{move}  ", "bold $accent"), moment(save.game, point.entry))
            return styled.lines(first, (point.entry.text, styled.QUIET))

        self.causes.fill(len(points), cause)
        if fresh:
            self.causes.point(len(points))
        self.chart.put(
            lambda width: plot(chart, points, len(save.journal), width, self.causes.chosen)
        )
        set_titles(self.chart, styled.text(f"{chart.field.title()} over the story"))
        set_titles(self.causes, styled.text("Each change, and its cause"))
