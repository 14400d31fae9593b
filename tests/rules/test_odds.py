from fractions import Fraction

import pytest

from vagabonds_rules.dice import Die
from vagabonds_rules.odds import chance, gather, in_order, percent, spread

D4, D6 = Die("small", 4), Die("plain", 6)


def test_two_dice_make_the_familiar_triangle():
    sums = spread(lambda roll: roll(D6) + roll(D6))
    assert sums == {n: Fraction(6 - abs(n - 7), 36) for n in range(2, 13)}


def test_a_rule_without_dice_is_certain():
    assert spread(lambda roll: "sure") == {"sure": 1}


@pytest.mark.parametrize("again", [1, 3, 6])
def test_a_die_that_is_only_sometimes_rolled_is_weighed_fairly(again):
    def rule(roll):
        return roll(D4) if roll(D6) == again else 1

    assert spread(rule) == {1: Fraction(21, 24)} | dict.fromkeys([2, 3, 4], Fraction(1, 24))


def test_the_second_die_may_depend_on_the_first():
    faces = spread(lambda roll: roll(D4 if roll(D6) <= 3 else D6))
    assert (faces[1], faces[6]) == (Fraction(5, 24), Fraction(1, 12))


def test_gathering_adds_like_to_like_and_drops_the_impossible():
    third = Fraction(1, 3)
    assert gather([("a", third), ("b", Fraction()), ("a", third)]) == {"a": 2 * third}


def test_the_chance_of_passing_a_test():
    faces = spread(lambda roll: roll(D6))
    assert chance(faces, lambda face: face > 4) == Fraction(1, 3)
    assert chance(faces, lambda face: face > 6) == 0


def test_outcomes_follow_the_tables_order():
    assert list(in_order({"c": Fraction(1, 2), "a": Fraction(1, 2)}, "abc")) == ["a", "c"]


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        ("0", "0%"),
        ("1/1296", "<1%"),
        ("1/200", "1%"),
        ("1/8", "13%"),
        ("91/216", "42%"),
        ("215/216", ">99%"),
        ("1", "100%"),
    ],
)
def test_only_certainty_reads_as_certain(share, shown):
    assert percent(Fraction(share)) == shown
