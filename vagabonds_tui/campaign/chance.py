"""The app's own dice, in one place so that tests and screenshots can seed them."""

from random import Random

luck = Random()
