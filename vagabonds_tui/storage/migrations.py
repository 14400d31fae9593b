"""Bringing a save of an earlier format up to this one, a step for each format."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]
"""A whole save as parsed TOML: the sheets, and each entry with its `changes`."""


def _to_format_2(document: Document) -> Document:
    """Format 2 adds keys, each with a default."""
    return document


STEPS: list[Callable[[Document], Document]] = [_to_format_2]
"""The first takes format 1 to format 2, and so on. A step may raise `Unsound`."""


def current_format() -> int:
    """The format that this release writes. Only adding a step can raise it."""
    return len(STEPS) + 1


def migrated(document: Document, format: int) -> Document:
    for step in STEPS[format - 1 :]:
        document = step(document)
    return document
