"""An open campaign: acting, undoing and redoing, each safely on disk."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, Self, cast

from vagabonds_rules.action import Action, S
from vagabonds_rules.dice import Die
from vagabonds_rules.errors import Refusal
from vagabonds_rules.game import Game
from vagabonds_rules.odds import Odds
from vagabonds_rules.records import ENTRY
from vagabonds_rules.words import proper_name
from vagabonds_tui.campaign import chance, homebrew
from vagabonds_tui.campaign.history import Done, InTheWay, check_text, performed, redone, undone
from vagabonds_tui.storage import backups, disk
from vagabonds_tui.storage.entry import Entry
from vagabonds_tui.storage.journal import Journal
from vagabonds_tui.storage.save import Save, check_readable, encode, load
from vagabonds_tui.storage.toml import LARGEST_SAVE, MEGABYTE, FileFault


class Campaign(Generic[S]):
    """An open save. Every change is on disk before the method that makes it returns."""

    def __init__(self, path: Path, folder: Callable[[], Path] | None = None) -> None:
        """Open a save. `folder` gives the saves folder, where homebrew is kept."""
        self.path = path
        self._folder = folder or (lambda: path.parent)
        self._stamp = disk.stamp(path)
        self.save = load(path)
        self._unreadable: tuple[disk.Stamp, FileFault] | None = None
        """A file that would not load, which need not be parsed again until it changes."""
        self._wrote_it = False
        self._last_seen = self.state.counters.get(ENTRY, 0)
        self._own: set[str] = set()
        self.notices: list[str] = []
        """Things to tell the player, which whoever tells them removes."""
        self.later: Callable[[Callable[[], None]], object] = lambda job: job()
        """Runs what need not delay the showing of an action."""

    @classmethod
    def create(cls, path: Path, game: Game[S], title: str) -> Self:
        """Begin a campaign in a new file."""
        check_text(title)
        state = game.state_type(title=proper_name(title, "A title"))
        return cls.written(path, Save(game, state.but(seed=chance.luck.randrange(1, 10**6))))

    @classmethod
    def written(cls, path: Path, save: Save) -> Self:
        """Write a whole campaign to a new file, and open that."""
        pieces = encode(_packed(save))
        with disk.locked(path):
            if os.path.lexists(path):
                raise FileFault(path, "already exists, and is never overwritten")
            backups.keep_overtaken(path, save)
            disk.replace(path, pieces, disk.scratch(path))
            with suppress(OSError):
                backups.roll(path)
        return cls(path)

    @property
    def game(self) -> Game[S]:
        return self.save.game

    @property
    def state(self) -> S:
        return cast(S, self.save.state)

    @property
    def journal(self) -> Journal:
        return self.save.journal

    def refresh(self) -> bool:
        """Take up any change to the file, and say whether there was one. Raises `FileFault`."""
        if (stamp := disk.stamp(self.path)) == self._stamp:
            return False
        if self._unreadable and self._unreadable[0] == stamp:
            raise self._unreadable[1].with_traceback(None)
        try:
            save = load(self.path)
            if save.game is not self.game:
                raise FileFault(self.path, f"it is now a campaign of {save.game.name}")
        except FileFault as fault:
            self._unreadable = stamp, fault
            raise
        self.save, self._stamp, self._wrote_it = save, stamp, False
        return True

    def dice(self, action: Action[Any]) -> list[Die]:
        """The dice that an action would take. Refuses as performing it would."""
        return self._ready(action).dice(self.state)

    def odds(self, action: Action[Any]) -> Odds:
        return self._ready(action).odds(self.state)

    def perform(self, action: Action[Any], faces: Sequence[int] | None = None) -> Done:
        """Do something, with real dice if their faces are given."""
        done = self._update(lambda save: performed(save, self._ready(action), faces))
        self._own.add(done.entry.id)
        return done

    def undo(self, *, force: bool = False, only: str = "") -> Entry:
        """Take back the last entry, provided that it is `only`, if that id is given."""
        shown = self.journal[-1].id if self.journal else ""

        def step(save: Save) -> Done:
            if save.journal and (last := save.journal[-1]):
                theirs = last.number > self._last_seen and last.id not in self._own
                if only not in ("", last.id) or (not force and (theirs or last.id != shown)):
                    raise InTheWay("The last entry was made elsewhere", last)
            return undone(save, force)

        entry = self._update(step).entry
        self._own.add(entry.id)
        return entry

    def redo(self, *, force: bool = False) -> Entry:
        """Bring back the entry last undone, with the same faces."""
        entry = self._update(lambda save: redone(save, force)).entry
        self._own.add(entry.id)
        return entry

    def _ready(self, action: Action[Any]) -> Action[Any]:
        if action.who:
            self.state.actor(action.who)
        return action.with_homebrew(lambda name: homebrew.find(self.game, self._folder(), name))

    def _update(self, step: Callable[[Save], Done]) -> Done:
        if not self.path.exists():
            raise FileFault(self.path, "is gone")
        with disk.locked(self.path):
            self.refresh()
            done = step(_packed(self.save))
            check_readable(done.save)
            pieces = encode(done.save)
            if sum(map(len, pieces)) > LARGEST_SAVE:
                raise Refusal(f"A save stops at {LARGEST_SAVE // MEGABYTE} MB: begin a new one.")
            if not os.access(self.path, os.W_OK):
                raise FileFault(self.path, "is read-only. Nothing was changed")
            notice = "" if self._wrote_it else self._keep_others_work()
            temporary = disk.scratch(self.path)
            disk.replace(self.path, pieces, temporary, last_check=self._check_unchanged)
            self.save, self._stamp, self._wrote_it = done.save, disk.stamp(self.path), True
        self.notices += filter(None, [notice])
        self.later(self._back_up)
        return done

    def _keep_others_work(self) -> str:
        """Back up whatever writing over another's file would lose, and say so."""
        if self.save.migrated_from:
            backups.keep(self.path, f"format{self.save.migrated_from}")
        if self.save.edited:
            kept = backups.keep(self.path, "edited")
            return (
                f"{self.path.name} had been edited by hand. Saving keeps the edits but not "
                f"comments or layout, so the file as it was is kept as a backup: {kept}"
            )
        if newer := backups.keep_overtaken(self.path, self.save):
            return (
                f"{self.path.name} lacks entries that were saved here before, so another copy "
                f"has taken its place. They are kept in a backup: {newer}"
            )
        return ""

    def _check_unchanged(self) -> None:
        """Editors and sync tools take no lock."""
        if disk.stamp(self.path) != self._stamp:
            raise Refusal(
                "Another program changed the save just then, so nothing was done. Try again."
            )

    def _back_up(self) -> None:
        # The action is safely saved, so a backup that cannot be made must not seem to refuse it.
        with suppress(FileFault), disk.locked(self.path):
            if disk.stamp(self.path) == self._stamp:
                backups.roll(self.path)


def _packed(save: Save) -> Save:
    if not (save.edited or save.migrated_from):
        return save
    return save.but(
        journal=save.journal.packed(), undone=save.undone.packed(), edited=False, migrated_from=0
    )
