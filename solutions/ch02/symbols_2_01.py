"""The symbols of exercise 2.1, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import probability

SYMBOLS = Symbols(
    Size(r"\mathrm{largest}", "", [1], indices="x", start=0),
    Drawn(r"\mu", "the probability of a 1", probability()),
    Defined(r"p(x, \mu) = \mu^x (1 - \mu)^{1 - x}", ""),
    Defined(r"\mathbb{E}[x] = \mu", "the mean", also=["E[x]", r"\mathbb{E}(x)", "E(x)"]),
    Defined(
        r"\mathbb{E}[x^2] = \mu", "the second moment", also=["E[x^2]", r"\mathbb{E}(x^2)", "E(x^2)"]
    ),
    Defined(
        r"\operatorname{var}[x] = \mu (1 - \mu)",
        "the variance",
        also=[r"\mathrm{Var}[x]", r"\mathrm{var}(x)", r"\mathrm{Var}(x)"],
    ),
    Defined(r"\mathrm{H}[x] = -\mu \ln \mu - (1 - \mu) \ln(1 - \mu)", "the entropy", also=["H(x)"]),
    goals=[
        r"E[x] = \mu",
        r"var[x] = \mu (1 - \mu)",
        r"H[x] = -\mu \ln \mu - (1 - \mu) \ln(1 - \mu)",
    ],
)
