"""Integrals and expectations for oracles, as sums over nodes. They know no closed form."""

import functools
from typing import Any

import numpy as np

from autograder.kit.numerics import Function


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


def sigma_points(mean: np.ndarray, covariance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Like `gauss_hermite`, with only 2 D nodes, of shape (2 D, D). Exact for a cubic."""
    D = len(mean)
    offsets = np.sqrt(D) * np.linalg.cholesky(covariance).T
    return mean + np.vstack([offsets, -offsets]), np.full(2 * D, 0.5 / D)


def moments(x: np.ndarray, weights: np.ndarray) -> tuple[Any, Any]:
    """The mean and variance of values x (N,), or the mean and covariance of rows x (N, D).

    The weights need not sum to 1.
    """
    p = weights / weights.sum()
    mean = p @ x
    return mean, (x - mean).T * p @ (x - mean)


def log_bump_integral(A: np.ndarray) -> float:
    """ln of the integral of exp(-z^T A z / 2), by quadrature along each principal axis."""
    curvatures = np.linalg.eigvalsh(A)
    # A power of two brings each axis to about the width that the quadrature suits.
    units = 2.0 ** -np.round(np.log2(curvatures) / 2)
    areas = integrate(lambda z: np.exp(-np.outer(curvatures * units**2, z**2) / 2), -np.inf, np.inf)
    return np.log(units * areas).sum()


@functools.cache
def _positive_grid() -> tuple[np.ndarray, np.ndarray]:
    """Nodes and log weights of the trapezium rule in ln x, whose steps lengthen below -8."""
    t, step = np.linspace(-14, 15, 465, retstep=True)
    stretch = np.exp(-8 - t)
    return np.exp(t - stretch), t - stretch + np.log(step * (1 + stretch))


def log_integral(log_f: Function) -> Any:
    """ln of the integral of exp(log_f) over x > 0, with the nodes along the last axis.

    It suits a broad peak anywhere from 1e-4 to 1e4, or a singularity at 0 as strong as x^-0.9.
    """
    x, log_weights = _positive_grid()
    terms = log_f(x) + log_weights
    top = terms.max(axis=-1)
    return top + np.log(np.exp(terms - top[..., None]).sum(axis=-1))


def gamma_nodes(a: float, b: float) -> tuple[np.ndarray, np.ndarray]:
    """Nodes x and weights p with E[f] = p @ f(x) under Gam(a, b), for 0.1 <= a <= 100."""
    x, log_weights = _positive_grid()
    weights = np.exp((a - 1) * np.log(x) - x + log_weights)
    return x / b, weights / weights.sum()


def log_gamma_average(log_f: Function, a: float, b: float) -> Any:
    """ln E[exp(log_f)] under Gam(a, b), with the nodes along the last axis."""

    def log_kernel(x: np.ndarray) -> np.ndarray:
        return (a - 1) * np.log(x) - b * x

    return log_integral(lambda x: log_f(x) + log_kernel(x)) - log_integral(log_kernel)
