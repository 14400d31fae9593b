"""What any screen is built from. It knows no campaign and no game."""
