"""Views of the result records."""
