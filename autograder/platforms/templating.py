"""The scripts and workflows in `templates/`, with their @{blanks} filled in."""

import string
import sys
from pathlib import Path

# The pinned libraries are known to exist for the Python in use.
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


class _Template(string.Template):
    delimiter = "@"  # The shell and GitHub both use the dollar sign.
    idpattern = "(?!)"  # Only with braces, so that actions/checkout@... is plain text.
    braceidpattern = "[a-z_]+"


def filled(template: str, /, **blanks: object) -> bytes:
    text = (Path(__file__).with_name("templates") / template).read_text(encoding="utf-8")
    return _Template(text).safe_substitute(blanks, python=PYTHON).encode()
