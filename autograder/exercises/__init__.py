"""Finds exercises, reads their sources and writes stubs from them."""
