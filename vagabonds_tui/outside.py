"""The clock and chance, in one place so that tests and screenshots can pin them."""

from datetime import datetime
from random import Random

luck = Random()


def now() -> datetime:
    """The local time, to the second."""
    return datetime.now().astimezone().replace(microsecond=0)
