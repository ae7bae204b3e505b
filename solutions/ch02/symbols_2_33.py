"""The symbols of exercise 2.33, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, real

X, Y = r"\mathrm{inputs}", r"\mathrm{outputs}"

SYMBOLS = Symbols(
    Size(X, "", [2]),
    Size(Y, "", [3]),
    Drawn(r"\mathbf{x}", "the first variable", real(X)),
    Drawn(r"\boldsymbol{\mu}", "its mean", real(X)),
    Drawn(r"\boldsymbol{\Lambda}", "its precision", covariance(X)),
    Drawn(r"\mathbf{y}", "the second variable", real(Y)),
    Drawn(r"\mathbf{A}", "the linear map", real(Y, X)),
    Drawn(r"\mathbf{b}", "the offset", real(Y)),
    Drawn(r"\mathbf{L}", "the precision of the noise", covariance(Y)),
    Defined(
        r"\mathbb{E}[\mathbf{x} \mid \mathbf{y}]"
        r" = (\Lambda + A^T L A)^{-1} (A^T L (y - b) + \Lambda \mu)",
        "the posterior mean",
        also=["E[x | y]", r"\mu_{x|y}"],
    ),
    Defined(
        r"\operatorname{cov}[\mathbf{x} \mid \mathbf{y}] = (\Lambda + A^T L A)^{-1}",
        "the posterior covariance",
        also=[r"\Sigma_{x|y}"],
    ),
    # Spelt as aliases, so that the densities are not read as one function p at different points.
    Defined(r"\mathrm{prior} = \mathcal{N}(x | \mu, \Lambda^{-1})", "", also=["p(x)"], loose=True),
    Defined(
        r"\mathrm{likelihood} = \mathcal{N}(y | A x + b, L^{-1})", "", also=["p(y | x)"], loose=True
    ),
    Defined(r"\mathrm{joint} = p(x) p(y | x)", "", also=["p(x, y)", "p(y, x)", "p(z)"], loose=True),
    Defined(
        r"\mathrm{marginal} = \mathcal{N}(y | A \mu + b, L^{-1} + A \Lambda^{-1} A^T)",
        "",
        also=["p(y)"],
        loose=True,
    ),
    Defined(r"\mathrm{posterior} = p(x, y) / p(y)", "", also=["p(x | y)"], loose=True),
    gradient=r"\mathbf{x}",
    cases=[Case("at the posterior's peak", "x = E[x | y]")],
    goals=[
        (r"cov[x | y] = (\Lambda + A^T L A)^{-1}", r"cov[x | y]^{-1} = \Lambda + A^T L A"),
        (
            r"E[x | y] = (\Lambda + A^T L A)^{-1} (A^T L (y - b) + \Lambda \mu)",
            r"E[x | y] = cov[x | y] (A^T L (y - b) + \Lambda \mu)",
        ),
    ],
)
