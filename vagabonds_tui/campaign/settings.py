"""The player's settings file, which Vagabonds reads and never writes."""

import os
from pathlib import Path

from platformdirs import user_config_path

from vagabonds_rules.records import Record
from vagabonds_tui.storage.toml import read_file


class Settings(Record, frozen=True):
    animation: bool = True
    keys: dict[str, str] = {}
    """A binding's id, and the keys to use for it."""


def settings_path() -> Path:
    named = os.environ.get("VAGABONDS_SETTINGS")
    return (
        Path(named) if named else user_config_path("vagabonds", appauthor=False) / "settings.toml"
    )


def load_settings() -> Settings:
    """Raises `FileFault`."""
    return read_file(settings_path(), Settings) if os.path.exists(settings_path()) else Settings()
