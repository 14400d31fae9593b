from fractions import Fraction
from itertools import product

import pytest

from tests.rules.nibiru.brute_force import D6, falls, risks, shares, together, winners
from tests.rules.nibiru.scenes import ash, party
from vagabonds_rules.dice import RealDice
from vagabonds_rules.nibiru.rolls import Act, Investigate

KINDS = ["investigate", "act"]
POOLS = ["h", "m", "r", "hm", "hr", "mr", "hmr"]
RULES = [(), ("sixes_stack",), ("flashback_raises",), ("sixes_stack", "flashback_raises")]
FAILURES = {"": (None,), "--failure Slips": D6}
GROUPS = [
    {"Ash": (1, "h"), "Bo": (1, "h")},
    {"Ash": (3, "h"), "Bo": (2, "hr")},
    {"Ash": (5, "mr"), "Bo": (4, "hr")},
    {"Ash": (4, "hmr"), "Bo": (5, "r")},
    {"Ash": (2, "r"), "Bo": (2, "hr"), "Cy": (3, "m")},
]


def flags(pool):
    return " ".join({"h": "--human", "m": "--memory", "r": "--recall"}[die] for die in pool)


def seated(group, kind, rules=()):
    """A table for a group, and the flags for its roll."""
    table = party(*rules, **{name: recall for name, (recall, _) in group.items()})
    members = " ".join(f"--with {name}:{pool}" for name, (_, pool) in group.items())
    return table, members + " --investigate" * (kind == "investigate")


@pytest.mark.parametrize("rules", RULES, ids="+".join)
@pytest.mark.parametrize("recall", range(1, 6))
def test_every_pool_agrees_with_a_count(recall, rules):
    table = ash(recall, *rules)
    for kind, pool, failure in product(KINDS, POOLS, FAILURES):
        line, ways = f"{kind} {flags(pool)} {failure}", falls(kind, recall, pool, rules)
        odds = table.odds(line)
        assert odds.outcomes == together(kind, [ways], FAILURES[failure]), line
        assert odds.chances == risks(recall, ways), line


@pytest.mark.parametrize("rules", [RULES[0], RULES[-1]], ids="+".join)
@pytest.mark.parametrize("recall", range(1, 6))
def test_every_fall_of_the_dice_resolves_as_counted(recall, rules):
    state = ash(recall, *rules).state.but(prompts=False)
    for action in Investigate, Act:
        ways = falls(action.word, recall, "hmr", rules)
        for faces, (highest, after) in zip(product(D6, repeat=3), ways, strict=True):
            result = action(human=True, memory=True, recall=True).resolve(state, RealDice(faces))
            assert {result.outcome: 1} == together(action.word, [[(highest, after)]]), faces
            assert result.state.characters[state.active].recall == after, faces


@pytest.mark.parametrize("recall", range(1, 6))
def test_a_trigger(recall):
    odds = ash(recall).odds("trigger")
    assert odds.outcomes == shares("stirred" if face > recall else "quiet" for face in D6)
    last = Fraction(1, 6) if recall == 5 else 0
    assert odds.chances == {"recall_rises": Fraction(6 - recall, 6), "total_recall": last}


@pytest.mark.parametrize(("use", "kind"), [("commune", "investigate"), ("program", "act")])
def test_an_ability(use, kind):
    odds, ways = ash(3).odds(f"ability {use} --memory --recall"), falls(kind, 3, "mr")
    assert (odds.outcomes, odds.chances) == (together(kind, [ways]), risks(3, ways))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("rules", "failures"), [((), D6), (("failure_die_stands",), [5])])
def test_trying_again(kind, rules, failures):
    table = ash(4, *rules)
    table.do(f"{kind} --human --failure Slips --dice 2,5")
    odds, ways = table.odds("retry"), falls(kind, 4, "hr")
    assert (odds.outcomes, odds.chances) == (together(kind, [ways], failures), risks(4, ways))


@pytest.mark.parametrize("rules", [RULES[0], RULES[-1]], ids="+".join)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("group", GROUPS)
def test_small_groups_agree_with_a_count(group, kind, rules):
    table, members = seated(group, kind, rules)
    ways = [falls(kind, recall, pool, rules) for recall, pool in group.values()]
    for failure, faces in FAILURES.items():
        assert table.odds(f"cooperate {members} {failure}").outcomes == together(kind, ways, faces)
    helping, odds = table.odds(f"cooperate {members}"), table.odds(f"compete {members}")
    wins = winners(ways)
    tie = wins.get(None, 0)
    assert odds.outcomes == {word: n for word, n in [("won", 1 - tie), ("tie", tie)] if n}
    for place, (name, (recall, _)) in enumerate(group.items()):
        own = risks(recall, ways[place])
        assert odds.members[name] == own | {"wins": wins.get(place, 0)}
        assert {risk: helping.members[name][risk] for risk in own} == own


def test_trying_again_in_a_competition_counts_the_standing_face():
    table = party(Ash=3, Bo=2)
    table.do("compete --with Ash:h --with Bo:h --dice 4,2")
    odds, ways = table.odds("retry --as Bo"), falls("act", 2, "hr")
    wins = winners([[(4, 3)], ways])
    assert odds.outcomes["tie"] == wins[None]
    assert odds.members == {
        "Ash": {"recall_rises": 0, "total_recall": 0, "wins": wins[0]},
        "Bo": risks(2, ways) | {"wins": wins[1]},
    }


@pytest.mark.parametrize(("rules", "failures"), [((), D6), (("failure_die_stands",), [5])])
def test_trying_again_in_a_cooperation_counts_the_standing_face(rules, failures):
    table = party(*rules, Ash=3, Bo=2)
    table.do("cooperate --with Ash:h --with Bo:h --failure Slips --dice 4,2,5")
    expected = together("act", [[(4, 3)], falls("act", 2, "hr")], failures)
    assert table.odds("retry --as Bo").outcomes == expected


def test_eight_vagabonds_with_every_die():
    group = {f"V{n}": (n % 4 + 2, "hmr") for n in range(8)}
    table, members = seated(group, "investigate")
    helping = table.odds(f"cooperate {members} --failure Slips").outcomes
    assert sum(helping.values()) == 1
    assert helping["influence"] == 1 - Fraction(5, 6) ** 24
    odds = table.odds(f"compete {members}")
    wins = [member["wins"] for member in odds.members.values()]
    assert sum(wins) + odds.outcomes["tie"] == sum(odds.outcomes.values()) == 1
    assert wins[:4] == wins[4:]
    assert 0 < wins[0] < wins[1] < wins[2] < wins[3]
