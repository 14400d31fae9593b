"""The box that all typing goes into. What is in it is kept as a draft."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from textual import events
from textual.binding import Binding
from textual.document._edit import Edit
from textual.widgets import TextArea
from textual.widgets.text_area import EditResult

from vagabonds_rules.errors import Refusal
from vagabonds_tui.text import printable
from vagabonds_tui.turns import check_text
from vagabonds_tui.ui.keys import key

if TYPE_CHECKING:
    from vagabonds_tui.ui.app import Vagabonds


class ProseBox(TextArea, inherit_bindings=False):
    BINDINGS = [
        *(replace(each, priority=True) for each in TextArea.BINDINGS if isinstance(each, Binding)),
        key("writing.newline", "ctrl+j", "newline", "Begin a new line"),
        key("writing.undo", "ctrl+underscore", "undo", "Undo typing"),
    ]

    def __init__(
        self,
        draft: str = "",
        *,
        start: str = "",
        placeholder: str = "",
        one_line: bool = False,
        id: str | None = None,
        classes: str = "",
    ) -> None:
        """`draft` is the key to keep it under, and `start` what it holds if there is none."""
        super().__init__(
            placeholder=placeholder, highlight_cursor_line=False, id=id, classes=classes
        )
        # A blinking cursor would keep an idle app busy.
        self.cursor_blink = False
        self.disable_messages(TextArea.Changed, TextArea.SelectionChanged)
        self.on_edit: Callable[[], object] = lambda: None
        self._draft, self._start, self._one_line = draft, start, one_line
        self._suggested = ""
        self.switch_to(draft)

    @property
    def _app(self) -> Vagabonds:
        return cast("Vagabonds", self.app)

    def switch_to(self, draft: str, start: str | None = None) -> None:
        """Show a draft. If it is the one on show, the cursor and selection stay as they are."""
        self._draft, self._start = draft, self._start if start is None else start
        if (words := printable(self._app.drafts.get(draft, self._start))) != self.text:
            self.load_text(words)
            self.move_cursor(self.document.end)

    def select_offered(self) -> None:
        """Let typing replace a name or path that is only on offer. Prose is never at such risk."""
        if self._one_line and self.text == self._start:
            self.select_all()

    def forget(self) -> None:
        """Its words have been used."""
        self._app.keep(self._draft, "")

    def suggest(self, words: str) -> None:
        """Offer words, in place of the last that were offered and never of the player's own."""
        own = self.text.removesuffix(self._suggested)
        self._suggested = " " * bool(own and not own[-1].isspace()) + words
        self.replace(own + self._suggested, (0, 0), self.document.end)
        self.move_cursor(self.document.end)

    def edit(self, edit: Edit) -> EditResult:
        edit.text = printable(edit.text)
        if self._one_line:
            edit.text = edit.text.replace("\n", " ")
        result = super().edit(edit)
        self._edited()
        return result

    def undo(self) -> None:
        super().undo()
        self._edited()

    def redo(self) -> None:
        super().redo()
        self._edited()

    def _edited(self) -> None:
        if self._draft:
            self._app.keep(self._draft, self.text)
        self.on_edit()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        try:
            check_text(self.text, event.text)
        except Refusal as refusal:
            event.prevent_default()
            self._app.tell(str(refusal), alarm=True)

    def action_newline(self) -> None:
        self.move_cursor(self.replace("\n", *self.selection).end_location)
