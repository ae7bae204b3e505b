"""Grading on other people's machines: CI runners and Gradescope."""
