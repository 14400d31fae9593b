"""Mutant. Sump has a strong Fish 4, a weak Fox 2, Rat 3 and Swimmer 2."""

import pytest

from tests.rules.rats.builds import SUMP, TALLOW, Scene, build


@pytest.mark.parametrize(
    ("choices", "because"),
    [
        ("--strong rat --mutation Gills", "strong stat and another weak"),
        ("--strong rat --weak rat --mutation Gills", "strong stat and another weak"),
        ("--strong snake --weak rat --mutation Gills", "from Rat, Fox, Fish and Bird"),
        ("--strong bird --weak rat", "description"),
    ],
)
def test_a_mutant_needs_two_stats_and_a_mutation(choices, because):
    Scene().refuses(build("Bo", "mutant", "rat=4 fox=4 fish=4 bird=4", "", choices), because)


def test_the_sheet_keeps_the_mutation_and_the_pools_ignore_it():
    table = Scene(SUMP)
    assert (table.of()["notes"]["Mutation"], table.full()) == ("Gills", (7, 7, 5))
    table.refuses("buy snake", "cannot buy Snake")


@pytest.mark.parametrize(("stat", "goal", "skill"), [("fish", 5, 3), ("fox", 1, 1), ("rat", 3, 2)])
def test_strong_adds_1_and_weak_takes_1(stat, goal, skill):
    table = Scene(SUMP)
    assert table.outcome(f"roll {stat} swimmer --dice {goal},{skill + 1}") == "bare"
    assert table.outcome(f"roll {stat} swimmer --dice {goal + 1},{skill}") == "apt"


def test_under_stat_only_strength_does_not_help_the_skill():
    table = Scene(SUMP, "house-rule stat_only on")
    assert table.outcome("roll fish swimmer --dice 5,3") == "bare"


def test_criticals_are_unchanged():
    table = Scene(SUMP, "set fish 7", "set fox 1")
    assert table.outcome("roll fish --dice 8,7") == "bare"
    assert table.outcome("roll fish --dice 8,8") == "critical-failure"
    assert table.outcome("roll fox --dice 1,2") == "failure"
    assert table.outcome("roll fox --dice 1,1") == "critical"


def test_strength_counts_in_defence():
    table = Scene(SUMP, TALLOW, "roll rat --against Sump:fish --dice 3,8,5,8")
    assert table.facts["won"] is False
