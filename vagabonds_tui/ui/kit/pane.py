"""The plainest widget, and ways of setting several side by side or one above another."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


class Pane(Widget):
    """A widget that Textual does not scroll."""

    ALLOW_SELECT = False

    # As a scrollbar may come or go, Textual lays out and paints again whenever a size changes.
    virtual_size = Reactive(Size(0, 0), repaint=False)


def columns(*widgets: Widget, classes: str = "") -> Widget:
    return Pane(*widgets, classes=f"columns {classes}")


def stack(*widgets: Widget, id: str | None = None) -> Widget:
    return Pane(*widgets, id=id, classes="stack")
