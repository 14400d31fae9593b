"""Our own tables of words and complications. Each game has them in its `ideas.toml`."""

from functools import cache
from pathlib import Path
from random import Random

import rtoml

from vagabonds_rules.cards import CardKind
from vagabonds_rules.common.prose import AnyState


@cache
def ideas(game: str) -> dict[str, list[str]]:
    return rtoml.load(Path(__file__).parent.parent / game / "ideas.toml")


def complication(state: AnyState, entry: str) -> str:
    """One that draws on a known person or an open thread, if there is any."""
    luck = Random(f"{state.seed}/{entry}")
    known = [card for card in state.cards.values() if card.kind is CardKind.PERSON or card.open]
    if not known:
        return luck.choice(ideas(state.GAME)["nobody"])
    card = luck.choice(known)
    return luck.choice(ideas(state.GAME)[card.kind]).format(card.name)
