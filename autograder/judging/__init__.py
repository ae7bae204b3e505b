"""Turns what a student function returned into verdicts and feedback."""
