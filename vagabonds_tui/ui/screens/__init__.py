"""Screens that serve every game."""
