"""How each origin looks and speaks. One of the player's own gets a plain emblem."""

from typing import NamedTuple

from vagabonds_tui.ui.game.view import Emblem


class Manner(NamedTuple):
    """`voice` is what it says at each written step of creation: looks, name and first memory."""

    emblem: Emblem
    voice: tuple[str, str, str]


MANNERS = {
    "machine": Manner(
        Emblem.of("teal", """
            ..#..#..#..#..
            .############.
            ##..........##
            .#..######..#.
            .#..#....#..#.
            ##..#.##.#..##
            .#..#.##.#..#.
            .#..#....#..#.
            ##..######..##
            .#..........#.
            .############.
            ..#..#..#..#..
        """),
        (
            "New housing detected. It is warm, and it leaks. Describe the exterior.",
            "Your designation will not fit in a mouth. Enter another.",
            "Most records are unreadable. One has been kept, and nobody ordered that.",
        ),
    ),
    "wild": Manner(
        Emblem.of("green", """
            ....##..##....
            ...###..###...
            ...###..###...
            ##..##..##..##
            ###........###
            ###..####..###
            .#..######..#.
            ...########...
            ..##########..
            ..##########..
            ..####..####..
            ...##....##...
        """),
        (
            "Too tall. Too bare. The ears do not turn. What do the others see coming?",
            "They make one sound over and over, and look at you. Which sound?",
            "Before words there was a smell, and you followed it.",
        ),
    ),
    "dreadlands": Manner(
        Emblem.of("rose", """
            ..##########..
            .############.
            .############.
            .###..##..###.
            .#....##....#.
            .############.
            .##.#########.
            ..#.########..
            ..####..####..
            ..###.##.###..
            ...########...
            .....####.....
        """),
        (
            "In the tale they always knew you at the door. What do they see now?",
            "The old name is a curse in three languages. Take one that nobody fears.",
            "Everyone knows how it ended. Tell a part that they left out.",
        ),
    ),
    "dreamlands": Manner(
        Emblem.of("violet", """
            ....####......
            ..####.....#..
            .####.....###.
            .###.......#..
            ####..........
            ####....#.....
            ####..........
            #####........#
            .#####......##
            .######...###.
            ..##########..
            ....######....
        """),
        (
            "You have woken behind so many faces. Which one is this?",
            "Several names make you turn your head. Choose the one that you will answer to.",
            "This one is not yours. Somebody, somewhere, has a hole in its shape.",
        ),
    ),
    "brighttown": Manner(
        Emblem.of("gold", """
            ...........##.
            .....##...####
            ....####..####
            ...######..##.
            ..########....
            .##########...
            ############..
            .##########...
            .#..####..#...
            .#..#..#..#...
            .####..####...
            ##############
        """),
        (
            "Well, look at you. Your own mother would walk straight past.",
            "Everybody knew you back home. What shall we call you here?",
            "It was a fine day. It nearly always was. What were you doing?",
        ),
    ),
}  # fmt: skip
OTHER = Manner(
    Emblem.of("blue", """
        ......##......
        .....####.....
        ....##..##....
        ...##....##...
        ..##..##..##..
        .##..####..##.
        .##..####..##.
        ..##..##..##..
        ...##....##...
        ....##..##....
        .....####.....
        ......##......
    """),
    (
        "You wake in a body that is new to you.",
        "Someone is asking who you are.",
        "Something from the other life has come with you.",
    ),
)  # fmt: skip


def manner_of(origin: str) -> Manner:
    return MANNERS.get(origin, OTHER)
