"""The player's own tables: text files with a row to a line."""

from contextlib import suppress
from pathlib import Path

from vagabonds_rules.errors import Refusal, Unsound
from vagabonds_rules.words import key, listed
from vagabonds_tui.campaign.folder import typed_path
from vagabonds_tui.storage.toml import MEGABYTE, blaming, decoded, read_bytes

FOLDER = "tables"


def tables_in(folder: Path) -> dict[str, Path]:
    """Each table beside the saves, by name."""
    with suppress(OSError):
        files = sorted((folder / FOLDER).iterdir())
        return {each.stem: each for each in files if each.suffix.lower() == ".txt"}
    return {}


def rows(folder: Path, name: str) -> list[str]:
    known, name = tables_in(folder), name.strip()
    if name.lower().endswith(".txt"):
        path: Path | None = typed_path(name)
    else:
        path = known.get(name) or next(
            (known[each] for each in known if key(each) == key(name)), None
        )
    if not path:
        raise Refusal(f"No table is called “{name}”. {folder / FOLDER} has {listed(known)}.")
    with blaming(path):
        lines = decoded(read_bytes(path, MEGABYTE)).splitlines()
        if not (found := [each.strip() for each in lines if each.strip()]):
            raise Unsound("", "the table is empty. Write a row on each line")
    return found
