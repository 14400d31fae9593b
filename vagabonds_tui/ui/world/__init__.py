"""The world: its cards, and the moments that mention them."""
