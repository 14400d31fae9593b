"""The calendar, and the one clock that every timer runs on."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.rats.builds import COBB, EVERYONE, GRIST, NETTLE, WISP, Scene
from vagabonds_rules.rats.clock import Wait

HOUR, DAY, WEEK = 60, 31 * 60, 155 * 60


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("25m", 25), ("8h", 480), ("1h30m", 90), ("2d", 2 * DAY), ("1w", WEEK), ("'1 Day'", DAY)],
)
def test_a_day_is_31_hours_and_a_week_five_days(typed, minutes):
    assert Scene(f"wait {typed}").clock == minutes


@pytest.mark.parametrize("typed", ["soon", "5", "0m", "-5m", "1.5h", "1001w"])
def test_a_wait_needs_a_length_of_time(typed):
    Scene().refuses(f"wait {typed}", "length of time")


def test_the_day_turns_after_its_31st_hour():
    table = Scene()
    assert "day 1, 30:59" in table.do("wait 30h59m").text
    assert "day 2, 00:00" in table.do("wait 1m").text


def test_what_falls_due_is_told_in_order_with_its_time():
    table = Scene(NETTLE, "homunculus --dice 1", COBB, "wait 1h", "grease", WISP, "banish Wisp")
    text = table.do("wait 1w").text
    events = [
        "Day 2, 00:00: Cobb: needs winding",
        "Day 2, 01:00: Cobb: halts, unwound",
        "Day 2, 02:00: Cobb: halts, ungreased",
        "Day 6, 00:00: After a week alone",
    ]
    assert re.search(".*".join(events), text)
    assert "Day 2, 01:00: Wisp: the banishment ends" in text


def test_timers_run_for_everyone_while_one_rests():
    table = Scene(COBB, "wet", GRIST, "rest 30m --as Grist")
    assert table.pools("Cobb") == (5, None, 5)


def test_the_sheet_shows_what_is_due_next():
    table = Scene(COBB, "wet", "wait 4m")
    due = next(section for section in table.sheet().sections if section.title == "Due next")
    assert due.rows[0] == ("in 6m", "water damage")


BEGINNINGS = {
    "dying": ["harm 9 --as Tallow"],
    "lonely": ["homunculus --as Nettle --dice 1"],
    "twin": ["cast Light --as Wick --dice 2", "stretch effect --dice 6"],
    "serpent": ["cast Light --as Wick --dice 2", "stretch effect --dice 7"],
    "casting": ["cast Light --as Wick --dice 2"],
    "guest": ["possess Sump --as Wisp --willing --hours"],
    "dying host": ["possess Ferryman --as Shade --dice 1,8", "harm 9"],
    "banished": ["banish Echo"],
    "wet": ["wet --as Cobb"],
    "brine": ["wet --as Cobb --salt --contact"],
    "wound": ["wind --as Cobb"],
}
lengths = st.one_of(
    st.integers(1, 12), st.integers(1, 2 * DAY), st.sampled_from([HOUR, DAY, DAY + HOUR, WEEK])
)


@cache
def party():
    ghosts = [WISP.replace("Wisp", name) for name in ("Shade", "Echo")]
    return Scene(*EVERYONE.values(), *ghosts, "set blood.full 30 --as Cobb", "repair 30").save


def waited(state, lengths):
    """The state after some waits, and everything that was told to have fallen due."""
    told = []
    for length in lengths:
        result = Wait(f"{length}m").resolve(state, None)
        state = result.state
        told += re.fullmatch(r"Time passes: [^.]*\.(.*) It is [^.]*\.", result.text)[1].split()
    return state, told


def running(beginnings, gap=0):
    table = Scene()
    table.save = party()
    for name in beginnings:
        table.do(*[f"wait {gap}m"] * bool(gap), *BEGINNINGS[name])
    return table.state


@settings(max_examples=50)
@given(
    st.permutations(list(BEGINNINGS)),
    st.integers(4, len(BEGINNINGS)),
    st.integers(0, 1),
    st.lists(lengths, min_size=2, max_size=10),
)
def test_one_long_wait_equals_many_short_ones(order, how_many, gap, pieces):
    state = running(order[:how_many], gap)
    assert waited(state, pieces) == waited(state, [sum(pieces)])


def test_minute_by_minute_equals_one_wait_with_every_timer_running():
    state = running(name for name in BEGINNINGS if name != "brine")
    assert {timer for each in state.everyone.values() for timer in each.timers} == {
        *("dying", "lonely", "twin", "serpent", "possessing", "banished"),
        *("water", "wind", "grease", "wind-stop", "grease-stop"),
    }
    pieces = [1] * (6 * HOUR) + [HOUR] * 310
    after, told = waited(state, pieces)
    assert (after, told) == waited(state, [sum(pieces)])
    assert not any(each.timers for each in after.everyone.values())
