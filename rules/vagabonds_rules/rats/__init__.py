"""R.A.T.S. Importing the types here makes them known to `kind`, whichever rule is used first."""

from vagabonds_rules.rats.types import arche, human, mutant, sourcerer, telepanimus, ticking_dead

__all__ = ["arche", "human", "mutant", "sourcerer", "telepanimus", "ticking_dead"]
