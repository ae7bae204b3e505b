"""The symbols of exercise 2.12, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    Drawn("a", "the lower end", real(low=-1.5, high=0.5)),
    Drawn("b", "the upper end", real(low=1.2, high=3)),
    Drawn("x", "a point between them", real(low=0.55, high=1.15)),
    # It is 0 outside the interval, for integrals over the whole line.
    Defined(
        r"\mathrm{U}(x, a, b) = \frac{1}{2 (b - a)} (\frac{|x - a|}{x - a}"
        r" + \frac{|b - x|}{b - x})",
        "",
    ),
    Defined(r"\mathbb{E}[x] = (a + b) / 2", "the mean", also=["E[x]", r"\mathbb{E}(x)", "E(x)"]),
    Defined(
        r"\mathbb{E}[x^2] = (a^2 + a b + b^2) / 3",
        "the second moment",
        also=["E[x^2]", r"\mathbb{E}(x^2)", "E(x^2)"],
    ),
    Defined(
        r"\operatorname{var}[x] = (b - a)^2 / 12",
        "the variance",
        also=[r"\mathrm{Var}[x]", r"\mathrm{var}(x)", r"\mathrm{Var}(x)"],
    ),
    goals=["E[x] = (a + b) / 2", "var[x] = (b - a)^2 / 12"],
)
