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
    r"up to|(?<!cross.term )(?<!cross.terms )drop|omit|ignor|neglect|discard|absorb|"
    r"approximat|only the terms|terms (?:that|which) (?:depend|involve|contain)|"
    r"terms (?:involving|depending|containing)|in the limit|proportional|"
    r"(?:first|second|leading)[- ]order|taylor|stirling|asymptot|(?:large|small)\b|"
    r"(?<=\\)(?:gg|ll)\b|keeping"
)
_SOME_TERMS = _any_of(r"(?:quadratic|linear) (?:terms?|part)")
_MATCHING = _any_of(r"match|compar|equat(?:e|ing)|read(?:ing)? off|from the (?:quadratic|linear)")
_SPECIAL_CASE = _any_of(
    r"(?:if|iff|at|let|put)\b|when|where|case|special|particular|suppos|assum|tak(?:e|ing)\b|"
    r"choos|putting|letting|set|plug|substitut|insert|evaluat|solv|satisf|condition|check|"
    r"mode|peak|max|min(?!us)|optim|stationar|critical|extrem|map\b|zero|orthogonal|"
    r"equal|same|identi|coincid|match|agree|independent|factori[sz]|plain|reduc|recover|"
    r"for\b(?! (?:each|every|all|any))"
)
_BESIDE = re.compile(r"\([^()]*=|=[^=]*(?: [,&] |  )[^=]*=")  # A second statement on a row.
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


def is_inexact(equation: Equation, is_coefficient: bool) -> bool:
    """Keeping the linear terms is not exact, but what comes of matching their coefficients is."""
    words = f"{_words(equation)} {equation.math.after}"
    if _SOME_TERMS.search(words) and not (is_coefficient and _MATCHING.search(words)):
        return True
    return bool(_INEXACT.search(words))


def first_special_case(markdown: str) -> int:
    """The offset of the first word that hints at one, or else of the end."""
    found = _SPECIAL_CASE.search(markdown)
    return found.start() if found else len(markdown)


def is_qualified(equation: Equation) -> bool:
    """Whether a special case may be named after it, in its row or its sentence."""
    after = equation.math.after
    return bool("=" in after or _SPECIAL_CASE.search(after) or _BESIDE.search(equation.remarks))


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
