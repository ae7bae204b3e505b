"""Draws the cases of each property once, and stores them."""
