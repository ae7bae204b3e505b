"""The symbols of exercise 4.25, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Drawn("a", "any real number", real(), also=["x"]),
    Drawn(r"\lambda", "the scale", positive()),
    Defined(r"\sigma(a) = \frac{1}{1 + e^{-a}}", "the logistic sigmoid"),
    Defined(r"\Phi(a) = \frac12 (1 + \operatorname{erf}(a / \sqrt{2}))", "the probit function"),
    cases=[
        Case("at the origin", "a = 0"),
        Case("where the slopes match", "a = 0", r"\lambda = \sqrt{\pi / 8}"),
    ],
    goals=[(r"\lambda^2 = \pi / 8", r"\lambda = \sqrt{\pi / 8}")],
)
