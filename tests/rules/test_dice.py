import pytest

from vagabonds_rules.dice import Die, DieNeeded, RealDice, read_faces
from vagabonds_rules.errors import Refusal

HUMAN = Die("human", 6)


@pytest.mark.parametrize("typed", ["4,2,4", "424", "4 2 4", " 4, 2,  4 ", "4;2;4"])
def test_faces_can_be_typed_in_several_ways(typed):
    assert read_faces(typed) == [4, 2, 4]


@pytest.mark.parametrize("typed", ["four", "4,x", "-1", "4.5", "²", "1," + "9" * 5000])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal, match="given by their faces"):
        read_faces(typed)


def test_real_dice_answer_in_order():
    roll = RealDice([6, 1])
    assert [roll(HUMAN), roll(HUMAN)] == [6, 1]
    roll.finish()


@pytest.mark.parametrize(("sides", "face"), [(6, 0), (6, 7), (4, 5)])
def test_a_face_that_the_die_lacks_is_refused(sides, face):
    with pytest.raises(Refusal, match=f"A d{sides} has no {face}: check the stat die"):
        RealDice([face])(Die("stat", sides))


def test_too_few_faces_names_the_die_that_is_missing():
    die = Die("recall", 6, "Bo")
    with pytest.raises(DieNeeded, match="Bo’s recall die") as raised:
        RealDice([])(die)
    assert raised.value.die == die


def test_faces_left_over_are_refused():
    roll = RealDice([1, 2, 3])
    roll(HUMAN)
    with pytest.raises(Refusal, match="takes 1 die, not 3"):
        roll.finish()
