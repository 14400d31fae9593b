"""Building a R.A.T.S. character. The build is a draft until it joins the story."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from textual.content import Content

from vagabonds_rules.errors import Refusal
from vagabonds_rules.rats.creation import Create, fitted, points_left, random_build, stepped
from vagabonds_rules.rats.kind import Need, kind_of
from vagabonds_rules.rats.state import Character, Rats, Stat, Type
from vagabonds_rules.rats.types.mutant import MUTATIONS
from vagabonds_rules.rats.types.sourcerer import table_of, with_side_effect
from vagabonds_tui import outside
from vagabonds_tui.storage.drafts import PROSE
from vagabonds_tui.turns import Done
from vagabonds_tui.ui import paint
from vagabonds_tui.ui.keys import key
from vagabonds_tui.ui.rats import forecast
from vagabonds_tui.ui.rats.ranks import INVENT, Ranks
from vagabonds_tui.ui.screens.dialogs import Ask
from vagabonds_tui.ui.screens.page import BACK, title
from vagabonds_tui.ui.session import Session
from vagabonds_tui.ui.widgets.keybar import Hint
from vagabonds_tui.ui.widgets.prose import ProseBox

DRAFT = "create/build"
NAME, TYPE, DONE, EFFECT = "=name", "=type", "=done", "=side effect "
WRITTEN = (NAME, "=mutation")


class Builder(Ranks):
    BINDINGS = [key("builder.random", "r", "random", "Make a legal random character of this type")]

    def __init__(self, session: Session[Rats]) -> None:
        super().__init__(session)
        self._build = fitted(self.state, Character("", Type.HUMAN))
        self._before_random: Character | None = None
        self._random_name = ""
        with suppress(msgspec.DecodeError):
            self._build = msgspec.json.decode(session.draft(DRAFT), type=Character)

    @property
    def build(self) -> Character:
        return self._build

    def _keep(self, build: Character) -> None:
        self._build = build
        self.session.keep(DRAFT, msgspec.json.encode(build).decode())
        self.show()

    @property
    def topic(self) -> str:  # type: ignore[override]
        return kind_of(self.build).name if self.row.startswith("=") else Create.topic

    def heading(self) -> tuple[Content, Content]:
        return title("A new character", kind_of(self.build).name)

    def hints(self) -> Sequence[Hint]:
        writes = self.row in (*WRITTEN, INVENT) or self.row.startswith(EFFECT)
        turn = [
            ("builder.less builder.more", "choose" if self.row.startswith("=") else "ranks")
        ] * (not writes)
        undo = [("game.undo", "undo random")] * bool(self._before_random)
        return [
            *turn,
            ("list.pick", "write" if writes else "finish"),
            ("builder.random", "random"),
            *undo,
            BACK,
            ("builder.stat", "pair"),
        ]

    def _needs(self) -> dict[str, Need]:
        return {f"={need.field}": need for need in kind_of(self.build).needs}

    def keys(self) -> list[str]:
        needs = list(self._needs())
        effects = [EFFECT + row for row in table_of(self.build)] if "=side_effect" in needs else []
        return [TYPE, NAME, *([] if effects else needs), *super().keys(), *effects, DONE]

    def points(self) -> int:
        return points_left(self.state, self.build)

    def raised(self, trait: str) -> Character:
        return stepped(self.state, self.build, trait, 1)

    def step_rank(self, trait: str, step: int) -> None:
        self._keep(stepped(self.state, self.build, trait, step))

    def _words(self, row: str) -> str:
        if row.startswith(EFFECT):
            return table_of(self.build)[row.removeprefix(EFFECT)]
        return str(getattr(self.build, row[1:]) or "")

    def label(self, row: str) -> Content:
        if row == INVENT:
            return super().label(row)
        if row == DONE:
            return paint.text(("▸ Join the story", "bold $accent"))
        value = kind_of(self.build).name if row == TYPE else self._words(row)
        if row not in WRITTEN and not row.startswith(EFFECT):
            value = f"‹ {value.title() or 'choose'} ›"
        room = max(6, self.rows.size.width - 17)
        shown = (paint.name(value, room), "bold") if value else ("enter writes it", paint.QUIET)
        return paint.text(f"{row[1:].capitalize():<14}", shown)

    def explain(self, row: str) -> list[Content]:
        if row == INVENT:
            return super().explain(row)
        if row.startswith(EFFECT):
            note = (
                "From unpleasant to harmful. A row that you rewrite is text alone (our ruling).",
                paint.QUIET,
            )
            return [paint.text(self._words(row)), paint.text(note)]
        try:
            self.session.campaign.dice(Create.of(self.build))
            verdict = paint.text(("Ready to join the story.", "$success"))
        except Refusal as refusal:
            verdict = paint.text((f"Not ready. {refusal}", paint.QUIET))
        words = (
            [paint.text((self._words(row), "italic"))]
            if row == "=mutation" and self.build.mutation
            else []
        )
        return [*words, *forecast.type_card(self.build), verdict]

    def action_turn(self, step: int) -> None:
        build, need = self.build, self._needs().get(self.row)
        if self.row == TYPE:
            types = sorted(Type, key=lambda each: each is not Type.HUMAN)
            self._keep(
                fitted(
                    self.state, build.but(type=types[(types.index(build.type) + step) % len(types)])
                )
            )
        elif need and need.among:
            now: Stat | None = getattr(build, need.field)
            place = need.among.index(now) + step if now in need.among else min(step, 0)
            self._keep(build.but(**{need.field: need.among[place % len(need.among)]}))
        else:
            super().action_turn(step)

    def action_random(self) -> None:
        """The player's own words are kept, and undo brings back their ranks."""
        old, new = self.build, random_build(self.state, self.build.type, outside.luck)
        own_name = old.name not in ("", self._random_name)
        own_mutation = old.mutation and old.mutation not in MUTATIONS.values()
        self._before_random, self._random_name = old, new.name
        kept = (
            {"strong": old.strong, "weak": old.weak, "mutation": old.mutation}
            if own_mutation
            else {}
        )
        self._keep(
            new.but(name=old.name if own_name else new.name, side_effects=old.side_effects, **kept)
        )

    def action_undo(self) -> None:
        if before := self._before_random:
            self._before_random = None
            self._keep(before.but(name=before.name or self.build.name))

    def action_redo(self) -> None:
        """The story is out of sight here, so its entries are left alone."""

    def action_pick(self) -> None:
        row = self.row
        if row == INVENT:
            self.invent()
        elif row in WRITTEN or row.startswith(EFFECT):
            box = ProseBox(
                f"{self.session.scope}create/{row}{PROSE}",
                start=self._words(row),
                one_line=row == NAME,
            )
            self.app.push_screen(
                Ask(row[1:].capitalize(), lambda words, ask: self._write(row, words, ask), box)
            )
        else:
            self.session.perform(Create.of(self.build), then=self._joined)

    def _write(self, row: str, words: str, ask: Ask) -> None:
        try:
            if row.startswith(EFFECT):
                self._keep(with_side_effect(self.build, row.removeprefix(EFFECT), words))
            else:
                self._keep(self.build.but(**{row[1:]: words}))
        except Refusal as refusal:
            ask.tell(str(refusal), alarm=True)
            return
        ask.close()
        self.rows.step(1)

    def _joined(self, done: Done) -> None:
        self.vagabonds.drafts.forget(f"{self.session.scope}create/")
        self.vagabonds.go(None)
