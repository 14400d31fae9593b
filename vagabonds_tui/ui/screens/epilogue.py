"""One character's life: their chart, and if it has ended, their memories and farewell."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_tui.storage.save import Save
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.screens.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY, Page, columns, title
from vagabonds_tui.ui.widgets.history import History
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle
from vagabonds_tui.ui.widgets.rows import Rows


class Life(Page):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]

    def __init__(self, save: Save, who: str, go_to: Callable[[str], None]) -> None:
        super().__init__()
        self.save, self.who, self._go_to = save, who, go_to
        self.epilogue = next(
            (each for each in save.game.epilogues(save.state) if each.id == who), None
        )
        self.history, self.words = History(), Rows(gap=1)
        self.rows = self.history.causes
        self.rows.on_pick = self.action_pick

    def heading(self) -> tuple[Content, Content]:
        name = self.save.state.characters[self.who].name
        return (
            title("Epilogue", name, self.epilogue.kind)
            if self.epilogue
            else title(name, "the story so far")
        )

    def body(self) -> ComposeResult:
        yield columns(*[self.words] * bool(self.epilogue), self.history)

    def hints(self) -> Sequence[Hint]:
        scroll = [("list.page-down", "read on")] * bool(self.epilogue)
        return [("list.up list.down", "a point"), ("list.pick", "go there"), *scroll, BACK]

    def draw(self) -> None:
        self.history.show(self.save, self.who)
        if self.epilogue:
            farewell = self.save.journal.find(self.epilogue.farewell)
            ending = paint.lines(
                ("Farewell", paint.STRONG), farewell.prose if farewell else "Yet to be told."
            )
            self.words.put(
                [*(paint.text((each, paint.MEMORY)) for each in self.epilogue.memories), ending]
            )
            entitle(self.words, paint.text("What they remembered"))

    def action_page(self, direction: int) -> None:
        (self.words if self.epilogue else self.rows).page(direction)

    def action_pick(self) -> None:
        self.action_back()
        self._go_to(self.history.entry_id)
