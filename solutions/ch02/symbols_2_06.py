"""The symbols of exercise 2.6, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Symbols
from autograder.steps.draws import probability, real

SYMBOLS = Symbols(
    Drawn("a", "the first parameter", real(low=1.5, high=4)),
    Drawn("b", "the second", real(low=1.5, high=4)),
    Drawn(r"\mu", "the variable", probability()),
    Defined(
        r"\operatorname{Beta}(\mu, a, b)"
        r" = \frac{\Gamma(a + b)}{\Gamma(a) \Gamma(b)} \mu^{a - 1} (1 - \mu)^{b - 1}",
        "",
    ),
    Defined(
        r"\mathbb{E}[\mu] = \frac{a}{a + b}",
        "its mean",
        also=[r"E[\mu]", r"\mathbb{E}(\mu)", r"E(\mu)"],
    ),
    Defined(
        r"\mathbb{E}[\mu^2] = \frac{a (a + 1)}{(a + b) (a + b + 1)}",
        "its second moment",
        also=[r"E[\mu^2]", r"\mathbb{E}(\mu^2)", r"E(\mu^2)"],
    ),
    Defined(
        r"\operatorname{var}[\mu] = E[\mu^2] - E[\mu]^2",
        "its variance",
        also=[r"\mathrm{Var}[\mu]", r"\mathrm{var}(\mu)", r"\mathrm{Var}(\mu)"],
    ),
    Defined(
        r"\operatorname{mode}[\mu] = \frac{a - 1}{a + b - 2}",
        "the mode",
        also=[r"\mathrm{mode}(\mu)", r"\mu_\mathrm{mode}"],
    ),
    gradient=r"\mu",
    cases=[Case("at the mode", r"\mu = \frac{a - 1}{a + b - 2}")],
    goals=[
        r"E[\mu] = \frac{a}{a + b}",
        r"var[\mu] = \frac{a b}{(a + b)^2 (a + b + 1)}",
        (r"\mu = \frac{a - 1}{a + b - 2}", r"\mathrm{mode}[\mu] = \frac{a - 1}{a + b - 2}"),
    ],
)
