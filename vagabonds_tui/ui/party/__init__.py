"""The party, and one character's sheet."""
