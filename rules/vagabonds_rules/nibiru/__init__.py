"""Cthulhu Dark: Nibiru."""
