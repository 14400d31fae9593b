"""The library: saved campaigns, latest first, and the ways to begin another."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from vagabonds_rules.errors import Refusal
from vagabonds_rules.games import GAMES
from vagabonds_rules.words import counted
from vagabonds_tui.library import Book, Glance, examples
from vagabonds_tui.search import fold, matches, terms
from vagabonds_tui.storage.folder import saves_in, trash_of
from vagabonds_tui.storage.save import TooNew
from vagabonds_tui.ui import covers, paint, shelving
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.look import Command
from vagabonds_tui.ui.screens.page import (
    LIST_KEYS,
    PAGE_KEYS,
    PICK_KEY,
    Page,
    columns,
    stack,
    title,
)
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.lines import entitle
from vagabonds_tui.ui.widgets.prose import ProseBox
from vagabonds_tui.ui.widgets.rows import Rows


class Offer(NamedTuple):
    """A row that is not a campaign."""

    label: str
    about: str
    run: Callable[[], object]


class Library(Page):
    BINDINGS = [
        *(*LIST_KEYS, *PAGE_KEYS, PICK_KEY),
        key("library.new", "ctrl+n", "run('library.new')", "Begin a campaign"),
        key("library.read", "ctrl+r", "run('library.read')", "Read its journal"),
        key("library.search", "ctrl+f", "run('library.search')", "Search every campaign"),
        key("library.rename", "f2", "run('library.rename')", "Rename it"),
        key("library.duplicate", "ctrl+d", "run('library.duplicate')", "Duplicate it"),
        key("library.export", "ctrl+x", "run('library.export')", "Export it"),
        key("library.trash", "ctrl+t", "run('library.trash')", "Move it to the trash"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.filter = ProseBox(placeholder="Type to filter", one_line=True, classes="framed")
        self.filter.on_edit = self._filtered
        self.rows = self.listing()
        self.rows.on_move = self._preview
        self.preview = Rows(gap=1, classes="framed optional")
        self.in_trash = False
        self._examples = [Book(path) for path in examples()]
        self.shown: list[Book | Offer] = []
        self._scan()

    def _scan(self) -> None:
        folder = self.vagabonds.folder
        self._books = [
            Book(path) for path in saves_in(trash_of(folder) if self.in_trash else folder)
        ]

    def heading(self) -> tuple[Content, Content]:
        return title("Vagabonds", "the trash" if self.in_trash else "the library")

    def body(self) -> ComposeResult:
        yield columns(stack(self.filter, self.rows), self.preview)

    def first_focus(self) -> Widget:
        return self.filter

    @property
    def chosen(self) -> Book | Offer | None:
        return self.shown[self.rows.cursor or 0] if self.shown else None

    def _offers(self) -> tuple[list[Offer], list[Book | Offer]]:
        """The rows before the campaigns, and those after."""
        app = self.vagabonds
        if self.in_trash:
            empty = Offer(
                "Empty the trash",
                "Delete these campaigns for good.",
                partial(shelving.empty_trash, app, self._rescan),
            )
            return [], [
                *[empty] * bool(self._books),
                Offer("Back to the library", "", self.action_back),
            ]
        skip = f"To skip it, {app.key_for('library.new')} begins a campaign of your own."
        lesson = Offer(
            "Play the opening scene",
            f"New here? Learn Nibiru in five minutes, by playing it.\n\n{skip}",
            partial(shelving.teach, app),
        )
        new = [
            Offer(f"New {name} campaign", about, partial(shelving.new, app, game))
            for game, (name, about) in GAMES.items()
        ]
        trash = Offer(
            "The trash",
            "Restore a campaign, or delete it for good.",
            partial(self._show_trash, True),
        )
        rest: list[Book | Offer] = [
            *new,
            *self._examples,
            *[trash] * bool(saves_in(trash_of(app.folder))),
        ]
        return ([], [*rest, lesson]) if self._books else ([lesson], rest)

    def _filtered(self) -> None:
        self.draw()
        self.rows.point(0)
        self._preview()

    def draw(self) -> None:
        before, after = self._offers()
        words = terms(self.filter.text)
        self.shown = [
            each
            for each in (*before, *self._books, *after)
            if not words or matches(words, fold(_searchable(each)))
        ]
        nothing = paint.text(("Nothing matches. Try fewer letters.", paint.QUIET))
        self.rows.fill(
            len(self.shown) or 1, lambda n: self._row(self.shown[n]) if self.shown else nothing
        )
        entitle(
            self.rows, paint.text(counted(len(self._books), "campaign") if self._books else "Begin")
        )
        self._preview()

    def _row(self, item: Book | Offer) -> Content:
        if isinstance(item, Offer):
            return paint.text((item.label, paint.ACCENT))
        name = f"Example: {item.title}" if item in self._examples else item.title
        return covers.spine(name, item.glance, max(10, self.rows.size.width - 2))

    def _preview(self) -> None:
        item = self.chosen
        if isinstance(item, Book):
            self.preview.put(covers.cover(item.glance))
        else:
            self.preview.put(covers.welcome(item.about if item else ""))
        entitle(
            self.preview, paint.text(paint.name(item.title, 60) if isinstance(item, Book) else "")
        )
        self.show_keys()

    def hints(self) -> Sequence[Hint]:
        if self.in_trash:
            return [
                ("list.pick", "restore" if isinstance(self.chosen, Book) else "choose"),
                ("app.back", "library"),
            ]
        words = "new", "read", "search", "trash", "rename", "duplicate", "export"
        offered = {command.key for command in self.commands()}
        own = [(f"library.{word}", word) for word in words if f"library.{word}" in offered]
        return [("list.pick", "open"), *own, ("app.quit", "quit")]

    def commands(self) -> list[Command]:
        app, item = self.vagabonds, self.chosen
        commands = [
            Command(
                "New campaign", "Of either game.", partial(shelving.choose_game, app), "library.new"
            ),
            Command("Search", "Every campaign.", partial(shelving.search, app), "library.search"),
            Command("The trash", "Restore, or empty it.", partial(self._show_trash, True)),
        ]
        if isinstance(item, Book):
            sound, own = isinstance(item.glance, Glance), item in self._books and not self.in_trash
            for id, label, job, offered in (
                ("read", "Read", shelving.read, sound),
                ("export", "Export", shelving.export, sound),
                ("rename", "Rename", shelving.rename, sound and own),
                ("duplicate", "Duplicate", shelving.duplicate, sound and own),
                ("trash", "Move to the trash", shelving.trash, own),
                ("", "Restore a backup", shelving.choose_backup, own),
            ):
                if offered:
                    commands.append(
                        Command(
                            label, item.title, partial(self._do, job, item), id and f"library.{id}"
                        )
                    )
        return [*commands, *super().commands()]

    def _do(self, job: shelving.Job, book: Book) -> None:
        try:
            job(self.vagabonds, book.path, self._rescan)
        except Refusal as refusal:
            self._rescan()
            self.tell(str(refusal), alarm=True)

    def _rescan(self, message: str = "") -> None:
        self._scan()
        self.show()
        self.tell(message)

    def _show_trash(self, on: bool) -> None:
        self.in_trash = on
        self.filter.clear()
        self._rescan()

    def action_run(self, id: str) -> None:
        for command in self.commands():
            if command.key == id:
                command.run()

    def action_pick(self) -> None:
        item = self.chosen
        if isinstance(item, Offer):
            item.run()
        elif item in self._examples and item:
            self._do(shelving.open_copy, item)
        elif item and self.in_trash:
            self._do(shelving.untrash, item)
        elif item:
            damaged = not isinstance(Book(item.path).glance, Glance | TooNew)
            self._do(shelving.choose_backup if damaged else shelving.resume, item)

    def action_back(self) -> None:
        self._show_trash(self.in_trash and bool(self.filter.text))


def _searchable(item: Book | Offer) -> str:
    if isinstance(item, Offer):
        return item.label
    glance = item.glance
    about = (
        [glance.game.name, glance.game.key, *glance.party.values()]
        if isinstance(glance, Glance)
        else []
    )
    return " ".join([item.title, item.path.stem, *about])
