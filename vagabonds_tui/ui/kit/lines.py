"""A few lines of text, parts of which can be clicked."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from vagabonds_tui.ui.kit import blocks
from vagabonds_tui.ui.kit.pane import Pane


class Lines(Pane):
    """Shows Content, or whatever a function of its width draws."""

    def __init__(
        self,
        content: Content | Callable[[int], Content] | None = None,
        *,
        id: str | None = None,
        classes: str = "",
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._content = content or Content()
        self._draw: Callable[[int, int], blocks.Block] | None = None
        self._drawn_for = Size()
        self.auto_links = False

    def put(self, content: Content | Callable[[int], Content]) -> None:
        self._draw = None
        if (
            isinstance(content, Content)
            and isinstance(self._content, Content)
            and content.is_same(self._content)
        ):
            return
        self._content = content
        # Laying the screen out again is slow, and is needed only if the height has changed.
        width = self.size.width
        self.refresh(
            layout=self.styles.is_auto_height
            and (
                not width
                or self.render().get_height(self.styles.get_rules(), width) != self.size.height
            )
        )

    def compose_with(self, draw: Callable[[int, int], blocks.Block]) -> None:
        """Show a block that is drawn for the width and height that there are."""
        shown, self._draw = self._content, draw
        self._content, self._drawn_for = (
            blocks.flat(draw(*self.size) if self.size else []),
            self.size,
        )
        if not (isinstance(shown, Content) and shown.is_same(self._content)):
            self.refresh(layout=self.styles.is_auto_height)

    def put_or_hide(self, content: Content) -> None:
        self.put(content)
        if self.display != bool(content):
            self.display = bool(content)

    def render(self) -> Content:
        if self._draw and (self._drawn_for != self.size or not self.size):
            self._content, self._drawn_for = blocks.flat(self._draw(*self.size)), self.size
        return self._content(self.size.width) if callable(self._content) else self._content

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("run"):
            event.stop()
            await self.run_action(action)


def set_titles(
    widget: Widget, title: Content | None = None, subtitle: Content | None = None
) -> None:
    """Label a frame, redrawing it only if the labels have changed."""
    if (widget.border_title, widget.border_subtitle) != (_markup(title), _markup(subtitle)):
        widget.border_title, widget.border_subtitle = title or None, subtitle or None


def _markup(title: Content | None) -> str | None:
    return title.markup if title else None
