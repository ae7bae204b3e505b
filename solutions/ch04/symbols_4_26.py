"""The symbols of exercise 4.26, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Drawn(r"\mu", "the mean", real()),
    Drawn(r"\sigma", "the standard deviation", positive()),
    Drawn(r"\lambda", "the scale", positive()),
    Drawn("z", "a standardised variable", real()),
    Defined(r"\Phi(a) = \frac12 (1 + \operatorname{erf}(a / \sqrt{2}))", "the probit function"),
    Defined(r"I = \Phi(\mu / \sqrt{\lambda^{-2} + \sigma^2})", "the integral"),
)
