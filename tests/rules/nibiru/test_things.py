from tests.rules.nibiru.scenes import ash, party, places
from vagabonds_tui.campaign.history import undone

IMBUE = "ability imbue --object locket --move m1 --human --dice 4"
MARA_WAKES = "create --name MARA --origin wild --memory moss"


def test_people_and_objects_exist_once_named_in_any_case():
    table = ash()
    table.do("give 'Brass Key' --to Mara", "give 'brass  key' --to MARA", "link mara")
    assert table.show()["people"] == [{"name": "Mara"}]
    assert table.show()["objects"] == [{"name": "Brass Key", "holder": "Mara"}]


def test_an_object_changes_hands_with_its_memories_still_inside():
    table = party(origin="brighttown", Ash=1, Bo=1)
    table.do(f"{IMBUE} --as Ash", "give locket --to Bo")
    assert table.show()["objects"] == [{"name": "locket", "holder": "Bo"}]
    assert (places(table)["m1"], table.show()["people"]) == (("Ash", "locket"), [])
    table.refuses("act --as Bo --cite m1", "does not hold")


def test_destroying_an_object_loses_only_what_it_holds():
    table = ash(origin="brighttown")
    table.do("remember pie", IMBUE, "destroy locket")
    assert places(table) == {"m1": ("Ash", None), "m2": ("Ash", "Ash")}
    assert table.show()["objects"] == []
    for line in "destroy locket", "give locket --to Bo", "ability share --object locket --human":
        table.refuses(line, "was destroyed")


def test_an_unknown_object_cannot_be_destroyed():
    ash().refuses("destroy locket", "no object called")


def test_a_link_is_noted_without_dice_once_and_with_someone_else():
    table = ash(origin="dreamlands")
    assert table.do("link Mara").dice == ()
    assert table.show()["links"] == [{"vagabond": "Ash", "person": "Mara"}]
    table.refuses("link mara", "already linked")
    table.refuses("link Ash", "someone else")


def test_a_person_who_becomes_a_vagabond_keeps_their_past_links_and_things():
    table = ash(origin="dreamlands")
    table.do("remember vows --owner Mara", "link Mara", "give ring --to Mara")
    table.do("ability conduit --reveal stair --human --dice 4", MARA_WAKES)
    assert table.show()["people"] == []
    assert table.show()["objects"] == [{"name": "ring", "holder": "MARA"}]
    assert table.do("act --cite m3 --dice 4").who == "MARA"
    table.do("ability conduit --as Ash --person Mara --human --dice 4")
    table.do("ability close --person Mara --move m2 --human --dice 4")
    assert places(table)["m2"] == ("MARA", "MARA")


def test_an_open_roll_still_reaches_a_person_who_became_a_vagabond():
    table = ash(origin="dreamlands")
    table.do("ability connect --person Mara --human --failure Slips --dice 1,2", MARA_WAKES)
    table.do("retry --as Ash --dice 4,1,1")
    assert table.show()["links"] == [{"vagabond": "Ash", "person": "MARA"}]


def test_undo_makes_them_a_person_again():
    table = ash(origin="dreamlands")
    table.do("remember vows --owner Mara", "link Mara", "give ring --to Mara")
    before = table.show()
    table.do(MARA_WAKES)
    table.save = undone(table.save, force=False).save
    assert table.show() == before


def test_a_vagabond_cannot_be_renamed_as_someone_in_the_story():
    table = ash()
    table.do("link Mara")
    table.refuses("set name mara", "already a person")
