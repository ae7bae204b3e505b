"""The symbols of exercise 2.10, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import real, simplex

SYMBOLS = Symbols(
    Size("M", "the number of variables", [3, 4], indices="k j l i"),
    Drawn(r"\alpha_k", "a parameter", real(low=1.2, high=3)),
    Defined(r"\alpha_0 = \sum_k \alpha_k", "their sum"),
    Drawn(r"\mu_k", "a variable", simplex()),
    # The task takes j and l to differ, so a student need not say so. The case drops this term.
    Drawn(r"\mathrm{diagonal}", "", lambda draw: 1),
    Defined(
        r"\mathbb{E}[\mu_j] = \alpha_j / \alpha_0",
        "its mean",
        also=[r"E[\mu_j]", r"\mathbb{E}(\mu_j)", r"E(\mu_j)"],
    ),
    Defined(
        r"\mathbb{E}[\mu_j^2] = \frac{\alpha_j (\alpha_j + 1)}{\alpha_0 (\alpha_0 + 1)}",
        "its second moment",
        also=[r"E[\mu_j^2]", r"\mathbb{E}(\mu_j^2)", r"E(\mu_j^2)"],
    ),
    Defined(
        r"\mathbb{E}[\mu_j \mu_l]"
        r" = \frac{\alpha_j (\alpha_l + \mathrm{diagonal} I_{jl})}{\alpha_0 (\alpha_0 + 1)}",
        "a mixed moment",
        also=[r"E[\mu_j \mu_l]", r"\mathbb{E}(\mu_j \mu_l)", r"E(\mu_j \mu_l)"],
    ),
    Defined(
        r"\operatorname{var}[\mu_j] = E[\mu_j^2] - E[\mu_j]^2",
        "a variance",
        also=[r"\mathrm{Var}[\mu_j]", r"\mathrm{var}(\mu_j)", r"\mathrm{Var}(\mu_j)"],
    ),
    Defined(
        r"\operatorname{cov}[\mu_j, \mu_l] = E[\mu_j \mu_l] - E[\mu_j] E[\mu_l]",
        "a covariance",
        also=[
            r"\mathrm{Cov}[\mu_j, \mu_l]",
            r"\mathrm{cov}(\mu_j, \mu_l)",
            r"\mathrm{Cov}(\mu_j, \mu_l)",
        ],
    ),
    cases=[Case("for two different variables", r"\mathrm{diagonal} = 0")],
    goals=[
        r"E[\mu_j] = \alpha_j / \alpha_0",
        r"var[\mu_j] = \frac{\alpha_j (\alpha_0 - \alpha_j)}{\alpha_0^2 (\alpha_0 + 1)}",
        r"cov[\mu_j, \mu_l] = -\frac{\alpha_j \alpha_l}{\alpha_0^2 (\alpha_0 + 1)}",
    ],
)
