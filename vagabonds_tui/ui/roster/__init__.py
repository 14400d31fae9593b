"""Characters who belong to no campaign."""
