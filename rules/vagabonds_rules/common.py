"""The actions that every game has."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from vagabonds_rules.action import Anytime, Result, Rewording, S
from vagabonds_rules.dice import Die, Roll
from vagabonds_rules.errors import Refusal
from vagabonds_rules.params import Param, argument, not_both, prose
from vagabonds_rules.records import State, without
from vagabonds_rules.words import Switch, key, listed, proper_name, slug, written

AnyState = State[Any]


def speaker(state: AnyState, name: str) -> tuple[str, ...]:
    """Who tells something that could also be told before there are any characters."""
    return (state.actor(name),) if state.characters else ()


class Note(Anytime[AnyState], frozen=True):
    """Add prose to the story."""

    word = "note"
    example = '"The panel is warm. Someone was just here."'

    text: Annotated[str, prose("What happens.")]

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        return Result(state, by=speaker(state, self.who), prose=written(self.text, "something"))


class Scene(Anytime[AnyState], frozen=True):
    """Begin a new scene."""

    word = "scene"
    example = '"The Flooded Gallery"'

    title: Annotated[str, prose("The scene's title.", "TITLE")]

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        by = speaker(state, self.who) if self.who else ()
        return Result(state, by=by, prose=written(self.title, "the scene's title"))


class Edit(Anytime[AnyState], frozen=True):
    """Reword a memory, or an earlier entry's prose."""

    word = "edit"
    example = 'e2 "The panel is cold."'

    id: Annotated[str, argument("The id of the entry or memory.")]
    text: Annotated[str, prose("The new words.")]

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        id, text = key(self.id), written(self.text, "the new words")
        rewording: Rewording | None = Rewording(id, "prose", text)
        if record := state.reworded(id, text):
            state, entry, text = record
            rewording = Rewording(entry, "quote", text) if entry else None
        return Result(state, f"Reworded {id}.", rewording=rewording)


class HouseRule(Anytime[AnyState], frozen=True):
    """Switch a house rule on or off for this campaign."""

    word = "house-rule"
    example = "NAME on"
    topic = "House rules"

    name: Annotated[str, argument("The house rule.")]
    switch: Annotated[Switch, argument("Whether it applies.")]

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        name = slug(self.name).replace("-", "_")
        if name not in state.HOUSE_RULES:
            known = listed(state.HOUSE_RULES)
            raise Refusal(f"“{self.name}” is no house rule of this game, which has {known}.")
        rules = without(state.house_rules, name)
        if self.switch is Switch.OFF:
            return Result(state.but(house_rules=rules), f"House rule {name} is off.")
        text = f"House rule {name} is on. {state.HOUSE_RULES[name]}"
        return Result(state.but(house_rules={**rules, name: True}), text)

    @classmethod
    def options(cls, state: AnyState, who: str, field: str) -> Mapping[str, str] | None:
        return {name: name for name in state.HOUSE_RULES} if field == "name" else None


class Oracle(Anytime[AnyState], frozen=True):
    """Ask a yes-or-no question of one d6 (unofficial)."""

    word = "oracle"
    example = '"Is anyone following?" --likely'
    verb = "asks the oracle"
    topic = "Playing alone"

    question: Annotated[str, prose("A question to be answered yes or no.", "QUESTION")]
    likely: Annotated[bool, Param("Yes on 3 or more, in place of 4.")] = False
    unlikely: Annotated[bool, Param("Yes on 5 or more, in place of 4.")] = False

    def resolve(self, state: AnyState, roll: Roll) -> Result[AnyState]:
        not_both(likely=self.likely, unlikely=self.unlikely)
        question = written(self.question, "the question")
        needed = 4 - self.likely + self.unlikely
        face = roll(Die("oracle", 6))
        answer = "yes" if face >= needed else "no"
        kind = {3: "A likely", 4: "An even", 5: "An unlikely"}[needed]
        text = f"{answer.title()}. {kind} question is a yes on {needed} or more (unofficial)."
        return Result(state, text, speaker(state, self.who), answer, question)


class Override(Anytime[S], frozen=True):
    """Override a number, or change a name or a setting."""

    word = "set"
    FIELDS: ClassVar[Mapping[str, str]] = {
        "title": "The campaign's title.",
        "name": "The character's name.",
    }

    field: Annotated[str, argument("What to change.")]
    value: Annotated[str, argument("Its new value.")]
    why: Annotated[str, Param("The reason, for the journal.", "TEXT", prose=True)] = ""

    def resolve(self, state: S, roll: Roll) -> Result[S]:
        field = slug(self.field)
        if field == "title":
            title = proper_name(self.value, "A title")
            result = Result(state.but(title=title), f"The campaign is now called {title}.")
        elif field == "name":
            who = state.actor(self.who)
            name = state.free_name(self.value, who)
            text = f"{state.characters[who].name} is now called {name}."
            result = Result(state.change(who, name=name), text, (who,))
        else:
            result = self.override(state, field)
        return Result(result.state, result.text, result.by, prose=self.why)

    def override(self, state: S, field: str) -> Result[S]:
        """Set one of the game's own fields."""
        raise Refusal(f"“{self.field}” cannot be set. The fields are {listed(self.FIELDS)}.")

    @classmethod
    def options(cls, state: S, who: str, field: str) -> Mapping[str, str] | None:
        return {name: name for name in cls.FIELDS} if field == "field" else None

    @classmethod
    def details(cls) -> Mapping[str, str]:
        return cls.FIELDS


COMMON_ACTIONS = (Note, Scene, Oracle, Edit, HouseRule)
