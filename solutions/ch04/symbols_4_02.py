"""The symbols of exercise 4.2, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked


def constrained_targets(draw):
    a, b, T = draw.value("a"), draw.value("b"), real("K")(draw)
    return T - np.outer(T @ a + b, a) / (a @ a)


def with_constant(draw):
    features = real("M")(draw)
    features[..., 0] = 1
    return features


SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2]),
    Size("K", "the number of outputs", [3], indices="k"),
    Drawn(r"\mathbf{a}", "the constraint's coefficients", positive("K")),
    Drawn("b", "its offset", real()),
    Drawn(r"\mathbf{t}_n", "a target that obeys it", constrained_targets),
    Drawn(r"\boldsymbol{\phi}_n", "its features, the first of which is 1", with_constant),
    Drawn(r"\boldsymbol{\phi}", "the features of a new input", with_constant),
    Drawn(r"\mathbf{T}", "all targets, as rows", stacked("t_n")),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn(r"\mathbf{u}", "a vector of $N$ ones", lambda draw: np.ones(draw.size("N"))),
    Drawn(r"\mathbf{W}", "the weights", real("M", "K")),
    Defined(r"\mathbf{y} = W^T \boldsymbol{\phi}", "the prediction"),
    Defined(r"E = \frac12 \sum_n \|W^T \phi_n - t_n\|^2", "the error"),
    gradient=r"\mathbf{W}",
    cases=[Case("at the minimum", r"W = (\Phi^T \Phi)^{-1} \Phi^T T")],
    goals=["a^T y + b = 0"],
)
