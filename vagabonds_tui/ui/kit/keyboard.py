"""The kitty keyboard protocol, asked for and read so that every script can be typed.

https://sw.kovidgoyal.net/kitty/keyboard-protocol/ has the sequences and the numbers.
"""

import re

REQUEST = "\x1b[>5u"
"""Unambiguous keys (1), with their place in a US layout (4). Text then still comes as text."""

_KEY = re.compile(r"\x1b\[(\d{1,7})(?::(\d{0,7}))?(?::(\d{0,7}))?(?:;(\d{0,3}))?(?:;([\d:]*))?u")
_XTERM_KEY = re.compile(r"\x1b\[27;(\d{1,3});(\d{1,7})~")
_UNFINISHED = re.compile(r"\x1b\[[\d:;]{1,4000}\Z")

SHIFT, ALT, LOCKS = 1, 2, 64 | 128
FUNCTIONAL = range(57344, 63744)
MODIFIER_KEYS = (57358, 57359, 57360, *range(57441, 57455))
# For a terminal that does not say where a key is.
RUSSIAN = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))


class KeyTranslator:
    """Rewrites what a terminal sends into what Textual reads correctly."""

    def __init__(self) -> None:
        self._held = ""

    def feed(self, sent: str) -> str:
        sent, self._held = self._held + sent, ""
        if unfinished := _UNFINISHED.search(sent):
            sent, self._held = sent[: unfinished.start()], unfinished[0]
        return _KEY.sub(_translated, _XTERM_KEY.sub("\x1b[\\2;\\1u", sent))


def _translated(key: re.Match[str]) -> str:
    code, shifted, base, modifiers = (int(each or 0) for each in key.groups()[:4])
    held = (max(modifiers, 1) - 1) & ~LOCKS
    text = [int(each[:8]) for each in (key[5] or "").split(":") if each]
    if code in MODIFIER_KEYS or max(code, shifted, base, *text) > 0x10FFFF:
        return ""
    if text and not held & ~(SHIFT | ALT):
        return "".join(map(chr, text))
    if held & ~SHIFT and code > 127 and code not in FUNCTIONAL:
        code = base or ord(RUSSIAN.get(chr(code), chr(code)))
    elif shifted and not chr(shifted).isalpha():
        code, held = shifted, held & ~SHIFT
    return f"\x1b[{code};{held + 1}u" if held else f"\x1b[{code}u"
