"""Nibiru's own screens."""
