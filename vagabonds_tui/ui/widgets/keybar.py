"""The footer: the keys that matter here, as they are bound now."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import KEYS, first_key, spelled
from vagabonds_tui.ui.widgets.lines import Lines

Hint = tuple[str, str]
"""Binding ids with spaces between (or just what to type), and a label."""


class KeyBar(Lines):
    def offer(self, hints: Sequence[Hint], last: Sequence[Hint], keymap: Mapping[str, str]) -> None:
        """Show as many hints as fit, and always the last ones."""

        def draw(width: int) -> Content:
            ending = paint.joined("  ", (_hint(each, keymap) for each in last))
            shown, room = [], width - ending.cell_length
            for hint in (_hint(each, keymap) for each in hints):
                if (room := room - hint.cell_length - 2) >= 0:
                    shown.append(hint)
            return paint.joined("  ", [*shown, ending])

        if (hints, last) != getattr(self, "_offered", None):
            self._offered = hints, last
            self.put(draw)


def _hint(hint: Hint, keymap: Mapping[str, str]) -> Content:
    keys = [first_key(id, keymap) if id in KEYS else id for id in hint[0].split()]
    shown = [spelled(each) for each in keys]
    between = "" if all(len(each) == 1 and not each.isalpha() for each in shown) else "/"
    content = paint.text((between.join(shown), paint.STRONG), (f" {hint[1]}", paint.QUIET))
    bound = hint[0].split()[-1] in KEYS
    return paint.clickable(content, f"app.simulate_key({keys[-1]!r})") if bound else content
