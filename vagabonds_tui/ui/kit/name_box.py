"""A box for a name, which offers those that are known before a new one is made."""

from collections.abc import Sequence
from difflib import get_close_matches

from vagabonds_tui.text import one_line
from vagabonds_tui.text.matching import fold
from vagabonds_tui.ui.kit.prose_box import DraftStore, ProseBox


class NameBox(ProseBox):
    """While it is empty or holds a known name, ← and → go through the known names."""

    def __init__(self, draft: DraftStore, known: Sequence[str], start: str = "") -> None:
        self.known = known
        super().__init__(draft, start=start, one_line=True)
        names = one_line(" · ".join(known), 36)
        self.offer(f"‹ › {names}, or a new name" if known else "a name")

    def update_suggestion(self) -> None:
        typed = self.text
        rests = (name[len(typed) :] for name in self.known if fold(name).startswith(fold(typed)))
        self.suggestion = next(rests, "") if typed else ""

    @property
    def meant(self) -> str:
        """The known name that a new one looks like a slip for, or the start of."""
        folded, typed = {fold(name): name for name in self.known}, fold(self.text.strip())
        if not typed or typed in folded:
            return ""
        begun = [name for name in folded if name.startswith(typed)]
        return next((folded[name] for name in begun or get_close_matches(typed, folded, 1)), "")

    def _turned(self, step: int) -> bool:
        names = ["", *self.known]
        if turning := bool(self.known) and self.text in names:
            self.rewrite(names[(names.index(self.text) + step) % len(names)])
        return turning

    def action_cursor_left(self, select: bool = False) -> None:
        if select or not self._turned(-1):
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        if self.meant and self.cursor_at_end_of_text:
            self.rewrite(self.meant)
        elif select or not self._turned(1):
            super().action_cursor_right(select)
