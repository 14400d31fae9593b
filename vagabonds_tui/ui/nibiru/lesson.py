"""The opening scene, which teaches the game by playing it. It is our own, and unofficial."""

import re
from typing import NamedTuple

from vagabonds_rules.common import Scene
from vagabonds_rules.nibiru.state import Nibiru
from vagabonds_rules.nibiru.vagabond import Create
from vagabonds_tui.ui.kit.keys import key_for
from vagabonds_tui.ui.session import Session

TITLE = "The Cold Gallery"
DRAFT = "lesson"

OPENING = (
    Scene(TITLE),
    Create(
        origin="machine",
        name="Ash",
        description="I wake on a steel floor, in a body that I never asked for. Black water "
        "laps at the far end of the gallery, and there is one door.",
        memory="counting every lamp in the city, each night, though nobody had told me to.",
    ),
)


class Step(NamedTuple):
    """What to say until an action has been taken. `{id}` stands for a key."""

    awaits: str
    says: str


STEPS = (
    Step(
        "note",
        "You are Ash, who was once a machine. What do you notice first? Type a sentence, "
        "and press {list.pick}.",
    ),
    Step(
        "investigate",
        "The door's panel is warm. Type how you look into it, press {focus.next} for the dice, "
        "{nibiru.memory} because a memory helps, and {nibiru.investigate} to investigate. "
        "The highest die is the result.",
    ),
    Step(
        "act",
        "Someone has just come this way, and barred the door. The water is rising. Type how you "
        "get through, then {focus.next} and {nibiru.act} to act.",
    ),
    Step(
        "retry",
        "Want better? {game.again} tries again, but adds the recall die. If that die is highest "
        "and beats your recall, the old life gains on you. Try it.",
    ),
    Step(
        "trigger",
        "Beyond the door, a thousand lamps wake one by one, and you find yourself counting. "
        "When something stirs a memory, roll for it: {focus.next}, then {nibiru.trigger}.",
    ),
    Step(
        "remember",
        "Each rise in recall owes a memory, and memories earn you dice. "
        "{nibiru.write-owed} writes one.",
    ),
)
ENDING = (
    "That is the game. At recall 6 the Machine has Ash for good; from 5 you can fight back. "
    "Who barred the door? Play on, or {game.library} for the library."
)


def begin(session: Session[Nibiru]) -> None:
    if all(session.perform(action) for action in OPENING):
        session.keep(DRAFT, "on")
        session.changed()


def advice(session: Session[Nibiru]) -> tuple[str, str]:
    """How far the lesson has got, and what it says now."""
    journal, says, progress = session.campaign.journal, ENDING, "The end"
    done = {journal[place].action for place in range(min(len(journal), 200))}
    for number, step in enumerate(STEPS, 1):
        if step.awaits not in done:
            says, progress = step.says, f"{number} of {len(STEPS)}"
            break
    return progress, re.sub(r"\{(.+?)\}", lambda id: key_for(id[1]), says)
