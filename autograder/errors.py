"""Errors whose message is written for the user."""


class UsageError(Exception):
    """A wrong call or a malformed exercise: one line and exit status 2."""


class Unreadable(Exception):
    """A submission that a person must look at: `needs_attention`, never a zero."""
