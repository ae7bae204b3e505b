"""junit.xml: a suite per student and a case per exercise."""

from collections import Counter
from collections.abc import Iterator

from autograder.reports.terminal import format_exercise
from autograder.reports.text import STATUS_WORDS, cause, for_xml, heading, one_line, points
from autograder.results import ClassResult, SubmissionResult

# GitLab refuses a file of 30 MB, and breaks on a text node of about 10 MB.
_TEXT_BUDGET = 15_000_000
_LONGEST_TEXT = 20_000


def junit_xml(result: ClassResult) -> Iterator[str]:
    texts = sum(
        answer["status"] not in ("passed", "not_started")
        for submission in result["submissions"]
        for answer in submission["exercises"]
    )
    text_limit = min(_LONGEST_TEXT, _TEXT_BUDGET // max(texts, 1))
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="prml">\n'
    for submission in result["submissions"]:
        yield _suite(submission, text_limit)
    yield "</testsuites>\n"


def _suite(submission: SubmissionResult, text_limit: int) -> str:
    student = for_xml(one_line(submission["student"]))
    cases = list(_cases(submission, text_limit))
    counts = Counter(outcome for _, outcome, _, _ in cases)
    lines = [
        f'<testsuite name="{student}" tests="{len(cases)}" failures="{counts["failure"]}" '
        f'errors="{counts["error"]}" skipped="{counts["skipped"]}">\n'
    ]
    for name, outcome, message, text in cases:
        attribute = "" if outcome == "system-out" else f' message="{message}"'
        lines.append(
            f'<testcase classname="{student}" name="{for_xml(name)}">'
            f"<{outcome}{attribute}>{text}</{outcome}></testcase>\n"
        )
    return "".join(lines) + "</testsuite>\n"


def _cases(submission: SubmissionResult, text_limit: int) -> Iterator[tuple[str, str, str, str]]:
    """Name, element, message and text. JUnit has no field for points, so the text holds them."""
    if submission["status"] == "needs_attention":
        yield "submission", "error", "needs attention", _fitted(cause(submission), text_limit)
    elif not submission["exercises"]:
        yield "submission", "skipped", "handed in nothing", "handed in nothing"
    for answer in submission["exercises"]:
        status = answer["status"]
        message = f"{points(answer['score'], answer['max_score'])} {STATUS_WORDS[status]}"
        if status == "passed":
            yield heading(answer), "system-out", message, message
        elif status == "not_started":
            yield heading(answer), "skipped", message, message
        else:
            yield heading(answer), "failure", message, _fitted(format_exercise(answer), text_limit)


def _fitted(text: str, limit: int) -> str:
    """Escaped, in about `limit` bytes. It is cut before escaping, so no entity is cut in half."""
    escaped = for_xml(text)
    size = len(escaped.encode())
    if size <= limit:
        return escaped
    return for_xml(text[: len(text) * limit // size]) + "..."
