"""The symbols of exercise 1.2, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n m"),
    Size("M", "the order", [2, 3], indices="i j k l", start=0),
    Drawn("x_n", "an input", real(), also=["x"]),
    Drawn("t_n", "its target", real()),
    Drawn("w_j", "a coefficient", real()),
    Defined(
        r"y(x_n, \mathbf{w}) = \sum_j w_j x_n^j",
        "the polynomial",
        also=["y_n", "y(x_n)", "y(x, w)"],
    ),
    Drawn(r"\lambda", "the weight of the penalty", positive()),
    Defined(r"E = \frac12 \sum_n (y_n - t_n)^2", "", loose=True),
    Defined(r"\widetilde{E} = E + \frac{\lambda}{2} \sum_j w_j^2", "the regularised error"),
    Drawn(r"\mathrm{ridge}", "", lambda draw: 1),
    Defined(
        r"A_{ij} = \sum_n x_n^{i + j} + \mathrm{ridge} \lambda I_{ij}", "an entry of the matrix"
    ),
    Defined(r"T_i = \sum_n x_n^i t_n", "an entry of the right side"),
    Drawn(
        r"\mathrm{best}_j",
        "",
        lambda draw: np.linalg.solve(draw.value("A_{ij}"), draw.value("T_i")),
    ),
    cases=[
        Case("at the minimum", r"w_j = \mathrm{best}_j"),
        Case("for the matrix of Exercise 1.1", r"\mathrm{ridge} = 0", aside=True),
        Case(
            "for the matrix of Exercise 1.1, at the minimum",
            r"\mathrm{ridge} = 0",
            r"w_j = \mathrm{best}_j",
            aside=True,
        ),
    ],
    goals=[r"A_{ij} = \sum_n x_n^{i + j} + \lambda I_{ij}", r"T_i = \sum_n x_n^i t_n"],
)
