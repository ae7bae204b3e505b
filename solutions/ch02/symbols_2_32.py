"""The symbols of exercise 2.32, for the step checker."""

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
    # The general matrix identity has an A of its own, which a student may set to something else.
    Drawn(r"\mathrm{gain}", "", real(Y, X)),
    Defined(r"\mathbf{A} = \mathrm{gain}", "the linear map", loose=True),
    Drawn(r"\mathbf{b}", "the offset", real(Y)),
    Drawn(r"\mathbf{L}", "the precision of the noise", covariance(Y)),
    Defined(
        r"\mathbb{E}[\mathbf{y}] = A \mu + b",
        "the marginal mean",
        also=[r"E[\mathbf{y}]", r"\mathbb{E}(\mathbf{y})", r"E(\mathbf{y})"],
    ),
    Defined(
        r"\operatorname{cov}[\mathbf{y}] = L^{-1} + A \Lambda^{-1} A^T",
        "the marginal covariance",
        also=[
            r"\mathrm{Cov}[\mathbf{y}]",
            r"\mathrm{cov}(\mathbf{y})",
            r"\mathrm{Cov}(\mathbf{y})",
        ],
    ),
    Defined(r"\mathbf{P} = cov[y]^{-1}", "the matrix to find"),
    Defined(r"\mathbf{h} = P E[y]", "the vector to find"),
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
    cases=[
        Case(
            "where the joint density peaks in x",
            r"x = (\Lambda + A^T L A)^{-1} (A^T L (y - b) + \Lambda \mu)",
            aside=True,
        )
    ],
    goals=[
        (r"E[y] = A \mu + b", r"P^{-1} h = A \mu + b"),
        (
            r"cov[y] = L^{-1} + A \Lambda^{-1} A^T",
            r"P^{-1} = L^{-1} + A \Lambda^{-1} A^T",
            r"P = (L^{-1} + A \Lambda^{-1} A^T)^{-1}",
        ),
    ],
)
