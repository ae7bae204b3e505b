"""Reads the coefficients of a function of known form off a few of its values.

A quadratic in D variables is called once: it maps the rows of a matrix to one value each.
"""

from typing import Any

import numpy as np

from autograder.kit.numerics import Function


def quadratic_terms(f: Function, D: int) -> tuple[np.ndarray, np.ndarray, float]:
    """(H, g, c) in f(z) = z^T H z / 2 + g^T z + c. Unit steps are exact for a quadratic."""
    I = np.eye(D)
    values = f(np.vstack([np.zeros(D), I, -I, (I[:, None] + I).reshape(-1, D)]))
    up, down, pairs = np.split(values[1:] - values[0], [D, 2 * D])
    return pairs.reshape(D, D) - (up[:, None] + up), (up - down) / 2, values[0]


def bowl(f: Function, D: int) -> tuple[np.ndarray, np.ndarray, float]:
    """The minimiser, the Hessian and the minimum of a quadratic."""
    H, g, _ = quadratic_terms(f, D)
    z = np.linalg.solve(H, -g)
    return z, H, f(z[None])[0]


def gaussian_moments(log_density: Function, D: int) -> tuple[np.ndarray, np.ndarray]:
    """The mean and the covariance of a Gaussian, from its log density up to a constant."""
    H, g, _ = quadratic_terms(log_density, D)
    return np.linalg.solve(-H, g), np.linalg.inv(-H)


def power_and_rate(f: Function) -> tuple[Any, Any]:
    """(a, b) in f(x) = a ln x - b x + c, for an f of one positive number."""
    x = np.array([1.0, 2.0, 4.0])
    a, b, _ = np.linalg.solve(np.column_stack([np.log(x), -x, np.ones(3)]), [f(v) for v in x])
    return a, b
