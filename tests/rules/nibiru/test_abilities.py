import pytest

from tests.rules.nibiru.scenes import ash, places, standing, thrown
from tests.table import Table
from vagabonds_rules.nibiru.origins import built_in

INVESTIGATION, ACTION = ("influence", (2, 1)), ("flashback", (1, 1))
"""What a 6 on the memory die does at recall 1, which tells the two kinds apart."""

USES = [
    ("machine", "understand", INVESTIGATION),
    ("machine", "program", ACTION),
    ("machine", "commune", INVESTIGATION),
    ("wild", "unleash", ACTION),
    ("wild", "sense", INVESTIGATION),
    ("wild", "dive", INVESTIGATION),
    ("dreadlands", "command", ACTION),
    ("dreadlands", "protect", ACTION),
    ("dreadlands", "mire", ACTION),
    ("dreamlands", "connect --person Tove", ACTION),
    ("dreamlands", "close --move m2", ACTION),
    ("dreamlands", "conduit --person Mara", INVESTIGATION),
    ("brighttown", "partake --object locket", INVESTIGATION),
    ("brighttown", "imbue --object locket --move m1", ACTION),
    ("brighttown", "share --object locket", ACTION),
]


def ready(origin):
    table = ash(origin=origin)
    table.do("remember vows --owner Mara", "link Mara")
    return table


@pytest.mark.parametrize(
    ("key", "name", "ability"),
    [
        ("machine", "The Machine", "The Lost Tongue"),
        ("wild", "The Wild", "Synapse"),
        ("dreadlands", "The Dreadlands", "The Nightmare"),
        ("dreamlands", "The Dreamlands", "The Missing Link"),
        ("brighttown", "BrightTown", "The Longing"),
    ],
)
def test_each_origin_has_one_ability_with_three_uses(key, name, ability):
    origin = built_in(key)
    assert (origin.name, origin.ability) == (name, ability)
    uses = [line.split()[0].title() for each, line, _ in USES if each == key]
    assert [use.name for use in origin.uses] == uses


@pytest.mark.parametrize(("origin", "use", "kind"), USES)
def test_each_use_has_its_usual_kind_of_roll_and_takes_effect(origin, use, kind):
    table = ready(origin)
    entry = table.do(f"ability {use} --memory --dice 6")
    assert (entry.outcome, standing(table)) == kind
    assert f"{use.split()[0].title()} takes effect" in entry.text


@pytest.mark.parametrize(("origin", "use"), [row[:2] for row in USES])
def test_a_failed_use_moves_nothing_and_links_nobody(origin, use):
    table = ready(origin)
    before = places(table), table.show()["links"]
    entry = table.do(f"ability {use} --memory --failure 'It slips' --dice 2,3")
    assert (entry.outcome, "comes to nothing" in entry.text) == ("failure", True)
    assert (places(table), table.show()["links"]) == before


@pytest.mark.parametrize(
    ("use", "kind"), [("understand --act", ACTION), ("program --investigate", INVESTIGATION)]
)
def test_the_player_may_pick_the_other_kind(use, kind):
    table = ash()
    assert (table.do(f"ability {use} --memory --dice 6").outcome, standing(table)) == kind


def test_the_human_die_is_left_out_unless_added():
    table = ash()
    assert thrown(table.do("ability program --memory --dice 2")) == "M2"
    assert thrown(table.do("ability program --memory --human --dice 1,2")) == "H1 M2"


def test_the_use_is_chosen_afresh_each_time():
    entry = ash().do("ability program --memory --dice 2", "ability COMMUNE --memory --dice 2")
    assert "Commune takes effect" in entry.text


def test_a_use_can_be_fixed_at_creation():
    table = Table("nibiru", "create --name Ash --origin wild --memory moss --only dive")
    table.refuses("ability sense --memory", "only Dive")
    assert "Dive takes effect" in table.do("ability dive --memory --dice 2").text


def test_a_use_that_only_changes_the_telling_can_be_tried_again():
    entry = ash().do("ability program --memory --dice 2", "retry --dice 5,1")
    assert (entry.outcome, "Program takes effect" in entry.text) == ("extra", True)


@pytest.mark.parametrize(
    ("rest", "because"),
    [
        ("imbue", "not a use of The Lost Tongue"),
        ("program --act --investigate", "not both"),
        ("program --move m1", "no use for a memory to move"),
        ("program --reveal rain", "no use for a memory to reveal"),
    ],
)
def test_an_ability_refuses(rest, because):
    ash().refuses(f"ability {rest} --memory", because)
