"""Writing a player's words so that Markdown, and Obsidian's dialect, reads them back as typed."""

import re

from vagabonds_tui.text import printable

_INLINE = re.compile(r"[\\`*_\[\]<>|~#$^]|&(?=#?\w+;)|(?<==)=|(?<=%)%|:(?=-+:?\s*$)")
_OPENER = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")
_EDGE_SPACE = re.compile(r"^\s+|\s+$")


def entities(text: str) -> str:
    """Characters as numeric references, which no dialect takes for structure."""
    return "".join(f"&#{ord(letter)};" for letter in text)


def line(text: str) -> str:
    """Text that must stay on one line, such as a heading."""
    return "&#10;".join(map(_escaped, printable(text).split("\n"))) if text else ""


def block(text: str) -> str:
    """Prose as paragraphs. A single line break is kept, as a hard break."""
    paragraphs = re.split(r"\n{2,}", printable(text).strip("\n"))
    return "\n\n".join("  \n".join(map(_escaped, each.split("\n"))) for each in paragraphs)


def quoted(markdown: str) -> str:
    return "\n".join(f"> {each}" if each else ">" for each in markdown.split("\n"))


def _escaped(text: str) -> str:
    text = _OPENER.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", text))
    return _EDGE_SPACE.sub(lambda space: entities(space[0]), text)
