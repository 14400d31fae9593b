"""A scenario: what can be done here, all that is known, and the ending."""
