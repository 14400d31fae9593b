"""What the builder shows beside a choice: a type's gifts, or a rank's odds."""

from fractions import Fraction

from textual.content import Content

from vagabonds_rules.odds import percent
from vagabonds_rules.rats.game import TEARS_NOTE
from vagabonds_rules.rats.goals import FAILURES, OUTCOMES, outcomes
from vagabonds_rules.rats.kind import kind_of
from vagabonds_rules.rats.pools import maximums
from vagabonds_rules.rats.ranks import rank_of, with_rank
from vagabonds_rules.rats.rolls import goals_for
from vagabonds_rules.rats.state import Character, Rats, Stat
from vagabonds_tui.ui.kit import styled


def pools(build: Character, next_build: Character | None) -> Content:
    """The pools, and what the highlighted rank would add to them."""
    now, then = maximums(build), maximums(next_build or build)
    each = [
        styled.text(
            f"{pool.title()} ",
            (str(full), "bold"),
            (f" +{then[pool] - full}" * (then[pool] > full), styled.ACCENT),
        )
        for pool, full in now.items()
    ]
    return styled.lines(styled.joined("   ", each), (f"Tears: {TEARS_NOTE}.", styled.QUIET))


def type_card(build: Character) -> list[Content]:
    kind = kind_of(build)
    return [
        styled.lines(styled.text((kind.name, styled.STRONG), f" costs {kind.cost}"), kind.about),
        styled.lines(*((f"+ {gift}", "$success") for gift in kind.gifts)),
        styled.lines(*((f"− {limit}", "$warning") for limit in kind.limits)),
    ]


def odds_table(
    state: Rats, build: Character, stat: Stat, skill: str, trait: str, can_rise: bool
) -> Content:
    """The chance of each outcome for a stat and skill, now and with one more rank of a trait."""

    def chances(character: Character) -> dict[str, Fraction]:
        trial, who = state.joined(character)
        shares = dict(outcomes(goals_for(trial, who, stat, skill)))
        return shares | {
            "any": Fraction(1) - sum((shares.get(each, 0) for each in FAILURES), Fraction())
        }

    now = chances(build)
    then = chances(with_rank(build, trait, rank_of(build, trait) + 1)) if can_rise else None
    pair = f"{stat.title()} {rank_of(build, stat)}" + (
        f", {styled.name(skill.title(), 12)} {rank_of(build, skill)}" if skill else ", no skill"
    )
    rows = [
        styled.text((f"{pair:<23}", styled.STRONG), ("now" + "  +1 rank" * can_rise, styled.QUIET))
    ]
    for outcome, label in {**OUTCOMES, "any": "Any success"}.items():
        share = now.get(outcome, Fraction())
        after = f"{percent(then.get(outcome, Fraction())):>9}" if then else ""
        row = styled.text(f"{label:<21}{percent(share):>5}", (after, styled.ACCENT))
        rows.append(row.stylize("bold") if outcome == "any" else row)
    return styled.lines(*rows)
