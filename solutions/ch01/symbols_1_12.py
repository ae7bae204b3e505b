"""The symbols of exercise 1.12, for the step checker."""

import numpy as np

from autograder.steps import Defined, Drawn, Random, Size, Symbols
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
    Defined(r"\mu_\mathrm{ML} = \frac{1}{N} \sum_n x_n", "the estimate of the mean"),
    Defined(
        r"\sigma_\mathrm{ML} = \sqrt{\frac{1}{N} \sum_n (x_n - \mu_\mathrm{ML})^2}",
        "the root of the estimate of the variance",
    ),
    goals=[
        r"\mathbb{E}[\mu_\mathrm{ML}] = \mu",
        r"\mathbb{E}[\sigma_\mathrm{ML}^2] = \frac{N - 1}{N} \sigma^2",
    ],
)
