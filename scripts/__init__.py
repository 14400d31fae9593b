"""Tools for working on Vagabonds. Run each with `python -m scripts.NAME`."""
