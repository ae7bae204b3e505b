"""The first two terms of an expansion for a large parameter, by extrapolation."""

import numpy as np


def limit_and_slope(f, least):
    """(c0, c1) in f(n) = c0 + c1 / n + ..., extrapolated from values at n > least."""
    z = (1 + np.cos(np.pi * (np.arange(8) + 0.5) / 8)) / 2
    c = np.linalg.solve(np.vander(z, increasing=True), f(least / z))
    return c[0], c[1] * least
