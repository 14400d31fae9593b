"""Scenarios, in which something knows what there is to find."""

from vagabonds_rules.common.scenario.actions import Abandon, Begin, End, Go, Reveal

__all__ = ["SCENARIO_ACTIONS", "Abandon", "Begin", "End", "Go", "Reveal"]

SCENARIO_ACTIONS = (Begin, Go, End, Reveal, Abandon)
