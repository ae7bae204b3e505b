"""Model-written answers, from the stubs alone."""

import itertools
import math

import numpy as np
from scipy.special import comb, entr, factorial2


def polynomial_normal_equations(x, t, M):
    A = np.array([[np.sum(x ** (i + j)) for j in range(M + 1)] for i in range(M + 1)])
    T = np.array([np.sum(x**i * t) for i in range(M + 1)])
    return A, T


def ridge_polynomial_equations(x, t, M, lam):
    A, T = polynomial_normal_equations(x, t, M)
    return A + lam * np.eye(M + 1), T


def ridge_polynomial_weights(x, t, M, lam):
    A, T = ridge_polynomial_equations(x, t, M, lam)
    return np.linalg.inv(A) @ T


def fruit_probabilities(contents, prior):
    contents /= contents.sum(axis=1, keepdims=True)
    return prior @ contents


def box_given_fruit(contents, prior, kind):
    joint = prior * contents[:, kind] / contents.sum(axis=1)
    return joint / joint.sum()


def mode_under_linear_change(mu, sigma2, a, b):
    return (mu - b) / a


def mode_under_log_change(mu, sigma2, c):
    return math.exp(mu / c - sigma2 / c**2)


def variance_from_expectations(mean, mean_square):
    return mean_square - mean**2


def polynomial_variance(c, m):
    return variance_from_expectations(c @ m[: len(c)], np.convolve(c, c) @ m)


def joint_table_covariance(x, y, P):
    return x @ P @ y - (x @ P.sum(axis=1)) * (y @ P.sum(axis=0))


def covariance_of_independent_groups(pi, x_means, y_means):
    return np.sum(pi * x_means * y_means) - (pi @ x_means) * (pi @ y_means)


def gaussian_disc_integral(sigma2, R):
    return 2 * np.pi * sigma2 * (1 - np.exp(-(R**2) / (2 * sigma2)))


def gaussian_line_integral(sigma2):
    return math.sqrt(2 * math.pi * sigma2)


def gaussian_central_moment(sigma2, k):
    if k == 0:
        return 1
    if k % 2:
        return 0
    return factorial2(k - 1) * sigma2 ** (k // 2)


def gaussian_raw_moment(mu, sigma2, k):
    return sum(
        math.comb(k, j) * mu ** (k - j) * gaussian_central_moment(sigma2, j) for j in range(k + 1)
    )


def gaussian_density_slope(x, mu, sigma2):
    p = np.exp(-((x - mu) ** 2) / (2 * sigma2)) / np.sqrt(2 * np.pi * sigma2)
    return -p * (x - mu) / sigma2


def gaussian_density_gradient(x, mu, Sigma):
    L, d = np.linalg.inv(Sigma), x - mu
    p = np.exp(-0.5 * d @ L @ d) / np.sqrt((2 * np.pi) ** len(x) * np.linalg.det(Sigma))
    return -p * L @ d


def independent_sum_moments(a, means, variances):
    return a @ means, a**2 @ variances


def univariate_gaussian_score(x, mu, sigma2):
    d = x - mu
    return d.sum() / sigma2, (d**2).sum() / (2 * sigma2**2) - len(x) / (2 * sigma2)


def univariate_gaussian_ml(x):
    return x.mean(), x.var()


def sample_product_moments(mu, sigma2, N):
    return mu**2 + sigma2 * np.eye(N)


def expected_ml_estimates(mu, sigma2, N):
    return mu, (N - 1) / N * sigma2


def expected_spread_about(c, mu, sigma2, N):
    return sigma2 + (mu - c) ** 2


def symmetric_split(W):
    return (W + W.T) / 2, (W - W.T) / 2


def quadratic_form_parameters(W):
    return [W[i, i] if i == j else W[i, j] + W[j, i] for i in range(len(W)) for j in range(i + 1)]


def sorted_index_coefficients(w):
    totals = {}
    for index in np.ndindex(w.shape):
        key = tuple(sorted(index, reverse=True))
        totals[key] = totals.get(key, 0) + w[index]
    return np.array([totals[key] for key in sorted(totals)])


def count_terms_of_order(D, M):
    return math.factorial(D + M - 1) / (math.factorial(D - 1) * math.factorial(M))


def count_terms_up_to_order(D, M):
    return comb(D + M, M, exact=True)


def term_count_growth(M):
    return M, 1 / math.factorial(M)


def gamma_step_ratio(x, n):
    return math.prod(x + i for i in range(n))


def truncated_factorial_integral(n, c):
    if n == 0:
        return 1 - math.exp(-c)
    return n * truncated_factorial_integral(n - 1, c) - c**n * math.exp(-c)


def sphere_surface_area(D, r):
    return 2 * math.pi ** (D / 2) / math.gamma(D / 2) * r ** (D - 1)


def sphere_enclosed_volume(D, r):
    return sphere_surface_area(D, r) * r / D


def sphere_in_cube_fraction(D):
    return math.pi ** (D / 2) / (D * 2 ** (D - 1) * math.gamma(D / 2))


def sphere_in_cube_stirling(D):
    x = D / 2
    return math.pi**x / (2**D * math.sqrt(2 * math.pi) * math.exp(-x) * x ** (x + 0.5))


def cube_corner_ratio(D):
    return D**0.5


def gaussian_radius_density(r, D, sigma2):
    S = sphere_surface_area(D, 1.0)
    return S * r ** (D - 1) / (2 * np.pi * sigma2) ** (D / 2) * np.exp(-(r**2) / (2 * sigma2))


def gaussian_radius_peak(D, sigma2):
    return np.sqrt((D - 1) * sigma2), 1 / sigma2


def origin_to_shell_density_ratio(D, sigma2):
    return np.exp((D - 1) / 2)


def least_mistake_probability(P):
    return sum(min(row) for row in P)


def gaussian_mistake_bound(priors, means, variances):
    v = variances.sum()
    overlap = np.sqrt(2 * np.sqrt(variances.prod()) / v)
    return np.sqrt(priors.prod()) * overlap * np.exp(-((means[0] - means[1]) ** 2) / (4 * v))


def zero_one_decisions(posteriors, c):
    s = posteriors * c
    return s.argmax(axis=1), s.sum(axis=1) - s.max(axis=1)


def least_loss_rule(likelihoods, priors, L):
    risk = (likelihoods * priors) @ L
    return risk.argmin(axis=1), risk.min(axis=1).sum()


def decide_or_reject(posteriors, L, lam):
    return [int(np.argmin(r)) if r.min() < lam else len(L) for r in posteriors @ L]


def rejection_threshold(lam, c):
    return 1 - lam / c


def squared_loss_gradient(Y, P, T):
    return 2 * (P.sum(axis=1)[:, None] * Y - P @ T)


def best_vector_predictions(P, T):
    return P @ T / P.sum(axis=1)[:, None]


def squared_loss_parts(Y, P, T):
    best = best_vector_predictions(P, T)
    excess = noise = 0.0
    for i, j in np.ndindex(P.shape):
        excess += P[i, j] * np.sum((Y[i] - best[i]) ** 2)
        noise += P[i, j] * np.sum((best[i] - T[j]) ** 2)
    return excess, noise


def minkowski_loss_slope(y, t, p, q):
    return np.sum(p * q * np.abs(y - t) ** (q - 1) * np.sign(y - t))


def absolute_loss_minimiser(t, p):
    order = np.argsort(t)
    return t[order][np.searchsorted(np.cumsum(p[order]), 0.5)]


def small_q_minimiser(t, p):
    return t[np.argmax(p)]


def additive_information(p, p0, h0):
    return h0 * np.log(p) / np.log(p0)


def jensen_entropy_bound(a):
    return np.log(a.sum()), a / a.sum()


def univariate_gaussian_kl(mu, sigma2, m, s2):
    return 0.5 * (np.log(s2 / sigma2) + (sigma2 + (mu - m) ** 2) / s2 - 1)


def largest_entropy_joint(p_x, p_y):
    return np.outer(p_x, p_y)


def gaussian_entropy_gap(Sigma):
    return 0.5 * np.log(Sigma[0, 0] * Sigma[1, 1] / np.linalg.det(Sigma))


def entropy_after_linear_map(H_x, A):
    return H_x + np.log(abs(np.linalg.det(A)))


def zero_entropy_joint(p_x, p_y):
    for f in itertools.product(range(len(p_y)), repeat=len(p_x)):
        P = np.zeros((len(p_x), len(p_y)))
        for i, j in enumerate(f):
            P[i, j] = p_x[i]
        if np.allclose(P.sum(axis=0), p_y):
            return P


def stationary_entropy_density(x, lambdas, mu):
    l1, l2, l3 = lambdas
    return np.exp(-1 + l1 + l2 * x + l3 * (x - mu) ** 2)


def entropy_multipliers(mu, sigma2):
    return 1 - 0.5 * np.log(2 * np.pi * sigma2), 0, -1 / (2 * sigma2)


def univariate_gaussian_entropy(mu, sigma2):
    return 0.5 * (1 + np.log(2 * np.pi * sigma2))


def mean_gaussian_surprise(mu, sigma2, m, v):
    return 0.5 * np.log(2 * np.pi * sigma2) + (v + (m - mu) ** 2) / (2 * sigma2)


def least_chord_gap(a, b, lam, m):
    return m / 2 * lam * (1 - lam) * (a - b) ** 2


def flat_convex_quartic(c):
    return np.array([c**4, -4 * c**3, 6 * c**2, -4 * c, 1])


def markov_chain_entropy(p1, A, T):
    H, p = entr(p1).sum(), p1
    for _ in range(T - 1):
        H += p @ entr(A).sum(axis=1)
        p = p @ A
    return H


def jensen_step_weights(lambdas):
    return (lambdas / np.cumsum(lambdas))[1:]


def table_entropies(P):
    def H(p):
        return -sum(v * math.log(v) for v in p.ravel() if v > 0)

    Hx, Hy, Hxy = H(P.sum(axis=1)), H(P.sum(axis=0)), H(P)
    return Hx, Hy, Hxy - Hx, Hxy - Hy, Hxy, Hx + Hy - Hxy


def cheapest_with_product(c, P):
    return (P * np.prod(c)) ** (1 / len(c)) / c


def information_from_entropies(H_x, H_y, H_y_given_x):
    I = H_y - H_y_given_x
    return I, H_x - I
