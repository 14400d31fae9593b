"""The save format, and everything that touches the disk."""
