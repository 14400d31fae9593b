"""The actions that every game has."""

from vagabonds_rules.common.oracle import Oracle
from vagabonds_rules.common.prose import Edit, Note, Scene, Strike, Unstrike, speaker
from vagabonds_rules.common.settings import HouseRule, Override

__all__ = [
    "COMMON_ACTIONS",
    "Edit",
    "HouseRule",
    "Note",
    "Oracle",
    "Override",
    "Scene",
    "Strike",
    "Unstrike",
    "speaker",
]

COMMON_ACTIONS = (Note, Scene, Oracle, Edit, Strike, Unstrike, HouseRule)
