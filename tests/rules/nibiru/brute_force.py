"""The dice rules written a second time, and counted face by face. Imports nothing of the engine."""

from collections import Counter
from fractions import Fraction
from itertools import product

D6 = range(1, 7)


def own_dice(kind, recall, faces, rules):
    """One vagabond's highest die and recall afterwards. `faces` is like {"h": 4, "r": 2}."""
    highest = max(faces.values())
    if "sixes_stack" in rules and kind == "investigate" and faces.get("r") == 6:
        return highest, min(6, recall + 2)
    if faces.get("r") == highest and highest > recall:
        return highest, recall + 1
    if highest == 6 and kind == "investigate":
        return highest, recall + 1
    if highest == 6 and "flashback_raises" in rules:
        return highest, recall + 1
    return highest, recall


def falls(kind, recall, pool, rules=()):
    """`own_dice` for every way that a pool can land, repeats and all."""
    every = product(D6, repeat=len(pool))
    return [own_dice(kind, recall, dict(zip(pool, each, strict=True)), rules) for each in every]


def outcome(kind, highest, failure):
    if failure is not None and failure > highest:
        return "failure"
    if highest == 6:
        return "influence" if kind == "investigate" else "flashback"
    return {4: "competent", 5: "extra"}.get(highest, "bare")


def shares(values):
    counts = Counter(values)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


def risks(recall, ways):
    return {
        "recall_rises": Fraction(sum(after > recall for _, after in ways), len(ways)),
        "total_recall": Fraction(sum(after == 6 for _, after in ways), len(ways)),
    }


def together(kind, members, failures=(None,)):
    """The outcomes for one or more who cooperate. `members` holds each one's `falls`."""
    bests = [max(highest for highest, _ in way) for way in product(*members)]
    return shares(outcome(kind, best, failure) for best in bests for failure in failures)


def winners(members):
    """Each member's chance of winning, by their place in `members`. None is a tie."""

    def winner(way):
        best = max(highest for highest, _ in way)
        tied = [place for place, (highest, _) in enumerate(way) if highest == best]
        most = max(way[place][1] for place in tied)
        tied = [place for place in tied if way[place][1] == most]
        return tied[0] if len(tied) == 1 else None

    return shares(map(winner, product(*members)))
