"""Timings and accuracy figures, run by hand: `make benchmark`."""
