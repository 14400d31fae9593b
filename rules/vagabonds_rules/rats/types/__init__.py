"""The six character types, one to a module."""
