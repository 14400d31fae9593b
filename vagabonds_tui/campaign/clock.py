"""The time, in one place so that tests and screenshots can pin it."""

from datetime import datetime


def now() -> datetime:
    """The local time, to the second."""
    return datetime.now().astimezone().replace(microsecond=0)
