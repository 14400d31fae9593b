from fractions import Fraction

import pytest

from tests.rules.nibiru.scenes import ash, party, standing, thrown

FLAGS = {"H": "--human", "M": "--memory", "R": "--recall", "F": "--failure 'It jams'"}


@pytest.mark.parametrize(
    ("recall", "roll", "faces", "outcome", "after", "owed"),
    [
        (1, "trigger", "R1", "quiet", 1, 0),
        (1, "trigger", "R2", "stirred", 2, 1),
        (2, "investigate", "H4 M2 R4", "competent", 3, 1),
        (2, "investigate", "H5 R4", "extra", 2, 0),
        (4, "investigate", "H3 R4", "competent", 4, 0),
        (2, "investigate", "H6", "influence", 3, 1),
        (2, "investigate", "H2 R6", "influence", 3, 1),
        (2, "act", "H6", "flashback", 2, 1),
        (2, "act", "H6 R6", "flashback", 3, 1),
        (1, "act", "H4 F4", "competent", 1, 0),
        (1, "act", "H2 R3 F5", "failure", 2, 1),
        (5, "suppress", "R3", "unnoticed", 4, 0),
        (5, "suppress", "R4", "noticed", 4, 0),
    ],
)
def test_one_roll(recall, roll, faces, outcome, after, owed):
    table, dice = ash(recall), faces.split()
    flags = " ".join(FLAGS[die[0]] for die in dice) if roll in ("investigate", "act") else ""
    entry = table.do(f"{roll} 'The hatch' {flags} --dice {','.join(die[1] for die in dice)}")
    assert (thrown(entry), entry.outcome, standing(table)) == (faces, outcome, (after, owed))


def test_an_action_tried_again():
    table = ash(1)
    entry = table.do("act --human --dice 2", "retry --dice 1,3")
    assert (thrown(entry), entry.outcome, standing(table)) == ("H1 R3", "bare", (2, 1))
    assert "highest die is 3" in entry.text


def test_a_competition_won_on_recall():
    table = party(Ash=3, Bo=1)
    table.do("compete --with Ash:h --with Bo:hr --dice 4,2,4")
    assert table.facts["winner"] == "Ash"
    assert (standing(table, "Ash"), standing(table, "Bo")) == ((3, 0), (2, 1))


@pytest.mark.parametrize(
    ("dice", "chance"),
    [("--human --memory --recall", Fraction(91, 216)), ("--human", Fraction(1, 6))],
)
def test_the_chance_of_total_recall_from_five(dice, chance):
    assert ash(5).odds(f"investigate {dice}").chances["total_recall"] == chance
