"""The memory journal: each memory, where it is and has been, and what it has done."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.nibiru.memories import Remember
from vagabonds_rules.nibiru.state import Memory, Nibiru, Source
from vagabonds_tui.campaign.story import citing, moment, values_of
from vagabonds_tui.text.matching import fold, matches, terms
from vagabonds_tui.ui.forms.reword import reword
from vagabonds_tui.ui.game.page import GamePage
from vagabonds_tui.ui.game.view import GameView
from vagabonds_tui.ui.journal.reader import Reader
from vagabonds_tui.ui.kit import styled
from vagabonds_tui.ui.kit.key_bar import Hint
from vagabonds_tui.ui.kit.keys import key, key_for
from vagabonds_tui.ui.kit.lines import set_titles
from vagabonds_tui.ui.kit.page import BACK, LIST_KEYS, PAGE_KEYS, PICK_KEY
from vagabonds_tui.ui.kit.pane import columns, stack
from vagabonds_tui.ui.kit.prose_box import ProseBox
from vagabonds_tui.ui.kit.rows import Rows
from vagabonds_tui.ui.nibiru.dialogs import ask_memory

FILTERS = ("every memory", "held", "of the origin", "of Nibiru", "elsewhere or lost")


class MemoryJournal(GamePage[Nibiru]):
    BINDINGS = [
        *(*LIST_KEYS, *PAGE_KEYS, PICK_KEY),
        key("memories.filter", "tab", "filter", "Show another kind of memory"),
        key("memories.moment", "ctrl+g", "moment", "Go to the moment that stirred it"),
    ]
    topic = Remember.topic

    def __init__(self, view: GameView[Nibiru]) -> None:
        super().__init__(view)
        self.box = ProseBox(placeholder="Type to search", one_line=True, classes="framed")
        self.box.on_edit = self._narrowed
        self.rows = self.listing(gap=1)
        self.rows.on_move = self._detail
        self.detail = Rows(gap=1, classes="framed list optional")
        self.filter = 0
        self.cards: list[tuple[str, str]] = []
        """The vagabond and id of each owed memory, then the ids of written ones, newest first."""

    def body(self) -> ComposeResult:
        yield columns(stack(self.box, self.rows), self.detail)

    def first_focus(self) -> Widget:
        return self.box

    def _card(self) -> tuple[str, str]:
        return self.cards[self.rows.cursor or 0] if self.cards else ("", "")

    def hints(self) -> Sequence[Hint]:
        enter = ("list.pick", "write it" if self._card()[0] else "reword")
        return [
            enter,
            ("nibiru.write-owed", "new"),
            ("memories.filter", "filter"),
            ("memories.moment", "moment"),
            BACK,
        ]

    def _wanted(self, memory: Memory) -> bool:
        held = memory.holder == self.session.who
        return (True, held, memory.of is Source.ORIGIN, memory.of is Source.NIBIRU, not held)[
            self.filter
        ]

    def _narrowed(self) -> None:
        self.rows.point(0)
        self.draw()

    def draw(self) -> None:
        state, words = self.state, terms(self.box.text)
        owed = [
            (who, id) for who, each in state.characters.items() for id in each.owed if not words
        ]
        written = [
            ("", id)
            for id, m in reversed(state.memories.items())
            if self._wanted(m) and matches(words, fold(m.text))
        ]
        self.cards = owed + written
        advice = f"No memory here. {key_for('nibiru.write-owed')} writes one."
        self.rows.fill(
            len(self.cards) or 1,
            lambda n: (
                self._face(*self.cards[n]) if self.cards else styled.text((advice, styled.QUIET))
            ),
        )
        set_titles(self.rows, styled.text(f"Memory journal: {FILTERS[self.filter]}"))
        self._detail()

    def _stirred_by(self, who: str, id: str) -> str:
        return (
            self.state.characters[who].owed[id].stirred_by
            if who
            else self.state.memories[id].stirred_by
        )

    def _moment(self, entry: str) -> str:
        return moment(self.session.game, self.session.campaign.journal.find(entry)) if entry else ""

    def _face(self, who: str, id: str) -> Content:
        state = self.state
        stirred = (styled.name(self._moment(self._stirred_by(who, id)), 70), styled.QUIET)
        if who:
            return styled.lines(
                (f"+ {styled.name(state.name_of(who))} owes a memory", "bold $warning"), stirred
            )
        memory = state.memories[id]
        words = styled.text(
            (memory.text, styled.MEMORY if memory.holder else f"strike {styled.QUIET}")
        )
        place = f"with {styled.name(state.name_of(memory.holder))}" if memory.holder else "lost"
        about = styled.joined((" · ", styled.QUIET), [(place, styled.QUIET), stirred])
        return styled.lines(
            styled.highlighted(words.truncate(400, ellipsis=True), terms(self.box.text)), about
        )

    def _detail(self) -> None:
        who, id = self._card()
        parts: dict[str, Sequence[str]] = {}
        if id:
            parts["Stirred when"] = [self._moment(self._stirred_by(who, id))]
        if who:
            parts["Prompt (unofficial)"] = [self.state.characters[who].owed[id].prompt]
        elif id:
            memory = self.state.memories[id]
            life = "the origin" if memory.of is Source.ORIGIN else "life on Nibiru"
            copy = f" A copy of {memory.copy_of}." * bool(memory.copy_of)
            parts = {
                "Whose past": [f"{self.state.name_of(memory.owner)}’s, from {life}.{copy}"],
                **parts,
            }
            cited = citing(self.session.campaign.journal, id)
            helped = [f"{moment(self.session.game, e)} ({e.outcome})" for e in cited]
            parts["Where it has been"] = self._travels(id)
            parts["Rolls that it helped"] = helped or ["None yet. Cite it from the tray."]
        self.detail.put(
            [
                styled.lines((name, styled.STRONG), *rows)
                for name, rows in parts.items()
                if any(rows)
            ]
        )
        set_titles(self.detail, styled.text("Owed" if who else id))
        self.show_keys()

    def _travels(self, id: str) -> list[str]:
        """Each holder in turn, from the journal's changes."""
        state, record = self.state, f"memories.{id}"
        stops: list[str] = []
        known = state.characters.keys() | state.people.keys() | state.objects.keys()
        for _, entry, holder in values_of(self.session.campaign.journal, record, "holder"):
            written = any(change.path == record for change in entry.changes)
            how = "at first" if written else f"by {entry.inputs.get('use', entry.action)}"
            gone = "someone" if holder else "lost"
            keeper = state.name_of(str(holder)) if str(holder) in known else gone
            stops.append(f"{'→ ' * bool(stops)}{keeper}, {how}")
        return stops

    def action_filter(self) -> None:
        self.filter = (self.filter + 1) % len(FILTERS)
        self._narrowed()

    def action_pick(self) -> None:
        who, id = self._card()
        if who:
            self.session.select(who)
            ask_memory(self.view, id)
        elif id:
            reword(self.session, id, self.state.memories[id].text)

    def action_moment(self) -> None:
        who, id = self._card()
        if id:
            entry = self._stirred_by(who, id) or ("" if who else self.state.memories[id].entry)
            self.app.push_screen(Reader(self.session.workspace, self.session.campaign.save, entry))
