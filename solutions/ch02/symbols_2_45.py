"""The symbols of exercise 2.45, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import covariance, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [6, 7], indices="n m"),
    Size("D", "the dimension", [2], indices="i j k l"),
    Drawn(r"\mathbf{x}_n", "a point", real("D")),
    Drawn(r"\boldsymbol{\mu}", "the known mean", real("D")),
    Drawn(r"\boldsymbol{\Lambda}", "the precision", covariance("D")),
    Drawn(r"\mathbf{W}", "the prior scale matrix", covariance("D")),
    Drawn(r"\nu", "the prior degrees of freedom", real(low=3, high=6)),
    Defined(r"\mathbf{S} = \sum_n (x_n - \mu) (x_n - \mu)^T", "", loose=True),
    Defined(
        r"\mathbf{W}_N = (W^{-1} + \sum_n (x_n - \mu) (x_n - \mu)^T)^{-1}",
        "the posterior scale matrix",
    ),
    Defined(r"\nu_N = \nu + N", "the posterior degrees of freedom"),
    goals=[
        r"\nu_N = \nu + N",
        (
            r"W_N = (W^{-1} + \sum_n (x_n - \mu) (x_n - \mu)^T)^{-1}",
            r"W_N^{-1} = W^{-1} + \sum_n (x_n - \mu) (x_n - \mu)^T",
            "W_N = (W^{-1} + S)^{-1}",
            "W_N^{-1} = W^{-1} + S",
        ),
    ],
)
