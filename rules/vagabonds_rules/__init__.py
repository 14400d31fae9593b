"""The games' rules: pure functions of a state, an action and some dice.

Programs may rely on the action classes. The rest is internal.
"""
