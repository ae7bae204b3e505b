"""Inputs and numerical routes for Gaussian marginals, conditionals and estimates."""

import numpy as np

from autograder.kit import arrays, covariances, gaussian_log_density, oracle, sizes

_M, _D = sizes(1, 3), sizes(1, 3)
model = {
    "mu": arrays(_M),
    "Lambda": covariances(_M),
    "A": arrays(_D, _M, low=-2, high=2),
    "b": arrays(_D),
    "L": covariances(_D),
}


def invertible(matrix):
    return np.linalg.svd(matrix, compute_uv=False).min() >= 0.05


def quadratic_terms(f, D):
    """(P, h) with f(z) = -z^T P z / 2 + h^T z + const, from values of f on the rows of a matrix."""
    I = np.eye(D)
    values = f(np.vstack([np.zeros(D), I, -I, (I[:, None] + I).reshape(-1, D)]))
    up, down, pairs = np.split(values[1:] - values[0], [D, 2 * D])
    return up[:, None] + up - pairs.reshape(D, D), (up - down) / 2


def gaussian_moments(log_density, D):
    """The peak of an unnormalised Gaussian log density, and the inverse of its curvature."""
    P, h = quadratic_terms(log_density, D)
    return np.linalg.solve(P, h), np.linalg.inv(P)


def joint_log_density(x, y, mu, Lambda, A, b, L):
    """ln p(x) + ln p(y | x) for each row of x and y, from (2.99) and (2.100)."""
    prior = gaussian_log_density(x, mu, np.linalg.inv(Lambda))
    return prior + gaussian_log_density(y, x @ A.T + b, np.linalg.inv(L))


@oracle
def joint_moments(mu, Lambda, A, b, L):
    def log_density(z):
        return joint_log_density(*np.hsplit(z, [len(mu)]), mu, Lambda, A, b, L)

    return gaussian_moments(log_density, sum(A.shape))


def standard_points(D):
    """2D rows whose average of any cubic is its expectation under a standard Gaussian."""
    return np.sqrt(D) * np.vstack([np.eye(D), -np.eye(D)])


@oracle
def covariance_slope(X, mu, Sigma):
    """The derivative of the log likelihood in each entry of Sigma, by a complex step."""
    D, step = len(mu), 1e-20
    moved = Sigma + 1j * step * np.eye(D * D).reshape(D, D, D, D)
    distances = np.einsum("ni,abij,nj->ab", X - mu, np.linalg.inv(moved), X - mu)
    return -(len(X) * np.log(np.linalg.det(moved)) + distances).imag / (2 * step)


@oracle
def mean_posterior_by_quadrature(x, variance, prior_mean, prior_variance):
    """For means and data in [-3, 3], variances in [0.2, 5] and up to 10 points."""
    mu = np.linspace(-25, 25, 501)
    log_p = gaussian_log_density(mu, prior_mean, prior_variance)
    log_p += gaussian_log_density(x[:, None], mu, variance).sum(axis=0)
    p = np.exp(log_p - log_p.max())
    mean = np.average(mu, weights=p)
    return float(mean), float(np.average((mu - mean) ** 2, weights=p))
