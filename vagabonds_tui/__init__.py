"""Vagabonds: saves, exports, the command line and the app.

Internal. Programs use the command line and its JSON, as `docs/command-line.md` describes.
"""
