"""Finding the mathematics in Markdown, and the prose around it.

Markdown parsers are too strict for this: notebooks render `$$` in the middle of a paragraph and
environments with no delimiters, and we need the offset of every equals sign.
"""

import re
from typing import NamedTuple

_ENVIRONMENT = r"(?:align|aligned|alignat|flalign|eqnarray|equation|gather|gathered|multline|split)"
# What is never closed runs to the end of the text, which keeps the scan linear.
_SPAN = re.compile(
    rf"""
      ^[ ]{{0,3}}```math[ \t]*\n (?P<fenced>.*?) (?:```|\Z)
    | ^[ \t]{{0,8}}(?P<fence>```|~~~) .*? (?:(?P=fence)|\Z)
    | <!-- .*? (?:-->|\Z)
    | ``[^\n]{{1,500}}?`` | `[^`\n]{{1,500}}`
    | \\\$
    | \$\$ (?P<dollars>.*?) (?:\$\$|\Z)
    | \\{{1,2}}\[ (?P<brackets>.*?) (?:\\{{1,2}}\]|\Z)
    | (?P<environment>\\begin\{{(?P<name>{_ENVIRONMENT}\*?)\}} .*? (?:\\end\{{(?P=name)\}}|\Z))
    | \$ (?P<inline>(?:[^$\n]|\n(?![ \t]*\n))+) \$(?!\$)
    | \\{{1,2}}\( (?P<parentheses>[^\n]{{1,500}}?) \\{{1,2}}\)
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_DISPLAYED = ("fenced", "dollars", "brackets", "environment")
_INLINE = ("inline", "parentheses")
_SENTENCE_END = re.compile(r"[.?!]\s")
_CONTEXT = 300


class Math(NamedTuple):
    latex: str
    offset: int
    displayed: bool
    before: str  # The sentence that leads up to it, inline mathematics included.
    after: str  # The rest of that sentence.


def find_math(markdown: str) -> list[Math]:
    spans = []
    for match in _SPAN.finditer(markdown):
        if group := next((name for name in _DISPLAYED + _INLINE if match[name]), None):
            spans.append((match, group, group in _DISPLAYED or _stands_alone(match)))

    found = []
    prose_start = 0
    for match, group, displayed in spans:
        before = markdown[max(prose_start, match.start() - _CONTEXT) : match.start()]
        after = markdown[match.end() : match.end() + _CONTEXT].strip()
        after = re.split(r"\$\$|\\\[|\\begin|\n\s*\n|[.?!]\s", after)[0]
        latex = match[group]
        if _line_before(match).lstrip().startswith(">"):
            latex = re.sub(r"(?m)(?<=\n)[ >]+", lambda quote: " " * len(quote[0]), latex)
        found.append(
            Math(
                latex,
                match.start(group),
                displayed,
                _SENTENCE_END.split(before.rstrip())[-1],
                "" if after[:1].isupper() else after,
            )
        )
        if displayed:
            prose_start = match.end()
    return found


def _line_before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - _CONTEXT) : match.start()].rpartition("\n")[2]


def _stands_alone(match: re.Match[str]) -> bool:
    """Inline mathematics on a line of its own is meant as a display."""
    rest = match.string[match.end() : match.end() + _CONTEXT].partition("\n")[0]
    return not _line_before(match).strip(" \t>") and not rest.strip(" \t\r.,\\")
