"""Options that several commands share."""

import argparse
import os
from pathlib import Path


def add_which(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument(
        "which",
        metavar="WHICH",
        nargs="?" if optional else None,
        help="a chapter such as ch04, or a list such as 4.4,4.7-4.9"
        + (" (default: every exercise)" if optional else ""),
    )


def add_bank(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bank",
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="a folder of your own exercises, besides the book's (may be repeated)",
    )


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=positive,
        default=cores or 1,
        help="how many to work on at once (default: one per core)",
    )
