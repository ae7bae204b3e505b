"""Routes to polynomial fits, counts of terms and volumes that use no closed form."""

import functools
import itertools

import numpy as np

from autograder.kit import integrate, quadratic_terms


def differenced_error(x, t, M, lam):
    """The Hessian of (1.4), and minus its gradient at 0."""

    def error(w):
        residuals = np.polynomial.polynomial.polyval(x, w.T) - t
        return ((residuals**2).sum(axis=1) + lam * (w**2).sum(axis=1)) / 2

    H, g, _ = quadratic_terms(error, M + 1)
    return H, -g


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
