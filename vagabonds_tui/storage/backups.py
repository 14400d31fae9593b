"""A small, bounded set of backups for each save. Whoever adds to it holds the save's lock."""

import filecmp
import time
from contextlib import suppress
from pathlib import Path

from vagabonds_rules.words import counted
from vagabonds_tui.storage import disk
from vagabonds_tui.storage.save import SEAL_LENGTH, Save, TooNew, load
from vagabonds_tui.storage.toml import FileFault

LATEST = "latest.bak"
KEPT_OF_EACH_KIND = 5
SECONDS_BETWEEN = 3600


def _of_kind(save: Path, kind: str) -> list[Path]:
    return sorted(disk.sidecar(save).glob(f"{kind}-[0-9][0-9][0-9][0-9][0-9][0-9].bak"))


def _next_of_kind(save: Path, kind: str) -> Path:
    kept = _of_kind(save, kind)
    for old in kept[: 1 - KEPT_OF_EACH_KIND]:
        old.unlink()
    number = int(kept[-1].stem[-6:]) + 1 if kept else 1
    return disk.sidecar(save) / f"{kind}-{number:06}.bak"


def _copy(source: Path, target: Path, save: Path, *, sync: bool) -> None:
    with source.open("rb") as file:
        pieces = iter(lambda: file.read(1 << 20), b"")
        disk.replace(target, pieces, disk.scratch(save), like=source, sync=sync)


def keep(save: Path, kind: str) -> Path:
    """Copy a file that is about to be written over, with the last one that Vagabonds wrote."""
    _retire_latest(save)
    kept = _of_kind(save, kind)
    if kept and filecmp.cmp(save, kept[-1], shallow=False):
        return kept[-1]
    target = _next_of_kind(save, kind)
    _copy(save, target, save, sync=True)
    return target


def keep_overtaken(save: Path, now: Save) -> Path | None:
    """Keep the mirror if a sync tool or a checkout has put a file without its last entry here."""
    latest = disk.sidecar(save) / LATEST
    if _first_line(latest) in (b"", _first_line(save)):
        return None
    try:
        mirrored = load(latest).journal
    except FileFault:
        return None
    last = mirrored[-1] if mirrored else None
    if last is None or last in (now.journal.find(last.id), now.undone.find(last.id)):
        return None
    return latest.replace(_next_of_kind(save, "replaced"))


def _first_line(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(SEAL_LENGTH)
    return b""


def roll(save: Path) -> None:
    """Mirror a save that has just been written, and keep one mirror an hour for longer."""
    earlier = _of_kind(save, "earlier")
    if not earlier or time.time() - earlier[-1].stat().st_mtime > SECONDS_BETWEEN:
        _retire_latest(save)
    _copy(save, disk.sidecar(save) / LATEST, save, sync=False)


def _retire_latest(save: Path) -> None:
    if (latest := disk.sidecar(save) / LATEST).exists():
        latest.replace(_next_of_kind(save, "earlier"))


def sound_backups(save: Path) -> list[tuple[Path, int]]:
    """The backups that open and differ from the save, newest first, with their lengths."""
    found = []
    for backup in disk.sidecar(save).glob("*.bak"):
        with suppress(FileFault, OSError):
            if not (save.is_file() and filecmp.cmp(save, backup, shallow=False)):
                found.append((backup.stat().st_mtime_ns, backup, len(load(backup).journal)))
    return [(backup, entries) for _, backup, entries in sorted(found, reverse=True)]


def restore(save: Path, name: str = "") -> str:
    """Put a backup in the save's place, keeping what was there. Returns what to tell."""
    try:
        load(save)
    except TooNew:
        raise
    except FileFault:
        pass
    if not disk.sidecar(save).is_dir():
        raise FileFault(save, "it has no backups")
    with disk.locked(save):
        found = [each for each in sound_backups(save) if name in ("", each[0].name, each[0].stem)]
        if not found:
            raise FileFault(save, f"it has no sound backup {name or 'that differs from it'}")
        backup, entries = found[0]
        data = backup.read_bytes()
        kept = (
            f" The file that it replaces is kept as {keep(save, 'replaced')}"
            if save.exists()
            else ""
        )
        disk.replace(save, [data], disk.scratch(save))
    return f"Restored {save.name} from a backup with {counted(entries, 'entry', 'entries')}.{kept}"
