"""`run` on a terminal: the whole game as plain questions and answers, for screen readers."""

import re
from contextlib import suppress
from typing import Any

import click

from vagabonds_rules.action import Action
from vagabonds_rules.common import Note
from vagabonds_rules.dice import read_faces
from vagabonds_rules.errors import Incomplete, Refusal
from vagabonds_rules.params import Field, fields_of, summary
from vagabonds_rules.words import key, listed, slug
from vagabonds_tui.campaign import Campaign
from vagabonds_tui.cli.actions import action_list, action_named, metavar, obey
from vagabonds_tui.cli.output import Output, say
from vagabonds_tui.text import one_line
from vagabonds_tui.turns import check_text

WELCOME = "Type a sentence to add it to the story, or an action. Type help for more, or quit."
HELP = """\
Type an action and its words, with no quotes. Whatever is missing will be asked for.
  help ACTION     What an action takes.
  odds ACTION     The odds, without rolling.
  rules [TOPIC]   The rules, and our rulings.
  show            The sheets.
  journal [N]     The last N entries, or 5.
  as NAME         Change character.
  dice real|app   With real dice, each roll gives its odds and asks for the faces.
  undo, redo, quit
The actions are:"""
OWN_WORDS = (
    "help",
    "odds",
    "rules",
    "show",
    "journal",
    "as",
    "dice",
    "undo",
    "redo",
    "quit",
    "exit",
)


class Prompt:
    """One sitting at the prompt."""

    def __init__(self, campaign: Campaign[Any]) -> None:
        self.campaign = campaign
        self.output = Output(as_json=False)
        self.who = ""
        self.real_dice = False

    def run(self) -> None:
        state, game = self.campaign.state, self.campaign.game
        say(f"{state.title}, a campaign of {game.name}.", *game.reminders(state))
        if self.campaign.journal:
            self.output.journal(self.campaign, 1)
        say(WELCOME, *["There is no character yet: type create."] * (not state.characters))
        with suppress(EOFError, KeyboardInterrupt):
            while key(line := input(f"{one_line(self._name(), 30)}> ")) not in ("quit", "exit"):
                try:
                    check_text(line)
                    self._hear(line.strip())
                except (Refusal, click.UsageError) as error:
                    self.output.refusal(error)
                except KeyboardInterrupt:
                    say("", "Cancelled.")
        say("", "Everything is saved.")

    def _name(self) -> str:
        state = self.campaign.state
        return state.characters[self._actor()].name if state.characters else ""

    def _actor(self) -> str:
        state = self.campaign.state
        return (
            self.who if self.who in state.characters else state.actor() if state.characters else ""
        )

    def _hear(self, line: str) -> None:
        first, _, rest = line.partition(" ")
        word, rest, game = slug(first), rest.strip(), self.campaign.game
        known = word in game.actions or word in OWN_WORDS
        if word not in ("undo", "redo"):
            self.campaign.refresh()
        if not line:
            return
        if len(line.split()) > 2 and not (known and first.islower()):
            self._perform(Note(line, who=self._name()), None)
        elif word == "help":
            self._help(rest)
        elif word == "rules":
            topics = [name for name in game.topics if rest and key(rest) in key(name)]
            say(
                re.sub(r"[*`]", "", game.topics[topics[0]])
                if topics
                else f"Topics: {listed(game.topics)}."
            )
        elif word == "journal":
            self.output.journal(self.campaign, int(rest) if rest.isdecimal() else 5)
        elif word == "as":
            self.who = self.campaign.state.actor(rest)
        elif word == "dice":
            self.real_dice = key(rest) == "real"
            say("You roll the dice." if self.real_dice else "The app rolls the dice.")
        elif word == "odds":
            self.output.odds(self.campaign.odds(self._completed(rest)[0]))
        elif word in ("show", "undo", "redo"):
            obey(self.campaign, line.split(), self.output)
        elif known:
            self._perform(*self._completed(line))
        else:
            say(f"“{first}” is not an action. For short prose, type note first. Or type help.")

    def _help(self, word: str) -> None:
        if not word:
            say(HELP, *action_list(self.campaign.game))
            return
        action = action_named(self.campaign.game, word)
        say(summary(action))
        for field in fields_of(action):
            typed = metavar(field) if field.param.positional else f"--{field.label}"
            say(f"  {typed}: {field.param.help}")
        say(
            *(f"  {name}: {text}" for name, text in action.details().items()),
            f"Example: {word} {action.example}",
        )

    def _perform(self, action: Action[Any], faces: list[int] | None) -> None:
        if self.real_dice and faces is None and (dice := self.campaign.dice(action)):
            self.output.odds(self.campaign.odds(action))
            faces = read_faces(input(f"Roll {one_line(listed(map(str, dice)))}. Faces: ")) or None
        self.output.done(self.campaign, self.campaign.perform(action, faces))
        self.who = ""

    def _completed(self, line: str) -> tuple[Action[Any], list[int] | None]:
        """The action on a line, once whatever it lacks has been asked for."""
        word, _, rest = line.partition(" ")
        kind = action_named(self.campaign.game, word)
        fields = {field.name: field for field in fields_of(kind)}
        given = loosely(rest, fields_of(kind))
        dice = given.pop("dice", None)
        if self.who:
            given.setdefault("who", self._name())
        missing = [name for name, field in fields.items() if field.required and name not in given]
        asked: set[str] = set()
        while True:
            for name in missing:
                if (answer := self._ask(kind, fields[name])) is not None:
                    given[name] = answer
            asked.update(missing)
            action = kind(**given)
            try:
                self.campaign.dice(action)
            except Incomplete as lack:
                if not (missing := [name for name in lack.fields if name in fields.keys() - asked]):
                    raise
                say(str(lack))
            else:
                return action, None if dice is None else read_faces(dice)

    def _ask(self, kind: type[Action[Any]], field: Field) -> Any:
        if field.type is bool:
            return key(input(f"{field.param.help} Yes or no? ")).startswith("y")
        who = self._actor()
        options = kind.options(self.campaign.state, who, field.name) if who else None
        say(
            field.param.help,
            *(
                f"  {label if label.lower().startswith(value.lower()) else f'{value}: {label}'}"
                for value, label in (options or {}).items()
            ),
        )
        hint = listed(field.words, "or") if field.words else field.label
        hint += f", as {metavar(field)}, with commas between" * field.many
        while True:
            answer = input(f"{hint}: ").strip()
            if not answer:
                if field.required:
                    raise Refusal("Cancelled.")
                return None
            try:
                if field.many:
                    return tuple(field.read(each.strip()) for each in answer.split(","))
                return field.read(answer)
            except Refusal as refusal:
                say(str(refusal))


def loosely(text: str, fields: tuple[Field, ...]) -> dict[str, Any]:
    """Read arguments that need no quotes: a value runs to the next flag."""
    flags = {field.label: field for field in fields if not field.param.positional}
    head, *rest = re.split(r"(?:^|\s)--([a-z][a-z-]*)(?=[\s=]|$)=?", text)
    given: dict[str, Any] = {}
    for flag, value in zip(rest[::2], map(_unquoted, rest[1::2]), strict=True):
        if flag in ("as", "dice"):
            given["who" if flag == "as" else flag] = value
        elif not (field := flags.get(flag)):
            raise Refusal(
                f"There is no --{flag} here. This takes {listed(f'--{f}' for f in flags)}."
            )
        elif field.type is bool:
            given[field.name], head = True, f"{head} {value}"
        elif field.many:
            given[field.name] = (*given.get(field.name, ()), field.read(value))
        else:
            given[field.name] = field.read(value)
    positional = [field for field in fields if field.param.positional]
    if head.strip() and not positional:
        raise Refusal(f"“{head.strip()}” was not expected. Type the action alone to be asked.")
    for field in positional:
        value, head = (head, "") if field is positional[-1] else _first_word(head)
        if value.strip():
            given[field.name] = field.read(_unquoted(value))
    return given


def _first_word(text: str) -> tuple[str, str]:
    found = re.match(r'\s*("[^"]*"|\S*)', text)
    return (found[1], text[found.end() :]) if found else ("", "")


def _unquoted(text: str) -> str:
    return re.sub(r'^"([^"]*)"$', r"\1", text.strip())
