"""The symbols of exercise 4.7, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    Drawn("a", "any real number", real(low=-3, high=3), also=["x", "z", "t"]),
    Defined(r"\sigma(a) = \frac{1}{1 + e^{-a}}", "the logistic sigmoid"),
    Defined(r"y = \sigma(a)", "its value at $a$"),
    Defined(r"\sigma^{-1}(y) = \ln \frac{y}{1 - y}", "its inverse", also=["logit"]),
    goals=[
        (r"\sigma(-a) = 1 - \sigma(a)", r"\sigma(a) + \sigma(-a) = 1"),
        (r"\sigma^{-1}(y) = \ln \frac{y}{1 - y}", r"a = \ln \frac{y}{1 - y}"),
    ],
)
