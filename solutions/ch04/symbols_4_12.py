"""The symbols of exercise 4.12, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    Drawn("a", "any real number", real(low=-3, high=3), also=["x", "z"]),
    Defined(r"\sigma(a) = \frac{1}{1 + e^{-a}}", "the logistic sigmoid"),
    Defined(r"y = \sigma(a)", "its value at $a$", loose=True),
    gradient="a",
    goals=[(r"\frac{d\sigma}{da} = \sigma (1 - \sigma)", r"\frac{dy}{da} = y (1 - y)")],
)
