"""The symbols of exercise 2.4, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import real

SYMBOLS = Symbols(
    Size("N", "the number of trials", [4, 5, 6], indices="m k j l n", start=0),
    Drawn(r"\mu", "the probability of a 1", real(low=0.2, high=0.8)),
    Defined(r"\operatorname{Bin}(m, N, \mu) = \binom{N}{m} \mu^m (1 - \mu)^{N - m}", ""),
    Defined(r"\mathbb{E}[m] = N \mu", "the mean", also=["E[m]", r"\mathbb{E}(m)", "E(m)"]),
    Defined(
        r"\operatorname{var}[m] = N \mu (1 - \mu)",
        "the variance",
        also=[r"\mathrm{Var}[m]", r"\mathrm{var}(m)", r"\mathrm{Var}(m)"],
    ),
    Defined(
        r"\mathbb{E}[m^2] = var[m] + E[m]^2", "", also=["E[m^2]", r"\mathbb{E}(m^2)", "E(m^2)"]
    ),
    Defined(
        r"\mathbb{E}[m^3] = N \mu (1 - \mu) (1 - 2 \mu) + 3 E[m] var[m] + E[m]^3",
        "",
        also=["E[m^3]", r"\mathbb{E}(m^3)", "E(m^3)"],
    ),
    Defined(
        r"\mathbb{E}[(m - N \mu)^2] = var[m]",
        "",
        also=[r"E[(m - N \mu)^2]", r"\mathbb{E}((m - N \mu)^2)", r"E((m - N \mu)^2)"],
    ),
    Defined(
        r"\mathbb{E}[(m - E[m])^2] = var[m]",
        "",
        also=["E[(m - E[m])^2]", r"\mathbb{E}((m - E[m])^2)", "E((m - E[m])^2)"],
    ),
    Defined(
        r"\mathbb{E}[(m - N \mu)^3] = N \mu (1 - \mu) (1 - 2 \mu)",
        "",
        also=[r"E[(m - N \mu)^3]", r"\mathbb{E}((m - N \mu)^3)", r"E((m - N \mu)^3)"],
    ),
    Defined(
        r"\mathbb{E}[(m - \mathbb{E}[m])^3] = N \mu (1 - \mu) (1 - 2 \mu)",
        "the third central moment",
        also=[
            r"E[(m - \mathbb{E}[m])^3]",
            r"\mathbb{E}((m - \mathbb{E}[m])^3)",
            r"E((m - \mathbb{E}[m])^3)",
        ],
    ),
    gradient=r"\mu",
    goals=[
        (r"E[m] = N \mu", r"\sum_{m=0}^N m \binom{N}{m} \mu^m (1 - \mu)^{N - m} = N \mu"),
        (
            r"var[m] = N \mu (1 - \mu)",
            r"\sum_{m=0}^N (m - N \mu)^2 \binom{N}{m} \mu^m (1 - \mu)^{N - m} = N \mu (1 - \mu)",
        ),
    ],
)
