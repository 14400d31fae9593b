"""One character's life: their chart, and if it has ended, their memories and farewell."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from vagabonds_tui.campaign import Save
from vagabonds_tui.ui.journal.chart import ChartWithCauses
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY, Page, title
from vagabonds_tui.ui.kit.pane import columns
from vagabonds_tui.ui.kit.rows import Rows


class Life(Page):
    BINDINGS = [*LIST_KEYS, *PAGE_KEYS, PICK_KEY]

    def __init__(self, save: Save, who: str, go_to: Callable[[str], None]) -> None:
        super().__init__()
        self.save, self.who, self._go_to = save, who, go_to
        self.epilogue = next(
            (each for each in save.game.epilogues(save.state) if each.id == who), None
        )
        self.chart, self.words = ChartWithCauses(), Rows(gap=1)
        self.rows = self.chart.causes
        self.rows.on_pick = self.action_pick

    def heading(self) -> tuple[Content, Content]:
        name = self.save.state.characters[self.who].name
        return (
            title("Epilogue", name, self.epilogue.kind)
            if self.epilogue
            else title(name, "the story so far")
        )

    def body(self) -> ComposeResult:
        yield columns(*[self.words] * bool(self.epilogue), self.chart)

    def hints(self) -> Sequence[Hint]:
        scroll = [("list.page-down", "read on")] * bool(self.epilogue)
        return [("list.up list.down", "a point"), ("list.pick", "go there"), *scroll, BACK]

    def draw(self) -> None:
        self.chart.show(self.save, self.who)
        if self.epilogue:
            farewell = self.save.journal.find(self.epilogue.farewell)
            ending = styled.lines(
                ("Farewell", styled.STRONG), farewell.prose if farewell else "Yet to be told."
            )
            self.words.put(
                [*(styled.text((each, styled.MEMORY)) for each in self.epilogue.memories), ending]
            )
            set_titles(self.words, styled.text("What they remembered"))

    def action_page(self, direction: int) -> None:
        (self.words if self.epilogue else self.rows).page(direction)

    def action_pick(self) -> None:
        self.action_back()
        self._go_to(self.chart.entry_id)
