"""index.html: the instructor's page."""

import math
from collections import Counter
from collections.abc import Iterator
from urllib.parse import quote

from autograder.reports.document import asset, head
from autograder.reports.overview import Mistake, Overview
from autograder.reports.text import cause, counted, for_html, number, one_line, shortened
from autograder.results import ClassResult, SubmissionResult

_MOST_BARS = 20
_MOST_MISTAKES = 12
_MOST_EXAMPLES = 3


def index_page(result: ClassResult, overview: Overview, pages: dict[str, str]) -> Iterator[str]:
    """`pages` holds each student's file name in feedback/."""
    links = {
        student: f'<a href="feedback/{quote(page)}" dir="auto">{for_html(one_line(student))}</a>'
        for student, page in pages.items()
    }
    ids = [exercise["id"] for exercise in result["exercises"]]
    yield head("Class results", "index.css", asset("index.js"))
    yield (
        f"<body><header><div><p>PRML · {counted(len(ids), 'exercise')} · seed {result['seed']}</p>"
        f"<h1>Class results</h1></div><div>{overview.headline()}</div></header>\n"
    )
    if overview.needing_attention:
        yield _attention(overview, links)
    if overview.graded:
        yield f'<div class="pair">{_distribution(overview)}{_pass_rates(overview)}</div>\n'
    if overview.mistakes:
        yield _mistakes(overview, links)
    columns = "".join(
        f"<th><button>{for_html(label)}</button></th>" for label in ["Student", "Total", *ids]
    )
    yield (
        '<section id="students"><h2>Students '
        '<input type="search" placeholder="Find a student" aria-label="Find a student" hidden></h2>'
        f'<div class="wide"><table><thead><tr>{columns}</tr></thead><tbody>\n'
    )
    for submission in result["submissions"]:
        yield _row(submission, ids, links[submission["student"]])
    yield (
        '</tbody></table></div><p class="more"><span></span> <button hidden>Show more</button></p>'
        "</section></body></html>\n"
    )


def _attention(overview: Overview, links: dict[str, str]) -> str:
    rows = "".join(
        f"<tr><td>{links[submission['student']]}"
        f"<td>{for_html(shortened(cause(submission), 600))}</tr>\n"
        for submission in overview.needing_attention
    )
    return (
        '<section id="attention"><h2>Needs attention <small>no score was given</small></h2>'
        f'<div class="tall"><table>{rows}</table></div></section>\n'
    )


def _distribution(overview: Overview) -> str:
    step = max(1, math.ceil(overview.max_score / _MOST_BARS))
    # Rounded first, so that six thirds of a point count as two.
    counts = Counter(int(round(score, 6) // step) for score in overview.scores)
    tallest = max(counts.values())
    bars = "".join(
        f'<div title="{counted(counts[bar], "student")} from {bar * step} to under '
        f'{(bar + 1) * step}"><small>{counts[bar] or ""}</small>'
        f'<i style="height:{85 * counts[bar] / tallest:.1f}%"></i><span>{bar * step}</span></div>'
        for bar in range(int(round(overview.max_score, 6) // step) + 1)
    )
    return (
        '<section id="distribution"><h2>Scores <small>students by total</small></h2>'
        f'<div class="bars">{bars}</div></section>'
    )


def _pass_rates(overview: Overview) -> str:
    rows = "".join(
        f"<tr><td><b>{for_html(exercise['id'])}</b><td>{for_html(exercise['title'])}"
        f'<td><div class="rate" title="{passed} passed, {failed} failed, {not_started} not started.'
        f' Mean {mean:.2f} of {number(exercise["points"])}"><i style="flex:{passed}"></i>'
        f'<i style="flex:{failed}"></i><i style="flex:{not_started}"></i></div>'
        f"<td>{overview.share(passed)}</tr>\n"
        for exercise, passed, failed, not_started, mean in overview.exercises
    )
    return (
        '<section id="rates"><h2>Pass rates <small class="legend"><i></i>passed <i></i>failed '
        f'<i></i>not started</small></h2><div class="tall"><table>{rows}</table></div></section>'
    )


def _mistakes(overview: Overview, links: dict[str, str]) -> str:
    rows = "".join(_mistake(mistake, links) for mistake in overview.mistakes[:_MOST_MISTAKES])
    return (
        '<section id="mistakes"><h2>Commonest mistakes</h2><table><thead><tr><th>Students'
        f"<th>Exercise<th>Mistake<th>For example</tr></thead><tbody>{rows}</table></section>\n"
    )


def _mistake(mistake: Mistake, links: dict[str, str]) -> str:
    examples = ", ".join(links[student] for student in mistake.students[:_MOST_EXAMPLES])
    return (
        f"<tr><td><b>{len(mistake.students):,}</b><td>{for_html(mistake.exercise_id)}"
        f"<td>{for_html(mistake.description)}<td>{examples}</tr>\n"
    )


def _row(submission: SubmissionResult, ids: list[str], link: str) -> str:
    name = submission.get("identity", {}).get("name", submission["student"])
    if name != submission["student"]:
        link += f" <small><bdi>{for_html(one_line(name))}</bdi></small>"
    if submission["score"] is None or submission.get("missing"):
        words = "needs attention" if submission["score"] is None else "handed in nothing"
        return f'<tr><td>{link}<td class="unscored" colspan="{len(ids) + 1}">{words}</tr>\n'
    cells = {
        answer["id"]: f"<td class={answer['status']}>"
        + ("–" if answer["status"] == "not_started" else number(round(answer["score"], 2)))
        for answer in submission["exercises"]
    }
    scores = "".join(cells.get(exercise_id, "<td>") for exercise_id in ids)
    return f"<tr><td>{link}<td>{number(round(submission['score'], 2))}{scores}</tr>\n"
