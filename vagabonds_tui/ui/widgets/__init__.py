"""Widgets that serve every game."""
