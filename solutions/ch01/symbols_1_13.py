"""The symbols of exercise 1.13, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Random, Size, Symbols
from autograder.steps.draws import positive, real


def gaussian(draw):
    """Quadrature nodes, exact for polynomials of degree up to 5."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(3)
    return draw.value(r"\mu") + draw.value(r"\sigma") * nodes, weights / weights.sum()


SYMBOLS = Symbols(
    Size("N", "the number of points", [3], indices="n m l k i j"),
    Drawn(r"\mu", "the mean", real()),
    Drawn(r"\sigma", "the standard deviation", positive()),
    Random("x_n", "an observation", gaussian),
    Drawn("c", "the fixed centre", real()),
    Defined(r"s = \sqrt{\frac{1}{N} \sum_n (x_n - c)^2}", "the root of the estimate"),
    cases=[Case("at the true mean", r"c = \mu")],
    goals=[r"\mathbb{E}[s^2] = \sigma^2 + (\mu - c)^2"],
)
