"""The three pools: harm, immunities, healing and dying."""

import pytest

from tests.rules.rats.builds import EVERYONE, GRIST, TALLOW, Scene

KINDS = {"injury", "radiation", "toxin", "illness", "gas"}
IMMUNE = {
    "Tallow": set(),
    "Nettle": set(),
    "Sump": {"radiation", "toxin"},
    "Wick": set(),
    "Wisp": KINDS,
    "Cobb": {"gas", "radiation", "illness", "toxin"},
}


def harmless(name, pool):
    """The kinds of harm that leave a character as they were."""
    table, found = Scene(EVERYONE[name]), set()
    for kind in sorted(KINDS):
        before = table.of()
        table.do(f"harm 1 --kind {kind} --pool {pool}")
        found |= {kind} if table.of() == before else set()
    return found


@pytest.mark.parametrize("name", IMMUNE)
def test_each_types_immunities(name):
    assert harmless(name, "blood") == IMMUNE[name]


@pytest.mark.parametrize("name", IMMUNE)
def test_an_immunity_guards_tears_too_but_plain_strain_reaches_anyone(name):
    assert harmless(name, "tears") == IMMUNE[name] - {"injury"}


def test_harm_and_healing_reach_the_pool_named_and_blood_by_default():
    table = Scene(TALLOW, "harm 2", "harm 3 --pool sweat", "harm 6 --pool tears")
    assert table.pools() == (4, 2, 1)
    table.do("heal 1", "heal 2 --pool sweat", "heal 3 --pool tears")
    assert table.pools() == (5, 4, 4)


def test_pools_stay_between_0_and_full():
    table = Scene(TALLOW, "harm 99 --pool tears", "harm 1", "heal 99")
    assert table.pools() == (6, 5, 0)
    table.refuses("harm -1", "from 1")
    table.refuses("heal 0", "from 1")


def test_0_tears_does_nothing_of_itself():
    table = Scene(TALLOW, "harm 7 --pool tears")
    assert table.conditions() == set()
    assert table.outcome("roll bird --dice 4,8") == "bare"


def test_the_sheet_says_that_the_tears_formula_is_ours():
    notes = [track.note for track in Scene(TALLOW).sheet().tracks]
    assert ["our ruling" in note for note in notes] == [False, False, True]


def test_at_0_blood_a_character_is_dying_and_has_no_sweat():
    table = Scene(TALLOW, "harm 5")
    assert (table.pools(), table.conditions()) == ((1, 5, 7), set())
    table.do("harm 1")
    assert (table.pools(), table.conditions()) == ((0, 0, 7), {"dying", "exhausted"})
    table.refuses("heal 1 --pool sweat", "at 0 Blood")


def test_when_the_minute_runs_out_the_table_decides():
    table = Scene(TALLOW, "harm 6")
    assert "the table decides" in table.do("wait 1m").text
    assert table.conditions() == {"dying", "exhausted"}
    assert "the table decides" not in table.do("wait 1h").text


def test_aid_stops_the_minute():
    table = Scene(TALLOW, "harm 6", "heal 1")
    assert "the table decides" not in table.do("wait 5m").text
    assert (table.pools(), table.conditions()) == ((1, 0, 7), {"exhausted"})


@pytest.mark.parametrize(
    ("kind", "conditions"),
    [("radiation", {"irradiated"}), ("toxin", {"poisoned"}), ("illness", {"ill"}), ("gas", set())],
)
def test_sickness_lasts_until_blood_is_full(kind, conditions):
    table = Scene(TALLOW, f"harm 2 --kind {kind}", "heal 1")
    assert table.conditions() == conditions
    table.do("heal 1")
    assert table.conditions() == set()


def test_sickness_ends_when_a_lower_maximum_leaves_blood_full():
    table = Scene(TALLOW, "harm 2 --kind toxin", "set blood.full 5")
    assert table.conditions() == {"poisoned"}
    table.do("set blood.full 4")
    assert table.conditions() == set()


def test_the_sick_regain_1_sweat_with_each_blood_that_they_really_regain():
    table = Scene(TALLOW, "harm 2 --kind toxin", "set sweat 0", "heal 9")
    assert table.pools() == (6, 2, 7)


def test_a_round_costs_the_fighter_1_sweat_and_no_time():
    table = Scene(GRIST, TALLOW, "round")
    assert (table.pools("Tallow"), table.pools("Grist"), table.clock) == ((6, 4, 7), (6, 8, 4), 0)


def test_a_round_that_cannot_be_paid_for_is_refused():
    Scene(TALLOW, "set sweat 1", "round").refuses("round", "costs 1 Sweat, and Tallow has 0")
