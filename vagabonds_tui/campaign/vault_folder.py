"""Bringing a folder of exported notes up to date, and leaving the player's own work alone."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

import msgspec

from vagabonds_rules.words import counted, key, listed
from vagabonds_tui.campaign.folder import write_whole
from vagabonds_tui.storage import disk

MANIFEST = ".vagabonds-vault.json"
"""The digest of each note as it was written. Without it, every note there is the player's."""


class Updated(NamedTuple):
    folder: Path
    notes: int
    kept: list[str]
    """The notes that would have been rewritten, had the player not changed or made them."""

    def __str__(self) -> str:
        some = listed([*self.kept[:3], *[f"{len(self.kept) - 3} more"] * (len(self.kept) > 3)])
        left = f" Left as you have them: {some}." * bool(self.kept)
        return f"Wrote a vault of {counted(self.notes, 'note')} in {self.folder}.{left}"


def _digest(data: bytes) -> str:
    return blake2s(data, digest_size=12).hexdigest()


def update(folder: Path, notes: Mapping[str, str]) -> Updated:
    with disk.writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        written: dict[str, str] = {}
        with suppress(FileNotFoundError, msgspec.DecodeError):
            written = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, str])
        there = {
            p.relative_to(folder).as_posix(): p.read_bytes()
            for p in folder.rglob("*.md")
            if p.is_file()
        }
        ours = {name for name, data in there.items() if written.get(name) == _digest(data)}
        for name in _outdated(
            ours - notes.keys(), {n: there[n] for n in there.keys() - (ours & notes.keys())}
        ):
            (folder / name).unlink()
            del written[name]
        kept = []
        try:
            for name, text in notes.items():
                path = folder / name
                if there.get(name) != text.encode():
                    if name not in ours and path.exists():
                        kept += [name] * (written.get(name) != _digest(text.encode()))
                        continue
                    path.parent.mkdir(exist_ok=True)
                    write_whole(path, text)
                written[name] = _digest(text.encode())
        finally:
            write_whole(folder / MANIFEST, msgspec.json.encode(written).decode())
    return Updated(folder, len(notes), kept)


def _outdated(spare: set[str], others: Mapping[str, bytes]) -> set[str]:
    """Those of our spare notes to which no note that stays has a link."""
    while True:
        staying = key(
            b"\n".join(data for name, data in others.items() if name not in spare).decode(
                errors="replace"
            )
        )
        linked = {
            name
            for name in spare
            if any(f"{a}{key(Path(name).stem)}{b}" in staying for a in "[/" for b in "]|#.")
        }
        if not linked:
            return spare
        spare -= linked
