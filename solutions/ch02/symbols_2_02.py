"""The symbols of exercise 2.2, for the step checker."""

from autograder.steps import Defined, Drawn, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    # x is left out: a sum from -1 to 1 would be read as passing through 0.
    Drawn(r"\mu", "the parameter", real(low=-0.9, high=0.9)),
    Defined(
        r"p(1 \mid \mu) = (1 + \mu) / 2",
        "",
        also=[r"p(+1 | \mu)", r"p(x=1 | \mu)", r"p(x=+1 | \mu)"],
    ),
    Defined(r"p(-1 \mid \mu) = (1 - \mu) / 2", "", also=[r"p(x=-1 | \mu)"]),
    Defined(r"\mathbb{E}[x] = \mu", "the mean", also=["E[x]", r"\mathbb{E}(x)", "E(x)"]),
    Defined(
        r"\mathbb{E}[x^2] = 1", "the second moment", also=["E[x^2]", r"\mathbb{E}(x^2)", "E(x^2)"]
    ),
    Defined(
        r"\operatorname{var}[x] = 1 - \mu^2",
        "the variance",
        also=[r"\mathrm{Var}[x]", r"\mathrm{var}(x)", r"\mathrm{Var}(x)"],
    ),
    Defined(
        r"\mathrm{H}[x] = \ln 2 - \frac{1 - \mu}{2} \ln(1 - \mu)"
        r" - \frac{1 + \mu}{2} \ln(1 + \mu)",
        "the entropy",
        also=["H(x)"],
    ),
    goals=[
        r"E[x] = \mu",
        r"var[x] = 1 - \mu^2",
        r"H[x] = \ln 2 - \frac{1 - \mu}{2} \ln(1 - \mu) - \frac{1 + \mu}{2} \ln(1 + \mu)",
    ],
)
