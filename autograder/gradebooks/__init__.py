"""Scores into the gradebooks of Canvas and Moodle."""
