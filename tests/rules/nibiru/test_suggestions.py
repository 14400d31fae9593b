import pytest

from tests.rules.nibiru.scenes import ash, party
from tests.table import Table
from vagabonds_rules.nibiru.origins import built_in
from vagabonds_rules.nibiru.suggestions import general

ORIGINS = ["machine", "wild", "dreadlands", "dreamlands", "brighttown"]


def drawn(table, what, how_many):
    cards = []
    for _ in range(how_many):
        table.do(f"suggest {what}")
        cards.append(table.facts["suggestion"])
    return cards


def prompts(table, name="Ash"):
    return [each["prompt"] for each in table[name]["owed"]]


def test_every_origin_has_thirty_prompts_of_its_own():
    decks = [built_in(origin).prompts for origin in ORIGINS]
    assert min(map(len, decks)) >= 30
    assert len(set().union(*decks)) == sum(map(len, decks))


@pytest.mark.parametrize("recall", [1, 3, 5])
def test_prompts_do_not_repeat_until_they_run_out(recall):
    table, deck = ash(recall), built_in("machine").prompts
    table.do(f"set memories-owed {2 * len(deck)}")
    assert sorted(prompts(table)[: len(deck)]) == sorted(deck)
    assert sorted(prompts(table)[len(deck) :]) == sorted(deck)


def test_vagabonds_of_one_origin_share_its_prompts():
    table = party(Ash=2, Bo=2)
    table.do("set memories-owed 15 --as Ash", "set memories-owed 15 --as Bo")
    assert len({*prompts(table, "Ash"), *prompts(table, "Bo")}) == 30


@pytest.mark.parametrize("origin", ORIGINS)
def test_prompts_darken_as_recall_climbs(origin):
    table, deck = ash(origin=origin), built_in(origin).prompts
    table.do(*["trigger --dice 6"] * 5)
    assert [deck.index(prompt) * 3 // len(deck) for prompt in prompts(table)] == [0, 1, 1, 2, 2]


def test_prompts_can_be_switched_off_and_the_memory_is_still_owed():
    table = ash()
    table.do("set prompts off", "trigger --dice 6")
    assert prompts(table) == [""]


def test_forty_complications_come_before_any_repeats():
    size = len(general("complications"))
    cards = drawn(Table("nibiru"), "complication", size + 1)
    assert len(set(cards[:size])) == size >= 40
    assert cards[size] == cards[0]


@pytest.mark.parametrize("origin", ORIGINS)
def test_suppressions_and_names_suit_the_origin(origin):
    table, known = party(origin=origin, Zed=5), built_in(origin)
    assert drawn(table, "suppression", 1)[0] in known.suppressions
    assert drawn(table, f"name --origin {origin}", 1)[0] in known.names


def test_a_name_that_is_taken_is_not_suggested():
    names = built_in("machine").names
    assert set(drawn(ash(), "name --origin machine", len(names))) == set(names) - {"Ash"}


def test_general_names_follow_an_origins_own_until_all_are_taken():
    table = party(**dict.fromkeys(built_in("machine").names, 1))
    for _ in general("names"):
        (name,) = drawn(table, "name --origin machine", 1)
        table.do(f"create --name {name} --origin machine --memory rain")
    table.refuses("suggest name", "is taken")


def test_the_order_is_the_campaigns_own():
    first, same, other = (Table("nibiru") for _ in range(3))
    other.save = other.save.but(state=other.state.but(seed=2))
    cards = drawn(first, "complication", 3)
    assert drawn(same, "complication", 3) == cards != drawn(other, "complication", 3)


def test_a_suggestion_is_marked_unofficial_and_leaves_no_entry():
    table = ash()
    assert "unofficial" in table.do("suggest prompt").text
    assert len(table.save.journal) == 1
