"""The symbols of exercise 4.13, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import binary, real, stacked, unit_vectors

SYMBOLS = Symbols(
    Size("N", "the number of points", [3, 4], indices="n m"),
    Size("M", "the number of features", [2], indices="i j k"),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(
        r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi", r"\phi(x_n)", "x_n"]
    ),
    Drawn("t_n", "a target, 0 or 1", binary(), also=["t"]),
    Defined(r"a_n = \mathbf{w}^T \boldsymbol{\phi}_n", "an activation", also=["a"]),
    Drawn(r"\mathbf{e}_n", "", unit_vectors()),
    Defined(r"\sigma(a) = \frac{1}{1 + e^{-a}}", "the logistic sigmoid"),
    Defined(r"y_n = \sigma(a_n)", "a prediction", also=["y", r"\sigma_n"]),
    Defined(r"E_n = -t_n \ln y_n - (1 - t_n) \ln(1 - y_n)", "the error on one point"),
    Defined(r"E(\mathbf{w}) = \sum_n E_n", "the error"),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn(r"\mathbf{t}", "all targets", stacked("t_n")),
    Defined(r"\mathbf{y} = \sum_n y_n \mathbf{e}_n", "all predictions"),
    Defined(r"p(\mathbf{t} \mid \mathbf{w}) = \exp(-E)", "the likelihood"),
    gradient=r"\mathbf{w}",
    goals=[
        (r"\nabla E = \sum_n (y_n - t_n) \phi_n", r"\nabla E = \Phi^T (\mathbf{y} - \mathbf{t})")
    ],
)
