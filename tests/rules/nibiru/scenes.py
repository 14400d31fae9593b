"""Ready-made tables, and short ways to ask what became of them."""

from tests.table import Table


def party(*rules, origin="machine", **recalls):
    """Vagabonds at these recalls, under these house rules. The nth holds memory `mn`."""
    table = Table("nibiru", *(f"house-rule {rule} on" for rule in rules))
    for name, recall in recalls.items():
        table.do(f"create --name {name} --origin {origin} --memory rain")
        if recall > 1:
            table.do(f"set recall {recall}")
    return table


def ash(recall=1, *rules, origin="machine"):
    """Ash alone, holding memory m1."""
    return party(*rules, origin=origin, Ash=recall)


def standing(table, name="Ash"):
    """A vagabond's recall, and how many memories they owe."""
    return table[name]["recall"], table[name]["memories_owed"]


def places(table):
    """Each memory's owner and holder, by id."""
    return {each["id"]: (each["owner"], each["holder"]) for each in table.show()["memories"]}


def thrown(entry):
    """The dice of a roll as the rules write them: “H4 R2”."""
    return " ".join(f"{each.die[0].upper()}{each.face}" for each in entry.dice)
