"""The dice rules, short enough for the foot of a printed sheet."""

from vagabonds_rules.game import Section

IN_BRIEF = (
    Section(
        "Take each d6 that applies",
        [
            ("Human", "if a human could do this."),
            ("Memory", "if a memory is relevant."),
            (
                "Recall",
                "if you will risk it. If no die beats it and it shows "
                "more than your recall, recall rises by 1.",
            ),
            (
                "Failure",
                "Anyone may say how it could go wrong, and roll "
                "one. If it beats your highest, it does.",
            ),
        ],
    ),
    Section(
        "Your highest die",
        [
            ("1–3", "Just enough, or barely."),
            ("4", "All that someone capable would."),
            ("5", "That, and something more."),
            ("6", "As 5. Investigating, recall rises. Acting, a flashback: tell a memory."),
            ("Again", "Reroll all, adding the recall die."),
        ],
    ),
    Section(
        "Recall",
        [
            ("Stirred", "Roll the recall die alone. At each rise, tell a new memory."),
            (
                "From 5",
                "You may act against the origin to lose 1. Then roll the "
                "recall die: under your recall, nobody noticed.",
            ),
            ("At 6", "The origin takes you."),
        ],
    ),
)
