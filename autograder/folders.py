"""Where the grader keeps things that student code must not see."""

import os
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from autograder.exercises.bank import BOOK


def cache_folder() -> Path:
    return Path(os.environ.get("PRML_CACHE") or platformdirs.user_cache_dir("prml-autograder"))


def hidden_paths(others: Iterable[Path]) -> list[Path]:
    return sorted({BOOK, BOOK.parent / ".git", cache_folder(), *others})
