"""Numerical routes for gamma mixtures, for limits, and for densities on the circle."""

import numpy as np

from autograder.kit import assert_close, derivative, root

CIRCLE = np.linspace(0, 2 * np.pi, 128, endpoint=False)
_LOGS = np.arange(-1200, 61) / 10


def gamma_nodes(a, b):
    """Nodes and weights for an expectation under Gam(a, b), evenly spaced in the logarithm."""
    weights = np.exp(a * _LOGS - np.exp(_LOGS))
    return np.exp(_LOGS) / b, weights / weights.sum()


def log_gamma_mixture(log_density, a, b):
    """ln E[exp(log_density(tau))] under Gam(tau | a, b), with tau along the last axis."""
    tau, weights = gamma_nodes(a, b)
    return np.log(np.exp(log_density(tau)) @ weights)


def limit_and_slope(f, least):
    """(c0, c1) in f(n) = c0 + c1 / n + ..., extrapolated from values at n > least."""
    z = (1 + np.cos(np.pi * (np.arange(8) + 0.5) / 8)) / 2
    c = np.linalg.solve(np.vander(z, increasing=True), f(least / z))
    return c[0], c[1] * least


def circle_peak(f):
    """Where a vectorised periodic function with one peak is largest."""
    near = CIRCLE[np.argmax(f(CIRCLE))]
    return root(lambda angle: derivative(f, angle), near - 0.1, near + 0.1)


def best_direction(theta):
    """The theta0 that maximises the von Mises likelihood, which is the same for every m > 0."""
    return circle_peak(lambda theta0: np.cos(np.subtract.outer(theta0, theta)).sum(axis=-1))


def log_bessel(m):
    """ln I0(m) from its definition as an average over the circle, for |m| up to about 200."""
    return np.log(np.exp(m * np.cos(CIRCLE)).mean())


def assert_same_angle(actual, expected, what):
    turns = np.round((actual - expected) / (2 * np.pi))
    assert_close(actual, expected + 2 * np.pi * turns, what, rtol=0, atol=1e-6)
