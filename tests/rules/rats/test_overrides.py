"""Setting numbers by hand."""

import pytest

from tests.rules.rats.builds import COBB, NETTLE, SUMP, TALLOW, WISP, Scene


def test_a_pool_can_be_set_with_a_reason():
    table = Scene(TALLOW, "set blood 2", "set sweat 3")
    assert table.do("set tears 4 --why 'A bad dream'").prose == "A bad dream"
    assert table.pools() == (2, 3, 4)
    table.refuses("set blood 7", "from 0 to 6")


def test_setting_blood_to_0_is_as_grave_as_losing_it():
    assert Scene(TALLOW, "set blood 0").conditions() == {"dying", "exhausted"}


def test_every_maximum_can_be_overridden():
    table = Scene(TALLOW, "set blood.full 9", "set sweat.full 2", "set tears.full 10")
    assert (table.pools(), table.full()) == ((6, 2, 7), (9, 2, 10))
    table.do("heal 99 --pool tears")
    assert table.pools() == (6, 2, 10)


def test_an_overridden_maximum_ignores_the_stats_until_it_is_auto_again():
    table = Scene(TALLOW, "set tears.full 10", "buy fox")
    assert (table.pools()[2], table.full()[2]) == (7, 10)
    table.do("set tears.full auto")
    assert table.full()[2] == 8


def test_a_maximum_set_while_a_homunculus_lives_grows_when_it_dies():
    table = Scene(NETTLE, "homunculus --dice 1", "set blood.full 7")
    assert table.full()[0] == 7
    table.do("harm 2 --homunculus")
    assert table.full()[0] == 8


@pytest.mark.parametrize("field", ["sweat", "sweat.full"])
def test_a_pool_that_the_type_lacks_cannot_be_set(field):
    Scene(COBB).refuses(f"set {field} 3", "Cobb has no Sweat")


def test_a_ghost_in_a_host_sets_the_hosts_pools():
    table = Scene(TALLOW, WISP, "possess Tallow --willing", "set blood.full 9", "set blood 8")
    assert (table.pools("Tallow")[0], table.full("Tallow")[0]) == (8, 9)


def test_a_rank_can_be_set_free_and_the_pools_follow():
    table = Scene(TALLOW, "set fish 5", "set spy 3", "set sneak 0")
    assert (table.pools(), table.of()["points"]) == ((9, 8, 7), 18)
    assert table.of()["skills"] == {"doctor": 1, "fighter": 4, "spy": 3}
    table.do("set fish 1")
    assert table.pools() == table.full() == (5, 4, 7)


def test_a_rank_set_by_hand_keeps_to_the_types_limits():
    table = Scene(COBB)
    table.refuses("set bird 4", "Bird stops at 3")
    table.refuses("set fox 0", "Fox 1 at least")
    table.refuses("set snake 1", "cannot buy Snake")


def test_setting_the_clock_leaves_timers_the_time_that_they_had():
    table = Scene(COBB, "wet", "wait 4m", "set clock 5000", "wait 5m")
    assert (table.clock, table.pools()[0], table.conditions()) == (5005, 8, {"wet"})
    table.do("set clock 0", "wait 1m")
    assert table.pools()[0] == 7


def test_a_mutation_can_be_reworded():
    table = Scene(TALLOW, SUMP, "set mutation 'Webbed hands'")
    assert table["Sump"]["notes"]["Mutation"] == "Webbed hands"
    table.refuses("set mutation Horns --as Tallow", "not a Mutant")


def test_a_homunculus_cheered_by_hand_begins_to_pine_again():
    table = Scene(NETTLE, "homunculus --dice 1", "wait 2w", "set homunculus.tears 2", "wait 1w")
    assert table.of()["homunculus"]["tears"] == 1


def test_setting_a_homunculus_does_not_count_as_a_visit():
    table = Scene(NETTLE, "homunculus --dice 1", "wait 4d", "set homunculus.blood 1", "wait 1d")
    assert table.of()["homunculus"] == {"blood": 1, "tears": 1, "depressed": False}


def test_an_unknown_field_is_refused_with_the_known_ones():
    Scene(TALLOW).refuses("set luck 3", "cannot be set.*blood.full")
