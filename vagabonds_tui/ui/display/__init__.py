"""The second window, for the players to look at."""
