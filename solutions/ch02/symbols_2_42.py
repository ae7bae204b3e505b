"""The symbols of exercise 2.42, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Drawn("a", "the shape", real(low=1.5, high=4)),
    Drawn("b", "the rate", positive()),
    Drawn(r"\lambda", "the variable", positive()),
    Drawn("k", "a power", lambda draw: draw.rng.integers(1, 5)),
    Defined(
        r"\mathrm{Gam}(\lambda, a, b) = \frac{b^a}{\Gamma(a)} \lambda^{a - 1} e^{-b \lambda}", ""
    ),
    Defined(
        r"\mathbb{E}[\lambda] = a / b",
        "the mean",
        also=[r"E[\lambda]", r"\mathbb{E}(\lambda)", r"E(\lambda)"],
    ),
    Defined(
        r"\mathbb{E}[\lambda^2] = a (a + 1) / b^2",
        "",
        also=[r"E[\lambda^2]", r"\mathbb{E}(\lambda^2)", r"E(\lambda^2)"],
    ),
    Defined(
        r"\mathbb{E}[\lambda^k] = \frac{\Gamma(a + k)}{b^k \Gamma(a)}",
        "a moment",
        also=[r"E[\lambda^k]", r"\mathbb{E}(\lambda^k)", r"E(\lambda^k)"],
    ),
    Defined(
        r"\operatorname{var}[\lambda] = a / b^2",
        "the variance",
        also=[r"\mathrm{Var}[\lambda]", r"\mathrm{var}(\lambda)", r"\mathrm{Var}(\lambda)"],
    ),
    Defined(
        r"\operatorname{mode}[\lambda] = (a - 1) / b",
        "the mode",
        also=[r"\mathrm{mode}(\lambda)", r"\lambda_\mathrm{mode}"],
    ),
    gradient=r"\lambda",
    cases=[Case("at the mode", r"\lambda = (a - 1) / b")],
    goals=[
        r"E[\lambda] = a / b",
        r"var[\lambda] = a / b^2",
        (r"\lambda = (a - 1) / b", r"\mathrm{mode}[\lambda] = (a - 1) / b"),
    ],
)
