"""Measures Vagabonds beside its references. Run with `python -m benchmarks`."""
