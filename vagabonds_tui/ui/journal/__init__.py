"""Rereading a journal: the reader, search, charts and exports."""
