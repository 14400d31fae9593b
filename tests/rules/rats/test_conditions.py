"""Being in no state to act, and overruling that."""

import pytest

from tests.rules.rats.builds import COBB, NETTLE, TALLOW, WICK, WISP, Scene


@pytest.mark.parametrize(
    ("build", "cause", "word"),
    [
        (TALLOW, "harm 9", "dying"),
        (TALLOW, "condition dead on", "dead"),
        (TALLOW, "condition unconscious on", "unconscious"),
        (COBB, "wait 32h", "halted"),
        (COBB, "harm 9", "ruined"),
        (COBB, "core destroyed", "dead"),
    ],
)
def test_the_helpless_cannot_roll_or_fight_until_overruled(build, cause, word):
    table = Scene(build, cause)
    remedy = {"halted": "Wind and grease", "ruined": "Move its core"}
    table.refuses("roll fox", f"is {word}.*" + remedy.get(word, f"{word} condition off"))
    table.refuses("round", f"is {word}")
    table.do(f"condition {word} off")
    assert word not in table.conditions()
    assert table.outcome("roll fox --dice 3,8") == "bare"


@pytest.mark.parametrize("word", ["unconscious", "dying", "dead"])
@pytest.mark.parametrize(
    ("lines", "powers"),
    [
        ([NETTLE], ["ancestral Rivers", "messenger Wait", "homunculus"]),
        ([WICK, "cast Light --dice 2"], ["cast Light", "stretch effect"]),
        ([WISP], ["possess Ferryman", "manifest on"]),
        ([WISP, WICK], ["banish Wisp --as Wick"]),
    ],
)
def test_the_helpless_cannot_use_a_power(lines, powers, word):
    table = Scene(*lines, f"condition {word} on")
    for power in powers:
        table.refuses(power, f"is {word}")


def test_overruling_dying_gives_1_blood_and_stops_the_minute():
    table = Scene(TALLOW, "harm 9", "condition dying off")
    assert (table.pools(), table.of()["timers"]) == ((1, 0, 7), {})


def test_overruling_a_death_from_wounds_gives_1_blood():
    table = Scene(TALLOW, "harm 9", "wait 1m", "condition dead on")
    assert table.conditions() == {"dead"}
    table.refuses("heal 1", "is dead")
    table.do("condition dead off")
    assert (table.pools(), table.conditions()) == ((1, 0, 7), {"exhausted"})


def test_overruling_ruin_gives_1_blood():
    assert Scene(COBB, "harm 9", "condition ruined off").pools() == (1, None, 5)


def test_overruling_a_halt_gives_fresh_timers():
    table = Scene(COBB, "wait 40h", "condition halted off", "wait 31h59m")
    assert table.conditions() == set()
    table.do("wait 1m")
    assert table.conditions() == {"halted"}


def test_switching_a_condition_on_brings_its_cause():
    assert Scene(TALLOW, "condition exhausted on").pools() == (6, 0, 7)
    assert Scene(TALLOW, "condition dying on").pools() == (0, 0, 7)
    assert Scene(COBB, "condition ruined on").pools() == (0, None, 5)
    assert Scene(COBB, "condition wet on", "wait 10m").pools() == (7, None, 5)


def test_switching_off_what_is_not_there_takes_nothing_away():
    assert Scene(TALLOW, "condition dying off", "condition exhausted off").pools() == (6, 5, 7)


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        ([WICK, "cast Light --dice 2", "stretch effect --dice 6"], "twin"),
        ([WICK, "cast Light --dice 2", "stretch effect --dice 7"], "serpent"),
        ([WISP, "banish Wisp"], "banished"),
        ([WISP, "possess Ferryman --willing"], "possessing"),
    ],
)
def test_switching_off_a_timed_condition_stops_its_timer(lines, word):
    table = Scene(*lines)
    assert table.conditions() == {word}
    table.do(f"condition {word} off")
    assert (table.conditions(), table.of()["timers"]) == (set(), {})


def test_a_cure_lets_rest_give_sweat_again():
    table = Scene(TALLOW, "harm 2 --kind toxin", "set sweat 0", "condition poisoned off", "rest 8h")
    assert table.pools() == (4, 5, 7)


def test_a_table_can_mark_a_condition_of_its_own():
    table = Scene(TALLOW, "condition Blinded on")
    assert table.conditions() == {"blinded"}
    table.do("condition blinded off")
    assert table.conditions() == set()
