"""Sourcerer. Wick has Fox 3, Mentalist 2, Snake 4, Blood 5, Sweat 4 and Tears 6."""

import pytest

from tests.rules.rats.builds import EVERYONE, TALLOW, WICK, Scene

CAST = "cast 'A moth of light' --dice 2"


@pytest.fixture
def table():
    return Scene(WICK)


def stretched(table, row):
    return table.do(CAST, f"stretch duration --dice {row}")


@pytest.mark.parametrize(
    ("skill", "faces", "outcome"),
    [
        ("mentalist", "8,8,4", "apt"),
        ("mentalist", "8,8,5", "critical-failure"),
        ("mentalist", "4,3,4", "apt"),
        ("mentalist", "4,3,5", "failure"),
        ("mentalist", "3,3,4", "spectacular"),
        ("mentalist", "4,2,4", "spectacular"),
        ("mentalist", "1,8,1", "spectacular"),
        ("mentalist", "1,1,8", "critical"),
        ("spy", "3,8,1", "bare"),
        ("spy", "4,8,4", "bare"),
        ("spy", "8,8,4", "bare"),
    ],
)
def test_the_sourcery_die_makes_the_best_swap_for_1_tear(table, skill, faces, outcome):
    assert table.outcome(f"roll fox {skill} --sourcery --dice {faces}") == outcome
    assert table.pools() == (5, 4, 5)


@pytest.mark.parametrize(("stat", "skill"), [(7, 2), (3, 7), (7, 7)])
def test_with_the_fumble_undone_an_8_passes_a_goal_of_8(table, stat, skill):
    table.do(f"set fox {stat}", f"set spy {skill}")
    assert table.outcome("roll fox spy --modifier 1 --sourcery --dice 8,8,4") == "spectacular"


def test_a_modifier_does_not_move_the_sourcery_dies_goal(table):
    assert table.outcome("roll fox --modifier 1 --sourcery --dice 7,7,5") == "failure"


def test_the_sourcery_die_is_read_third_and_before_the_defenders(table):
    entry = table.do("roll fox mentalist --sourcery --against-goals 3,2 --dice 7,7,4,3,7")
    assert [die.die for die in entry.dice] == ["stat", "skill", "sourcery", "stat", "skill"]
    assert (entry.outcome, table.facts["won"]) == ("apt", True)


def test_the_sourcery_die_needs_a_tear(table):
    table.do("set tears 0")
    table.refuses("roll fox --sourcery", "costs 1 Tear")


def test_the_sourcery_die_cannot_save_a_physical_roll_at_0_sweat(table):
    table.do("set sweat 0")
    assert table.outcome("roll rat --sourcery --dice 7,7,1") == "failure"


@pytest.mark.parametrize("name", [name for name in EVERYONE if name != "Wick"])
def test_no_other_type_has_the_sourcery_die(name):
    Scene(EVERYONE[name]).refuses("roll fox --sourcery", "Only a Sourcerer")


@pytest.mark.parametrize(
    ("face", "outcome", "told"),
    [
        (1, "critical", "2 minutes, or 2 damage"),
        (4, "success", "1 minute, or 1 damage"),
        (5, "failure", "nothing"),
        (8, "failure", "nothing"),
    ],
)
def test_a_casting_is_one_free_die_against_snake(table, face, outcome, told):
    entry = table.do(f"cast 'A small quake' --dice {face}")
    assert (entry.outcome, entry.prose, table.pools()) == (outcome, "A small quake", (5, 4, 6))
    assert told in entry.text


@pytest.mark.parametrize("what", ["effect", "duration"])
@pytest.mark.parametrize("face", [1, 4])
def test_a_success_can_be_stretched_once_for_1_tear(table, face, what):
    entry = table.do(f"cast Light --dice {face}", "note Hmm", f"stretch {what} --dice 3")
    assert (entry.outcome, table.pools()) == ("3", (5, 4, 5))
    assert f"{what} is doubled" in entry.text
    table.refuses(f"stretch {what}", "no casting")


@pytest.mark.parametrize(
    "between",
    [
        "cast Again --dice 8",
        "roll fox --dice 2,2",
        "roll fox --as Tallow --against Wick:fox --dice 2,2,2,2",
        "wait 1m",
        "rest 1m",
    ],
)
def test_the_casters_next_roll_or_the_clock_ends_the_chance_to_stretch(between):
    Scene(TALLOW, WICK, CAST, between).refuses("stretch effect --as Wick", "no casting")


def test_someone_elses_roll_does_not_end_it():
    table = Scene(TALLOW, WICK, CAST, "roll fox --as Tallow --dice 2,2")
    assert table.outcome("stretch effect --as Wick --dice 1") == "1"


def test_a_stretch_needs_a_casting_and_a_tear(table):
    table.refuses("stretch effect", "no casting")
    table.do("set tears 0", CAST)
    table.refuses("stretch effect", "costs 1 Tear")


@pytest.mark.parametrize(("row", "told"), [(1, "reeks"), (2, "lights"), (3, "palms"), (8, "ally")])
def test_some_side_effects_are_only_told(table, row, told):
    notes = table.of()["notes"]
    assert told in stretched(table, row).text
    assert (table.pools(), table.conditions(), table.of()["notes"]) == ((5, 4, 5), set(), notes)


def test_changed_eyes_stay_on_the_sheet(table):
    assert "Eyes" not in table.of()["notes"]
    stretched(table, 4)
    table.do("rest 2w --doctor")
    assert "Eyes" in table.of()["notes"]


def test_a_spell_that_tears_its_way_out_takes_1_blood_even_the_last(table):
    stretched(table, 5)
    assert table.pools() == (4, 4, 5)
    table.do("set blood 1")
    stretched(table, 5)
    assert "dying" in table.conditions()


@pytest.mark.parametrize(("row", "word"), [(6, "twin"), (7, "serpent")])
@pytest.mark.parametrize(("tears", "hours"), [(6, 5), (2, 1), (1, 1)])
def test_a_shape_lasts_an_hour_for_each_tear_left_and_one_at_least(table, row, word, tears, hours):
    table.do(f"set tears {tears}")
    stretched(table, row)
    assert table.lasts(word, hours * 60)


def test_later_losses_do_not_hurry_the_double(table):
    stretched(table, 6)
    table.do("harm 3 --pool tears")
    assert table.lasts("twin", 5 * 60)


def test_each_tear_lost_or_spent_takes_an_hour_off_the_serpent_shape(table):
    stretched(table, 7)
    table.do("harm 2 --pool tears", "roll fox --sourcery --dice 2,2,2", "heal 6 --pool tears")
    assert table.lasts("serpent", 2 * 60)


def test_a_lost_tear_can_end_the_serpent_shape_at_once(table):
    stretched(table, 7)
    table.do("wait 4h", "harm 1 --pool tears")
    assert table.conditions() == set()


@pytest.mark.parametrize("row", [4, 5, 6, 7])
def test_a_rewritten_row_is_text_alone(table, row):
    table.do(f"side-effect {row} 'Frost forms'")
    assert "Frost forms" in stretched(table, row).text
    assert (table.pools(), table.conditions()) == ((5, 4, 5), set())
    assert "Eyes" not in table.of()["notes"]


def test_each_sourcerer_has_eight_rows_of_their_own():
    table = Scene(WICK, WICK.replace("Wick", "Ember") + " --side-effect '1=Frost forms'")
    assert table["Ember"]["notes"]["Side effect 1"] == "Frost forms"
    assert "reeks" in table["Wick"]["notes"]["Side effect 1"]
    assert list(table["Ember"]["notes"]) == [f"Side effect {row}" for row in range(1, 9)]
    table.refuses("side-effect 9 Frost", "from 1 to 8")
