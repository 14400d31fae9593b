"""Arche. Nettle has a Fox archetype, Snake 3, Blood 5, Sweat 4 and Tears 7."""

import pytest

from tests.rules.rats.builds import NETTLE, Scene, build

FOURS = "rat=4 fox=4 fish=4 bird=4"


@pytest.fixture
def table():
    return Scene(NETTLE)


@pytest.fixture
def keeper():
    return Scene(NETTLE, "homunculus --dice 3")


def pet(table):
    """The homunculus's Blood and Tears."""
    found = table.of()["homunculus"]
    return found and (found["blood"], found["tears"])


def test_an_arche_needs_an_archetype():
    Scene().refuses(build("Bo", "arche", FOURS), "needs an archetype")


def test_only_the_archetypes_stat_can_be_bought_to_8(table):
    table.do("award 99", *["buy fox"] * 4, *["buy bird"] * 4)
    table.refuses("buy fox", "Fox stops at 8")
    table.refuses("buy bird", "Bird stops at 7")


def test_at_8_an_8_passes_and_never_fails_critically(table):
    table.do("set fox 8")
    assert table.outcome("roll fox artisan --dice 8,8") == "bare"
    assert table.outcome("roll fox artisan --modifier -1 --dice 8,8") == "failure"
    assert table.outcome("roll bird --dice 8,8") == "critical-failure"


def test_a_goal_of_8_is_not_a_rank_of_8(table):
    table.do("set fox 7")
    assert table.outcome("roll fox --modifier 1 --dice 8,8") == "critical-failure"


def test_snake_may_be_the_archetype():
    table = Scene(build("Bo", "arche", f"{FOURS} snake=1", "", "--archetype snake"), "set snake 8")
    assert table.outcome("ancestral Rivers --dice 8") == "success"


@pytest.mark.parametrize("power", ["ancestral Rivers", "messenger Wait", "homunculus"])
def test_the_powers_need_snake_which_may_be_bought_later(power):
    table = Scene(build("Bo", "arche", FOURS, "", "--archetype rat"))
    table.refuses(power, "needs Snake 1")
    table.do("buy snake")
    assert table.outcome(f"{power} --dice 1") == "success"


@pytest.mark.parametrize("power", ["ancestral Rivers", "messenger Wait", "homunculus"])
def test_a_power_that_fails_costs_nothing(table, power):
    before = table.of()
    assert table.outcome(f"{power} --dice 4") == "failure"
    assert table.of() == before


def test_an_ancestral_memory_is_free_and_journalled(table):
    entry = table.do("ancestral 'This was a river mouth' --dice 3")
    assert (entry.outcome, entry.prose) == ("success", "This was a river mouth")
    assert table.pools() == (5, 4, 7)


def test_a_messenger_costs_1_tear(table):
    table.do("set tears 1")
    assert table.outcome("messenger Wait --dice 3") == "success"
    assert table.pools() == (5, 4, 0)
    table.refuses("messenger Again --dice 8", "costs 1 Tear")


@pytest.mark.parametrize(("how", "told"), [("returned", "saw and heard"), ("struck", "at once")])
def test_a_messenger_ends_once(table, how, told):
    table.do("messenger Wait --dice 3")
    assert told in table.do(f"messenger-ends {how}").text
    assert table.pools() == (5, 4, 6)
    table.refuses(f"messenger-ends {how}", "no messenger abroad")


def test_a_homunculus_lowers_current_and_full_blood(keeper):
    assert keeper.of()["homunculus"] == {"blood": 2, "tears": 2, "depressed": False}
    keeper.do("heal 5")
    assert keeper.pools() == keeper.full() == (4, 4, 7)


def test_one_homunculus_at_a_time(keeper):
    keeper.refuses("homunculus", "only one")


def test_a_homunculus_cannot_be_made_from_the_last_blood(table):
    table.do("set blood 1")
    table.refuses("homunculus", "last point")
    table.do("set blood 2", "homunculus --dice 1")
    assert (table.pools()[0], table.full()[0]) == (1, 4)


@pytest.mark.parametrize(
    ("kind", "blood", "its_blood"),
    [("radiation", 4, 1), ("illness", 4, 1), ("toxin", 4, 2), ("injury", 3, 2), ("gas", 3, 2)],
)
def test_it_soaks_up_illness_and_radiation_and_wards_off_toxins(keeper, kind, blood, its_blood):
    keeper.do(f"harm 1 --kind {kind}")
    assert (keeper.pools()[0], pet(keeper), keeper.conditions()) == (blood, (its_blood, 2), set())


@pytest.mark.parametrize("harm", ["2 --homunculus", "9 --homunculus", "2 --kind radiation"])
def test_its_destruction_costs_a_tear_and_gives_back_the_blood(keeper, harm):
    keeper.do(f"harm {harm}")
    assert (pet(keeper), keeper.pools(), keeper.full()) == (None, (5, 4, 6), (5, 4, 7))
    assert (keeper.conditions(), keeper.of()["timers"]) == (set(), {})
    assert keeper.outcome("homunculus --dice 1") == "success"


def test_what_it_cannot_absorb_arrives_after_the_blood_is_back(keeper):
    keeper.do("set blood 1", "harm 3 --kind illness")
    assert (pet(keeper), keeper.pools(), keeper.conditions()) == (None, (1, 4, 6), {"ill"})


def test_it_has_no_sweat(keeper):
    keeper.refuses("harm 1 --homunculus --pool sweat", "no Sweat")


def test_there_must_be_one_to_harm_or_visit(table):
    table.refuses("harm 1 --homunculus", "no homunculus")
    table.refuses("visit", "no homunculus")


@pytest.mark.parametrize(
    ("alone", "tears"), [("154h59m", 2), ("155h", 1), ("309h59m", 1), ("310h", 0), ("9w", 0)]
)
def test_each_full_week_alone_costs_it_a_tear(keeper, alone, tears):
    keeper.do(f"wait {alone}")
    assert keeper.of()["homunculus"] == {"blood": 2, "tears": tears, "depressed": tears == 0}


@pytest.mark.parametrize("kind", ["radiation", "illness", "toxin"])
def test_a_depressed_one_gives_no_immunity(keeper, kind):
    keeper.do("wait 2w", f"harm 1 --kind {kind}")
    assert (keeper.pools()[0], pet(keeper)) == (3, (2, 0))


@pytest.mark.parametrize("cause", ["harm 2 --homunculus --pool tears", "set homunculus.tears 0"])
def test_nothing_more_is_due_once_it_is_depressed(keeper, cause):
    keeper.do(cause)
    assert (pet(keeper), keeper.of()["timers"]) == ((2, 0), {})


@pytest.mark.parametrize("alone", ["4d", "3w"])
def test_a_visit_restores_its_tears_and_starts_a_new_week(keeper, alone):
    keeper.do("harm 1 --homunculus", f"wait {alone}", "visit", "wait 154h59m")
    assert pet(keeper) == (1, 2)
    keeper.do("wait 1m")
    assert pet(keeper) == (1, 1)
