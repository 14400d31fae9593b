"""Telepanimus. Wisp has Snake 3 and Tears 8; Grist has Rat 4, Bird 2, Blood 6 and Sweat 8."""

import pytest

from tests.rules.rats.builds import EVERYONE, GRIST, SUMP, TALLOW, WICK, WISP, Scene, build
from tests.table import Table

SHADE = WISP.replace("Wisp", "Shade")


@pytest.fixture
def table():
    return Scene(GRIST, WISP)


@pytest.fixture
def guest():
    return Scene(GRIST, WISP, "possess Grist --willing --hours")


def test_a_ghost_must_buy_snake_and_cannot_buy_rat_or_fish(table):
    table.refuses(build("Bo", "telepanimus", "fox=4 bird=4", "spy=4"), "Snake 1 at least")
    table.refuses(build("Bo", "telepanimus", "rat=1 fox=4 bird=4 snake=4"), "cannot buy Rat")
    table.refuses("buy fish", "cannot buy Fish")


@pytest.mark.parametrize("stat", ["rat", "fish"])
def test_snake_stands_in_and_there_is_no_body_to_tire(table, stat):
    assert table.outcome(f"roll {stat} --dice 3,8") == "bare"
    assert table.outcome(f"roll {stat} --dice 4,8") == "failure"
    table.do("round", "harm 99")
    assert (table.pools(), table.conditions()) == ((None, None, 8), set())
    table.refuses(f"roll {stat} --sweat 1", "no Sweat")


def test_manifesting_is_free(table):
    table.do("manifest on")
    assert (table.conditions(), table.pools()[2]) == ({"manifest"}, 8)
    table.do("manifest off")
    assert table.conditions() == set()


def test_the_worked_possession(table):
    assert table.outcome("possess Grist --dice 2,1") == "failure"
    entry = table.do("possess Grist --dice 2,5")
    assert (entry.outcome, table.pools()[2]) == ("success", 6)
    assert "Bird 4" in entry.text
    assert table.lasts("possessing", 3)


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [("3,3", "success"), ("3,2", "failure"), ("1,2", "failure"), ("4,8", "failure")],
)
def test_the_ghosts_die_must_pass_and_the_hosts_must_not(table, faces, outcome):
    assert table.outcome(f"possess Grist --dice {faces}") == outcome
    assert ("possessing" in table.conditions(), table.pools()[2]) == (outcome == "success", 7)


def test_the_victims_bonus_adds_up_until_the_ghost_tries_someone_else(table):
    for bird in 2, 4, 6:
        assert f"Bird {bird}:" in table.do("wait 1w", "possess Grist --dice 8,8").text
    assert "Bird 1:" in table.do("possess Ferryman --bird 1 --dice 8,8").text
    assert table.outcome("possess Grist --dice 3,3") == "success"


def test_a_mutant_resists_with_its_strong_bird():
    table = Scene(SUMP.replace("--strong fish", "--strong bird"), WISP)
    assert table.outcome("possess Sump --dice 1,4") == "failure"


@pytest.mark.parametrize(("flags", "minutes"), [("", 3), ("--hours", 180)])
def test_a_willing_host_needs_no_roll(table, flags, minutes):
    entry = table.do(f"possess Grist --willing {flags}")
    assert (entry.outcome, entry.dice, table.pools()[2]) == ("success", (), 7)
    assert table.lasts("possessing", minutes)


def test_possession_needs_a_tear_and_hours_need_consent(table):
    table.refuses("possess Grist --hours", "Only a willing host")
    table.do("set tears 0")
    table.refuses("possess Grist --willing", "costs 1 Tear")


@pytest.mark.parametrize("name", ["Tallow", "Sump"])
def test_humans_and_mutants_can_be_possessed(name):
    assert Scene(EVERYONE[name], SHADE).outcome(f"possess {name} --dice 1,8") == "success"


@pytest.mark.parametrize("name", ["Nettle", "Wick", "Wisp", "Cobb"])
def test_no_other_type_can_be_even_willingly(name):
    Scene(EVERYONE[name], SHADE).refuses(f"possess {name} --willing", "cannot be possessed")


def test_the_dead_cannot_be_possessed(table):
    table.do("condition dead on --as Grist")
    table.refuses("possess Grist --as Wisp", "Grist is dead")


def test_one_ghost_to_a_body_and_one_body_to_a_ghost(guest):
    guest.refuses("possess Ferryman", "leave first")
    guest.do(SHADE)
    guest.refuses("possess Grist", "already possessed")


def test_a_willing_host_can_throw_the_guest_out(guest):
    guest.do("leave --as Grist")
    assert (guest.conditions("Wisp"), guest["Wisp"]["timers"]) == (set(), {})


def test_only_the_ghost_can_end_a_forced_possession_early(table):
    table.do("possess Grist --dice 1,8")
    table.refuses("leave --as Grist", "Telepanimus")
    table.do("leave")
    assert table.conditions() == set()
    table.refuses("leave", "no host")


def test_in_a_host_it_uses_their_rat_and_fish_and_its_own_mind(guest):
    assert guest.outcome("roll rat spy --dice 4,4") == "spectacular"
    assert guest.outcome("roll fish fighter --dice 4,2") == "bare"
    assert guest.outcome("roll fox --dice 4,8") == "bare"


def test_blood_and_sweat_are_the_hosts_own(guest):
    guest.do("harm 2", "round", "roll rat --sweat 1 --dice 7,7", "harm 1 --pool tears")
    assert (guest.pools("Wisp"), guest.pools("Grist")) == ((4, 5, 6), (4, 5, 4))
    guest.do("leave")
    assert (guest.pools("Wisp"), guest.pools("Grist")) == ((None, None, 6), (4, 5, 4))


def test_in_a_host_it_has_the_hosts_immunities_and_no_more():
    table = Scene(SUMP, WISP, "possess Sump --willing", "harm 2 --kind toxin")
    table.do("harm 1 --kind illness", "harm 2 --kind gas --pool tears")
    assert (table.pools(), table.conditions("Sump")) == ((6, 7, 5), {"ill"})


def test_a_host_who_rests_with_the_ghost_is_rested_once(guest):
    guest.do("set sweat 0", "rest 10m")
    assert guest.pools("Grist")[1] == 1


def test_snake_stands_in_for_a_strangers_missing_stats(table):
    table.do("possess Ferryman --bird 2 --fish 5 --dice 3,3")
    assert table.pools() == (5 + 2, 5 + 3, 7)
    assert table.outcome("roll fish --dice 5,8") == "bare"
    assert table.outcome("roll rat --dice 4,8") == "failure"


def test_a_stranger_keeps_their_wounds_and_stays_out_of_the_party(table):
    table.do("possess Ferryman --willing", "harm 2", "leave", "possess FERRYMAN --willing")
    assert table.pools()[0] == 4
    assert [each["name"] for each in table.show()["characters"]] == ["Grist", "Wisp"]


def test_a_characters_stats_cannot_be_given_on_the_spot(table):
    table.refuses("possess Grist --bird 1", "stats of their own")


@pytest.mark.parametrize("named", ["Grist", "Wisp"])
def test_if_the_host_dies_so_does_the_ghost(guest, named):
    guest.do("harm 6")
    assert "dying" in guest.conditions("Wisp")
    guest.do(f"condition dead on --as {named}", "wait 1d")
    assert guest.conditions("Grist") == guest.conditions("Wisp") == {"dead"}


def test_a_ghost_that_leaves_in_time_outlives_the_host(guest):
    guest.do("harm 6", "leave", "condition dead on --as Grist")
    assert guest.conditions("Wisp") == set()


def test_it_is_knocked_out_with_the_host_until_the_time_is_up(guest):
    guest.do("condition unconscious on --as Grist")
    guest.refuses("roll fox --as Wisp", "Wisp is unconscious")
    guest.refuses("leave --as Wisp", "knocked out")
    guest.refuses("leave --as Grist", "knocked out")
    assert guest.lasts("unconscious", 180, "Wisp")
    assert guest.conditions("Grist") == {"unconscious"}


def test_it_wakes_when_the_body_does(guest):
    guest.do("condition unconscious on --as Grist", "condition unconscious off --as Grist")
    assert guest.conditions("Wisp") == {"possessing"}


def test_banishment_bars_manifesting_and_possession_for_31_hours():
    table = Scene(WISP, "manifest on", WICK)
    assert table.do("banish Wisp --as Wick").dice == ()
    assert (table.conditions("Wisp"), table.pools("Wick")) == ({"banished"}, (5, 4, 6))
    table.refuses("manifest on --as Wisp", "banished")
    table.refuses("possess Ferryman --willing --as Wisp", "banished")
    assert table.lasts("banished", 31 * 60, "Wisp")


def test_capture_lasts_until_release(table):
    assert table.do("capture Wisp --as Grist").dice == ()
    table.do("wait 9w")
    table.refuses("possess Grist --as Wisp", "captured")
    table.do("release Wisp")
    assert table.conditions("Wisp") == set()
    table.refuses("release Wisp", "not captured")


@pytest.mark.parametrize(("verb", "word"), [("banish", "banished"), ("capture", "captured")])
def test_either_drives_the_ghost_from_its_host(guest, verb, word):
    guest.do(f"{verb} Wisp")
    assert (guest.conditions("Wisp"), guest.pools("Wisp")) == ({word}, (None, None, 7))


def test_it_takes_a_sourcerer_to_banish_a_memorator_to_capture_and_a_ghost():
    table = Scene(WISP, TALLOW)
    table.refuses("banish Wisp --as Tallow", "takes a Sourcerer")
    table.refuses("capture Wisp --as Tallow", "takes a Memorator")
    table.refuses("banish Tallow", "not a Telepanimus")


def test_a_willing_possession_starts_the_hosts_count_again():
    table = Table("rats", WISP, "possess Guard --bird 2 --dice 88")
    table.do(*["possess Guard --willing", "leave"] * 2)
    assert "Bird 2" in table.do("possess Guard --dice 18").text
