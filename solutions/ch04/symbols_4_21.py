"""The symbols of exercise 4.21, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    Drawn("a", "any real number", real(low=-2, high=2), also=["x"]),
    Defined(
        r"\Phi(a) = \frac12 \operatorname{erfc}(-a / \sqrt{2})",
        "the probit function",
    ),
    # The book prints another function under this name, which a student may define instead.
    Defined(
        r"\operatorname{erf}(a) = 1 - \operatorname{erfc}(a)",
        "the standard error function",
        loose=True,
    ),
    goals=[r"\Phi(a) = \frac12 (1 + \operatorname{erf}(a / \sqrt{2}))"],
)
