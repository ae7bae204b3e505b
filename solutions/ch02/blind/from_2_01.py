"""Model-written answers, from the stubs alone."""

import math

import numpy as np
from scipy.special import digamma, gamma, xlogy


def bernoulli_mean_variance(mu):
    return mu, mu * (1 - mu)


def bernoulli_entropy(mu):
    if mu in (0, 1):
        return 0
    return -mu * math.log(mu) - (1 - mu) * math.log(1 - mu)


def signed_bernoulli_mean_variance(mu):
    return mu, 1 - mu**2


def signed_bernoulli_entropy(mu):
    p, q = (1 + mu) / 2, (1 - mu) / 2
    return -xlogy(p, p) - xlogy(q, q)


def times_one_plus_x(c):
    return np.append(c, 0) + np.append(0, c)


def binomial_weight_total(a, b, N):
    return (a + b) ** N


def binomial_mean_variance(N, mu):
    return N * mu, N * mu * (1 - mu)


def binomial_third_central_moment(N, mu):
    return N * mu * (1 - mu) * (1 - 2 * mu)


def gamma_product_integrand(t, mu, a, b):
    return math.exp(-t) * (t * mu) ** (a - 1) * (t - t * mu) ** (b - 1) * t


def beta_integral(a, b):
    return math.gamma(a) * math.gamma(b) / math.gamma(a + b)


def beta_mean_variance(a, b):
    return a / (a + b), a * b / ((a + b) ** 2 * (a + b + 1))


def beta_mode(a, b):
    return (a - 1) / (a + b - 2)


def beta_posterior_mean(a, b, m, l):
    return (a + m) / (a + b + m + l)


def prior_mean_weight(a, b, m, l):
    return (a + b) / (a + b + m + l)


def total_expectation(p, means):
    return np.dot(p, means)


def total_variance_terms(p, means, variances):
    return p @ variances, p @ means**2 - (p @ means) ** 2


def dirichlet_step_integral(s, a, b):
    return s ** (a + b - 1) * beta_integral(a, b)


def dirichlet_coefficient(alpha):
    return gamma(alpha.sum()) / np.prod(gamma(alpha))


def dirichlet_mean(alpha):
    return alpha / alpha.sum()


def dirichlet_covariance(alpha):
    a0 = alpha.sum()
    return (a0 * np.diag(alpha) - np.outer(alpha, alpha)) / (a0**2 * (a0 + 1))


def dirichlet_expected_log(alpha):
    return [digamma(a) - digamma(sum(alpha)) for a in alpha]


def uniform_mean_variance(a, b):
    return (a + b) / 2, (b**3 - a**3) / (3 * (b - a)) - ((a + b) / 2) ** 2


def multivariate_gaussian_kl(mu, Sigma, m, L):
    Li, d = np.linalg.inv(L), mu - m
    logs = np.log(np.linalg.det(L) / np.linalg.det(Sigma))
    return 0.5 * (logs + np.trace(Li @ Sigma) + d @ Li @ d - len(mu))


def multivariate_entropy_multipliers(mu, Sigma):
    D = len(mu)
    lam = 1 - D / 2 * np.log(2 * np.pi) - 0.5 * np.log(np.linalg.det(Sigma))
    return lam, np.zeros(D), -0.5 * np.linalg.inv(Sigma)


def multivariate_gaussian_entropy(Sigma):
    return 0.5 * np.linalg.slogdet(Sigma)[1] + len(Sigma) / 2 * (1 + np.log(2 * np.pi))


def convolved_mean_precision(mu1, tau1, mu2, tau2):
    return mu1 + mu2, tau1 * tau2 / (tau1 + tau2)


def convolved_entropy(tau1, tau2):
    return 0.5 * (1 + math.log(2 * math.pi * (1 / tau1 + 1 / tau2)))


def symmetric_precision(P):
    return (P + P.T) / 2


def covariance_from_exponent(P):
    return np.linalg.inv(symmetric_precision(P))


def orthonormal_eigenvectors(lam, V):
    for i in range(len(lam)):
        for j in range(i):
            if lam[i] == lam[j]:
                V[:, i] -= (V[:, j] @ V[:, i]) * V[:, j]
        V[:, i] /= np.linalg.norm(V[:, i])
    return V


def matrix_from_eigenpairs(lam, U):
    return sum(l * np.outer(u, u) for l, u in zip(lam, U))


def inverse_from_eigenpairs(lam, U):
    return U.T @ np.diag(1 / lam) @ U


def quadratic_form_floor(Sigma):
    return min(np.linalg.eigvals(Sigma))


def nonpositive_direction(Sigma):
    lam, U = np.linalg.eig(Sigma)
    return U[:, np.argmin(lam)]


def symmetric_matrix_dimension(D):
    return D * (D + 1) // 2


def symmetric_matrix_basis(D):
    basis = []
    for i in range(D):
        for j in range(i + 1):
            B = np.zeros((D, D))
            B[i, j] = B[j, i] = 1
            basis.append(B)
    return np.array(basis)
