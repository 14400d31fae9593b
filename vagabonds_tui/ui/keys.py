"""Key bindings. Each has an id, by which the settings file can move it."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import walk_packages

from textual.binding import Binding

KEYS: dict[str, Binding] = {}

_SHORT = {
    **{"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "esc", "slash": "/"},
    **{"left_square_bracket": "[", "right_square_bracket": "]", "full_stop": "."},
    **{"plus": "+", "minus": "-", "asterisk": "*", "exclamation_mark": "!", "comma": ","},
    **{"less_than_sign": "<", "greater_than_sign": ">", "ctrl+underscore": "^_"},
    **{"pageup": "pgup", "pagedown": "pgdn", "equals_sign": "="},
}


def key(id: str, keys: str, action: str, about: str) -> Binding:
    """A binding. All have priority, so that the app runs them in the order they were pressed."""
    KEYS[id] = Binding(keys, action, about, show=False, priority=True, id=id)
    return KEYS[id]


def first_key(id: str, keymap: Mapping[str, str]) -> str:
    return keymap.get(id, KEYS[id].key).split(",")[0].strip()


def spelled(name: str) -> str:
    """A key as the footer shows it."""
    return _SHORT.get(name, name.replace("ctrl+", "^"))


def tidied(name: str) -> str:
    """A key from the settings file as Textual names it. Only a lone letter's case matters."""
    name = "".join(name.split())
    return name if len(name) == 1 else name.lower()


def every_key() -> dict[str, Binding]:
    """All the bindings, including those of screens that have not been opened."""
    package = import_module("vagabonds_tui.ui")
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    return dict(sorted(KEYS.items(), key=lambda item: item[0].partition(".")[0]))
