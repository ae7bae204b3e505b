"""Model-written answers, from the stubs alone."""

import math

import numpy as np
from numpy.linalg import det, inv
from scipy.integrate import quad
from scipy.linalg import null_space
from scipy.special import ndtr
from scipy.stats import multivariate_normal, norm


def hull_gap(X, Y, w):
    return min(w @ x for x in X) - max(w @ y for y in Y)


def separating_bias(X, Y, w):
    return -((X @ w).min() + (Y @ w).max()) / 2


def least_squares_outputs(Phi, T, phi):
    W = inv(Phi.T @ Phi) @ Phi.T @ T
    return W.T @ phi


def constraint_violation(Phi, phi, b):
    return b * (1 - phi @ np.linalg.pinv(Phi) @ np.ones(len(Phi)))


def constraints_on_predictions(T, Q):
    mean = T.mean(axis=0)
    A = np.linalg.svd(T - mean)[2][-Q:]
    return A, -A @ mean


def max_separation_direction(X1, X2):
    d = X2.mean(axis=0) - X1.mean(axis=0)
    return d / np.linalg.norm(d)


def scatter_matrices(X1, X2):
    d = X2.mean(axis=0) - X1.mean(axis=0)
    return np.outer(d, d), (len(X1) - 1) * np.cov(X1.T) + (len(X2) - 1) * np.cov(X2.T)


def fisher_criterion(w, S_B, S_W):
    return (w @ S_B @ w) / (w @ S_W @ w)


def fisher_least_squares(m1, m2, S_W, N1, N2):
    N = N1 + N2
    S_B = np.outer(m2 - m1, m2 - m1)
    w = np.linalg.solve(S_W + N1 * N2 / N * S_B, N * (m1 - m2))
    return w, -w @ (N1 * m1 + N2 * m2) / N


def sigmoid(a):
    return 1 / (1 + np.exp(-a))


def logit(y):
    return np.log(y / (1 - y))


def posterior_weights(mu1, mu2, Sigma, prior1):
    P = inv(Sigma)
    w0 = -0.5 * mu1 @ P @ mu1 + 0.5 * mu2 @ P @ mu2 + math.log(prior1 / (1 - prior1))
    return P @ (mu1 - mu2), w0


def class_priors(T):
    return T.sum(axis=0) / len(T)


def fit_gaussian_classes(Phi, T):
    N, M = Phi.shape
    means, Sigma = [], np.zeros((M, M))
    for k in range(T.shape[1]):
        points = Phi[T[:, k] == 1]
        means.append(points.mean(axis=0))
        for p in points:
            Sigma += np.outer(p - means[k], p - means[k]) / N
    return np.array(means), Sigma


def naive_bayes_weights(prior, mu):
    return np.log(mu), np.log(prior)


def sigmoid_derivative(a):
    return sigmoid(a) * (1 - sigmoid(a))


def cross_entropy(w, Phi, t):
    y = sigmoid(Phi @ w)
    return -np.sum(t * np.log(y) + (1 - t) * np.log(1 - y))


def cross_entropy_gradient(w, Phi, t):
    return Phi.T @ (sigmoid(Phi @ w) - t)


def scale_to_error(w, Phi, t, eps):
    while np.logaddexp(0, -(2 * t - 1) * (Phi @ w)).sum() >= eps:
        w = 2 * w
    return w


def logistic_hessian_factor(w, Phi):
    y = sigmoid(Phi @ w)
    return np.diag(np.sqrt(y * (1 - y))) @ Phi


def logistic_flat_direction(Phi):
    return null_space(Phi)[:, 0]


def soft_label_log_likelihood(y, pi):
    return sum(p * math.log(q) + (1 - p) * math.log(1 - q) for q, p in zip(y, pi))


def softmax_jacobian(y):
    return np.diag(y) - np.outer(y, y)


def softmax_outputs(W, Phi):
    e = np.exp(Phi @ W.T)
    return e / e.sum(axis=1, keepdims=True)


def softmax_regression_error(W, Phi, T):
    return -np.sum(T * np.log(softmax_outputs(W, Phi)))


def softmax_regression_gradient(W, Phi, T):
    return (softmax_outputs(W, Phi) - T).T @ Phi


def probit_gradient(w, Phi, t):
    a = Phi @ w
    y = ndtr(a)
    return Phi.T @ ((t - y) / (y * (1 - y)) * norm.pdf(a))


def probit_hessian(w, Phi, t):
    a = Phi @ w
    y, g = ndtr(a), norm.pdf(a)
    r = -(t / y**2 + (1 - t) / (1 - y) ** 2) * g**2 - a * g * (t - y) / (y * (1 - y))
    return Phi.T @ np.diag(r) @ Phi


def softmax_regression_hessian(W, Phi):
    Y = softmax_outputs(W, Phi)
    return sum(np.kron(softmax_jacobian(y), np.outer(p, p)) for y, p in zip(Y, Phi))


def softmax_curvature_shares(W, Phi, U):
    Y, b = softmax_outputs(W, Phi), Phi @ U.T
    return (Y * b**2).sum(axis=1) - (Y * b).sum(axis=1) ** 2


def softmax_flat_directions(K, M):
    return np.hstack([np.eye(M)] * K)


def probit_erf_constants(c, k):
    return math.sqrt(k / math.pi) / c, 1 / math.sqrt(2 * k)


def laplace_log_evidence(log_likelihood, log_prior, A):
    return log_likelihood + log_prior + len(A) / 2 * np.log(2 * np.pi) - 0.5 * np.log(det(A))


def log_occam_factor(theta, m, V0, H):
    return laplace_log_evidence(0, multivariate_normal.logpdf(theta, m, V0), H + inv(V0))


def bic_remainder(theta, m, V0, H_hat):
    d = theta - m
    return -0.5 * d @ inv(V0) @ d - 0.5 * np.log(det(V0)) - 0.5 * np.log(det(H_hat))


def activation_moments(w_map, S_N, phi):
    return w_map @ phi, phi @ S_N @ phi


def logistic_predictive(w_map, S_N, phi):
    mu, var = activation_moments(w_map, S_N, phi)
    sd = math.sqrt(var)
    return quad(lambda a: sigmoid(a) * norm.pdf(a, mu, sd), mu - 10 * sd, mu + 10 * sd)[0]


def probit_matching_scale(k, s):
    return k * s * math.sqrt(math.pi / 8)


def probit_average_slope(mu, var, lam):
    v = lam**-2 + var
    return math.exp(-(mu**2) / (2 * v)) / math.sqrt(2 * math.pi * v)


def probit_average(mu, var, lam):
    return ndtr(mu / math.sqrt(lam**-2 + var))
