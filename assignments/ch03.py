# %% [markdown]
# # Exercises from *Pattern Recognition and Machine Learning*
#
# Replace each `raise NotImplementedError` with your answer, and keep the function's name and the
# order of its arguments. Numbers in brackets, such as (4.59), are the book's equations.
#
# - Arrays are NumPy float64 arrays, yours to modify, and their rows are data points.
# - Return the shapes that the docstring states. Any mathematically right form gets full marks.
# - You may import from NumPy and SciPy, add cells and helpers, and call your earlier answers.
# - The examples are a first check. The marks come from laws that are tested on many other inputs.


# %%
import sys
from contextlib import contextmanager

import numpy as np


@contextmanager
def example(name):
    """Runs an example or a figure, and carries on if its answer is not written yet."""
    try:
        yield
    except NotImplementedError:
        print(f"{name}: not started", file=sys.stderr)
    except ModuleNotFoundError as error:
        print(f"{name}: {error}", file=sys.stderr)
    else:
        print(f"{name}: ok")


# %% [markdown]
# ## Exercise 3.1: Sigmoid and tanh basis functions (3 points)
#
# Relate $\tanh a$ to the logistic sigmoid $\sigma(a) = 1 / (1 + e^{-a})$, which gives (3.100). Then
# rewrite the expansion (3.101) on the left in the form on the right, with the same centres:
#
# $$w_0 + \sum_{j=1}^M w_j\, \sigma\left(\frac{x - \mu_j}{s}\right) = u_0 + \sum_{j=1}^M u_j
# \tanh\left(\frac{x - \mu_j}{s'}\right)$$
#
# The book's (3.102) is printed with $s' = s$, which no choice of the $u_j$ can satisfy. Find the
# right $s'$ too.
#
# In a written derivation, the step checker knows
# $M$ (the number of basis functions),
# $a$ (any real number),
# $\sigma(a)$ (the logistic sigmoid),
# $x$ (the input),
# $\mu_j$ (a centre),
# $s$ (the scale of the sigmoids),
# $w_0$ (their bias),
# $w_j$ (one of their weights),
# $s'$ (the scale of the tanh functions),
# $u_0$ (their bias),
# $u_j$ (one of their weights).
# Define any other symbol first.


# %%
def tanh_expansion(w: np.ndarray, s: float) -> tuple[np.ndarray, float]:
    """(u, s_new): the weights u_0..u_M, shape (M + 1,), and the width s' > 0 of the tanh form.

    w (M + 1,) holds w_0..w_M, with M >= 1, and 0.2 <= s <= 5. The answer holds for any centres.
    """
    raise NotImplementedError


# %%
with example("3.1"):
    u, s_new = tanh_expansion(np.array([1.0, 3.0]), 0.7)
    np.testing.assert_allclose(u[0] + u[1] * np.tanh(0.7 / s_new), 3.193176, rtol=1e-6)


# %% [markdown]
# ## Exercise 3.2: Least squares is an orthogonal projection (4 points)
#
# The $N \times M$ matrix $\boldsymbol{\Phi}$ has linearly independent columns, which span a subspace
# $\mathcal{S}$. Find the matrix $\mathbf{P}$, (3.103), that projects every vector $\mathbf{v}$
# orthogonally onto $\mathcal{S}$: that is, $\mathbf{P}\mathbf{v} = \boldsymbol{\Phi}\mathbf{c}$ for
# some $\mathbf{c}$, and the remainder $\mathbf{v} - \mathbf{P}\mathbf{v}$ is orthogonal to
# $\mathcal{S}$. Your functions give $\mathbf{P}$ and the witnesses.
#
# In writing, show that the $\mathbf{w}$ that minimises $\|\mathbf{t} -
# \boldsymbol{\Phi}\mathbf{w}\|^2$ makes $\boldsymbol{\Phi}\mathbf{w}$ the projection of $\mathbf{t}$.
#
# In a written derivation, the step checker knows
# $N$ (the number of rows),
# $M$ (the number of columns),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{v}$ (any vector),
# $\mathbf{c}$ (coefficients of the columns),
# $\mathbf{t}$ (the targets),
# $\mathbf{w}$ (the weights),
# $\mathbf{P}$ (the projection),
# $\mathbf{w}_\mathrm{ML}$ (the minimiser).
# Define any other symbol first.


# %%
def column_space_projector(Phi: np.ndarray) -> np.ndarray:
    """The projection matrix P, shape (N, N). Phi is (N, M) with rank M <= N.

    Its columns may differ in scale, but its condition number is below 1e4.
    """
    raise NotImplementedError


def split_along_columns(Phi: np.ndarray, v: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(c, r), of shapes (M,) and (N,), with v = Phi c + r and r orthogonal to every column.

    Phi is as above, and v is (N,).
    """
    raise NotImplementedError


# %%
with example("3.2"):
    Phi = np.array([[1.0], [2.0]])
    np.testing.assert_allclose(column_space_projector(Phi.copy()), [[0.2, 0.4], [0.4, 0.8]])
    c, r = split_along_columns(Phi, np.array([4.0, 3.0]))
    np.testing.assert_allclose(c, [2])
    np.testing.assert_allclose(r, [2, -1])


# %% [markdown]
# ## Exercise 3.3: Weighted least squares (4 points)
#
# Give point $n$, with features $\boldsymbol{\phi}_n$ and target $t_n$, a weight $r_n > 0$ in the
# error (3.104):
#
# $$E_D(\mathbf{w}) = \frac{1}{2}\sum_{n=1}^N r_n (t_n - \mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n)^2$$
#
# Find its minimiser. Then interpret the weights as noise: let each $t_n$ be Gaussian about
# $\mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n$ with its own variance, and find the variances that make
# the negative log likelihood $\beta E_D(\mathbf{w})$ plus a constant. In writing, interpret them also
# as repeated data points.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $r_n$ (the weight of a point),
# $\mathbf{R}$ (the diagonal matrix of the $r_n$),
# $E_D(\mathbf{w})$ (the error),
# $\beta$ (the noise precision),
# $\sigma_n$ (the standard deviation that you find for $t_n$).
# Define any other symbol first.


# %%
def weighted_least_squares(Phi: np.ndarray, t: np.ndarray, r: np.ndarray) -> np.ndarray:
    """The w that minimises E_D, shape (M,).

    Phi (N, M) has rows phi_n and rank M, with a condition number below 1e4. t and r are (N,),
    with 0.1 <= r_n <= 5.
    """
    raise NotImplementedError


def noise_variances_of_weights(r: np.ndarray, beta: float) -> np.ndarray:
    """The noise variance of each point, shape (N,), for the same r and for 0.2 <= beta <= 5."""
    raise NotImplementedError


# %%
with example("3.3"):
    w = weighted_least_squares(np.ones((2, 1)), np.array([1.0, 5.0]), np.array([3.0, 1.0]))
    np.testing.assert_allclose(w, [2])
    np.testing.assert_allclose(noise_variances_of_weights(np.array([1.0, 2.0]), 5.0), [0.2, 0.1])


# %% [markdown]
# ## Exercise 3.4: Input noise acts as weight decay (4 points)
#
# A linear model $y(\mathbf{x}, \mathbf{w}) = w_0 + \sum_{i=1}^D w_i x_i$ (3.105) has the error
# (3.106)
#
# $$E_D(\mathbf{w}) = \frac{1}{2}\sum_{n=1}^N \bigl\{ y(\mathbf{x}_n, \mathbf{w}) - t_n \bigr\}^2$$
#
# Add independent Gaussian noise of mean 0 and variance $\sigma^2$ to every entry of every
# $\mathbf{x}_n$. Show that the error, averaged over the noise, is the noise-free error plus a
# weight-decay term, and find the weights that minimise it. Sampling is not accurate enough: find
# closed forms.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the number of inputs),
# $x_{ni}$ (an input),
# $t_n$ (a target),
# $w_0$ (the bias),
# $w_i$ (a weight),
# $\sigma$ (the standard deviation of the noise),
# $\epsilon_{ni}$ (the noise on an input),
# $y_n$ (a prediction without noise),
# $E_D$ (the error without noise).
# Define any other symbol first.


# %%
def error_under_input_noise(w: np.ndarray, X: np.ndarray, t: np.ndarray, sigma: float) -> float:
    """The expectation of E_D(w) over the noise.

    w (D + 1,) starts with w_0. X (N, D) has rows x_n and no column of ones, and t is (N,).
    The standard deviation of the noise is sigma, with 0 <= sigma <= 2.
    """
    raise NotImplementedError


def fit_under_input_noise(X: np.ndarray, t: np.ndarray, sigma: float) -> np.ndarray:
    """The w, shape (D + 1,) with w_0 first, that minimises that expectation. 0.2 <= sigma <= 2."""
    raise NotImplementedError


# %%
with example("3.4"):
    X, t = np.array([[0.0], [2.0]]), np.array([1.0, 5.0])
    np.testing.assert_allclose(
        error_under_input_noise(np.array([1.0, 2.0]), X.copy(), t.copy(), 0.5), 1
    )
    np.testing.assert_allclose(fit_under_input_noise(X, t, 1.0), [2, 1])


# %% [markdown]
# ## Exercise 3.5: A penalty is a constraint (4 points)
#
# Let $E_D(\mathbf{w}) = \frac{1}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2$ (3.12) and $q \geq
# 1$. Compare two problems, the penalised (3.29) and the constrained (3.30):
#
# $$\min_{\mathbf{w}}\; E_D(\mathbf{w}) + \frac{\lambda}{2}\sum_j |w_j|^q$$
#
# $$\min_{\mathbf{w}}\; E_D(\mathbf{w}) \quad\text{subject to}\quad \sum_j |w_j|^q \leq \eta$$
#
# Use a Lagrange multiplier to show that they have the same solutions, and discuss in writing how
# $\eta$ varies with $\lambda$. Your functions cross between them in both directions. (The book allows
# $q < 1$, where some $\eta$ correspond to no $\lambda$.)


# %%
def penalty_for_solution(Phi: np.ndarray, t: np.ndarray, w: np.ndarray, q: float) -> float:
    """The lambda >= 0 for which w also solves the penalised problem.

    Phi (N, M) has rank M and is well conditioned, t is (N,), and 1 <= q <= 4. w (M,) solves the
    constrained problem for some eta, which may be slack. Some entries of w may be exactly 0, but
    not all; the others are at least 0.2 in size.
    """
    raise NotImplementedError


def budget_for_ridge_penalty(Phi: np.ndarray, t: np.ndarray, lam: float) -> float:
    """For q = 2, the smallest eta that gives the same solution as the penalty 0 <= lam <= 5.

    Phi and t are as above.
    """
    raise NotImplementedError


# %%
with example("3.5"):
    lam = penalty_for_solution(np.eye(2), np.array([3.0, 1.0]), np.array([0.5, 0.0]), 1.0)
    np.testing.assert_allclose(lam, 5)
    np.testing.assert_allclose(budget_for_ridge_penalty(np.eye(2), np.array([3.0, 1.0]), 1.0), 2.5)


# %% [markdown]
# ## Exercise 3.6: Vector targets with correlated noise (4 points)
#
# Each target is a vector of $K$ entries, drawn independently from a Gaussian whose mean is linear in
# the features $\boldsymbol{\phi}_n$ and whose covariance is a full matrix, (3.107) and (3.108):
#
# $$p(\mathbf{t}_n \mid \mathbf{W}, \boldsymbol{\Sigma}) = \mathcal{N}(\mathbf{t}_n \mid
# \mathbf{W}^\mathrm{T}\boldsymbol{\phi}_n, \boldsymbol{\Sigma})$$
#
# Maximise the likelihood over both $\mathbf{W}$ and $\boldsymbol{\Sigma}$; the second result is
# (3.109). In writing, show that the correlations have no effect on the best $\mathbf{W}$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $K$ (the number of outputs),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{t}_n$ (a target),
# $\mathbf{T}$ (all targets, as rows),
# $\mathbf{W}$ (the weights),
# $\boldsymbol{\Sigma}$ (the noise covariance),
# $L$ (the log likelihood),
# $\mathbf{W}_\mathrm{ML}$ (the best weights),
# $\boldsymbol{\Sigma}_\mathrm{ML}$ (the best covariance).
# Define any other symbol first.


# %%
def fit_vector_targets(Phi: np.ndarray, T: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(W, Sigma) of maximum likelihood, of shapes (M, K) and (K, K).

    Phi (N, M) has rows phi_n and T (N, K) has rows t_n. Together their M + K columns are linearly
    independent and well conditioned, so the maximum exists.
    """
    raise NotImplementedError


# %%
with example("3.6"):
    W, Sigma = fit_vector_targets(np.ones((3, 1)), np.array([[1.0, 0.0], [1.0, 3.0], [4.0, 6.0]]))
    np.testing.assert_allclose(W, [[2, 3]])
    np.testing.assert_allclose(Sigma, [[2, 3], [3, 6]])


# %% [markdown]
# ## Exercise 3.7: The posterior over the weights (4 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The noise precision $\beta$ is known, and the prior is
# $\mathcal{N}(\mathbf{w} \mid \mathbf{m}_0, \mathbf{S}_0)$ (3.48).
#
# Complete the square to show that the posterior is a Gaussian $\mathcal{N}(\mathbf{w} \mid
# \mathbf{m}_N, \mathbf{S}_N)$ (3.49), and find its mean (3.50) and covariance (3.51).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\beta$ (the noise precision),
# $\mathbf{m}_0$ (the prior mean),
# $\mathbf{S}_0$ (the prior covariance),
# $\mathbf{S}_N$ (the posterior covariance),
# $\mathbf{m}_N$ (the posterior mean),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w} \mid \mathbf{t})$ (the posterior).
# Define any other symbol first.


# %%
def weight_posterior(
    Phi: np.ndarray, t: np.ndarray, m0: np.ndarray, S0: np.ndarray, beta: float
) -> tuple[np.ndarray, np.ndarray]:
    """(m_N, S_N), the posterior mean (M,) and covariance (M, M).

    Phi is (N, M) of any rank, where N >= 1 may be less than M, and t is (N,). m0 is (M,), S0 (M, M)
    is positive definite, and 0.2 <= beta <= 5.
    """
    raise NotImplementedError


# %%
with example("3.7"):
    m_N, S_N = weight_posterior(
        np.array([[1.0, 1.0]]), np.array([6.0]), np.array([1.0, 0.0]), np.eye(2), 2.0
    )
    np.testing.assert_allclose(m_N, [3, 2])
    np.testing.assert_allclose(S_N, [[0.6, -0.4], [-0.4, 0.6]])


# %%
with example("3.7 figure"):
    import matplotlib.pyplot as plt

    rng = np.random.default_rng(0)
    Phi = np.column_stack([np.ones(20), rng.uniform(-1, 1, 20)])
    t = Phi @ [-0.3, 0.5] + rng.normal(0, 0.2, 20)
    grid = np.dstack(np.meshgrid(*[np.linspace(-1, 1, 120)] * 2))
    for axes, N in zip(plt.subplots(1, 3, figsize=(10, 3.3), sharey=True)[1], (1, 2, 20)):
        m, S = weight_posterior(Phi[:N].copy(), t[:N].copy(), np.zeros(2), np.eye(2) / 2, 25.0)
        distance = ((grid - m) @ np.linalg.inv(S) * (grid - m)).sum(axis=-1)
        axes.contourf(grid[..., 0], grid[..., 1], np.exp(-distance / 2))
        axes.plot(-0.3, 0.5, "r+")
        axes.set(title=f"Posterior after {N} of 20 points", xlabel="intercept", ylabel="slope")
    plt.tight_layout()
    plt.show()


# %% [markdown]
# ## Exercise 3.8: One more point, by completing the square (4 points)
#
# After $N$ points the posterior over the weights is $\mathcal{N}(\mathbf{w} \mid \mathbf{m}_N,
# \mathbf{S}_N)$ (3.49), a Gaussian with precision $\mathbf{P}_N = \mathbf{S}_N^{-1}$. One more target
# $t$ arrives, Gaussian with mean $\mathbf{w}^\mathrm{T}\boldsymbol{\phi}$ and precision $\beta$.
#
# Treat the old posterior as the prior, and complete the square to find the new one without the
# earlier data. In writing, show that it equals the posterior from all $N + 1$ points at once.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (an earlier target),
# $\mathbf{t}$ (the earlier targets),
# $\mathbf{w}$ (the weights),
# $\beta$ (the noise precision),
# $\mathbf{m}_0$ (the prior mean),
# $\mathbf{S}_0$ (the prior covariance),
# $\mathbf{S}_N$ (the posterior covariance),
# $\mathbf{m}_N$ (the posterior mean),
# $\boldsymbol{\phi}$ (the new features),
# $t$ (the new target),
# $\mathbf{S}_{N+1}$ (the new covariance),
# $\mathbf{m}_{N+1}$ (the new mean),
# $\mathbf{P}_0$ (the prior precision),
# $\mathbf{P}_N$ (the posterior precision),
# $\mathbf{P}_{N+1}$ (the new precision).
# Define any other symbol first.


# %%
def absorb_observation(
    m: np.ndarray, P: np.ndarray, phi: np.ndarray, t: float, beta: float
) -> tuple[np.ndarray, np.ndarray]:
    """(m_new, P_new), the mean (M,) and the precision matrix (M, M) after the new point.

    m and phi are (M,), the precision P (M, M) is positive definite, and 0.2 <= beta <= 5.
    """
    raise NotImplementedError


# %%
with example("3.8"):
    m, P = absorb_observation(np.array([1.0, 0.0]), np.eye(2), np.ones(2), 6.0, 2.0)
    np.testing.assert_allclose(m, [3, 2])
    np.testing.assert_allclose(P, [[3, 2], [2, 3]])


# %% [markdown]
# ## Exercise 3.9: One more point, by the linear-Gaussian formula (4 points)
#
# For Gaussians written as mean and covariance, $p(\mathbf{x}) = \mathcal{N}(\boldsymbol{\mu},
# \boldsymbol{\Lambda}^{-1})$ and $p(\mathbf{y} \mid \mathbf{x}) = \mathcal{N}(\mathbf{A}\mathbf{x} +
# \mathbf{b}, \mathbf{L}^{-1})$, Bayes' theorem gives (2.116) and (2.117):
#
# $$p(\mathbf{x} \mid \mathbf{y}) =
# \mathcal{N}\bigl(\boldsymbol{\Sigma}\{\mathbf{A}^\mathrm{T}\mathbf{L}(\mathbf{y} - \mathbf{b}) +
# \boldsymbol{\Lambda}\boldsymbol{\mu}\}, \boldsymbol{\Sigma}\bigr), \qquad \boldsymbol{\Sigma} =
# (\boldsymbol{\Lambda} + \mathbf{A}^\mathrm{T}\mathbf{L}\mathbf{A})^{-1}$$
#
# The weights have the posterior $\mathcal{N}(\mathbf{m}_N, \mathbf{S}_N)$, and one more target $t$
# arrives, Gaussian with mean $\mathbf{w}^\mathrm{T}\boldsymbol{\phi}$ and precision $\beta$. Cast
# this in the form above, with $\mathbf{x} = \mathbf{w}$ and $\mathbf{y} = (t)$, to get the new
# posterior. Show that its mean is $\mathbf{m}_N + (t -
# \mathbf{m}_N^\mathrm{T}\boldsymbol{\phi})\,\mathbf{k}$, and find the gain $\mathbf{k}$.
#
# In a written derivation, the step checker knows
# $M$ (the number of features),
# $\mathbf{w}$ (the weights),
# $\mathbf{m}_N$ (their posterior mean),
# $\mathbf{S}_N$ (their posterior covariance),
# $\beta$ (the noise precision),
# $\boldsymbol{\phi}$ (the new features),
# $t$ (the new target),
# $\mathbf{S}_{N+1}$ (the new covariance),
# $\mathbf{m}_{N+1}$ (the new mean),
# $\mathbf{k}$ (the gain).
# Define any other symbol first.


# %%
def update_as_linear_gaussian(
    S: np.ndarray, phi: np.ndarray, beta: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(Lambda, A, L) for this problem, of shapes (M, M), (1, M) and (1, 1).

    The covariance S (M, M) is S_N, and is positive definite. phi is (M,), and 0.2 <= beta <= 5.
    """
    raise NotImplementedError


def gain_and_covariance(
    S: np.ndarray, phi: np.ndarray, beta: float
) -> tuple[np.ndarray, np.ndarray]:
    """(k, S_new), the gain (M,) and the new posterior covariance (M, M), for the same inputs."""
    raise NotImplementedError


# %%
with example("3.9"):
    Lambda, A, L = map(np.asarray, update_as_linear_gaussian(np.eye(2), np.ones(2), 2.0))
    np.testing.assert_allclose(Lambda + A.T @ L @ A, [[3, 2], [2, 3]])
    k, S_new = gain_and_covariance(np.eye(2), np.ones(2), 2.0)
    np.testing.assert_allclose(k, [0.4, 0.4])
    np.testing.assert_allclose(S_new, [[0.6, -0.4], [-0.4, 0.6]])


# %% [markdown]
# ## Exercise 3.10: The predictive distribution (3 points)
#
# The weights have the Gaussian posterior $\mathcal{N}(\mathbf{w} \mid \mathbf{m}_N, \mathbf{S}_N)$,
# with covariance $\mathbf{S}_N$. A new target with features $\boldsymbol{\phi}$ has noise of
# precision $\beta$, so its predictive distribution (3.57) is
#
# $$p(t) = \int \mathcal{N}(t \mid \mathbf{w}^\mathrm{T}\boldsymbol{\phi}, \beta^{-1})\,
# \mathcal{N}(\mathbf{w} \mid \mathbf{m}_N, \mathbf{S}_N) \,\mathrm{d}\mathbf{w}$$
#
# Use the marginal of a linear-Gaussian model (2.115) to show that this is Gaussian, and find its mean
# (3.58) and variance (3.59).


# %%
def predictive_moments(
    Phi_new: np.ndarray, m_N: np.ndarray, S_N: np.ndarray, beta: float
) -> tuple[np.ndarray, np.ndarray]:
    """(means, variances) of the targets at K new points, each of shape (K,).

    Phi_new (K, M) has their features as rows. m_N is (M,), S_N (M, M) is positive definite, and
    0.2 <= beta <= 5.
    """
    raise NotImplementedError


# %%
with example("3.10"):
    S_N = np.array([[2.0, -1.0], [-1.0, 1.0]])
    means, variances = predictive_moments(
        np.array([[1.0, 0.0], [1.0, 1.0]]), np.array([3.0, 2.0]), S_N, 4.0
    )
    np.testing.assert_allclose(means, [3, 5])
    np.testing.assert_allclose(variances, [2.25, 1.25])


# %%
with example("3.10 figure"):
    import matplotlib.pyplot as plt

    def features(x):
        return np.exp(-((x[:, None] - np.linspace(0, 1, 9)) ** 2) / 0.03)

    rng, grid = np.random.default_rng(1), np.linspace(0, 1, 200)
    x = rng.random(25)
    t = np.sin(2 * np.pi * x) + rng.normal(0, 0.2, 25)
    for axes, N in zip(plt.subplots(1, 3, figsize=(10, 3), sharey=True)[1], (2, 4, 25)):
        Phi = features(x[:N])
        S = np.linalg.inv(2 * np.eye(9) + 25 * Phi.T @ Phi)
        mean, variance = predictive_moments(features(grid), 25 * S @ Phi.T @ t[:N], S, 25.0)
        axes.fill_between(grid, mean - np.sqrt(variance), mean + np.sqrt(variance), alpha=0.3)
        axes.plot(grid, mean, grid, np.sin(2 * np.pi * grid), "--", x[:N], t[:N], "k.")
        axes.set(title=f"{N} points", xlabel="x")
    plt.tight_layout()
    plt.show()


# %% [markdown]
# ## Exercise 3.11: More data cannot raise the predictive variance (4 points)
#
# With posterior covariance $\mathbf{S}_N$ and noise precision $\beta$, the predictive variance at
# features $\boldsymbol{\phi}$ is $\sigma_N^2 = 1/\beta +
# \boldsymbol{\phi}^\mathrm{T}\mathbf{S}_N\boldsymbol{\phi}$ (3.59). A new point with features
# $\boldsymbol{\phi}_\mathrm{new}$ adds
# $\beta\boldsymbol{\phi}_\mathrm{new}\boldsymbol{\phi}_\mathrm{new}^\mathrm{T}$ to
# $\mathbf{S}_N^{-1}$. Use the identity (3.110), for a symmetric $\mathbf{M}$,
#
# $$(\mathbf{M} + \mathbf{v}\mathbf{v}^\mathrm{T})^{-1} = \mathbf{M}^{-1} -
# \frac{(\mathbf{M}^{-1}\mathbf{v})(\mathbf{v}^\mathrm{T}\mathbf{M}^{-1})}{1 +
# \mathbf{v}^\mathrm{T}\mathbf{M}^{-1}\mathbf{v}}$$
#
# to find $\sigma_N^2 - \sigma_{N+1}^2$, and show in writing that it is never negative, (3.111). Then
# find features at which it is exactly zero.
#
# In a written derivation, the step checker knows
# $M$ (the number of features),
# $\mathbf{S}_N$ (the posterior covariance),
# $\beta$ (the noise precision),
# $\boldsymbol{\phi}$ (the features at which we predict),
# $\boldsymbol{\phi}_\mathrm{new}$ (those of the new point),
# $\mathbf{S}_{N+1}$ (the new covariance),
# $\sigma_N$ (the predictive standard deviation),
# $\sigma_{N+1}$ (the new one).
# Define any other symbol first.


# %%
def predictive_variance_drop(
    S: np.ndarray, phi: np.ndarray, phi_new: np.ndarray, beta: float
) -> float:
    """By how much the predictive variance at phi falls when phi_new is observed.

    S (M, M) is S_N, and is positive definite. phi and phi_new are (M,), and 0.2 <= beta <= 5.
    """
    raise NotImplementedError


def unaffected_features(S: np.ndarray, phi_new: np.ndarray) -> np.ndarray:
    """Any phi of length 1, shape (M,), at which the predictive variance stays the same.

    S is as above, with M >= 2. phi_new is not zero, though some of its entries may be.
    """
    raise NotImplementedError


# %%
with example("3.11"):
    S = np.array([[2.0, 1.0], [1.0, 1.0]])
    drop = predictive_variance_drop(S.copy(), np.array([1.0, 1.0]), np.array([1.0, 0.0]), 2.0)
    np.testing.assert_allclose(drop, 3.6)
    phi = unaffected_features(S, np.array([1.0, 1.0]))
    np.testing.assert_allclose(np.outer(phi, phi), np.array([[4, -6], [-6, 9]]) / 13)


# %% [markdown]
# ## Exercise 3.12: Unknown noise: the normal-gamma posterior (5 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. Both $\mathbf{w}$ and $\beta$ are unknown, with the prior (3.112)
#
# $$p(\mathbf{w}, \beta) = \mathcal{N}(\mathbf{w} \mid \mathbf{m}_0, \beta^{-1}\mathbf{S}_0)\,
# \mathrm{Gam}(\beta \mid a_0, b_0)$$
#
# where $\mathrm{Gam}(\beta \mid a, b) = b^a \beta^{a-1} e^{-b\beta} / \Gamma(a)$. Show that the
# posterior (3.113) has the same form, with parameters $\mathbf{m}_N$, $\mathbf{S}_N$, $a_N$ and
# $b_N$, and find them.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\beta$ (the noise precision),
# $\mathbf{m}_0$ (the prior mean),
# $\mathbf{S}_0$ (the prior's matrix),
# $a_0$ (the prior shape),
# $b_0$ (the prior rate),
# $\mathbf{S}_N$ (the posterior's matrix),
# $\mathbf{m}_N$ (the posterior mean),
# $a_N$ (the posterior shape),
# $b_N$ (the posterior rate),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w}, \beta \mid \mathbf{t})$ (the posterior).
# Define any other symbol first.


# %%
def weight_and_noise_posterior(
    Phi: np.ndarray, t: np.ndarray, m0: np.ndarray, S0: np.ndarray, a0: float, b0: float
) -> tuple[np.ndarray, np.ndarray, float, float]:
    """(m_N, S_N, a_N, b_N), where m_N is (M,) and S_N is (M, M).

    Phi is (N, M) of any rank, where N >= 1 may be less than M, and t is (N,). m0 is (M,), S0 (M, M)
    is positive definite, 0.5 <= a0 <= 10 and 0.2 <= b0 <= 5.
    """
    raise NotImplementedError


# %%
with example("3.12"):
    m_N, S_N, a_N, b_N = weight_and_noise_posterior(
        np.array([[1.0, 1.0]]), np.array([4.0]), np.array([1.0, 0.0]), np.eye(2), 2.0, 3.0
    )
    np.testing.assert_allclose(m_N, [2, 1])
    np.testing.assert_allclose(S_N, np.array([[2, -1], [-1, 2]]) / 3)
    np.testing.assert_allclose([a_N, b_N], [2.5, 4.5])


# %% [markdown]
# ## Exercise 3.13: Unknown noise: the Student-t predictive (4 points)
#
# The weights and the noise precision have the posterior (3.113), $\mathcal{N}(\mathbf{w} \mid
# \mathbf{m}_N, \beta^{-1}\mathbf{S}_N)\, \mathrm{Gam}(\beta \mid a_N, b_N)$, where the Gaussian is
# written with its covariance and $\mathrm{Gam}(\beta \mid a, b) = b^a \beta^{a-1} e^{-b\beta} /
# \Gamma(a)$. A new target is $\mathcal{N}(t \mid \mathbf{w}^\mathrm{T}\boldsymbol{\phi},
# \beta^{-1})$.
#
# Integrate out $\mathbf{w}$ and $\beta$ to show that the predictive distribution (3.114) is Student's
# t, and find its three parameters:
#
# $$\mathrm{St}(t \mid \mu, \lambda, \nu) \propto \left[ 1 + \frac{\lambda(t - \mu)^2}{\nu}
# \right]^{-(\nu + 1)/2}$$
#
# In a written derivation, the step checker knows
# $M$ (the number of features),
# $\mathbf{w}$ (the weights),
# $\mathbf{m}_N$ (their posterior mean),
# $\mathbf{S}_N$ (the posterior's matrix),
# $\beta$ (the noise precision),
# $a_N$ (the posterior shape),
# $b_N$ (the posterior rate),
# $\boldsymbol{\phi}$ (the features at which we predict),
# $t$ (the new target),
# $\mu$ (the location of Student's t),
# $\lambda$ (its precision),
# $\nu$ (its degrees of freedom).
# Define any other symbol first.


# %%
def student_t_predictive(
    phi: np.ndarray, m_N: np.ndarray, S_N: np.ndarray, a_N: float, b_N: float
) -> tuple[float, float, float]:
    """(mu, lambda, nu). phi and m_N are (M,), and S_N (M, M) is positive definite.

    0.1 <= a_N <= 10 and 0.2 <= b_N <= 5.
    """
    raise NotImplementedError


# %%
with example("3.13"):
    parameters = student_t_predictive(
        np.array([1.0, 2.0]), np.array([3.0, 1.0]), np.eye(2), 1.5, 0.5
    )
    np.testing.assert_allclose(parameters, [5, 0.5, 3])


# %% [markdown]
# ## Exercise 3.14: The equivalent kernel in an orthonormal basis (4 points)
#
# The design matrix $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}(\mathbf{x}_n)^\mathrm{T}$, its $M
# < N$ columns are linearly independent, and $\phi_0 = 1$. With no prior ($\alpha = 0$), the
# equivalent kernel (3.62) is $k(\mathbf{x}, \mathbf{x}') =
# \beta\boldsymbol{\phi}(\mathbf{x})^\mathrm{T}\mathbf{S}_N\boldsymbol{\phi}(\mathbf{x}')$, where
# $\mathbf{S}_N^{-1} = \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$.
#
# Construct a basis $\boldsymbol{\psi}(\mathbf{x}) = \mathbf{B}\boldsymbol{\phi}(\mathbf{x})$ in which
# $\psi_0$ is a positive constant and (3.115) holds:
#
# $$\sum_{n=1}^N \psi_j(\mathbf{x}_n)\psi_k(\mathbf{x}_n) = \delta_{jk}$$
#
# (The book takes $\psi_0 = 1$, which contradicts this.) Express the kernel through
# $\boldsymbol{\psi}$ alone. In writing, deduce that $\sum_n k(\mathbf{x}, \mathbf{x}_n) = 1$,
# (3.116).


# %%
def orthonormalising_matrix(Phi: np.ndarray) -> np.ndarray:
    """Any B, shape (M, M), that makes psi orthonormal with psi_0 a positive constant.

    Phi (N, M) has rank M and is well conditioned, and its first column is all ones.
    """
    raise NotImplementedError


def kernel_from_orthonormal_basis(Psi: np.ndarray, psi: np.ndarray) -> np.ndarray:
    """k(x, x_n) for each n, shape (N,).

    Psi (N, M) has rows psi(x_n) in such a basis, and psi (M,) is psi(x).
    """
    raise NotImplementedError


# %%
with example("3.14"):
    Phi = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
    B = np.asarray(orthonormalising_matrix(Phi.copy()))
    np.testing.assert_allclose(B @ Phi.T @ Phi @ B.T, np.eye(2), atol=1e-7)
    np.testing.assert_allclose(Phi @ B[0], 3**-0.5)
    Psi = np.column_stack([np.ones(3) / np.sqrt(3), np.array([-1, 0, 1]) / np.sqrt(2)])
    k = kernel_from_orthonormal_basis(Psi.copy(), Psi[0].copy())
    np.testing.assert_allclose(k, [5 / 6, 1 / 3, -1 / 6])


# %% [markdown]
# ## Exercise 3.15: The error at the evidence optimum (4 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior is $p(\mathbf{w} \mid \alpha) = \mathcal{N}(\mathbf{w} \mid
# \mathbf{0}, \alpha^{-1}\mathbf{I})$, and the evidence (3.77) is $p(\mathbf{t} \mid \alpha, \beta) =
# \int p(\mathbf{t} \mid \mathbf{w}, \beta)\, p(\mathbf{w} \mid \alpha) \,\mathrm{d}\mathbf{w}$. The
# posterior mean $\mathbf{m}_N$ minimises
#
# $$E(\mathbf{w}) = \frac{\beta}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2 +
# \frac{\alpha}{2}\mathbf{w}^\mathrm{T}\mathbf{w}$$
#
# With $\lambda_i$ the eigenvalues of $\beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$ and $\gamma
# = \sum_i \lambda_i / (\alpha + \lambda_i)$, the evidence peaks where $\alpha = \gamma /
# \mathbf{m}_N^\mathrm{T}\mathbf{m}_N$ (3.92) and $1/\beta = \|\mathbf{t} -
# \boldsymbol{\Phi}\mathbf{m}_N\|^2 / (N - \gamma)$ (3.95).
#
# Find both terms of $E(\mathbf{m}_N)$ there without knowing $\mathbf{t}$, and so its value (3.82).
# Then find the common factor by which any $(\alpha, \beta)$ must be multiplied for $E(\mathbf{m}_N)$
# to take that value.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the posterior precision),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $\lambda_i$ (an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$),
# $\gamma$ (as in the task),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence),
# $c$ (the common factor).
# Define any other symbol first.


# %%
def error_terms_at_best_evidence(Phi: np.ndarray, alpha: float, beta: float) -> tuple[float, float]:
    """(data term, weight term) of E(m_N), each with its factor of beta / 2 or alpha / 2.

    Phi (N, M) has rank M < N. alpha and beta, both in [0.2, 5], maximise the evidence for targets
    you are not given.
    """
    raise NotImplementedError


def best_common_scale(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """That factor c, which also maximises the evidence among all (c alpha, c beta).

    Phi is any (N, M) matrix, and some entry of t (N,) is at least 0.1 in size. alpha and beta are
    anywhere in [0.2, 5].
    """
    raise NotImplementedError


# %%
with example("3.15"):
    np.testing.assert_allclose(
        error_terms_at_best_evidence(np.ones((3, 1)), 2.0, 2.0), [1.125, 0.375]
    )
    np.testing.assert_allclose(
        best_common_scale(np.ones((3, 1)), np.array([1.0, 1.0, 2.0]), 2.0, 2.0), 0.75
    )


# %% [markdown]
# ## Exercise 3.16: The evidence as a Gaussian marginal (5 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior is $p(\mathbf{w} \mid \alpha) = \mathcal{N}(\mathbf{w} \mid
# \mathbf{0}, \alpha^{-1}\mathbf{I})$, and the evidence (3.77) is $p(\mathbf{t} \mid \alpha, \beta) =
# \int p(\mathbf{t} \mid \mathbf{w}, \beta)\, p(\mathbf{w} \mid \alpha) \,\mathrm{d}\mathbf{w}$.
#
# Use the marginal of a linear-Gaussian model (2.115) to write the evidence as $\mathcal{N}(\mathbf{t}
# \mid \mathbf{0}, \mathbf{C})$. Its logarithm needs $\ln|\mathbf{C}|$ and
# $\mathbf{t}^\mathrm{T}\mathbf{C}^{-1}\mathbf{t}$. Reduce both to problems of size $M$, in terms of
# $\mathbf{A} = \alpha\mathbf{I} + \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$ (3.81);
# together they give (3.86). You may use Woodbury's identity and $|\mathbf{I} +
# \mathbf{U}\mathbf{V}^\mathrm{T}| = |\mathbf{I} + \mathbf{V}^\mathrm{T}\mathbf{U}|$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the posterior precision),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $\mathbf{C}$ (the covariance of the targets),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w} \mid \alpha)$ (the prior),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence).
# Define any other symbol first.


# %%
def marginal_target_covariance(Phi: np.ndarray, alpha: float, beta: float) -> np.ndarray:
    """C, shape (N, N). Phi is (N, M), and 0.2 <= alpha, beta <= 5."""
    raise NotImplementedError


def marginal_terms_in_weight_space(
    A: np.ndarray, b: np.ndarray, tt: float, N: int, alpha: float, beta: float
) -> tuple[float, float]:
    """(ln|C|, t^T C^-1 t), from A (M, M), b = Phi^T t (M,) and tt = t^T t.

    N is the number of targets, and may be less than M.
    """
    raise NotImplementedError


# %%
with example("3.16"):
    np.testing.assert_allclose(
        marginal_target_covariance(np.ones((2, 1)), 2.0, 4.0), [[0.75, 0.5], [0.5, 0.75]]
    )
    terms = marginal_terms_in_weight_space(np.array([[10.0]]), np.array([3.0]), 5.0, 2, 2.0, 4.0)
    np.testing.assert_allclose(terms, [np.log(0.3125), 5.6])


# %% [markdown]
# ## Exercise 3.17: The integrand of the evidence (4 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior is $p(\mathbf{w} \mid \alpha) = \mathcal{N}(\mathbf{w} \mid
# \mathbf{0}, \alpha^{-1}\mathbf{I})$, and the evidence (3.77) is $p(\mathbf{t} \mid \alpha, \beta) =
# \int p(\mathbf{t} \mid \mathbf{w}, \beta)\, p(\mathbf{w} \mid \alpha) \,\mathrm{d}\mathbf{w}$.
#
# Collect the integrand as $Z\exp\{-E(\mathbf{w})\}$, where $Z$ depends on neither $\mathbf{w}$ nor
# the data, and $E$ is zero when $\mathbf{w}$ and $\mathbf{t}$ are both zero. This gives (3.78) and
# (3.79).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w} \mid \alpha)$ (the prior),
# $Z$ (the constant factor),
# $E(\mathbf{w})$ (minus the exponent).
# Define any other symbol first.


# %%
def evidence_log_prefactor(N: int, M: int, alpha: float, beta: float) -> float:
    """ln Z for N targets and M weights. 1 <= N, M <= 30, and 0.2 <= alpha, beta <= 5."""
    raise NotImplementedError


def evidence_energy(
    w: np.ndarray, Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float
) -> float:
    """E(w), (3.79). w is (M,), Phi is (N, M), t is (N,), and 0.2 <= alpha, beta <= 5."""
    raise NotImplementedError


# %%
with example("3.17"):
    np.testing.assert_allclose(evidence_log_prefactor(2, 1, 1.0, 2.0), -2.063668, rtol=1e-6)
    np.testing.assert_allclose(
        evidence_energy(np.array([2.0]), np.ones((2, 1)), np.array([1.0, 5.0]), 1.0, 3.0), 17
    )


# %% [markdown]
# ## Exercise 3.18: Completing the square in the regularised error (4 points)
#
# The exponent of the evidence integrand is the regularised error (3.79):
#
# $$E(\mathbf{w}) = \frac{\beta}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2 +
# \frac{\alpha}{2}\mathbf{w}^\mathrm{T}\mathbf{w}$$
#
# Find the symmetric matrix $\mathbf{A}$ (3.81), the vector $\mathbf{m}_N$ (3.84) and the number
# $E_\mathrm{min}$ (3.82) for which, at every $\mathbf{w}$, it equals (3.80):
#
# $$E(\mathbf{w}) = E_\mathrm{min} + \frac{1}{2}(\mathbf{w} -
# \mathbf{m}_N)^\mathrm{T}\mathbf{A}(\mathbf{w} - \mathbf{m}_N)$$
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $E(\mathbf{w})$ (the regularised error),
# $\mathbf{A}$ (the matrix in (3.80)),
# $\mathbf{m}_N$ (the vector in (3.80)),
# $E_\mathrm{min}$ (the constant in (3.80)).
# Define any other symbol first.


# %%
def complete_energy_square(
    Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """(A, m_N, E_min), where A is (M, M) and m_N is (M,).

    Phi is (N, M) of any rank, where N may be less than M. t is (N,), and 0.2 <= alpha, beta <= 5.
    """
    raise NotImplementedError


# %%
with example("3.18"):
    A, m_N, E_min = complete_energy_square(np.array([[1.0, 1.0]]), np.array([5.0]), 1.0, 2.0)
    np.testing.assert_allclose(A, [[3, 2], [2, 3]])
    np.testing.assert_allclose(m_N, [2, 2])
    np.testing.assert_allclose(E_min, 5)


# %% [markdown]
# ## Exercise 3.19: Integrating out the weights (4 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior is $p(\mathbf{w} \mid \alpha) = \mathcal{N}(\mathbf{w} \mid
# \mathbf{0}, \alpha^{-1}\mathbf{I})$, and the evidence (3.77) is $p(\mathbf{t} \mid \alpha, \beta) =
# \int p(\mathbf{t} \mid \mathbf{w}, \beta)\, p(\mathbf{w} \mid \alpha) \,\mathrm{d}\mathbf{w}$. Its
# integrand is a constant times $\exp\{-E(\mathbf{w})\}$, where
#
# $$E(\mathbf{w}) = \frac{\beta}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2 +
# \frac{\alpha}{2}\mathbf{w}^\mathrm{T}\mathbf{w} = E_\mathrm{min} + \frac{1}{2}(\mathbf{w} -
# \mathbf{m}_N)^\mathrm{T}\mathbf{A}(\mathbf{w} - \mathbf{m}_N)$$
#
# with $\mathbf{A} = \alpha\mathbf{I} + \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$ and
# $\mathbf{m}_N = \beta\mathbf{A}^{-1}\boldsymbol{\Phi}^\mathrm{T}\mathbf{t}$. Integrate
# $\exp\{-E(\mathbf{w})\}$ over all $\mathbf{w}$, which gives (3.85), and so find the log evidence
# (3.86) with all its constants.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the posterior precision),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $E_\mathrm{min}$ (the constant in (3.80)),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w} \mid \alpha)$ (the prior),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence).
# Define any other symbol first.


# %%
def log_energy_integral(A: np.ndarray, E_min: float) -> float:
    """The log of the integral of exp(-E(w)). A (M, M) is positive definite; 0 <= E_min <= 20."""
    raise NotImplementedError


def regression_log_evidence(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """ln p(t | alpha, beta), for 0.2 <= alpha, beta <= 5.

    Phi is (N, M) of any rank, where N may be less than M, and t is (N,).
    """
    raise NotImplementedError


# %%
with example("3.19"):
    np.testing.assert_allclose(
        log_energy_integral(np.array([[3.0, 2.0], [2.0, 3.0]]), 5.0), -3.966842, rtol=1e-6
    )
    np.testing.assert_allclose(
        regression_log_evidence(np.array([[1.0, 1.0]]), np.array([5.0]), 1.0, 2.0),
        -6.377084,
        rtol=1e-6,
    )


# %%
with example("3.19 figure"):
    import matplotlib.pyplot as plt

    x = np.linspace(0, 1, 10)
    t = np.sin(2 * np.pi * x) + np.random.default_rng(0).normal(0, 0.3, 10)
    designs = [np.vander(x, order + 1) for order in range(10)]
    plt.plot([regression_log_evidence(Phi, t.copy(), 0.005, 11.1) for Phi in designs], "o-")
    plt.xlabel("order of the polynomial")
    plt.ylabel("log evidence")
    plt.title("Ten noisy points from a sine")
    plt.show()


# %% [markdown]
# ## Exercise 3.20: Re-estimating the prior precision (4 points)
#
# For $N$ targets $\mathbf{t}$ and an $N \times M$ design matrix $\boldsymbol{\Phi}$, the log evidence
# (3.86) is
#
# $$\ln p(\mathbf{t} \mid \alpha, \beta) = \frac{M}{2}\ln\alpha + \frac{N}{2}\ln\beta -
# E(\mathbf{m}_N) - \frac{1}{2}\ln|\mathbf{A}| - \frac{N}{2}\ln(2\pi)$$
#
# Here $\mathbf{A} = \alpha\mathbf{I} + \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$, and
# $\mathbf{m}_N = \beta\mathbf{A}^{-1}\boldsymbol{\Phi}^\mathrm{T}\mathbf{t}$ minimises $E(\mathbf{w})
# = \frac{\beta}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2 +
# \frac{\alpha}{2}\mathbf{w}^\mathrm{T}\mathbf{w}$.
#
# Differentiate with respect to $\alpha$, using the eigenvalues $\lambda_i$ of
# $\beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$. Then set the derivative to zero, and solve for
# $\alpha$ in terms of $\mathbf{m}_N$ and $\gamma = \sum_i \lambda_i / (\alpha + \lambda_i)$ alone.
# This is the re-estimation equation (3.92).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the posterior precision),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $\lambda_i$ (an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$),
# $\mathbf{u}_i$ (its unit eigenvector),
# $\gamma$ (as in the task),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence),
# $L$ (its logarithm).
# Define any other symbol first.


# %%
def evidence_slope_in_alpha(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """The derivative of the log evidence with respect to alpha, at any 0.2 <= alpha, beta <= 5.

    Phi is (N, M) of any rank, where N may be less than M, and t is (N,).
    """
    raise NotImplementedError


def reestimate_alpha(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """The new alpha after one step of (3.92), with gamma and m_N computed from the given alpha.

    The inputs are as above, and some entry of Phi^T t is at least 0.05 in size, so m_N is not zero.
    """
    raise NotImplementedError


# %%
with example("3.20"):
    Phi, t = np.ones((3, 1)), np.array([1.0, 3.0, 4.0])
    np.testing.assert_allclose(evidence_slope_in_alpha(Phi.copy(), t.copy(), 2.0, 2.0), -1.8125)
    np.testing.assert_allclose(reestimate_alpha(Phi, t, 2.0, 2.0), 0.1875)


# %% [markdown]
# ## Exercise 3.21: The derivative of a log determinant (4 points)
#
# A symmetric positive definite matrix $\mathbf{A}$ depends on a parameter $\alpha$. Find how fast
# each eigenvalue changes, and so write $\mathrm{d}\ln|\mathbf{A}| / \mathrm{d}\alpha$ through
# $\mathbf{A}$ and $\mathrm{d}\mathbf{A} / \mathrm{d}\alpha$, which is (3.117). The eigenvectors move
# too.
#
# Apply this to $\mathbf{A} = \alpha\mathbf{I} + \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$,
# of size $M \times M$. The derivative of the log evidence (3.86) is
#
# $$\frac{M}{2\alpha} - \frac{1}{2}\mathbf{m}_N^\mathrm{T}\mathbf{m}_N -
# \frac{1}{2}\frac{\mathrm{d}}{\mathrm{d}\alpha}\ln|\mathbf{A}|$$
#
# where $\mathbf{m}_N$ is the posterior mean. Write the condition that it vanishes as
# $\alpha\mathbf{m}_N^\mathrm{T}\mathbf{m}_N = \gamma$ (3.92), and find $\gamma$ from
# $\mathbf{A}^{-1}$ and $\alpha$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the matrix),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $\eta_i$ (an eigenvalue of $\mathbf{A}$),
# $\mathbf{u}_i$ (its unit eigenvector),
# $\lambda_i$ (an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$),
# $\gamma$ (as in the task),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence).
# Define any other symbol first.


# %%
def eigenvalue_rates(A: np.ndarray, dA: np.ndarray) -> np.ndarray:
    """The derivative of each eigenvalue of A, shape (M,), from the smallest eigenvalue up.

    A (M, M) is positive definite, with eigenvalues at least 0.1 apart. Its derivative dA (M, M)
    is symmetric.
    """
    raise NotImplementedError


def log_determinant_rate(A: np.ndarray, dA: np.ndarray) -> float:
    """The derivative of ln|A|, (3.117), for the same inputs."""
    raise NotImplementedError


def gamma_from_covariance(A_inv: np.ndarray, alpha: float) -> float:
    """gamma, from the inverse (M, M) of A = alpha I + beta Phi^T Phi, and 0.2 <= alpha <= 5."""
    raise NotImplementedError


# %%
with example("3.21"):
    A, dA = np.array([[3.0, 2.0], [2.0, 3.0]]), np.array([[4.0, 1.0], [1.0, 0.0]])
    np.testing.assert_allclose(eigenvalue_rates(A.copy(), dA.copy()), [1, 3])
    np.testing.assert_allclose(log_determinant_rate(A, dA), 1.6)
    np.testing.assert_allclose(gamma_from_covariance(np.diag([0.1, 0.25]), 2.0), 1.3)


# %% [markdown]
# ## Exercise 3.22: Re-estimating the noise precision (4 points)
#
# For $N$ targets $\mathbf{t}$ and an $N \times M$ design matrix $\boldsymbol{\Phi}$, the log evidence
# (3.86) is
#
# $$\ln p(\mathbf{t} \mid \alpha, \beta) = \frac{M}{2}\ln\alpha + \frac{N}{2}\ln\beta -
# E(\mathbf{m}_N) - \frac{1}{2}\ln|\mathbf{A}| - \frac{N}{2}\ln(2\pi)$$
#
# Here $\mathbf{A} = \alpha\mathbf{I} + \beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$, and
# $\mathbf{m}_N = \beta\mathbf{A}^{-1}\boldsymbol{\Phi}^\mathrm{T}\mathbf{t}$ minimises $E(\mathbf{w})
# = \frac{\beta}{2}\|\mathbf{t} - \boldsymbol{\Phi}\mathbf{w}\|^2 +
# \frac{\alpha}{2}\mathbf{w}^\mathrm{T}\mathbf{w}$.
#
# Differentiate with respect to $\beta$, using the eigenvalues $\lambda_i$ of
# $\beta\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi}$. Then set the derivative to zero, and solve for
# $\beta$ in terms of $N$, the residuals $\mathbf{t} - \boldsymbol{\Phi}\mathbf{m}_N$ and $\gamma =
# \sum_i \lambda_i / (\alpha + \lambda_i)$ alone. This is the re-estimation equation (3.95).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\alpha$ (the prior precision),
# $\beta$ (the noise precision),
# $\mathbf{A}$ (the posterior precision),
# $\mathbf{m}_N$ (the posterior mean),
# $E(\mathbf{w})$ (the regularised error),
# $\lambda_i$ (an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$),
# $\mathbf{u}_i$ (its unit eigenvector),
# $\gamma$ (as in the task),
# $p(\mathbf{t} \mid \alpha, \beta)$ (the evidence),
# $L$ (its logarithm).
# Define any other symbol first.


# %%
def evidence_slope_in_beta(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """The derivative of the log evidence with respect to beta, at any 0.2 <= alpha, beta <= 5.

    Phi is (N, M) of any rank, where N may be less than M, and t is (N,).
    """
    raise NotImplementedError


def reestimate_beta(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> float:
    """The new beta after one step of (3.95), with gamma and m_N computed from the given beta.

    The inputs are as above, and some entry of t is at least 0.1 in size.
    """
    raise NotImplementedError


# %%
with example("3.22"):
    Phi, t = np.ones((3, 1)), np.array([1.0, 3.0, 4.0])
    np.testing.assert_allclose(evidence_slope_in_beta(Phi.copy(), t.copy(), 2.0, 2.0), -2.4375)
    np.testing.assert_allclose(reestimate_beta(Phi, t, 2.0, 2.0), 0.375)


# %% [markdown]
# ## Exercise 3.23: The normal-gamma evidence, by integration (5 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior (3.112) is
#
# $$p(\mathbf{w}, \beta) = \mathcal{N}(\mathbf{w} \mid \mathbf{m}_0, \beta^{-1}\mathbf{S}_0)\,
# \mathrm{Gam}(\beta \mid a_0, b_0)$$
#
# where $\mathrm{Gam}(\beta \mid a, b) = b^a \beta^{a-1} e^{-b\beta} / \Gamma(a)$. Integrate out
# $\mathbf{w}$ to find $p(\mathbf{t} \mid \beta)$, and then $\beta$ to find the evidence
# $p(\mathbf{t})$, (3.118). Keep every constant.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\beta$ (the noise precision),
# $\mathbf{m}_0$ (the prior mean),
# $\mathbf{S}_0$ (the prior's matrix),
# $a_0$ (the prior shape),
# $b_0$ (the prior rate),
# $\mathbf{S}_N$ (the posterior's matrix),
# $\mathbf{m}_N$ (the posterior mean),
# $a_N$ (the posterior shape),
# $b_N$ (the posterior rate),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w}, \beta \mid \mathbf{t})$ (the posterior),
# $p(\mathbf{t} \mid \beta)$ (the evidence for a known precision),
# $p(\mathbf{t})$ (the evidence).
# Define any other symbol first.


# %%
def log_evidence_given_noise(
    Phi: np.ndarray, t: np.ndarray, m0: np.ndarray, S0: np.ndarray, beta: float
) -> float:
    """ln p(t | beta), for 0.2 <= beta <= 5. It is above -600, so the density does not underflow.

    Phi is (N, M) of any rank, where N may be less than M, and t is (N,). m0 is (M,), and S0 (M, M)
    is positive definite, with no eigenvalue below 1e-4.
    """
    raise NotImplementedError


def normal_gamma_log_evidence(
    Phi: np.ndarray, t: np.ndarray, m0: np.ndarray, S0: np.ndarray, a0: float, b0: float
) -> float:
    """ln p(t), for the same arrays, with 0.5 <= a0 <= 10 and 0.2 <= b0 <= 5."""
    raise NotImplementedError


# %%
with example("3.23"):
    data = np.array([[1.0, 1.0]]), np.array([4.0]), np.array([1.0, 0.0]), np.eye(2)
    np.testing.assert_allclose(
        log_evidence_given_noise(*map(np.copy, data), 2.0), -4.121671, rtol=1e-6
    )
    np.testing.assert_allclose(normal_gamma_log_evidence(*data, 2.0, 3.0), -2.746531, rtol=1e-6)


# %% [markdown]
# ## Exercise 3.24: The normal-gamma evidence, by Bayes' theorem (4 points)
#
# The $N$ targets $\mathbf{t}$ follow $p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t}
# \mid \boldsymbol{\Phi}\mathbf{w}, \beta^{-1}\mathbf{I})$, where the $N \times M$ design matrix
# $\boldsymbol{\Phi}$ has rows $\boldsymbol{\phi}_n^\mathrm{T}$ and $\mathcal{N}$ is the Gaussian with
# the given mean and covariance. The prior (3.112) and the posterior (3.113) both have the
# normal-gamma form
#
# $$\frac{1}{Z(\mathbf{S}, a, b)}\, \beta^{M/2 + a - 1} \exp\left\{ -\frac{\beta}{2}(\mathbf{w} -
# \mathbf{m})^\mathrm{T}\mathbf{S}^{-1}(\mathbf{w} - \mathbf{m}) - b\beta \right\}$$
#
# for $\beta > 0$, with parameters subscripted $0$ and $N$. Find $Z$. Then find the evidence (3.118)
# with no further integration, by cancelling $\mathbf{w}$ and $\beta$ from Bayes' theorem (3.119):
#
# $$p(\mathbf{t}) = \frac{p(\mathbf{t} \mid \mathbf{w}, \beta)\, p(\mathbf{w}, \beta)}{p(\mathbf{w},
# \beta \mid \mathbf{t})}$$
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\boldsymbol{\Phi}$ (the design matrix),
# $t_n$ (a target),
# $\mathbf{t}$ (all targets),
# $\mathbf{w}$ (the weights),
# $\beta$ (the noise precision),
# $\mathbf{m}_0$ (the prior mean),
# $\mathbf{S}_0$ (the prior's matrix),
# $a_0$ (the prior shape),
# $b_0$ (the prior rate),
# $\mathbf{S}_N$ (the posterior's matrix),
# $\mathbf{m}_N$ (the posterior mean),
# $a_N$ (the posterior shape),
# $b_N$ (the posterior rate),
# $p(\mathbf{t} \mid \mathbf{w}, \beta)$ (the likelihood),
# $p(\mathbf{w}, \beta \mid \mathbf{t})$ (the posterior),
# $p(\mathbf{t})$ (the evidence).
# Define any other symbol first.


# %%
def normal_gamma_log_normaliser(S: np.ndarray, a: float, b: float) -> float:
    """ln Z(S, a, b), for 0.5 <= a <= 15 and 0.2 <= b <= 2000.

    S (M, M) is positive definite, with no eigenvalue below 1e-4.
    """
    raise NotImplementedError


def log_evidence_from_posterior(
    N: int, S0: np.ndarray, a0: float, b0: float, S_N: np.ndarray, a_N: float, b_N: float
) -> float:
    """ln p(t), from the parameters before and after N targets that you are not given.

    Each triple (S, a, b) is as above.
    """
    raise NotImplementedError


# %%
with example("3.24"):
    np.testing.assert_allclose(
        normal_gamma_log_normaliser(np.eye(2), 2.0, 3.0), -0.3593475, rtol=1e-6
    )
    S_N = np.array([[2.0, -1.0], [-1.0, 2.0]]) / 3
    np.testing.assert_allclose(
        log_evidence_from_posterior(1, np.eye(2), 2.0, 3.0, S_N, 2.5, 4.5), -2.746531, rtol=1e-6
    )
