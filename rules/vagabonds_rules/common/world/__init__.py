"""The world that a story remembers: its people, places, objects and threads."""

from vagabonds_rules.common.world.filing import Add, Describe, Merge, Remove
from vagabonds_rules.common.world.objects import Destroy, Give
from vagabonds_rules.common.world.telling import Narrate, Reopen, Resolve

__all__ = [
    "WORLD_ACTIONS",
    "Add",
    "Describe",
    "Destroy",
    "Give",
    "Merge",
    "Narrate",
    "Remove",
    "Reopen",
    "Resolve",
]

WORLD_ACTIONS = (Narrate, Add, Describe, Merge, Resolve, Reopen, Remove, Give, Destroy)
