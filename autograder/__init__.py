"""Grades the exercises of Pattern Recognition and Machine Learning by their properties."""
