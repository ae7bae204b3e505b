"""What the checker found."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from autograder.results import DerivationResult

Verdict = Literal["holds", "fails", "unread"]


class Step(NamedTuple):
    line: int  # Of the equals sign, counting from 1.
    verdict: Verdict
    detail: str  # The values that show a failure, or why the step is unread.
    source: str  # That line as written, shortened.


@dataclass(frozen=True)
class Report:
    steps: list[Step]
    arrives: bool | None  # None when the exercise declares no goal.

    def count(self, verdict: Verdict) -> int:
        return sum(step.verdict == verdict for step in self.steps)

    def tally(self) -> str:
        if not self.steps:
            return "No displayed equations were found. Write them between $$ and $$."
        counts = ", ".join(f"{self.count(verdict)} {label}" for verdict, label in _LABELS.items())
        return f"Steps: {counts}.{_ARRIVAL[self.arrives]}"


_LABELS: dict[Verdict, str] = {"holds": "holding", "fails": "failing", "unread": "unread"}
_ARRIVAL = {
    True: " The derivation arrives at what the exercise asks.",
    False: " The derivation was not seen to arrive at what the exercise asks.",
    None: "",
}


def summarise(report: Report) -> DerivationResult:
    """The counts, with the first failing line or, if none fails, the first unread one."""
    lines = [report.tally()]
    for verdict, says in (("fails", "fails"), ("unread", "is unread")):
        if step := next((step for step in report.steps if step.verdict == verdict), None):
            lines += [f"Line {step.line} {says}: {step.source}", f"  {step.detail}"]
            break
    return {
        "holds": report.count("holds"),
        "fails": report.count("fails"),
        "unread": report.count("unread"),
        "message": "\n".join(lines),
    }
