"""Human: no gifts, and none of the other types' powers."""

import pytest

from tests.rules.rats.builds import TALLOW, Scene


def test_the_pools_follow_the_stats():
    assert Scene(TALLOW).full() == (2 + 4, 2 + 3, 3 + 4)


def test_snake_cannot_be_bought():
    Scene(TALLOW).refuses("buy snake", "Human type cannot buy Snake")


@pytest.mark.parametrize(
    ("type", "powers"),
    [
        ("Arche", ["ancestral A", "messenger A", "messenger-ends struck", "homunculus", "visit"]),
        ("Sourcerer", ["cast A", "stretch effect", "side-effect 1 A"]),
        ("Telepanimus", ["possess A", "leave", "manifest on"]),
        ("Ticking Dead", ["wet", "dry", "wind", "grease", "repair 1", "core moved"]),
    ],
)
def test_powers_belong_to_their_types(type, powers):
    table = Scene(TALLOW)
    for power in powers:
        table.refuses(power, f"for the {type} type, and Tallow is Human")
