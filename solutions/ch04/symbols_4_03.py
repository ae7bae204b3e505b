"""The symbols of exercise 4.3, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import real, stacked


def constrained_targets(draw):
    A, b, T = draw.value("A"), draw.value("b"), real("K")(draw)
    return T - (T @ A.T + b) @ np.linalg.pinv(A).T


def with_constant(draw):
    features = real("M")(draw)
    features[..., 0] = 1
    return features


SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [3]),
    Size("K", "the number of outputs", [4], indices="k"),
    Size("Q", "the number of constraints", [2]),
    Drawn(r"\mathbf{A}", "their coefficients", real("Q", "K")),
    Drawn(r"\mathbf{b}", "their offsets", real("Q")),
    Drawn(r"\mathbf{t}_n", "a target that obeys them", constrained_targets),
    Drawn(r"\boldsymbol{\phi}_n", "its features, the first of which is 1", with_constant),
    Drawn(r"\boldsymbol{\phi}", "the features of a new input", with_constant),
    Drawn(r"\mathbf{T}", "all targets, as rows", stacked("t_n")),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn(r"\mathbf{u}", "a vector of $N$ ones", lambda draw: np.ones(draw.size("N"))),
    Drawn(r"\mathbf{W}", "the weights", real("M", "K")),
    Defined(r"\mathbf{y} = W^T \boldsymbol{\phi}", "the prediction"),
    cases=[Case("at the minimum", r"W = (\Phi^T \Phi)^{-1} \Phi^T T")],
    goals=["A y + b = 0"],
)
