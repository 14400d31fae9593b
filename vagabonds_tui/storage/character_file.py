"""A character file's TOML, and its format number."""

from pathlib import Path
from typing import Any

from msgspec import to_builtins

from vagabonds_rules.common.joining import CharacterFile, at
from vagabonds_rules.errors import Unsound
from vagabonds_rules.games import load_game
from vagabonds_rules.words import key
from vagabonds_tui.storage.toml import MEGABYTE, blaming, dump, parse, read_bytes, typed
from vagabonds_tui.text import why_unsavable

FORMAT = 1
MOST_ROWS = 1000


def _folded(value: Any, place: str = "") -> Any:
    """With every key in lower case."""
    if isinstance(value, str) and (cause := why_unsavable(value)):
        raise Unsound(place, cause)
    if isinstance(value, list | dict) and len(value) > MOST_ROWS:
        raise Unsound(place, f"it is over the limit of {MOST_ROWS:,} rows")
    if isinstance(value, list):
        return [_folded(each, f"{place}.{n}") for n, each in enumerate(value, 1)]
    if not isinstance(value, dict):
        return value
    table = {}
    for name, each in value.items():
        within = f"{place}.{key(name)}".lstrip(".")
        if key(name) in table:
            raise Unsound(within, "this is used twice")
        table[key(name)] = _folded(each, within)
    return table


def load(path: Path) -> CharacterFile[Any]:
    with blaming(path):
        document = parse(read_bytes(path, MEGABYTE))
        if "title" in document:
            raise Unsound("", "it has a title, so is a campaign or a scenario, and not a character")
        table = _folded(document)
        format = typed(table.pop("format", FORMAT), int, "format")
        if format > FORMAT:
            raise Unsound("format", f"{format} is from a later Vagabonds. Upgrade to open it")
        if format < 1:
            raise Unsound("format", f"there is no format {format}")
        if "game" not in table:
            raise Unsound("game", "missing key")
        with at("game"):
            game = load_game(str(table["game"]))
        return typed(table | {"game": game.key}, game.character_file)


def encode(file: CharacterFile[Any]) -> bytes:
    return dump({"format": FORMAT, **to_builtins(file, str_keys=True)})
