"""Finding a name in prose: a whole word, in the same capitals, with or without its “the”."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

UNSPACED = (
    (0x0E00, 0x109F), (0x1100, 0x11FF), (0x1780, 0x17FF), (0x2E80, 0xA4CF),
    (0xAC00, 0xD7AF), (0xF900, 0xFAFF), (0xFF66, 0xFF9F), (0x20000, 0x3FFFF),
)  # fmt: skip
"""Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese; and Korean, whose particles join on."""


def _without_article(name: str) -> str:
    return re.sub(r"^[Tt]he\s+(?=\S)", "", name)


@lru_cache(maxsize=8192)
def clue(name: str) -> str:
    """Letters that are in any text, or line of TOML, that holds the name, however composed."""
    name = _without_article(name)
    if name.isascii():
        return max(re.findall(r"[^\W_]+", name), key=len, default="")
    steady = (c if c.isalnum() and unicodedata.is_normalized("NFD", c) else " " for c in name)
    return max("".join(steady).split(), key=len, default="")


@lru_cache(maxsize=8192)
def _pattern(name: str) -> re.Pattern[str]:
    spellings = dict.fromkeys(
        unicodedata.normalize(f, _without_article(name)) for f in ("NFC", "NFD")
    )
    either = "|".join(r"\s+".join(map(re.escape, each.split())) for each in spellings)
    return re.compile(re.sub("['’]", "['’]", either))


def _joins(inner: str, outer: str) -> bool:
    """Whether the letter beside a name's end makes a longer word of it."""
    if not outer or any(
        low <= ord(each) <= high for each in inner + outer for low, high in UNSPACED
    ):
        return False
    return all(unicodedata.category(each)[0] in "LMN" for each in (inner, outer))


def spans_of(name: str, text: str) -> Iterator[tuple[int, int]]:
    if clue(name) in text:
        for found in _pattern(name).finditer(text):
            start, end = found.span()
            if not (
                _joins(text[start], text[start - 1 : start])
                or _joins(text[end - 1], text[end : end + 1])
            ):
                yield start, end
