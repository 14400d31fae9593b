"""Ready-made characters, and a table that reads their sheets briefly."""

from tests.table import Table
from vagabonds_rules.rats.kind import kind_of


def build(name, type, stats, skills="", choices=""):
    """The `create` line for ranks written as “rat=3 fox=2”."""
    ranks = [f"--stat {s}" for s in stats.split()] + [f"--skill {s}" for s in skills.split()]
    return f"create --name {name} --type {type} {' '.join(ranks)} {choices}"


# Blood 6, Sweat 5, Tears 7; 18 points kept
TALLOW = build("Tallow", "human", "rat=3 fox=3 fish=2 bird=4", "sneak=2 fighter=4 doctor=1")
# Blood 6, Sweat 8, Tears 4; 20 points kept
GRIST = build("Grist", "human", "rat=4 fox=2 fish=4 bird=2", "fighter=3 memorator=3")
# Blood 5, Sweat 4, Tears 7; 10 points kept
NETTLE = build(
    "Nettle", "arche", "rat=2 fox=4 fish=2 bird=3 snake=3", "artisan=2", "--archetype fox"
)
# Blood 7, Sweat 7, Tears 5
SUMP = build(
    "Sump",
    "mutant",
    "rat=3 fox=2 fish=4 bird=3",
    "swimmer=2 athlete=2",
    "--strong fish --weak fox --mutation Gills",
)
# Blood 5, Sweat 4, Tears 6
WICK = build("Wick", "sourcerer", "rat=2 fox=3 fish=2 bird=3 snake=4", "historian=3 mentalist=2")
# Tears 8
WISP = build("Wisp", "telepanimus", "fox=4 bird=4 snake=3", "spy=4 mentalist=2")
# Blood 8, Tears 5
COBB = build("Cobb", "ticking-dead", "rat=3 fox=3 fish=4 bird=2", "artisan=2 fighter=2")

EVERYONE = {
    "Tallow": TALLOW,
    "Nettle": NETTLE,
    "Sump": SUMP,
    "Wick": WICK,
    "Wisp": WISP,
    "Cobb": COBB,
}


class Scene(Table):
    """Without a name, each question is about the character who would act next."""

    def __init__(self, *lines):
        super().__init__("rats", *lines)

    def __getitem__(self, name):
        """What `show --json` gives, with their timers and their type's lines on the sheet."""
        character = self.state.get(who := self.state.actor(name))
        notes = dict(kind_of(character).notes(self.state, who))
        return super().__getitem__(name) | {"timers": character.timers, "notes": notes}

    def of(self, name=""):
        return self[name or self.state.characters[self.state.actor()].name]

    def outcome(self, line):
        return self.do(line).outcome

    def pools(self, name=""):
        """Blood, Sweat and Tears now, with None for a pool that they lack."""
        return self._pools(name, "now")

    def full(self, name=""):
        return self._pools(name, "full")

    def conditions(self, name=""):
        return set(self.of(name)["conditions"])

    def sheet(self, name=""):
        return self.game.sheet(self.state, self.state.actor(name))

    @property
    def clock(self):
        return self.show()["clock"]

    def lasts(self, condition, minutes, name=""):
        """Whether a condition ends after just this long. The time passes."""
        self.do(f"wait {minutes - 1}m")
        held = condition in self.conditions(name)
        self.do("wait 1m")
        return held and condition not in self.conditions(name)

    def _pools(self, name, which):
        pools = self.of(name)["pools"]
        return tuple(pools.get(pool, {}).get(which) for pool in ("blood", "sweat", "tears"))
