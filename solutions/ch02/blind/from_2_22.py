"""Model-written answers, from the stubs alone."""

import math

import numpy as np
from numpy.linalg import det, inv
from scipy.optimize import brentq
from scipy.special import betaln, gammaln, i0, i1, polygamma


def asymmetry_of_inverse(U, K):
    return -U.T @ K @ U


def ball_to_ellipsoid(Sigma, Delta):
    lam, U = np.linalg.eigh(Sigma)
    return Delta * U @ np.diag(np.sqrt(lam))


def mahalanobis_volume(Sigma, Delta):
    D = len(Sigma)
    return math.pi ** (D / 2) / math.gamma(D / 2 + 1) * math.sqrt(det(Sigma)) * Delta**D


def partitioned_inverse_blocks(M, B, C, D_inv):
    return -M @ B @ D_inv, -D_inv @ C @ M, D_inv + D_inv @ C @ M @ B @ D_inv


def three_block_conditional(mu, Sigma, D_a, x_b):
    a, b = slice(0, D_a), slice(D_a, D_a + len(x_b))
    gain = Sigma[a, b] @ inv(Sigma[b, b])
    return mu[a] + gain @ (x_b - mu[b]), Sigma[a, a] - gain @ Sigma[b, a]


def woodbury_core(C, G):
    return inv(inv(C) + G)


def woodbury_inverse(A_inv, B, C, D):
    return A_inv - A_inv @ B @ woodbury_core(C, D @ A_inv @ B) @ D @ A_inv


def independent_vector_sum_moments(A, mean_x, cov_x, B, mean_z, cov_z):
    return A @ mean_x + B @ mean_z, A @ cov_x @ A.T + B @ cov_z @ B.T


def marginal_factor_of_joint(mean, cov, M):
    return mean[:M], inv(cov[:M, :M])


def conditional_factor_of_joint(mean, cov, M):
    A = cov[M:, :M] @ inv(cov[:M, :M])
    return A, mean[M:] - A @ mean[:M], inv(cov[M:, M:] - A @ cov[:M, M:])


def linear_gaussian_joint_covariance(Lambda_inv, A, L_inv):
    return np.block(
        [[Lambda_inv, Lambda_inv @ A.T], [A @ Lambda_inv, L_inv + A @ Lambda_inv @ A.T]]
    )


def joint_linear_coefficients(mu, Lambda, A, b, L):
    return np.concatenate([Lambda @ mu - A.T @ L @ b, L @ b])


def linear_gaussian_joint_mean(mu, A, b):
    return np.hstack([mu, A @ mu + b])


def sum_as_linear_gaussian(mu_z, Sigma_z):
    return np.eye(len(mu_z)), mu_z, inv(Sigma_z)


def gaussian_sum_marginal(mu_x, Sigma_x, mu_z, Sigma_z):
    return mu_x + mu_z, Sigma_x + Sigma_z


def marginal_exponent_terms(mu, Lambda, A, b, L):
    S = inv(Lambda + A.T @ L @ A)
    P = L - L @ A @ S @ A.T @ L
    return P, L @ b + L @ A @ S @ (Lambda @ mu - A.T @ L @ b)


def linear_gaussian_marginal(mu, Lambda, A, b, L):
    return A @ mu + b, inv(L) + A @ inv(Lambda) @ A.T


def linear_gaussian_posterior(mu, Lambda, A, b, L, y):
    S = inv(Lambda + A.T @ L @ A)
    return S @ (A.T @ L @ (y - b) + Lambda @ mu), S


def covariance_likelihood_gradient(X, mu, Sigma):
    P = inv(Sigma)
    scatter = sum(np.outer(x - mu, x - mu) for x in X)
    return -len(X) / 2 * P + 0.5 * P @ scatter @ P


def gaussian_ml_covariance(X):
    return np.cov(X.T, bias=True)


def expected_weighted_outer_products(Q, mu, Sigma):
    return Q.sum() * np.outer(mu, mu) + np.trace(Q) * Sigma


def expected_ml_covariance(mu, Sigma, N):
    return (N - 1) / N * Sigma


def updated_ml_variance(v, x, mu, N):
    return v + ((x - mu) ** 2 - v) / N


def robbins_monro_variance_gain(v, N):
    return 2 * v**2 / N


def updated_ml_covariance(S, x, mu, N):
    return S + (np.outer(x - mu, x - mu) - S) / N


def robbins_monro_covariance_step(S, G, N):
    return 2 / N * S @ G @ S


def updated_sample_covariance(S, x, m, N):
    return (N - 1) / N * S + (N - 1) / N**2 * np.outer(x - m, x - m)


def gaussian_mean_posterior(x, variance, prior_mean, prior_variance):
    N = len(x)
    total = N * prior_variance + variance
    mean = variance / total * prior_mean + N * prior_variance / total * np.mean(x)
    return mean, 1 / (1 / prior_variance + N / variance)


def updated_mean_posterior(old_mean, old_variance, x, variance):
    v = 1 / (1 / old_variance + 1 / variance)
    return v * (old_mean / old_variance + x / variance), v


def mean_vector_posterior(X, Sigma, mu_0, Sigma_0):
    S = inv(inv(Sigma_0) + len(X) * inv(Sigma))
    return S @ (inv(Sigma_0) @ mu_0 + inv(Sigma) @ X.sum(axis=0)), S


def gamma_kernel_integral(p, b):
    return math.gamma(p + 1) / b ** (p + 1)


def normalised_gamma_density(lam, a, b):
    return b**a * lam ** (a - 1) * np.exp(-b * lam) / math.gamma(a)


def gamma_mean_and_variance(a, b):
    return a / b, a / b**2


def gamma_mode(a, b):
    return (a - 1) / b


def generalised_gaussian_log_normaliser(sigma2, q):
    return math.log(2 * (2 * sigma2) ** (1 / q) * math.gamma(1 / q) / q)


def generalised_gaussian_log_likelihood(t, y, sigma2, q):
    log_Z = generalised_gaussian_log_normaliser(sigma2, q)
    return -np.sum(np.abs(t - y) ** q) / (2 * sigma2) - len(t) * log_Z


def gaussian_gamma_posterior(x, mu0, beta, a, b):
    N = len(x)
    beta_N = beta + N
    mu_N = (beta * mu0 + sum(x)) / beta_N
    return mu_N, beta_N, a + N / 2, b + 0.5 * (sum(x**2) + beta * mu0**2 - beta_N * mu_N**2)


def wishart_posterior(X, mu, W, nu):
    return inv(inv(W) + (X - mu).T @ (X - mu)), nu + len(X)


def precision_mixture_log_density(x, mu, a, b):
    c = b**a / math.gamma(a) / math.sqrt(2 * math.pi) * math.gamma(a + 0.5)
    return np.log(c * (b + (x - mu) ** 2 / 2) ** (-a - 0.5))


def student_t_parameters(a, b):
    return a / b, 2 * a


def student_t_expansion(x, mu, lam):
    d = lam * (x - mu) ** 2
    return -d / 2, d**2 / 4 - d / 2


def multivariate_t_log_density(x, mu, Lam, nu):
    D, d = len(x), (x - mu) @ Lam @ (x - mu)
    c = gammaln((D + nu) / 2) - gammaln(nu / 2) + np.log(det(Lam)) / 2 - D / 2 * np.log(np.pi * nu)
    return c - (D + nu) / 2 * np.log(1 + d / nu)


def gamma_mixture_second_moment(mu, Lam, a, b):
    return np.outer(mu, mu) + b / (a - 1) * inv(Lam)


def multivariate_t_covariance(Lam, nu):
    return nu / (nu - 2) * inv(Lam)


def multivariate_t_expansion(x, mu, Lam):
    D, d = len(x), (x - mu) @ Lam @ (x - mu)
    c0 = 0.5 * np.log(det(Lam)) - D / 2 * np.log(2 * np.pi) - d / 2
    return c0, D * (D - 2) / 4 - D * d / 2 + d**2 / 4


def cos_and_sin_of_difference(cos_A, sin_A, cos_B, sin_B):
    return cos_A * cos_B + sin_A * sin_B, sin_A * cos_B - cos_A * sin_B


def sinusoid_squared_amplitude(a, b, A, B):
    return a**2 + b**2 + 2 * a * b * math.sin(A - B)


def von_mises_expansion(xi):
    return -(xi**2) / 2, xi**4 / math.factorial(4)


def log_bessel_gaussian_approximation(m):
    return math.log(math.exp(m) / math.sqrt(2 * math.pi * m))


def von_mises_ml_direction(theta):
    return np.arctan2(np.sin(theta).sum(), np.cos(theta).sum())


def von_mises_derivatives(theta, theta0, m):
    s, c = np.sin(theta - theta0), np.cos(theta - theta0)
    p = np.exp(m * c) / (2 * np.pi * np.i0(m))
    return -m * s * p, (m**2 * s**2 - m * c) * p


def von_mises_extremes(a, b):
    top = math.atan2(b, a)
    return top, top + math.pi


def von_mises_ml_bessel_ratio(theta):
    return np.hypot(np.cos(theta).mean(), np.sin(theta).mean())


def von_mises_ml_concentration(theta):
    r = von_mises_ml_bessel_ratio(theta)
    return brentq(lambda m: i1(m) / i0(m) - r, 0.01, 100)


def beta_natural_form(a, b):
    return np.array([a - 1, b - 1]), -betaln(a, b)


def gamma_natural_form(a, b):
    return np.array([a - 1, -b]), a * math.log(b) - math.lgamma(a)


def von_mises_natural_form(theta0, m):
    return m * np.array([np.cos(theta0), np.sin(theta0)]), -np.log(2 * np.pi * np.i0(m))


def gaussian_natural_parameters(mu, Sigma):
    return inv(Sigma) @ mu, -0.5 * inv(Sigma)


def gaussian_natural_log_g(eta1, eta2):
    return 0.5 * np.log(det(-2 * eta2)) + 0.25 * eta1 @ inv(eta2) @ eta1


def gamma_statistics_covariance(a, b):
    return np.array([[polygamma(1, a), 1 / b], [1 / b, a / b**2]])


def beta_statistics_covariance(a, b):
    return np.diag([polygamma(1, a), polygamma(1, b)]) - polygamma(1, a + b)


def scale_family_density(x, sigma, knots, heights):
    return np.interp(x / sigma, knots, heights) / sigma


def linear_family_constant(A):
    return 1 / abs(det(A))


def histogram_ml_heights(n, volumes):
    N = n.sum()
    return n / (N * volumes), -N


def knn_tail_mass(data, K, R):
    s = sorted(data)
    return K / (2 * len(s)) * math.log((R - s[-K]) / (s[-1] - s[-K]))


def knn_limit_for_mass(data, K, B):
    s = np.sort(data)
    return s[-K] + (s[-1] - s[-K]) * np.exp(2 * len(s) * B / K)
