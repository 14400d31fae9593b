import pytest

from tests.rules.nibiru.scenes import party, standing, thrown
from tests.table import Table

BOTH = "--with Ash:h --with Bo:h"


def test_faces_go_member_by_member_as_given_with_the_failure_die_last():
    table = party(Ash=1, Bo=1)
    entry = table.do("cooperate --with bo:RH --with Ash:m --failure Slips --dice 2,1,3,4")
    assert thrown(entry) == "H2 R1 M3 F4"
    assert [die.who for die in entry.dice] == ["Bo", "Bo", "Ash", ""]


@pytest.mark.parametrize("faces", ["5,2", "2,5", "5,5"])
def test_the_best_die_decides_a_cooperation(faces):
    assert party(Ash=1, Bo=1).do(f"cooperate {BOTH} --dice {faces}").outcome == "extra"


@pytest.mark.parametrize(
    ("roll", "outcome", "after"),
    [
        ("cooperate", "flashback", (1, 1)),
        ("cooperate --investigate", "influence", (2, 1)),
        ("compete", "won", (1, 1)),
        ("compete --investigate", "won", (2, 1)),
    ],
)
def test_a_six_touches_only_its_roller_and_by_default_as_an_action(roll, outcome, after):
    table = party(Ash=1, Bo=1)
    assert table.do(f"{roll} {BOTH} --dice 6,2").outcome == outcome
    assert (standing(table, "Ash"), standing(table, "Bo")) == (after, (1, 0))


@pytest.mark.parametrize("roll", ["cooperate", "compete"])
def test_anothers_higher_die_does_not_shield_the_recall_die(roll):
    table = party(Ash=1, Bo=1)
    table.do(f"{roll} --with Ash:h --with Bo:hr --dice 5,1,2")
    assert (standing(table, "Ash"), standing(table, "Bo")) == ((1, 0), (2, 1))


@pytest.mark.parametrize(("failure", "outcome"), [(4, "competent"), (5, "failure")])
def test_one_failure_die_is_set_against_the_groups_best(failure, outcome):
    entry = party(Ash=1, Bo=1).do(f"cooperate {BOTH} --failure Slips --dice 1,4,{failure}")
    assert entry.outcome == outcome


@pytest.mark.parametrize(
    ("recalls", "faces", "winner"),
    [
        ((1, 1, 5), "4,3,2", "Ash"),
        ((1, 1, 1), "1,2,3", "Cy"),
        ((2, 3, 1), "4,4,4", "Bo"),
        ((2, 1, 5), "4,4,3", "Ash"),
        ((1, 1, 1), "2,2,5", "Cy"),
        ((2, 2, 5), "4,4,3", None),
        ((3, 3, 1), "4,4,4", None),
    ],
)
def test_the_best_die_wins_and_recall_settles_it_among_the_tied(recalls, faces, winner):
    table = party(Ash=recalls[0], Bo=recalls[1], Cy=recalls[2])
    entry = table.do(f"compete {BOTH} --with Cy:h --dice {faces}")
    assert (entry.outcome, table.facts["winner"]) == ("won" if winner else "tie", winner)
    assert ("no winner" in entry.text) == (winner is None)


@pytest.mark.parametrize(("recall", "winner"), [(1, None), (2, "Bo")])
def test_recall_is_counted_after_the_rises(recall, winner):
    table = party(Ash=2, Bo=recall)
    table.do("compete --with Ash:h --with Bo:r --dice 4,4")
    assert table.facts["winner"] == winner


def test_a_member_can_win_by_the_roll_that_loses_them():
    table = party(Ash=5, Bo=5)
    table.do("compete --with Ash:r --with Bo:h --dice 6,6")
    assert (table.facts["winner"], table["Ash"]["lost"]) == ("Ash", True)
    table.refuses("retry --as Ash", "lost")
    table.do("retry --as Bo --dice 5,1")
    assert table.facts["winner"] == "Ash"


def test_anyone_may_reroll_a_tie_while_the_others_faces_stand():
    table = party(Ash=1, Bo=1)
    table.do(f"compete {BOTH} --dice 4,4")
    for name, faces, winner in ("Bo", "41", None), ("Bo", "31", "Ash"), ("Ash", "21", "Bo"):
        entry = table.do(f"retry --as {name} --dice {faces}")
        assert (entry.who, table.facts["winner"]) == (name, winner)
    assert thrown(entry) == "H2 R1"


def test_a_loser_may_try_again_without_a_tie_and_win_on_the_rise():
    table = party(Ash=1, Bo=1)
    table.do(f"compete {BOTH} --dice 5,2", "retry --as Bo --dice 1,5")
    assert (table.facts["winner"], standing(table, "Bo")) == ("Bo", (2, 1))


def test_trying_again_together_rerolls_the_failure_die_against_the_standing_best():
    table = party(Ash=1, Bo=1)
    assert table.do(f"cooperate {BOTH} --failure Slips --dice 4,1,5").outcome == "failure"
    entry = table.do("retry --as Bo --dice 2,1,3")
    assert (thrown(entry), entry.outcome) == ("H2 R1 F3", "competent")
    assert table.do("retry --as Ash --dice 1,1,2").outcome == "bare"


def test_a_standing_six_is_not_suffered_twice():
    table = party(Ash=1, Bo=1)
    entry = table.do(f"cooperate {BOTH} --investigate --dice 6,1", "retry --as Bo --dice 1,1")
    assert entry.outcome == "influence"
    assert (standing(table, "Ash"), standing(table, "Bo")) == ((2, 1), (1, 0))


@pytest.mark.parametrize(
    "line",
    [
        "trigger --as Ash",
        "act --as Ash --human",
        "investigate --as Ash --human",
        "ability program --as Ash --memory",
        "suppress Smash --as Ash",
        "compete --with Ash:h --with Cy:h",
    ],
)
def test_any_other_roll_by_a_member_closes_it_for_all(line):
    table = party(Ash=5, Bo=1, Cy=1)
    table.do(f"cooperate {BOTH} --dice 2,2", line)
    table.refuses("retry --as Bo", "no open roll")


def test_outsiders_neither_join_a_group_roll_nor_close_it():
    table = party(Ash=1, Bo=1, Cy=1, Di=1)
    assert table.do(f"compete {BOTH} --as Cy --dice 2,2").who == "Ash, Bo"
    table.refuses("retry --as Cy", "no open roll")
    table.do("compete --with Cy:h --with Di:h --dice 5,5", "retry --as Bo --dice 3,1")
    assert table.facts["winner"] == "Bo"


def test_a_group_roll_replaces_a_members_own_open_roll():
    table = party(Bo=1, Ash=1)
    table.do("act --memory --dice 1", f"compete {BOTH} --dice 2,2")
    assert thrown(table.do("retry --as Ash --dice 3,1")) == "H3 R1"


@pytest.mark.parametrize(
    ("members", "because"),
    [
        ("--with Ash:h", "two vagabonds at least"),
        ("--with Ash:h --with ash:m", "twice"),
        ("--with Ash:h --with Cy:h", "No character is called"),
        ("--with Ash:h --with Bo", "a name and dice"),
        ("--with Ash:h --with Bo:", "a name and dice"),
        ("--with Ash:h --with Bo:hf", "a name and dice"),
        ("--with Ash:h --with :h", "a name and dice"),
    ],
)
def test_a_group_refuses(members, because):
    party(Ash=1, Bo=1).refuses(f"cooperate {members}", because)


def test_in_a_group_the_recall_die_is_the_highest_of_its_rollers_own():
    table = Table(
        "nibiru", *(f"create --name {n} --origin wild --memory x" for n in ("Ash", "Tom"))
    )
    told = table.do("cooperate --with Ash:hr --with Tom:h --failure Oh --dice 2456").text
    assert "Recall die 4 is the highest of Ash’s own and beats recall 1" in told
