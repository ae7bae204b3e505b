"""The symbols of exercise 2.29, for the step checker."""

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
    # The general matrix identity has an A of its own, which a student may set to something else.
    Drawn(r"\mathrm{gain}", "", real(Y, X)),
    Defined(r"\mathbf{A} = \mathrm{gain}", "the linear map", loose=True),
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
    Defined(r"\mathbf{M} = \Lambda^{-1}", "the matrix of (2.77)", loose=True),
    goals=[
        (r"\Sigma_{xx} = \Lambda^{-1}", r"M = \Lambda^{-1}"),
        (
            r"\Sigma_{yy} = L^{-1} + A \Lambda^{-1} A^T",
            r"L^{-1} + A M A^T = L^{-1} + A \Lambda^{-1} A^T",
        ),
    ],
)
