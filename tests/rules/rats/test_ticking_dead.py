"""Ticking Dead. Cobb has Rat 3, Fish 4, Bird 2, Blood 8 and Tears 5."""

import pytest

from tests.rules.rats.builds import COBB, Scene, build


@pytest.fixture
def table():
    return Scene(COBB)


def blood(table):
    return table.pools()[0]


def test_bird_stops_at_3_and_rat_at_5(table):
    table.refuses(build("Bo", "ticking-dead", "rat=4 fox=4 fish=4 bird=4"), "Bird stops at 3")
    table.do("buy bird", "buy rat", "buy rat")
    table.refuses("buy bird", "Bird stops at 3")
    table.refuses("buy rat", "Rat stops at 5")
    table.refuses("buy snake", "cannot buy Snake")


def test_blood_is_twice_fish_and_there_is_no_sweat(table):
    assert table.pools() == table.full() == (8, None, 5)
    table.do("buy fish", "buy bird")
    assert table.pools() == table.full() == (10, None, 6)


def test_it_spends_blood_where_others_spend_sweat(table):
    assert table.outcome("roll rat --sweat 2 --dice 5,8") == "bare"
    assert blood(table) == 6
    table.refuses("roll rat --sweat 7", "costs 7 Blood")


def test_its_last_blood_still_helps_and_ruins_it(table):
    table.do("set blood 1")
    assert table.outcome("roll rat --sweat 1 --dice 4,8") == "bare"
    assert table.conditions() == {"ruined"}


def test_failing_and_fighting_cost_it_nothing(table):
    table.do("roll rat --dice 7,7", "roll fish --dice 8,8", "round")
    assert table.pools() == (8, None, 5)


def test_only_an_artisan_mends_it(table):
    table.do("harm 5", "rest 16h --doctor")
    table.refuses("heal 1", "Artisan")
    table.do("repair 2")
    assert blood(table) == 5
    table.do("repair 9")
    assert blood(table) == 8


def test_at_0_blood_it_is_ruined_past_repair_but_not_dying(table):
    table.do("harm 99")
    assert "table decides" not in table.do("wait 1h").text
    assert table.conditions() == {"ruined"}
    table.refuses("repair 1", "past repair")


def test_a_new_body_has_full_blood_and_fresh_timers(table):
    table.do("harm 2 --pool tears", "wait 40h", "wet", "harm 8", "core moved", "wait 31h59m")
    assert (table.pools(), table.conditions()) == ((8, None, 3), set())
    table.do("wait 1m")
    assert table.conditions() == {"halted"}


def test_a_wiped_core_is_not_death(table):
    table.do("core wiped")
    assert (table.conditions(), table.pools()) == ({"wiped"}, (8, None, 5))


def test_a_destroyed_core_is_final(table):
    table.do("core destroyed")
    assert (table.conditions(), table.of()["timers"]) == ({"dead"}, {})
    table.refuses("core moved", "is dead")


@pytest.mark.parametrize(
    ("water", "minutes", "damage"),
    [
        ("", 9, 0),
        ("", 10, 1),
        ("", 25, 2),
        ("--salt", 25, 4),
        ("--contact", 3, 3),
        ("--salt --contact", 3, 6),
    ],
)
def test_water_harms_it_for_each_full_interval(table, water, minutes, damage):
    table.do(f"wet {water}", f"wait {minutes}m")
    assert (blood(table), table.conditions()) == (8 - damage, {"wet"})


def test_contact_and_wetness_do_not_add(table):
    table.do("set fish 7", "wet", "wet --contact", "wait 12m")
    assert blood(table) == 14 - 12


def test_getting_wet_again_does_not_restart_the_count(table):
    table.do("wet", "wait 6m", "wet", "wait 4m")
    assert blood(table) == 7


def test_contact_only_pauses_the_count(table):
    table.do("wet", "wait 6m", "wet --contact", "wait 2m", "wet", "wait 3m")
    assert blood(table) == 6
    table.do("wait 1m")
    assert blood(table) == 5


def test_drying_stops_the_harm_and_clears_the_count(table):
    table.do("wet", "wait 9m", "dry", "wait 1h")
    assert (blood(table), table.conditions()) == (8, set())
    table.refuses("dry", "not wet")
    table.do("wet", "wait 9m")
    assert blood(table) == 8


def test_water_can_ruin_it(table):
    assert "00:04: Cobb is wet, and loses 2 Blood (0 left)" in (
        table.do("wet --salt --contact", "wait 1h").text
    )
    assert "ruined" in table.conditions()


def test_a_warning_comes_at_31_hours_and_a_halt_at_32(table):
    assert "needs" not in table.do("wait 30h59m").text
    warning = table.do("wait 1m").text
    assert "needs winding" in warning
    assert "needs grease" in warning
    table.do("wait 59m")
    assert table.conditions() == set()
    table.do("wait 1m")
    assert table.conditions() == {"halted"}


@pytest.mark.parametrize(("done", "forgotten"), [("wind", "grease"), ("grease", "wind")])
def test_each_chore_has_its_own_timer(table, done, forgotten):
    table.do("wait 31h30m", done, "wait 30m", done)
    assert table.conditions() == {"halted"}
    table.do(forgotten, "wait 31h59m")
    assert table.conditions() == set()


def test_its_timers_start_when_it_joins():
    assert Scene("wait 1w", COBB, "wait 31h59m").conditions() == set()
