"""The Keeper's screen: what is hidden, and the means to run an evening."""
