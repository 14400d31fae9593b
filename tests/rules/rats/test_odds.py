"""The odds, held against a count of every throw that shares no code with the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.rules.rats.builds import GRIST, NETTLE, SUMP, TALLOW, WICK, WISP, Scene

TABLE = ["critical", "spectacular", "apt", "bare", "failure", "critical-failure"]
D8 = range(1, 9)


def by_passes(stat_passes, skill_passes):
    if stat_passes:
        return "spectacular" if skill_passes else "bare"
    return "apt" if skill_passes else "failure"


def judged(faces, stat, skill=None, snake=None, safe=False):
    """One throw's outcome. `skill` is None if untrained; `safe` is an archetype at 8."""
    first, second, *third = faces
    if first == second == 1:
        return "critical"
    stat_passes, skill_passes = first <= stat, skill is not None and second <= skill
    fumble = first == second == 8 and not safe
    choices = ["critical-failure" if fumble else by_passes(stat_passes, skill_passes)]
    if third and third[0] <= snake:
        choices.append(by_passes(True, skill_passes))
        if skill is not None:
            choices.append(by_passes(stat_passes, True))
    return min(choices, key=TABLE.index)


def counted(stat, skill=None, snake=None, safe=False):
    throws = list(product(D8, repeat=3 if snake else 2))
    ways = Counter(judged(faces, stat, skill, snake, safe) for faces in throws)
    return {outcome: Fraction(n, len(throws)) for outcome, n in ways.items()}


def chance_of_winning(mine, theirs):
    def wins(attack, defence):
        if "critical-failure" in (attack, defence):
            return attack != "critical-failure"
        return TABLE.index(attack) < TABLE.index(defence)

    return sum(mine[a] * theirs[d] for a, d in product(mine, theirs) if wins(a, d))


def test_the_worked_odds_of_stat_3_and_skill_2():
    odds = Scene(TALLOW).odds("roll fox sneak").outcomes
    assert [(outcome, share * 64) for outcome, share in odds.items()] == list(
        zip(TABLE, [1, 5, 10, 18, 29, 1], strict=True)
    )


@pytest.mark.parametrize("stat", range(1, 8))
def test_plain_rolls(stat):
    table = Scene(TALLOW, f"set fox {stat}")
    for skill in range(8):
        table.do(f"set spy {skill}")
        for bonus in -2, 0, 1, 3:
            odds = table.odds(f"roll fox spy --modifier {bonus}")
            assert odds.outcomes == counted(stat + bonus, skill + bonus if skill else None)


@pytest.mark.parametrize("snake", [1, 4, 7])
@pytest.mark.parametrize("stat", [1, 3, 7])
def test_rolls_with_the_sourcery_die(stat, snake):
    table = Scene(WICK, f"set fox {stat}", f"set snake {snake}")
    for skill in 0, 2, 7:
        table.do(f"set spy {skill}")
        for bonus in -2, 0, 1:
            odds = table.odds(f"roll fox spy --sourcery --modifier {bonus}")
            assert odds.outcomes == counted(stat + bonus, skill + bonus if skill else None, snake)


@pytest.mark.parametrize(
    ("lines", "roll", "mine"),
    [
        ([TALLOW], "rat sneak", (3, 2)),
        ([TALLOW], "rat", (3,)),
        ([TALLOW], "rat sneak --sweat 2", (5, 4)),
        ([TALLOW, "house-rule stat_only on"], "rat sneak --modifier 2", (5, 2)),
        ([SUMP], "fish swimmer", (5, 3)),
        ([SUMP], "fox swimmer", (1, 1)),
        ([WICK], "fox mentalist --sourcery", (3, 2, 4)),
        ([WISP], "fish spy", (3, 4)),
        ([NETTLE, "set fox 8"], "fox artisan", (8, 2, None, True)),
    ],
)
def test_opposed_rolls(lines, roll, mine):
    table = Scene(GRIST, *lines)
    for against, theirs in [
        ("--against Grist:rat:fighter", (4, 3)),
        ("--against Grist:bird", (2,)),
        ("--against-goals 7,1", (7, 1)),
        ("--against-goals 8", (8,)),
    ]:
        odds = table.odds(f"roll {roll} {against}")
        assert odds.outcomes == counted(*mine)
        assert odds.chances == {"won": chance_of_winning(counted(*mine), counted(*theirs))}


def test_every_real_throw_is_read_as_it_was_counted():
    table = Scene(WICK)
    for faces in product([1, 2, 3, 4, 8], [1, 2, 3, 8], [1, 4, 5]):
        table.do("set tears 1")
        dice = ",".join(map(str, faces))
        assert table.outcome(f"roll fox mentalist --sourcery --dice {dice}") == judged(
            faces, 3, 2, 4
        )


def test_at_0_sweat_only_the_other_sides_fumble_can_win():
    odds = Scene(TALLOW, "set sweat 0").odds("roll rat sneak --against-goals 3,2")
    assert (odds.outcomes, odds.chances) == ({"failure": 1}, {"won": Fraction(1, 64)})


@pytest.mark.parametrize(
    ("lines", "power", "in_64ths"),
    [
        ([NETTLE], "ancestral Rivers", {"success": 24, "failure": 40}),
        ([NETTLE], "messenger Wait", {"success": 24, "failure": 40}),
        ([NETTLE], "homunculus", {"success": 24, "failure": 40}),
        ([WICK], "cast Light", {"critical": 8, "success": 24, "failure": 32}),
        ([WICK, "cast Light --dice 2"], "stretch effect", {str(row): 8 for row in D8}),
        ([WISP], "possess Ferryman --bird 2", {"success": 3 * 6, "failure": 46}),
        ([WISP], "possess Ferryman --willing", {"success": 64}),
    ],
)
def test_the_odds_of_powers(lines, power, in_64ths):
    odds = Scene(*lines).odds(power).outcomes
    assert {outcome: share * 64 for outcome, share in odds.items()} == in_64ths
