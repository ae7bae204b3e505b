"""Routes to polynomial fits, counts of terms and volumes that use no closed form."""

import functools
import itertools

import numpy as np

from autograder.kit import integrate


def differenced_error(x, t, M, lam):
    """The Hessian of (1.4) and minus its gradient at 0. Unit steps are exact for a quadratic."""

    def error(w):  # The coefficients run along the first axis.
        residuals = np.polynomial.polynomial.polyval(x, w) - t
        return ((residuals**2).sum(axis=-1) + lam * (w**2).sum(axis=0)) / 2

    e = np.eye(M + 1)
    u, v = e[:, :, None], e[:, None, :]
    return (error(u + v) - error(u) - error(v) + error(0 * u)), (error(-e) - error(e)) / 2


def terms_of_each_order(D, M):
    """How many monomials have degree 0, ..., M: each new variable takes any power that is left."""
    ways = [1] + [0] * M
    for _ in range(D):
        ways = list(itertools.accumulate(ways))
    return ways


@functools.cache
def sliced_volume(D):
    """The volume of the unit ball, as a stack of balls of one dimension fewer."""
    if D == 0:
        return 1.0
    return sliced_volume(D - 1) * 2 * integrate(lambda h: (1 - h**2) ** ((D - 1) / 2), 0, 1)
