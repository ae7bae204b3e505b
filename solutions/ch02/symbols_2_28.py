"""The symbols of exercise 2.28, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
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
        r"\boldsymbol{\Sigma}_{xx} = \Lambda^{-1}",
        "the top left block of the covariance",
        also=["cov[x]"],
    ),
    Defined(r"\boldsymbol{\Sigma}_{xy} = \Lambda^{-1} A^T", "its top right", also=["cov[x, y]"]),
    Defined(r"\boldsymbol{\Sigma}_{yx} = A \Lambda^{-1}", "its bottom left", also=["cov[y, x]"]),
    Defined(
        r"\boldsymbol{\Sigma}_{yy} = L^{-1} + A \Lambda^{-1} A^T",
        "its bottom right",
        also=["cov[y]"],
    ),
    Defined(
        r"\mathbb{E}[\mathbf{x}] = \mu",
        "",
        also=[r"E[\mathbf{x}]", r"\mathbb{E}(\mathbf{x})", r"E(\mathbf{x})"],
    ),
    Defined(
        r"\mathbb{E}[\mathbf{y}] = A \mu + b",
        "",
        also=[r"E[\mathbf{y}]", r"\mathbb{E}(\mathbf{y})", r"E(\mathbf{y})"],
    ),
    Defined(
        r"\boldsymbol{\mu}_{y|x} = A x + b",
        "the conditional mean",
        also=[r"\mathbb{E}[y | x]", "E[y | x]"],
    ),
    Defined(
        r"\boldsymbol{\Sigma}_{y|x} = L^{-1}", "the conditional covariance", also=["cov[y | x]"]
    ),
    # Spelt as aliases, so that the densities are not read as one function p at different points.
    Defined(r"\mathrm{prior} = \mathcal{N}(x | \mu, \Lambda^{-1})", "", also=["p(x)"], loose=True),
    Defined(
        r"\mathrm{likelihood} = \mathcal{N}(y | A x + b, L^{-1})", "", also=["p(y | x)"], loose=True
    ),
    Defined(r"\mathrm{joint} = p(x) p(y | x)", "", also=["p(x, y)", "p(y, x)", "p(z)"], loose=True),
    goals=[r"\mu_{y|x} = A x + b", r"\Sigma_{y|x} = L^{-1}"],
)
