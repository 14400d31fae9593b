"""The builder and `create`, held against a judge that knows only the written rules."""

from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vagabonds_rules.errors import Refusal
from vagabonds_rules.rats.creation import Create, fitted, random_build, stepped
from vagabonds_rules.rats.state import Character, Rats, Stat, Type

COSTS = {"arche": 10, "human": 0, "mutant": 5, "sourcerer": 10, "telepanimus": 5, "ticking-dead": 5}
STATS = ("rat", "fox", "fish", "bird", "snake")
SKILLS = ("spy", "doctor", "sneak", "juggler")
USUAL = Rats(title="Usual")


class Build(NamedTuple):
    type: str
    ranks: dict
    archetype: str | None = None
    strong: str | None = None
    weak: str | None = None
    mutation: str = ""

    def with_rank(self, trait, rank):
        return self._replace(ranks={**self.ranks, trait: rank})


def allowed(build, trait, cap):
    """The ranks at which a trait may start."""
    low, high = (1, 7) if trait in STATS else (0, 7)
    if trait == "snake":
        low = int(build.type in ("sourcerer", "telepanimus"))
        high = 7 if low or build.type == "arche" else 0
    if build.type == "telepanimus" and trait in ("rat", "fish"):
        low = high = 0
    if build.type == "ticking-dead":
        high = {"bird": 3, "rat": 5}.get(trait, high)
    if build.type == "arche" and trait == build.archetype:
        high = 8
    return range(low, min(high, cap) + 1)


def spent(build):
    return COSTS[build.type] + sum(n * (4 if t in STATS else 2) for t, n in build.ranks.items())


def in_range(build, cap):
    return all(build.ranks.get(t, 0) in allowed(build, t, cap) for t in {*STATS, *build.ranks})


def legal(build, campaign):
    if (build.type == "arche") != bool(build.archetype):
        return False
    if build.type == "mutant":
        pair = {build.strong, build.weak}
        if len(pair) < 2 or not pair <= set(STATS[:4]) or not build.mutation.strip():
            return False
    elif build.strong or build.weak or build.mutation:
        return False
    kept = campaign.budget - spent(build)
    return in_range(build, campaign.starting_cap) and 0 <= kept <= campaign.most_kept


def as_build(character):
    ranks = {str(stat): rank for stat, rank in character.stats.items()} | character.skills
    choices = character.archetype, character.strong, character.weak, character.mutation
    return Build(str(character.type), ranks, *choices)


def as_action(build):
    return Create(
        "Ash",
        Type(build.type),
        tuple(f"{t}={n}" for t, n in build.ranks.items() if t in STATS),
        tuple(f"{t}={n}" for t, n in build.ranks.items() if t not in STATS),
        *(stat and Stat(stat) for stat in (build.archetype, build.strong, build.weak)),
        build.mutation,
    )


def created(action, campaign):
    """The character that an action makes, or None if it is refused."""
    try:
        return next(iter(action.resolve(campaign, None).state.characters.values()))
    except Refusal:
        return None


@st.composite
def sound_builds(draw, type):
    """A legal build, in a campaign whose settings it only just meets."""
    build, cap = Build(type, {}), draw(st.sampled_from([4, 4, 1, 3, 6, 8]))
    if type == "arche":
        build = build._replace(archetype=draw(st.sampled_from(STATS)))
    if type == "mutant":
        strong, weak, *_ = draw(st.permutations(STATS[:4]))
        build = build._replace(strong=strong, weak=weak, mutation="Gills")
    for trait in (*STATS, *SKILLS):
        build = build.with_rank(trait, draw(st.sampled_from(allowed(build, trait, cap))))
    kept, slack = draw(st.integers(0, 20)), draw(st.integers(0, 20))
    return build, USUAL.but(budget=spent(build) + kept, starting_cap=cap, most_kept=kept + slack)


def neighbours(build, campaign):
    """The same case with one thing changed, which may or may not break a rule."""
    for trait in (*STATS, "spy"):
        ranks = allowed(build, trait, campaign.starting_cap)
        for rank in ranks[0] - 1, ranks[0], ranks[-1], ranks[-1] + 1:
            other = build.with_rank(trait, rank)
            yield other, campaign
            yield other, campaign.but(budget=spent(other))
    for kept in -1, 0, campaign.most_kept, campaign.most_kept + 1:
        yield build, campaign.but(budget=spent(build) + kept)
    for field in "archetype", "strong", "weak":
        for stat in None, *STATS:
            yield build._replace(**{field: stat}), campaign
    for mutation in "", " ", "Horns":
        yield build._replace(mutation=mutation), campaign
    for type in COSTS:
        yield build._replace(type=type), campaign


@pytest.mark.parametrize("type", COSTS)
@settings(max_examples=12)
@given(data=st.data())
def test_create_accepts_just_the_legal_builds(type, data):
    build, campaign = data.draw(sound_builds(type))
    character = created(as_action(build), campaign)
    assert character.points == campaign.budget - spent(build)
    assert {**character.stats, **character.skills}.items() >= {
        (trait, rank) for trait, rank in build.ranks.items() if rank
    }
    for other, where in neighbours(build, campaign):
        assert bool(created(as_action(other), where)) == legal(other, where), (other, where)


@pytest.mark.parametrize("type", COSTS)
@settings(max_examples=10)
@given(data=st.data())
def test_the_builder_can_reach_any_legal_build(type, data):
    build, campaign = data.draw(sound_builds(type))
    choices = (stat and Stat(stat) for stat in (build.archetype, build.strong, build.weak))
    character = Character("Ash", Type(type), mutation=build.mutation).but(
        **dict(zip(("archetype", "strong", "weak"), choices, strict=True))
    )
    character = fitted(campaign, character)
    for trait, rank in build.ranks.items():
        for _ in range(rank - as_build(character).ranks.get(trait, 0)):
            character = stepped(campaign, character, trait, 1)
    assert created(Create.of(character), campaign) == created(as_action(build), campaign)


@settings(max_examples=25)
@given(st.sampled_from([4, 4, 2, 8]), st.sampled_from([80, 80, 45]), st.integers(0, 10**6))
def test_no_run_of_keys_in_the_builder_makes_an_illegal_character(cap, budget, seed):
    campaign, luck = USUAL.but(starting_cap=cap, budget=budget), Random(seed)
    # Choices stay on a build when its type changes, as they do on the screen.
    choices = {"archetype": Stat.FOX, "strong": Stat.RAT, "weak": Stat.BIRD, "mutation": "Gills"}
    character = fitted(campaign, Character("Ash", Type.HUMAN, **choices))
    for _ in range(90):
        before = as_build(character)
        if luck.random() < 0.1:
            character = fitted(campaign, character.but(type=luck.choice(list(Type))))
            after = as_build(character)
            for stat in STATS:
                nearest = min(allowed(after, stat, cap), key=lambda n: abs(n - before.ranks[stat]))
                assert after.ranks[stat] == nearest
        else:
            trait, step = luck.choice(STATS + SKILLS), luck.choice([1, 1, 1, -1])
            wanted = before.with_rank(trait, before.ranks.get(trait, 0) + step)
            if in_range(wanted, cap) and (step < 0 or spent(wanted) <= budget):
                character = stepped(campaign, character, trait, step)
                assert as_build(character).ranks.get(trait, 0) == wanted.ranks[trait]
            else:
                with pytest.raises(Refusal):
                    stepped(campaign, character, trait, step)
        made = created(Create.of(character), campaign)
        assert bool(made) == (0 <= budget - spent(as_build(character)) <= 20)
        assert not made or legal(as_build(made), campaign)


@pytest.mark.parametrize("type", COSTS)
@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(30, 100), st.integers(2, 8), st.integers(3, 20))
def test_a_random_build_is_legal(type, seed, budget, cap, most_kept):
    for campaign in USUAL, USUAL.but(budget=budget, starting_cap=cap, most_kept=most_kept):
        character = random_build(campaign, Type(type), Random(seed))
        assert character.type == type
        assert legal(as_build(character), campaign)
        assert created(Create.of(character), campaign)


def test_a_random_build_takes_a_free_name_in_any_crowd():
    campaign, luck = USUAL, Random(1)
    campaign, _ = campaign.joined(Character("Stranger 23", Type.HUMAN))
    for _ in range(24):
        build = random_build(campaign, Type.HUMAN, luck)
        campaign = Create.of(build).resolve(campaign, None).state
    assert len({each.name for each in campaign.characters.values()}) == 25
