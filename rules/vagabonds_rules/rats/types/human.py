"""Human."""

from vagabonds_rules.rats.kind import Kind
from vagabonds_rules.rats.state import Type


class Human(Kind, of=Type.HUMAN):
    name = "Human"
    cost = 0
    about = "An ordinary person who happens to be at the centre of the story."
    gifts = ("The whole budget to spend on ranks.",)
    limits = ("No Snake, and no immunities.", "Can be possessed.")
    possessable = True
