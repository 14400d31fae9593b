"""Nibiru's dice tray."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content

from vagabonds_rules.action import Action
from vagabonds_rules.errors import Refusal
from vagabonds_rules.nibiru.abilities import Ability
from vagabonds_rules.nibiru.groups import Compete, Cooperate
from vagabonds_rules.nibiru.origins import Kind
from vagabonds_rules.nibiru.recall import Suppress, Trigger
from vagabonds_rules.nibiru.retry import Retry
from vagabonds_rules.nibiru.rolls import Act, Investigate
from vagabonds_rules.nibiru.state import Nibiru
from vagabonds_rules.odds import percent
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.nibiru.hand import REAL_DICE_DRAFT, Hand
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.tray import Tray

DIE_KEYS = [
    key("nibiru.human", "h", "die('human')", "Take or leave the human die"),
    key("nibiru.memory", "m", "die('memory')", "Take or leave the memory die"),
    key("nibiru.recall", "r", "die('recall')", "Take or leave the recall die"),
    key("nibiru.failure", "f", "die('failure')", "Add or remove the failure die"),
]
KIND_KEY = key("nibiru.kind", "k", "kind", "Make an ability or group roll the other kind")


def lettered(word: str) -> Content:
    """A word whose first letter is its key."""
    return paint.text((word[0], "underline"), word[1:])


class NibiruTray(Tray[Nibiru]):
    BINDINGS = [
        *DIE_KEYS,
        key("nibiru.investigate", "i", "go('investigate')", "Investigate"),
        key("nibiru.act", "a", "go('act')", "Act"),
        key("nibiru.trigger", "t", "go('trigger')", "Trigger roll: something stirs a memory"),
        key("nibiru.again", "g", "go('retry')", "Try again, with the recall die"),
        key("nibiru.mark-investigate", "I", "mark_as('investigate')", "Mark it, for real dice"),
        key("nibiru.mark-act", "A", "mark_as('act')", "Mark it, for real dice"),
        key("nibiru.mark-trigger", "T", "mark_as('trigger')", "Mark it, for real dice"),
        key("nibiru.ability", "u", "ability", "Use the ability"),
        key("nibiru.suppress", "s", "begin('suppress')", "Suppress recall"),
        key("nibiru.cooperate", "o", "begin('cooperate')", "Cooperate"),
        key("nibiru.compete", "v", "begin('compete')", "Compete"),
        key("nibiru.oracle", "q", "begin('oracle')", "Ask the oracle a question"),
        key("nibiru.cite", "c", "cite", "Name the relevant memory"),
        key("nibiru.essential", "e", "essential", "Mark the investigation essential"),
        key("nibiru.real", "d", "real", "Real dice: a roll's key waits for the faces"),
        key("nibiru.mark-previous", "left", "mark(-1)", "Mark the previous kind of roll"),
        key("nibiru.mark-next", "right", "mark(1)", "Mark the next kind of roll"),
        KIND_KEY,
    ]

    def __init__(self, session: Session[Nibiru], hand: Hand) -> None:
        super().__init__(session)
        self.hand = hand

    def _offers(self, action: type[Action[Any]]) -> bool:
        return action.offered(self.session.state, self.session.who)

    def _kinds(self) -> list[str]:
        armed = [Ability.word] * bool(self.hand.ability)
        return [
            Investigate.word,
            Act.word,
            Trigger.word,
            *armed,
            *[Retry.word] * self._offers(Retry),
        ]

    def marked(self) -> Action[Any]:
        if self.hand.who != self.session.who:
            self.hand.who = self.session.who
            self.hand.put_down()
        if self.hand.marked not in self._kinds():
            self.hand.marked = self.hand.usual
        return self.hand.action(self.hand.marked, self.session.name)

    def rolled(self, real: bool) -> None:
        from vagabonds_tui.ui.nibiru.asking import FAILURE_DRAFT

        if self.hand.failure and self.hand.marked not in (Trigger.word, Retry.word):
            self.session.keep(FAILURE_DRAFT, "")
        if self.hand.marked == Ability.word:
            self.session.app.drafts.forget(
                f"{self.session.scope}form/{Ability.word}/{self.session.who}/"
            )
        self.hand.put_down()
        self.hand.last_was_real = real

    def draw(self) -> Content:
        odds = self.odds_line()
        if self.session.state.characters[self.session.who].lost:
            return paint.text((f"{paint.name(self.session.name)} rolls no more.", paint.QUIET))
        return paint.lines(self._dice(), self._rolls(), odds)

    def _dice(self) -> Content:
        hand = self.hand
        taken = hand.dice | ({"failure"} if hand.failure else set())
        if hand.marked in (Trigger.word, Retry.word):
            taken = {die.name for die in self.dice()}
        boxes = [
            paint.clickable(paint.checkbox(die in taken, lettered(die)), f"die({die!r})")
            for die in ("human", "memory", "recall", "failure")
        ]
        cited = self.session.state.memories.get(hand.cite)
        notes = [
            "real dice" * hand.real,
            "essential" * hand.essential,
            hand.failure or "",
            cited.text if cited else "",
        ]
        return paint.joined(
            "  ",
            [*boxes, (paint.name(" · ".join(filter(None, notes)), 120), f"italic {paint.QUIET}")],
        )

    def _rolls(self) -> Content:
        key_for = self.session.app.key_for
        labels = {word: lettered(word) for word in (Investigate.word, Act.word, Trigger.word)}
        labels[Ability.word] = (
            paint.text(paint.name(self.hand.ability.use, 12))
            if self.hand.ability
            else lettered("use" if self._offers(Suppress) else "use ability")
        )
        if self._offers(Retry):
            labels[Retry.word] = paint.text((key_for("game.again"), paint.STRONG), " again")
        rolls = [self._roll(word, label) for word, label in labels.items()]
        if self._offers(Suppress) and not self.hand.ability:
            rolls.append(paint.clickable(lettered("suppress"), "begin('suppress')"))
        return paint.joined(" ", rolls)

    def _roll(self, word: str, label: Content) -> Content:
        """A kind of roll with its risk: of a rise, or with a warning, of total recall."""
        if word not in self._kinds():
            return paint.clickable(paint.text(" ", label, " "), "ability")
        odds, risk = self.session.odds(self.hand.action(word, self.session.name)), paint.text()
        if not isinstance(odds, Refusal):
            rise, total = odds.chances["recall_rises"], odds.chances["total_recall"]
            risk = paint.text(
                (f" !{percent(total)}", paint.ALARM)
                if total
                else (f" ↑{percent(rise)}", paint.QUIET)
            )
        marked = word == self.hand.marked
        shown = paint.text(
            ("▸" if marked else " ", paint.ACCENT), label.stylize("bold") if marked else label, risk
        )
        return paint.clickable(shown, f"go({word!r})" if marked else f"mark_as({word!r})")

    def hints(self) -> Sequence[Hint]:
        if self.hand.marked == Ability.word:
            return [
                ("tray.roll", "roll"),
                ("1-6", "real dice"),
                ("nibiru.kind", f"as {self._other_kind()}"),
            ]
        if self.hand.marked == Retry.word:
            return [("1-6", "real dice"), ("tray.roll", "the app rolls")]
        group = [("nibiru.cooperate", "cooperate"), ("nibiru.compete", "compete")] * self._offers(
            Cooperate
        )
        return [
            ("nibiru.investigate nibiru.act nibiru.trigger", "mark" if self.hand.real else "roll"),
            ("1-6", "real dice"),
            ("nibiru.mark-previous nibiru.mark-next", "mark"),
            *(group or [("nibiru.cite", "cite"), ("nibiru.oracle", "oracle")]),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.session.who)

    def action_die(self, die: str) -> None:
        from vagabonds_tui.ui.nibiru.asking import ask_failure

        hand = self.hand
        if hand.marked in (Trigger.word, Retry.word):
            hand.marked = hand.usual
        if die != "failure":
            hand.dice ^= {die}
            hand.cite = hand.cite if "memory" in hand.dice else ""
        elif hand.failure:
            hand.failure = None
        else:
            ask_failure(self.session, lambda words: setattr(hand, "failure", words))
        self.changed()

    def action_mark_as(self, word: str) -> None:
        self.hand.mark(word)
        self.changed()

    def action_mark(self, step: int) -> None:
        kinds = self._kinds()
        self.action_mark_as(kinds[(kinds.index(self.hand.marked) + step) % len(kinds)])

    def action_go(self, word: str) -> None:
        if word not in self._kinds():
            self.session.perform(self.hand.action(word, self.session.name))
        elif self.hand.real or (word == Retry.word and self.hand.last_was_real):
            self.screen.set_focus(self)
            self.action_mark_as(word)
        else:
            self.hand.mark(word)
            self.roll()

    def again(self) -> None:
        self.marked()
        self.action_go(Retry.word)

    def action_ability(self) -> None:
        from vagabonds_tui.ui.nibiru.asking import ask_ability

        ask_ability(self.session, self._arm)

    def _arm(self, ability: Action[Any]) -> None:
        """An ability is beyond human power, so it starts without the human die."""
        if isinstance(ability, Ability):
            self.marked()
            self.hand.ability, self.hand.marked = ability, Ability.word
            self.hand.dice.discard("human")
            self.screen.set_focus(self)
            self.changed()

    def _other_kind(self) -> Kind:
        ability = self.hand.ability
        use = ability and self.session.state.origin_of(self.session.who).use(ability.use)
        investigating = (
            ability
            and use
            and (ability.investigate or (use.roll is Kind.INVESTIGATION and not ability.act))
        )
        return Kind.ACTION if investigating else Kind.INVESTIGATION

    def action_kind(self) -> None:
        if self.hand.ability:
            acting = self._other_kind() is Kind.ACTION
            self.hand.ability = self.hand.ability.but(act=acting, investigate=not acting)
            self.changed()

    def action_cite(self) -> None:
        from vagabonds_tui.ui.nibiru.asking import ask_citation

        def cite(id: str) -> None:
            self.hand.cite = id
            self.hand.dice.add("memory")

        ask_citation(self.session, cite)

    def action_essential(self) -> None:
        self.hand.essential = not self.hand.essential
        self.changed()

    def action_real(self) -> None:
        self.hand.real = not self.hand.real
        self.session.keep(REAL_DICE_DRAFT, "on" * self.hand.real)
        self.changed()

    def action_begin(self, word: str) -> None:
        from vagabonds_tui.ui.commands import begin

        action = self.session.game.actions[word]
        if action in (Cooperate, Compete) and not self._offers(action):
            self.session.app.tell("A group roll needs two vagabonds at least.", alarm=True)
        elif action is Suppress and not self._offers(action):
            self.session.app.tell(
                str(self.session.odds(Suppress("…", who=self.session.name))), alarm=True
            )
        else:
            self.on_rolled()
            begin(self.session, action)
