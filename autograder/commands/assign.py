import argparse
import os
import re
from datetime import UTC, datetime
from pathlib import Path

from autograder.commands import options
from autograder.course import config
from autograder.course.due import describe_due, parse_due
from autograder.errors import UsageError
from autograder.reports.text import counted, number

PROOF_POINTS = 2


def _amount(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d*)?|\.\d+", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of points")
    return float(text)


def _points(text: str) -> list[tuple[str, float]]:
    pairs = [part.split("=") for part in text.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise argparse.ArgumentTypeError("write 4.7=5,4.8=2.5")
    return [(exercise.strip(), _amount(points)) for exercise, points in pairs]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the assignment's name, such as ps1")
    options.add_which(parser)
    parser.add_argument(
        "--points",
        metavar="ID=N,...",
        type=_points,
        action="extend",
        default=[],
        help="what exercises are worth, such as 4.7=5,4.8=2.5 (default: as in 'prml list')",
    )
    parser.add_argument(
        "--due", metavar="WHEN", help="such as '2027-03-01 17:00 Europe/London', or UTC or +01:00"
    )
    parser.add_argument(
        "--proofs", action="store_true", help="add a derivation per exercise, marked by hand"
    )
    parser.add_argument(
        "--proof-points",
        metavar="N",
        type=_amount,
        help=f"what each derivation is worth; implies --proofs (default: {PROOF_POINTS})",
    )
    options.add_bank(parser)
    options.add_jobs(parser)
    parser.epilog = "Run it in the folder that holds the course's nbgrader_config.py."


def run(args: argparse.Namespace) -> int:
    config.require_nbgrader()
    due = None if args.due is None else parse_due(args.due)
    proof_points = PROOF_POINTS if args.proofs and args.proof_points is None else args.proof_points
    loaded = config.load_config(Path.cwd())
    if loaded is None:
        raise UsageError(
            f"there is no {config.FILE_NAME} here: go to your course, or run 'prml course init DIR'"
        )

    from autograder.course.assigning import add_assignment

    source, record = add_assignment(
        loaded,
        args.name,
        args.which,
        points=dict(args.points),
        proof_points=proof_points,
        due=due,
        banks=args.bank,
        jobs=args.jobs,
    )
    count = len(record.exercises)
    summary = f"{number(sum(e.points for e in record.exercises))} points autograded"
    if proof_points is not None:
        summary += f" and {number(count * proof_points)} marked by hand"
    print(f"Wrote {os.path.relpath(source)}: {counted(count, 'exercise')}, {summary}.")
    if due:
        print(f"Due {describe_due(due)}.{' That is in the past.' * (due < datetime.now(UTC))}")
    if advice := config.advice(loaded):
        print(advice)
    print(f"Next: nbgrader generate_assignment {args.name}")
    return 0
