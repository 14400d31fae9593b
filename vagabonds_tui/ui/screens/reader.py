"""Reading a journal like a book. It holds a save and no campaign, so it can change nothing."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from vagabonds_rules.common import Edit
from vagabonds_rules.game import Game
from vagabonds_tui import story
from vagabonds_tui.search import spans
from vagabonds_tui.storage.save import Save
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.dialogs import Chooser
from vagabonds_tui.ui.screens.epilogue import Life
from vagabonds_tui.ui.screens.exporting import choose_export
from vagabonds_tui.ui.screens.page import (
    BACK,
    END_KEYS,
    LIST_KEYS,
    PAGE_KEYS,
    PICK_KEY,
    Page,
    columns,
    title,
)
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle


def highlighted(content: Content, words: Sequence[str]) -> Content:
    for start, end in spans(words, content.plain)[:200]:
        content = content.stylize("reverse bold", start, end)
    return content


class Reader(Page):
    BINDINGS = [
        *(*LIST_KEYS, *PAGE_KEYS, *END_KEYS, PICK_KEY),
        key("reader.contents", "c", "contents", "Contents, by day and scene"),
        key("reader.dice", "d", "dice", "Hide or show the dice"),
        key("reader.who", "w", "who", "One character's entries, in turn"),
        key("reader.memories", "m", "memories", "Memories alone"),
        key("reader.lives", "e", "lives", "Epilogues and charts"),
        key("reader.search", "slash", "search", "Search this journal"),
        key("reader.export", "x", "export", "Export"),
    ]

    def __init__(self, save: Save, at: str = "", words: Sequence[str] = ()) -> None:
        """`at` is the id of the entry to open at, and `words` are to be highlighted."""
        super().__init__()
        self.save, self._words = save, words
        self.rows = self.listing(gap=1, classes="framed book")
        self.rows.on_move = self._moved
        self.dice, self.who, self.memories = True, "", False
        self.places: list[int] = []
        self._filter(save.journal.index(at) or 0)

    @property
    def game(self) -> Game[Any]:
        return self.save.game

    def heading(self) -> tuple[Content, Content]:
        who = self.who and paint.name(self.save.state.characters[self.who].name)
        filters = [
            who and f"only {who}",
            "memories only" * self.memories,
            "dice hidden" * (not self.dice),
        ]
        return title(self.save.state.title, "reading")[0], paint.joined(" · ", filters).stylize(
            paint.ACCENT
        )

    def body(self) -> ComposeResult:
        yield columns(self.rows, classes="centred")

    def hints(self) -> Sequence[Hint]:
        own = [("reader.memories", "memories"), ("reader.lives", "epilogue")] * bool(
            self.game.chart
        )
        return [
            *[("list.pick", "what stirred it")] * bool(self._moment()),
            *[
                ("reader.contents", "contents"),
                ("reader.dice", "dice"),
                ("reader.who", "who"),
                *own,
                BACK,
            ],
            *[
                ("reader.search", "search"),
                ("reader.export", "export"),
                ("list.start list.end", "ends"),
            ],
        ]

    def commands(self) -> list[Command]:
        bindings = [
            each
            for each in self.BINDINGS
            if isinstance(each, Binding) and str(each.id).startswith("reader.")
        ]
        own = [
            Command(b.description, "", getattr(self, f"action_{b.action}"), str(b.id))
            for b in bindings
        ]
        return [*own, *super().commands()]

    @property
    def place(self) -> int:
        return self.places[self.rows.cursor or 0] if self.places else 0

    def _filter(self, near: int) -> None:
        """Work out which entries to show, and keep as near as can be to one."""
        journal = self.save.journal
        hidden = journal.places(f'\naction = "{Edit.word}"', lambda entry: not story.is_told(entry))
        places = set(range(len(journal))).difference(hidden)
        if self.memories:
            places &= set(journal.places("\nquote = ", lambda entry: bool(entry.quote)))
        if self.who:
            places &= {
                n for n, entry in journal.mentioning(self.who) if self.who in entry.by.split()
            }
        self.places = sorted(places)
        self.rows.fill(len(self.places) or 1, self._entry)
        self.rows.point(bisect_left(self.places, near), at_top=True)

    def _entry(self, row: int) -> Content:
        if not self.places:
            return paint.text(
                ("Nothing to read here. Lift a filter, or go back and play.", paint.QUIET)
            )
        journal, names = self.save.journal, len(self.save.state.characters) > 1
        entry = journal[self.places[row]]
        day = entry.at.date()
        first = not row or journal[self.places[row - 1]].at.date() != day
        told = highlighted(paint.entry(self.game, entry, dice=self.dice, names=names), self._words)
        return paint.paragraphs((story.day_name(day).upper() * first, paint.QUIET), told)

    def draw(self) -> None:
        self._moved()

    def _moved(self) -> None:
        scene = story.last_scene(self.save.journal, self.place + 1)
        progress = f"{(self.rows.cursor or 0) + 1:,} of {len(self.places):,}" * bool(self.places)
        entitle(self.rows, paint.text(paint.name(scene, 70)), paint.text(progress))
        self.show_keys()

    def _moment(self) -> str:
        """The id of the entry that stirred the memory under the cursor."""
        return (
            self.game.source(self.save.state, self.save.journal[self.place].memory)
            if self.places
            else ""
        )

    def go_to(self, id: str) -> None:
        if (place := self.save.journal.index(id)) is not None:
            self.who, self.memories = "", False
            self._filter(place)
            self.show()

    def action_pick(self) -> None:
        self.go_to(self._moment())

    def _refilter(self) -> None:
        self._filter(self.place)
        self.show()

    def action_dice(self) -> None:
        self.dice = not self.dice
        self._refilter()

    def action_memories(self) -> None:
        self.memories = not self.memories
        self._refilter()

    def action_who(self) -> None:
        turns = ["", *self.save.state.characters, ""]
        self.who = turns[turns.index(self.who) + 1]
        self._refilter()

    def action_contents(self) -> None:
        choices = []
        for day, entries in story.by_day(self.save.journal):
            choices.append(Command(story.day_name(day), "", partial(self.go_to, entries[0].id)))
            scenes = filter(story.is_scene, entries)
            choices += [
                Command(f"– {each.prose}", "", partial(self.go_to, each.id)) for each in scenes
            ]
        self.app.push_screen(Chooser("Contents", choices + self._lives(lost_only=True)))

    def _lives(self, *, lost_only: bool) -> list[Command]:
        lost = {each.id for each in self.game.epilogues(self.save.state)}
        return [
            Command(
                f"{'Epilogue' if who in lost else 'So far'}: {each.name}",
                "",
                partial(self._open_life, who),
            )
            for who, each in self.save.state.characters.items()
            if who in lost or (self.game.chart and not lost_only)
        ]

    def _open_life(self, who: str) -> None:
        self.app.push_screen(Life(self.save, who, self.go_to))

    def action_lives(self) -> None:
        lives = self._lives(lost_only=False)
        if len(lives) > 1:
            self.app.push_screen(Chooser("Whose story?", lives))
        elif lives:
            lives[0].run()
        else:
            self.tell("This campaign has no epilogue or chart.")

    def action_search(self) -> None:
        from vagabonds_tui.ui.screens.search import Search

        self.app.push_screen(Search(self.save))

    def action_export(self) -> None:
        choose_export(self.vagabonds, self.save)
