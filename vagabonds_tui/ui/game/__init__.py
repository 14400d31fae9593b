"""What the screens of an open campaign share, whichever its game."""
