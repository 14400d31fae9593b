"""The games' rules: pure functions of a state, an action and some dice.

Internal to Vagabonds. Programs use the command line and its JSON.
"""
