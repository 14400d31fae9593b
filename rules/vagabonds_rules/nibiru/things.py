"""People, objects and DreamLinks. They come to exist by being named."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from vagabonds_rules.action import Action, Result
from vagabonds_rules.dice import Roll
from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.state import Link, Nibiru, Thing
from vagabonds_rules.params import Param, argument, names
from vagabonds_rules.records import Named, Record, id_of, without
from vagabonds_rules.words import counted, proper_name, sentences

R = TypeVar("R", bound=Record)


def person(state: Nibiru, name: str) -> tuple[Nibiru, str]:
    """The vagabond or other person with this name, new to the story if need be."""
    if found := id_of(name, state.characters) or id_of(name, state.people):
        return state, found
    state, id = state.issue("p", state.people)
    return state.but(people={**state.people, id: Named(proper_name(name))}), id


def embodied(state: Nibiru, who: str) -> Nibiru:
    """A new vagabond who bears a known person's name is that person, and has all that was theirs.

    Otherwise the name would mean the vagabond, and nothing could reach the person again.
    """
    if not (old := id_of(state.name_of(who), state.people)):
        return state

    def moved(record: R, *fields: str) -> R:
        changes = {field: who for field in fields if getattr(record, field) == old}
        return record.but(**changes) if changes else record

    for id, vagabond in state.characters.items():
        if (attempt := vagabond.attempt) and attempt.aim:
            state = state.change(id, attempt=attempt.but(aim=moved(attempt.aim, "person", "owner")))
    return state.but(
        people=without(state.people, old),
        objects={id: moved(each, "holder") for id, each in state.objects.items()},
        links={id: moved(each, "person") for id, each in state.links.items()},
        memories={id: moved(each, "owner", "holder") for id, each in state.memories.items()},
    )


def thing(state: Nibiru, name: str, finder: str) -> tuple[Nibiru, str]:
    """The object with this name. One that is new to the story is in the finder's hands."""
    if found := id_of(name, state.objects):
        if state.objects[found].destroyed:
            raise Refusal(f"{state.name_of(found)} was destroyed. A new object needs a new name.")
        return state, found
    state, id = state.issue("o", state.objects)
    return state.but(objects={**state.objects, id: Thing(proper_name(name), finder)}), id


def intact(state: Nibiru) -> dict[str, Thing]:
    """The objects that have not been destroyed."""
    return {id: each for id, each in state.objects.items() if not each.destroyed}


def destroyed(state: Nibiru, id: str) -> tuple[Nibiru, str]:
    """Destroying an object loses what it holds."""
    held = state.held_by(id)
    for memory in held:
        state = state.change_memory(memory, holder="")
    wreck = Thing(state.name_of(id), destroyed=True)
    loss = f", and with it {counted(len(held), 'memory', 'memories')}" if held else ""
    return state.but(objects={**state.objects, id: wreck}), f"Destroyed: {wreck.name}{loss}."


def linked_to(state: Nibiru, who: str) -> list[str]:
    """The people with whom a vagabond has a DreamLink."""
    return [link.person for link in state.links.values() if link.vagabond == who]


def linked(state: Nibiru, who: str, other: str) -> tuple[Nibiru, str]:
    """Record a DreamLink."""
    state, id = state.issue("l", state.links)
    text = f"{state.name_of(who)} now has a DreamLink with {state.name_of(other)}."
    return state.but(links={**state.links, id: Link(who, other)}), text


def check_linkable(state: Nibiru, who: str, other: str) -> None:
    """Refuse a DreamLink with oneself."""
    if other == who:
        raise Refusal(f"A DreamLink joins {state.name_of(who)} to someone else.")


class NoteLink(Action[Nibiru], frozen=True):
    """Note a DreamLink without a roll."""

    word = "link"
    label = "Note a DreamLink"
    asks = {"person": "With whom?"}
    deed = "notes a DreamLink"
    example = "Mara"
    topic = "Abilities"

    person: Annotated[str, argument("Who the vagabond is linked with.", among="person")]

    def resolve(self, state: Nibiru, roll: Roll) -> Result[Nibiru]:
        who = state.actor(self.who)
        state, other = person(state, self.person)
        check_linkable(state, who, other)
        if other in linked_to(state, who):
            raise Refusal(f"{state.name_of(who)} is already linked with {state.name_of(other)}.")
        return Result(*linked(state, who, other), (who,))


class Give(Action[Nibiru], frozen=True):
    """Put an object, and the memories in it, into someone's hands."""

    word = "give"
    label = "Give an object"
    asks = {"object": "Which object?", "to": "Who takes it?"}
    deed = "hands over an object"
    example = "locket --to Mara"
    topic = "Abilities"

    object: Annotated[str, argument("The object, known or new.", among="object")]
    to: Annotated[str, Param("A vagabond or another person, known or new.", "NAME", among="person")]

    def resolve(self, state: Nibiru, roll: Roll) -> Result[Nibiru]:
        who = state.actor(self.who)
        state, id = thing(state, self.object, who)
        state, holder = person(state, self.to)
        state = state.but(objects={**state.objects, id: state.objects[id].but(holder=holder)})
        held = len(state.held_by(id))
        text = sentences(
            f"{state.name_of(holder)} now holds {state.name_of(id)}.",
            f"It keeps {counted(held, 'memory', 'memories')}." if held else "",
        )
        return Result(state, text, (who,))


class Destroy(Action[Nibiru], frozen=True):
    """Destroy an object, and lose the memories in it."""

    word = "destroy"
    label = "Destroy an object"
    asks = {"object": "Which object?"}
    deed = "destroys an object"
    example = "locket"
    topic = "Abilities"

    object: Annotated[str, argument("The object.")]

    def resolve(self, state: Nibiru, roll: Roll) -> Result[Nibiru]:
        who = state.actor(self.who)
        if not id_of(self.object, state.objects):
            raise Refusal(f"The story has no object called “{self.object}”.")
        return Result(*destroyed(*thing(state, self.object, who)), (who,))

    @classmethod
    def offered(cls, state: Nibiru, who: str) -> bool:
        return bool(intact(state))

    @classmethod
    def options(cls, state: Nibiru, who: str, field: str) -> Mapping[str, str] | None:
        return names(intact(state))
