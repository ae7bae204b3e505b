"""The two files that `nbgrader submit` adds to a submission."""

import re
import secrets
from datetime import datetime
from pathlib import Path

from nbgrader.utils import parse_utc

from autograder.errors import Unreadable

TIMESTAMP = "timestamp.txt"
SECRET = "submission_secret.txt"


def read_timestamp(folder: Path) -> datetime | None:
    """None for work that was put there by hand, without one."""
    path = folder / TIMESTAMP
    if not path.is_file() or path.is_symlink() or folder.is_symlink():
        return None
    try:
        text = path.read_text(encoding="utf-8").strip()
        return parse_utc(text) if text else None
    except (OSError, ValueError, OverflowError):
        raise Unreadable(f"{TIMESTAMP} holds no date, so lateness cannot be told") from None


def complete_receipts(autograded: Path) -> None:
    """`release_feedback` stops, for the whole class, at the first student who lacks either."""
    timestamp, secret = autograded / TIMESTAMP, autograded / SECRET
    try:
        is_dated = read_timestamp(autograded) is not None
    except Unreadable:
        is_dated = False
    if not is_dated:
        _replace(timestamp, "")
    if not secret.is_file() or not re.fullmatch(rb"[\s -~]+", secret.read_bytes()):
        _replace(secret, secrets.token_hex(64))


def _replace(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)  # nbgrader leaves autograded files read-only.
    path.write_text(text)
