"""Every memory opens with “I remember”, once."""

import re

from vagabonds_rules.words import written

OPENING = "I remember"


def opened(text: str) -> str:
    """A memory with its opening words, whether or not the writer supplied them."""
    rest = re.sub(r"^(\s*i\s+remember\b(\s*(…|\.{2,}))*)+", "", text, flags=re.IGNORECASE)
    rest = written(rest, "the memory").strip()
    return OPENING + ("" if rest[0] in ",:;" else " ") + rest
