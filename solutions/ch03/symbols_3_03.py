"""The symbols of exercise 3.3, for the step checker."""

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn("t_n", "a target", real()),
    Drawn(r"\mathbf{t}", "all targets", stacked("t_n")),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn("r_n", "the weight of a point", positive()),
    Drawn(r"\mathrm{weights}", "", stacked("r_n")),
    Defined(
        r"\mathbf{R} = \operatorname{diag}(\mathrm{weights})",
        "the diagonal matrix of the $r_n$",
        loose=True,
    ),
    Defined(r"E_D(\mathbf{w}) = \frac12 \sum_n r_n (t_n - w^T \phi_n)^2", "the error"),
    Drawn(r"\beta", "the noise precision", positive()),
    Defined(r"\sigma_n = 1 / \sqrt{\beta r_n}", "the standard deviation that you find for $t_n$"),
    gradient=r"\mathbf{w}",
    cases=[Case("at the minimum", r"w = (\Phi^T R \Phi)^{-1} \Phi^T R \mathbf{t}")],
    goals=[
        (
            r"w = (\Phi^T R \Phi)^{-1} \Phi^T R \mathbf{t}",
            r"w = (\sum_n r_n \phi_n \phi_n^T)^{-1} \sum_n r_n t_n \phi_n",
        )
    ],
)
