"""Rest, and a Doctor's care. Tallow has Blood 6, Sweat 5 and Tears 7."""

import pytest

from tests.rules.rats.builds import GRIST, TALLOW, Scene


@pytest.mark.parametrize(
    ("before", "length", "after"),
    [(0, "9m", 0), (0, "10m", 1), (0, "7h59m", 1), (0, "8h", 5), (2, "7h59m", 2), (2, "8h", 5)],
)
def test_a_breather_gives_1_sweat_at_0_and_8_hours_give_all(before, length, after):
    assert Scene(TALLOW, f"set sweat {before}", f"rest {length}").pools() == (6, after, 7)


def test_two_short_rests_are_not_a_long_one():
    table = Scene(TALLOW, "harm 2", "set sweat 0", "rest 5m", "rest 5m")
    assert table.pools() == (4, 0, 7)
    table.do("rest 4h --doctor", "rest 4h --doctor")
    assert table.pools() == (4, 1, 7)


def test_waiting_is_not_resting():
    assert Scene(TALLOW, "set sweat 0", "wait 1w").pools() == (6, 0, 7)


def test_rest_alone_gives_back_neither_blood_nor_tears():
    assert Scene(TALLOW, "harm 2", "harm 2 --pool tears", "rest 1w").pools() == (4, 5, 5)


@pytest.mark.parametrize(
    ("length", "blood"), [("7h59m", 2), ("8h", 3), ("15h59m", 3), ("16h", 4), ("1w", 6)]
)
def test_a_doctor_gives_1_blood_for_each_8_hours(length, blood):
    table = Scene(TALLOW, "harm 4", "harm 2 --pool tears", f"rest {length} --doctor")
    assert table.pools() == (blood, 5, 5)


@pytest.mark.parametrize("kind", ["radiation", "toxin", "illness"])
def test_the_sick_regain_sweat_only_with_blood_until_blood_is_full(kind):
    table = Scene(TALLOW, f"harm 2 --kind {kind}", "set sweat 0", "rest 1d")
    assert table.pools() == (4, 0, 7)
    table.do("rest 8h --doctor")
    assert table.pools() == (5, 1, 7)
    table.do("rest 8h --doctor")
    assert (table.pools(), table.conditions()) == ((6, 2, 7), set())
    table.do("rest 8h")
    assert table.pools() == (6, 5, 7)


def test_everyone_rests_unless_one_is_named_and_the_clock_moves_once():
    table = Scene(TALLOW, "set sweat 1", GRIST, "set sweat 1", "rest 8h --as Tallow")
    assert (table.pools("Tallow")[1], table.pools("Grist")[1], table.clock) == (5, 1, 480)
    table.do("set sweat 1 --as Tallow", "rest 8h")
    assert (table.pools("Tallow")[1], table.pools("Grist")[1], table.clock) == (5, 8, 960)


def test_the_dying_regain_no_sweat():
    assert Scene(TALLOW, "harm 6", "rest 1d").pools() == (0, 0, 7)


@pytest.mark.parametrize(
    ("length", "pools"), [("8h9m", (1, 0, 7)), ("8h10m", (1, 1, 7)), ("16h", (2, 5, 7))]
)
def test_once_a_doctor_has_brought_back_blood_the_rest_counts_for_sweat(length, pools):
    assert Scene(TALLOW, "harm 6", f"rest {length} --doctor").pools() == pools


def test_the_dead_regain_nothing():
    table = Scene(TALLOW, "harm 2", "set sweat 1", "condition dead on", "rest 1d --doctor")
    assert table.pools() == (4, 1, 7)
