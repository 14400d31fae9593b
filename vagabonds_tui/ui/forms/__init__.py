"""Asking for an action's fields, or for new words."""
