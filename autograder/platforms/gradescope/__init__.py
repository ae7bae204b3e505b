"""The Gradescope zip, and what it runs there."""
