"""The symbols of exercise 3.9, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, positive, real

SYMBOLS = Symbols(
    Size("M", "the number of features", [3, 4], indices="i j"),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(r"\mathbf{m}_N", "their posterior mean", real("M")),
    Drawn(r"\mathbf{S}_N", "their posterior covariance", covariance("M")),
    Drawn(r"\beta", "the noise precision", positive()),
    Drawn(
        r"\boldsymbol{\phi}", "the new features", real("M"), also=[r"\phi_{N+1}", r"\phi(x_{N+1})"]
    ),
    Drawn("t", "the new target", real(), also=["t_{N+1}"]),
    Defined(r"\mathbf{S}_{N+1} = (S_N^{-1} + \beta \phi \phi^T)^{-1}", "the new covariance"),
    Defined(r"\mathbf{m}_{N+1} = S_{N+1} (S_N^{-1} m_N + \beta t \phi)", "the new mean"),
    Defined(r"\mathbf{k} = \beta S_{N+1} \phi", "the gain"),
    # The letters of (2.116), as this problem fills them in.
    Defined(r"\mathbf{x} = w", "", loose=True),
    Defined(r"\mathbf{y} = t", "", loose=True),
    Defined(r"\boldsymbol{\mu} = m_N", "", loose=True),
    Defined(r"\boldsymbol{\Lambda} = S_N^{-1}", "", loose=True),
    Defined(r"\mathbf{A} = \phi^T", "", loose=True),
    Defined(r"\mathbf{b} = 0", "", loose=True),
    Defined(r"\mathbf{L} = \beta", "", loose=True),
    Defined(r"\boldsymbol{\Sigma} = S_{N+1}", "", loose=True),
    goals=[(r"k = \beta S_{N+1} \phi", r"k = \frac{S_N \phi}{\beta^{-1} + \phi^T S_N \phi}")],
)
