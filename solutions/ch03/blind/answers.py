"""Model-written answers, from the stubs alone."""

import math

import numpy as np
from numpy.linalg import det, inv, solve
from scipy.linalg import null_space
from scipy.special import gammaln
from scipy.stats import multivariate_normal


def tanh_expansion(w, s):
    u = w / 2
    u[0] = w[0] + sum(w[1:]) / 2
    return u, 2 * s


def column_space_projector(Phi):
    return Phi @ inv(Phi.T @ Phi) @ Phi.T


def split_along_columns(Phi, v):
    c = np.linalg.lstsq(Phi, v, rcond=None)[0]
    return c, v - Phi @ c


def weighted_least_squares(Phi, t, r):
    R = np.diag(r)
    return inv(Phi.T @ R @ Phi) @ Phi.T @ R @ t


def noise_variances_of_weights(r, beta):
    return [1 / (beta * r_n) for r_n in r]


def error_under_input_noise(w, X, t, sigma):
    return 0.5 * np.sum((w[0] + X @ w[1:] - t) ** 2) + len(t) * sigma**2 / 2 * np.sum(w[1:] ** 2)


def fit_under_input_noise(X, t, sigma):
    N, D = X.shape
    Phi = np.column_stack([np.ones(N), X])
    return solve(Phi.T @ Phi + N * sigma**2 * np.diag([0] + [1] * D), Phi.T @ t)


def penalty_for_solution(Phi, t, w, q):
    return max(0.0, 2 * w @ Phi.T @ (t - Phi @ w) / (q * np.sum(np.abs(w) ** q)))


def budget_for_ridge_penalty(Phi, t, lam):
    w = solve(lam * np.eye(Phi.shape[1]) + Phi.T @ Phi, Phi.T @ t)
    return w @ w


def fit_vector_targets(Phi, T):
    W = np.linalg.pinv(Phi) @ T
    return W, sum(np.outer(r, r) for r in T - Phi @ W) / len(T)


def weight_posterior(Phi, t, m0, S0, beta):
    S = inv(inv(S0) + beta * Phi.T @ Phi)
    return S @ (inv(S0) @ m0 + beta * Phi.T @ t), S


def absorb_observation(m, P, phi, t, beta):
    P_new = P + beta * np.outer(phi, phi)
    return solve(P_new, P @ m + beta * t * phi), P_new


def update_as_linear_gaussian(S, phi, beta):
    return inv(S), phi[None, :], np.array([[beta]])


def gain_and_covariance(S, phi, beta):
    S_new = inv(inv(S) + beta * np.outer(phi, phi))
    return beta * S_new @ phi, S_new


def predictive_moments(Phi_new, m_N, S_N, beta):
    return Phi_new @ m_N, np.array([1 / beta + p @ S_N @ p for p in Phi_new])


def predictive_variance_drop(S, phi, phi_new, beta):
    return beta * (phi @ S @ phi_new) ** 2 / (1 + beta * phi_new @ S @ phi_new)


def unaffected_features(S, phi_new):
    return null_space([S @ phi_new])[:, 0]


def weight_and_noise_posterior(Phi, t, m0, S0, a0, b0):
    m, S = weight_posterior(Phi, t, m0, S0, 1.0)
    b = b0 + 0.5 * (t @ t + m0 @ inv(S0) @ m0 - m @ inv(S) @ m)
    return m, S, a0 + len(t) / 2, b


def student_t_predictive(phi, m_N, S_N, a_N, b_N):
    return phi @ m_N, a_N / b_N / (1 + phi @ S_N @ phi), 2 * a_N


def orthonormalising_matrix(Phi):
    return inv(np.linalg.cholesky(Phi.T @ Phi))


def kernel_from_orthonormal_basis(Psi, psi):
    return Psi @ psi


def effective_parameters(Phi, alpha, beta):
    return sum(lam / (alpha + lam) for lam in np.linalg.eigvalsh(beta * Phi.T @ Phi))


def error_terms_at_best_evidence(Phi, alpha, beta):
    gamma = effective_parameters(Phi, alpha, beta)
    return (len(Phi) - gamma) / 2, gamma / 2


def best_common_scale(Phi, t, alpha, beta):
    return len(t) / (2 * complete_energy_square(Phi, t, alpha, beta)[2])


def marginal_target_covariance(Phi, alpha, beta):
    return np.eye(len(Phi)) / beta + Phi @ Phi.T / alpha


def marginal_terms_in_weight_space(A, b, tt, N, alpha, beta):
    log_det = np.log(det(A)) - N * np.log(beta) - len(A) * np.log(alpha)
    return log_det, beta * tt - beta**2 * b @ inv(A) @ b


def evidence_log_prefactor(N, M, alpha, beta):
    return math.log((beta / (2 * math.pi)) ** (N / 2) * (alpha / (2 * math.pi)) ** (M / 2))


def evidence_energy(w, Phi, t, alpha, beta):
    return beta / 2 * np.linalg.norm(t - Phi @ w) ** 2 + alpha / 2 * w @ w


def complete_energy_square(Phi, t, alpha, beta):
    A = alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi
    m = beta * inv(A) @ Phi.T @ t
    return A, m, evidence_energy(m, Phi, t, alpha, beta)


def log_energy_integral(A, E_min):
    return np.log(np.exp(-E_min) * (2 * np.pi) ** (len(A) / 2) / np.sqrt(det(A)))


def regression_log_evidence(Phi, t, alpha, beta):
    N, M = Phi.shape
    A, _, E = complete_energy_square(Phi, t, alpha, beta)
    return M / 2 * np.log(alpha) + N / 2 * np.log(beta / (2 * np.pi)) - E - np.log(det(A)) / 2


def evidence_slope_in_alpha(Phi, t, alpha, beta):
    A, m, _ = complete_energy_square(Phi, t, alpha, beta)
    return len(m) / (2 * alpha) - m @ m / 2 - np.sum(1 / np.linalg.eigvalsh(A)) / 2


def reestimate_alpha(Phi, t, alpha, beta):
    m = complete_energy_square(Phi, t, alpha, beta)[1]
    return effective_parameters(Phi, alpha, beta) / (m @ m)


def eigenvalue_rates(A, dA):
    return np.array([u @ dA @ u for u in np.linalg.eigh(A)[1].T])


def log_determinant_rate(A, dA):
    return np.trace(inv(A) @ dA)


def gamma_from_covariance(A_inv, alpha):
    return len(A_inv) - alpha * np.trace(A_inv)


def evidence_slope_in_beta(Phi, t, alpha, beta):
    r = t - Phi @ complete_energy_square(Phi, t, alpha, beta)[1]
    return (len(t) - effective_parameters(Phi, alpha, beta)) / (2 * beta) - r @ r / 2


def reestimate_beta(Phi, t, alpha, beta):
    r = t - Phi @ complete_energy_square(Phi, t, alpha, beta)[1]
    return (len(t) - effective_parameters(Phi, alpha, beta)) / (r @ r)


def log_evidence_given_noise(Phi, t, m0, S0, beta):
    C = (np.eye(len(t)) + Phi @ S0 @ Phi.T) / beta
    return np.log(multivariate_normal.pdf(t, Phi @ m0, C))


def normal_gamma_log_evidence(Phi, t, m0, S0, a0, b0):
    _, S, a, b = weight_and_noise_posterior(Phi, t, m0, S0, a0, b0)
    p = b0**a0 / b**a * math.gamma(a) / math.gamma(a0) * math.sqrt(det(S) / det(S0))
    return math.log(p / (2 * math.pi) ** (len(t) / 2))


def normal_gamma_log_normaliser(S, a, b):
    return len(S) / 2 * np.log(2 * np.pi) + np.log(det(S)) / 2 + gammaln(a) - a * np.log(b)


def log_evidence_from_posterior(N, S0, a0, b0, S_N, a_N, b_N):
    after = normal_gamma_log_normaliser(S_N, a_N, b_N)
    return after - normal_gamma_log_normaliser(S0, a0, b0) - N / 2 * np.log(2 * np.pi)
