"""The symbols of exercise 2.15, for the step checker."""

import numpy as np

from autograder.steps import Defined, Drawn, Random, Size, Symbols
from autograder.steps.draws import covariance, real


def gaussian_nodes(draw):
    """Equally likely points that have the Gaussian's moments up to the third."""
    half = np.linalg.qr(draw.rng.normal(size=(4, *draw.size("D"))))[0]
    white = 2 * np.concatenate([half, -half])
    return draw.value(r"\mu") + white @ np.linalg.cholesky(draw.value(r"\Sigma")).T, np.full(
        8, 1 / 8
    )


SYMBOLS = Symbols(
    Size("D", "the dimension", [2, 3], indices="i j k"),
    Drawn(r"\boldsymbol{\mu}", "the mean", real("D")),
    Drawn(r"\boldsymbol{\Sigma}", "the covariance", covariance("D")),
    Random(r"\mathbf{x}", "the variable, distributed as $p$", gaussian_nodes),
    Defined(r"p(\mathbf{x}) = \mathcal{N}(x | \mu, \Sigma)", "its density"),
    Defined(
        r"\mathrm{H}[\mathbf{x}] = -\mathbb{E}[\ln p(x)]", "its entropy", also=["H(x)", "H[p]"]
    ),
    goals=[r"H[x] = \frac12 \ln |\Sigma| + \frac{D}{2} (1 + \ln(2 \pi))"],
)
