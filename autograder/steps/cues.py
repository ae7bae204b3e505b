"""What the words around an equation say about it."""

import re

from autograder.steps.equations import Equation
from autograder.steps.tokens import show, tokenise


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})", re.IGNORECASE)


_DEFINING = _any_of(
    r"let\b(?!['’]s| us| me)|letting|defin(?:e|ing)\b|denot|put\b|putting|abbreviat|"
    r"introduc|shorthand|call\b|writ(?:e|ing)\b.*\bas\W*$|"
    r"substitution|change (?:of )?variable|(?:write|writing|set|setting|substitut(?:e|ing))\W*$"
)
_INEXACT = _any_of(
    r"up to|drop|omit|ignor|neglect|discard|absorb|"
    r"approximat|only the terms|terms (?:that|which) (?:depend|involve|contain)|"
    r"terms (?:involving|depending|containing)|in the limit|proportional|"
    r"(?:first|second|leading)[- ]order|taylor|stirling|asymptot|(?:large|small)\b|"
    r"(?<=\\)(?:gg|ll)\b|keeping|(?:quadratic|linear) (?:terms?|part)"
)
_SUPPOSING = _any_of(
    r"suppos|assum\w+(?: that)?\W*$|unless|contradict|special case|for example|for instance|"
    r"e\.g|wrong|incorrect|false\b|not true|mistake|boundary|solve\W*$|"
    r"(?:if|iff|when|whenever|whether)\W*$|would\b"
)
_CONDITIONAL = _any_of(
    r"if\b|when|case|otherwise|at\b|for\b(?! (?:each|every|all|any))|in class|belong|diagonal"
)
_SOLVING = _any_of(r"set|solv|equat(?:e|ing)|requir|want|need|such that|constraint|condition|find")
_INDEX_CASES = re.compile(
    r"\\neq?\b|\\not\b|≠|!=|\b[i-n] ?= ?[i-n]\b|"
    r"(?i:diagonal|distinct|different\b|independen|uncorrelated|orthogonal)"
)


def _words(equation: Equation) -> str:
    return f"{equation.math.before} {equation.remarks}"


def defines(equation: Equation) -> bool:
    # In "let $y = σ(a)$, so that" the word is used up; in "let $u = 1$ and" it is not.
    lead = equation.math.before
    last = re.split(r"=[^$]*\$", lead)[-1]
    words = lead if re.fullmatch(r"\W*(and\W*)?", last) else last
    return equation.sign.text in (":=", "≡") or bool(_DEFINING.search(words))


def is_inexact(equation: Equation) -> bool:
    return bool(_INEXACT.search(f"{_words(equation)} {equation.math.after}"))


def supposes(equation: Equation) -> bool:
    """Whether the writer may not be claiming it."""
    if equation.sign.text == "?=":
        return True
    return equation.opens and bool(_SUPPOSING.search(equation.math.before))


def is_conditional(equation: Equation) -> bool:
    words = f"{_words(equation)} {equation.math.after}"
    return bool(_CONDITIONAL.search(words)) or "∈" in words or "\\in " in words


def is_being_solved(equation: Equation) -> bool:
    return (
        is_conditional(equation)
        or bool(_SOLVING.search(_words(equation)))
        or "⇒" in _words(equation)
    )


def index_relation(equation: Equation, first: str, second: str) -> str | None:
    """The "=" or "≠" that is said of two indices nearest to the equation."""
    stated = re.compile(rf"(?<![_{{])(?:{first} ?([=≠]) ?{second}|{second} ?([=≠]) ?{first})")
    for text in (equation.remarks, *map(_plain, (equation.math.before, equation.math.after))):
        if found := stated.findall(text):
            return "".join(found[-1])
    return None


def mentions_index_cases(markdown: str) -> bool:
    return bool(_INDEX_CASES.search(markdown))


def _plain(prose: str) -> str:
    return show(tokenise(prose))
