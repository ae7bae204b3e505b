"""Inputs and numerical routes for the linear regression exercises."""

import numpy as np
import scipy

from autograder.kit import (
    arrays,
    covariances,
    design_matrices,
    gaussian_log_density,
    gradient,
    hessian,
    scales,
    sizes,
)

N = sizes(1, 5)
M = sizes(1, 3)
observations = {"Phi": design_matrices(N, M), "t": arrays(N)}
precisions = {"alpha": scales(), "beta": scales()}
gaussian_prior = {"m0": arrays(M), "S0": covariances(M)}
gamma_prior = {"a0": scales(0.5, 10), "b0": scales()}


def bowl(f, M):
    """The minimiser, Hessian and minimum of a quadratic, from its values: unit steps are exact."""
    H = hessian(f, np.zeros(M), step=1)
    w = np.linalg.solve(H, -gradient(f, np.zeros(M), step=1))
    return w, H, f(w)


def power_and_rate(f):
    """(a, b) such that f(x) = constant + a ln x - b x, from three values of f."""
    x = np.array([1.0, 2.0, 4.0])
    return np.linalg.solve(np.column_stack([np.log(x), -x, np.ones(3)]), [f(v) for v in x])[:2]


def energy(Phi, t, alpha, beta):
    """The regularised error (3.79), as a function of w."""
    return lambda w: (beta * (e := t - Phi @ w) @ e + alpha * w @ w) / 2


def log_joint(Phi, t, m0, S0, beta):
    """ln N(t | Phi w, I / beta) + ln N(w | m0, S0), as a function of w."""
    variances, axes = np.linalg.eigh(S0)
    variances = np.append(np.full(len(t), 1 / beta), variances)
    targets, rows = np.append(t, m0 @ axes), np.vstack([Phi, axes.T])
    peak = gaussian_log_density(0, 0, variances).sum()
    return lambda w: peak - (targets - rows @ w) ** 2 @ (0.5 / variances)


def log_marginal(Phi, t):
    """The log density of t among N-dimensional Gaussians, as a function of (alpha, beta)."""
    spreads, axes = np.linalg.eigh(Phi @ Phi.T)
    spreads[: max(0, len(t) - Phi.shape[1])] = 0
    z = t @ axes
    return lambda alpha, beta: gaussian_log_density(z, 0, 1 / beta + spreads / alpha).sum()


def log_gamma_density(beta, a, b):
    return a * np.log(b) + (a - 1) * np.log(beta) - b * beta - scipy.special.gammaln(a)


def log_integral_over_beta(log_f):
    """ln of the integral of exp(log_f) over beta > 0, by the trapezium rule in ln beta."""
    u, step = np.linspace(-60, 8, 545, retstep=True)
    terms = log_f(np.exp(u)) + u
    return terms.max() + np.log(step * np.exp(terms - terms.max()).sum())


def log_marginal_given_beta(Phi, t, m0, S0, beta):
    """ln N(t | Phi m0, (I + Phi S0 Phi^T) / beta), for a number or a vector beta."""
    spreads, axes = np.linalg.eigh(np.eye(len(t)) + Phi @ S0 @ Phi.T)
    variances = np.multiply.outer(1 / beta, spreads)
    return -(np.log(2 * np.pi * variances) + ((t - Phi @ m0) @ axes) ** 2 / variances).sum(-1) / 2


def log_evidence_by_quadrature(Phi, t, m0, S0, a0, b0):
    return log_integral_over_beta(
        lambda beta: log_marginal_given_beta(Phi, t, m0, S0, beta) + log_gamma_density(beta, a0, b0)
    )


def printed_mode(Phi, t, alpha, beta):
    """A (3.81), m_N (3.84) and gamma (3.91) as printed, for right forms and mistakes."""
    A = alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi
    eigenvalues = np.linalg.eigvalsh(beta * Phi.T @ Phi)
    return A, beta * np.linalg.inv(A) @ Phi.T @ t, sum(eigenvalues / (alpha + eigenvalues))
