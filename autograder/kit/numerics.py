"""Numerical methods from which oracles are built. They know no closed form."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

Function = Callable[[Any], Any]


def derivative(f: Function, x: Any, *, step: float = 1e-3) -> Any:
    """df/dx for a number x, or elementwise. Five points: good to about 1e-10 for smooth f."""
    near = np.subtract(f(x + step), f(x - step))
    far = np.subtract(f(x + 2 * step), f(x - 2 * step))
    return (8 * near - far) / (12 * step)


def gradient(f: Function, x: Any, *, step: float = 1e-3) -> np.ndarray:
    """All partial derivatives, of shape f(x).shape + x.shape: for a vector f, the Jacobian."""
    x = np.asarray(x, float)
    directions = np.eye(x.size).reshape(-1, *x.shape)
    slopes = [derivative(lambda h, d=d: f(x + h * d), 0.0, step=step) for d in directions]  # type: ignore[misc]
    return np.stack(slopes, axis=-1).reshape(np.shape(slopes[0]) + x.shape)


def hessian(f: Function, x: Any, *, step: float = 4e-3) -> np.ndarray:
    """Second derivatives of a scalar f in the entries of x.ravel(). Good to about 1e-8."""
    x = np.asarray(x, float)
    steps, centre = step * np.eye(x.size).reshape(-1, *x.shape), f(x)

    def curvature(d: np.ndarray) -> float:
        near, far = f(x + d) + f(x - d), f(x + 2 * d) + f(x - 2 * d)
        return (16 * near - far - 30 * centre) / (12 * step**2)

    H = np.diag([curvature(d) for d in steps])
    for i, j in itertools.combinations(range(x.size), 2):
        H[i, j] = H[j, i] = (curvature(steps[i] + steps[j]) - H[i, i] - H[j, j]) / 2
    return H


def quadrature(low: float, high: float, *, points: int = 201) -> tuple[np.ndarray, np.ndarray]:
    """Nodes and weights of the double-exponential rule.

    It copes with infinite limits when the integrand's mass lies within a few units of 0 (or of
    the finite limit), and with an integrable singularity at `low` = 0. Split the range at a kink.
    """
    t, step = np.linspace(-4.2, 4.2, points, retstep=True)
    u, du = np.pi / 2 * np.sinh(t), np.pi / 2 * np.cosh(t) * step
    if np.isinf(low) and np.isinf(high):
        return np.sinh(u / 8) * 4, np.cosh(u / 8) * du / 2
    if np.isinf(high):
        x = np.exp(2 * t - np.exp(-t))
        return low + x, x * (2 + np.exp(-t)) * step
    if np.isinf(low):
        x, weights = quadrature(-high, np.inf, points=points)
        return -x, weights
    x = low + (high - low) / (1 + np.exp(-2 * u))
    inside = (x != low) & (x != high)
    return x[inside], ((high - low) / 2 * du / np.cosh(u) ** 2)[inside]


def integrate(f: Function, low: float, high: float, *, points: int = 201) -> Any:
    """The integral of f, which maps a vector of nodes to values along its last axis."""
    x, weights = quadrature(low, high, points=points)
    return np.asarray(f(x)) @ weights


@functools.cache
def _standard_grid(D: int, points: int) -> tuple[np.ndarray, np.ndarray]:
    z, weights = np.polynomial.hermite_e.hermegauss(points)
    index = np.indices((points,) * D).reshape(D, -1).T
    return z[index], (weights / weights.sum())[index].prod(axis=1)


def gauss_hermite(mean: Any, covariance: Any, *, points: int = 20) -> tuple[np.ndarray, np.ndarray]:
    """Nodes x and weights p with E[f] = p @ f(x) under a Gaussian; exact below degree 2 * points.

    For a number and a variance x has shape (points,); for a vector it has shape (points**D, D).
    """
    z, weights = _standard_grid(np.size(mean), points)
    if np.ndim(mean) == 0:
        return mean + np.sqrt(covariance) * z[:, 0], weights
    return mean + z @ np.linalg.cholesky(covariance).T, weights


def gaussian_log_density(x: Any, mean: Any, covariance: Any) -> Any:
    """ln N(x | mean, covariance): elementwise for a variance, or per row of x for a matrix."""
    if np.ndim(covariance) < 2:
        return -(np.log(2 * np.pi * covariance) + (x - mean) ** 2 / covariance) / 2
    variances, axes = np.linalg.eigh(covariance)
    return gaussian_log_density((x - mean) @ axes, 0, variances).sum(axis=-1)


def root(f: Function, low: float, high: float) -> float:
    """The zero of f between two points at which its signs differ."""
    return scipy.optimize.brentq(f, low, high, xtol=1e-14)


def maximise(f: Function, start: Any) -> Any:
    """Where a smooth f of a number or an unconstrained vector peaks. Good to about 1e-8."""
    if np.ndim(start) == 0:
        return float(maximise(lambda x: f(x[0]), [start])[0])
    x = np.asarray(start, float)
    # Newton's method with the curvature forced negative, and the step halved until it climbs.
    for _ in range(200):
        curvatures, axes = np.linalg.eigh(hessian(f, x))
        move = axes @ (gradient(f, x) @ axes / np.maximum(abs(curvatures), 1e-9))
        if abs(move).max() < 1e-6:
            return x + move
        floor = f(x) - 1e-12 * (1 + abs(f(x)))
        x = x + next(move / 2**k for k in range(80) if f(x + move / 2**k) >= floor)
    raise ArithmeticError("no maximum was found")
