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
# ## Exercise 4.1: Convex hulls and linear separability (4 points)
#
# The convex hull of the points $\mathbf{x}_n$ is the set of all $\sum_n \alpha_n \mathbf{x}_n$ with
# $\alpha_n \geq 0$ and $\sum_n \alpha_n = 1$ (4.156). These points are linearly separable from a
# second set, the $\mathbf{y}_m$, if some $\mathbf{w}$ and $w_0$ make
# $\mathbf{w}^\mathrm{T}\mathbf{x}_n + w_0 > 0$ for every $n$ and
# $\mathbf{w}^\mathrm{T}\mathbf{y}_m + w_0 < 0$ for every $m$.
#
# Define the gap along $\mathbf{w}$ as the least value of
# $\mathbf{w}^\mathrm{T}(\mathbf{p} - \mathbf{q})$, where $\mathbf{p}$ ranges over the hull of the
# $\mathbf{x}_n$ and $\mathbf{q}$ over the hull of the $\mathbf{y}_m$. Find the gap in closed form,
# and a separating $w_0$ when the gap is positive.
#
# In your written derivation, conclude that sets whose hulls meet are not separable, and that
# separable sets have hulls that do not meet.


# %%
def hull_gap(X: np.ndarray, Y: np.ndarray, w: np.ndarray) -> float:
    """The gap along w, which may be negative.

    X (N, D) and Y (M, D) hold the two sets, with N, M >= 1. w is (D,), of any length.
    """
    raise NotImplementedError


def separating_bias(X: np.ndarray, Y: np.ndarray, w: np.ndarray) -> float:
    """Any w0 with which w separates X from Y strictly.

    The shapes are the same, and the gap along w is positive, though it may be as small as 1e-6.
    """
    raise NotImplementedError


# %%
with example("4.1"):
    X, Y = np.array([[3.0, 0.0], [4.0, 2.0]]), np.array([[0.0, 0.0], [1.0, 0.5], [-2.0, 1.0]])
    np.testing.assert_allclose(hull_gap(X.copy(), Y.copy(), np.array([1.0, 1.0])), 1.5)
    np.testing.assert_allclose(hull_gap(X.copy(), Y.copy(), np.array([0.0, 2.0])), -2)
    assert -3 < separating_bias(X, Y, np.array([1.0, 1.0])) < -1.5


# %% [markdown]
# ## Exercise 4.2: Least squares keeps a linear constraint (4 points)
#
# A model with $K$ outputs predicts $\mathbf{y} = \mathbf{W}^\mathrm{T}\boldsymbol{\phi}$ from a
# vector $\boldsymbol{\phi}$ of $M$ features. Least squares chooses $\mathbf{W}$ to minimise (4.15),
#
# $$E(\mathbf{W}) = \frac12 \sum_{n=1}^N
# \|\mathbf{W}^\mathrm{T}\boldsymbol{\phi}_n - \mathbf{t}_n\|^2$$
#
# Find its prediction (4.17). Then suppose that every target obeys
# $\mathbf{a}^\mathrm{T}\mathbf{t}_n + b = 0$ (4.157), as one-hot targets do by summing to 1. Find
# $\mathbf{a}^\mathrm{T}\mathbf{y} + b$ for any features: it depends on neither $\mathbf{a}$ nor the
# targets.
#
# In your written derivation, show that this value is 0 at every input (4.158) if one feature is the
# constant $\phi_0 = 1$, which gives the model a bias.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $K$ (the number of outputs),
# $\mathbf{a}$ (the constraint's coefficients),
# $b$ (its offset),
# $\mathbf{t}_n$ (a target that obeys it),
# $\boldsymbol{\phi}_n$ (its features, the first of which is 1),
# $\boldsymbol{\phi}$ (the features of a new input),
# $\mathbf{T}$ (all targets, as rows),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{u}$ (a vector of $N$ ones),
# $\mathbf{W}$ (the weights),
# $\mathbf{y}$ (the prediction),
# $E$ (the error).
# Define any other symbol first.


# %%
def least_squares_outputs(Phi: np.ndarray, T: np.ndarray, phi: np.ndarray) -> np.ndarray:
    """The prediction y, shape (K,), for the new features phi (M,).

    Phi (N, M) has rows phi_n and rank M, and T (N, K) has rows t_n. Add no feature of your own.
    The features may be small: the singular values of Phi go down to 0.002.
    """
    raise NotImplementedError


def constraint_violation(Phi: np.ndarray, phi: np.ndarray, b: float) -> float:
    """a^T y + b at phi (M,), when the targets obey the constraint.

    Phi (N, M) is as above. It may have a constant column, and phi may have another value there.
    """
    raise NotImplementedError


# %%
with example("4.2"):
    Phi, T = np.array([[1.0, 0.0], [1.0, 1.0]]), np.array([[1.0, 0.0], [0.0, 1.0]])
    np.testing.assert_allclose(least_squares_outputs(Phi, T, np.array([1.0, 3.0])), [-2, 3])
    no_bias = np.array([[1.0], [2.0]])
    np.testing.assert_allclose(constraint_violation(no_bias, np.array([3.0]), -1.0), 0.8)


# %% [markdown]
# ## Exercise 4.3: Least squares keeps several constraints at once (3 points)
#
# A model with $K$ outputs predicts $\mathbf{y} = \mathbf{W}^\mathrm{T}\boldsymbol{\phi}$, where one
# of the features is the constant $\phi_0 = 1$. The weights minimise
# $\sum_n \|\mathbf{W}^\mathrm{T}\boldsymbol{\phi}_n - \mathbf{t}_n\|^2$, and the minimum is unique.
#
# In your written derivation, extend Exercise 4.2 to $Q$ constraints: if every target obeys
# $\mathbf{A}\mathbf{t}_n + \mathbf{b} = \mathbf{0}$, then every prediction obeys
# $\mathbf{A}\mathbf{y} + \mathbf{b} = \mathbf{0}$.
#
# Your function puts this to use. From the targets alone, it finds constraints that the predictions
# will obey whatever the other features are.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $K$ (the number of outputs),
# $Q$ (the number of constraints),
# $\mathbf{A}$ (their coefficients),
# $\mathbf{b}$ (their offsets),
# $\mathbf{t}_n$ (a target that obeys them),
# $\boldsymbol{\phi}_n$ (its features, the first of which is 1),
# $\boldsymbol{\phi}$ (the features of a new input),
# $\mathbf{T}$ (all targets, as rows),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{u}$ (a vector of $N$ ones),
# $\mathbf{W}$ (the weights),
# $\mathbf{y}$ (the prediction).
# Define any other symbol first.


# %%
def constraints_on_predictions(T: np.ndarray, Q: int) -> tuple[np.ndarray, np.ndarray]:
    """Any (A, b) with A y + b = 0 for every prediction y: A (Q, K) has rank Q, and b is (Q,).

    T (N, K) has rows t_n, which obey exactly Q independent linear constraints. 1 <= Q < K < N.
    Rows may repeat. A must be real: use np.linalg.svd or eigh, since eig can give complex vectors.
    """
    raise NotImplementedError


# %%
with example("4.3"):
    T = np.array([[1.0, 0.0, 5.0], [0.0, 1.0, 5.0], [0.0, 1.0, 5.0], [1.0, 0.0, 5.0]])
    A, b = map(np.asarray, constraints_on_predictions(T, 2))
    assert np.linalg.matrix_rank(A) == 2
    np.testing.assert_allclose(A @ [-2, 3, 5] + b, [0, 0], atol=1e-6)


# %% [markdown]
# ## Exercise 4.4: The direction that best separates two means (3 points)
#
# Two classes have means $\mathbf{m}_1$ and $\mathbf{m}_2$. Projected onto a vector $\mathbf{w}$, the
# means lie $\mathbf{w}^\mathrm{T}(\mathbf{m}_2 - \mathbf{m}_1)$ apart (4.22). That gap grows with the
# length of $\mathbf{w}$, so require $\mathbf{w}^\mathrm{T}\mathbf{w} = 1$, and use a Lagrange
# multiplier to find the $\mathbf{w}$ that makes the gap largest.
#
# The book's exercise cites (4.23); it means (4.22).
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{m}_k$ (the mean of class $k$),
# $\mathbf{w}$ (the direction),
# $\lambda$ (a Lagrange multiplier),
# $m_k$ (a projected mean),
# $L$ (your Lagrangian).
# Define any other symbol first.


# %%
def max_separation_direction(X1: np.ndarray, X2: np.ndarray) -> np.ndarray:
    """The unit vector w, shape (D,), that maximises w^T (m2 - m1).

    X1 (N1, D) and X2 (N2, D) hold the points of each class, with N1, N2, D >= 1. Points may
    repeat. The means differ, though they may be as little as 1e-6 apart.
    """
    raise NotImplementedError


# %%
with example("4.4"):
    X1, X2 = np.array([[0.0, 1.0], [2.0, 1.0]]), np.array([[4.0, 5.0]])
    np.testing.assert_allclose(max_separation_direction(X1, X2), [0.6, 0.8])


# %%
with example("4.4 figure"):
    import matplotlib.pyplot as plt

    noise = np.random.default_rng(0).multivariate_normal([0, 0], [[2, 1.3], [1.3, 1]], (2, 80))
    X1, X2 = noise[0], noise[1] + [3, 0]
    w = np.asarray(max_separation_direction(X1.copy(), X2.copy()))
    _, (plane, line) = plt.subplots(1, 2, figsize=(9, 3.5))
    for X in (X1, X2):
        plane.scatter(*X.T, s=10)
        line.hist(X @ w, bins=15, alpha=0.6)
    plane.arrow(0, 0, *(2 * w), width=0.05, color="black")
    plane.set(aspect="equal", title="Two classes and your w")
    line.set(title="Projected on w, they still overlap")
    plt.show()


# %% [markdown]
# ## Exercise 4.5: Fisher's criterion in matrix form (3 points)
#
# Project each point to $y = \mathbf{w}^\mathrm{T}\mathbf{x}$ (4.20). Class $k$ then has mean
# $m_k = \mathbf{w}^\mathrm{T}\mathbf{m}_k$ (4.23) and scatter
# $s_k^2 = \sum_{n \in \mathcal{C}_k} (y_n - m_k)^2$ (4.24): a sum, not an average. Fisher's criterion
# (4.25) compares the two:
#
# $$J(\mathbf{w}) = \frac{(m_2 - m_1)^2}{s_1^2 + s_2^2}$$
#
# Find the symmetric matrices $\mathbf{S}_\mathrm{B}$ (4.27) and $\mathbf{S}_\mathrm{W}$ (4.28) that
# make the numerator $\mathbf{w}^\mathrm{T}\mathbf{S}_\mathrm{B}\mathbf{w}$ and the denominator
# $\mathbf{w}^\mathrm{T}\mathbf{S}_\mathrm{W}\mathbf{w}$ for every $\mathbf{w}$, which gives (4.26).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathcal{C}_k$ (the points of class $k$),
# $N_k$ (their number),
# $\mathbf{x}_n$ (a point),
# $\mathbf{w}$ (the weights),
# $\mathbf{m}_k$ (a class mean),
# $y_n$ (a projected point),
# $m_k$ (a projected mean),
# $s_k$ (the root of a projected scatter),
# $\mathbf{S}_B$ (the between-class scatter),
# $\mathbf{S}_W$ (the within-class scatter),
# $J(\mathbf{w})$ (Fisher's criterion).
# Define any other symbol first.


# %%
def scatter_matrices(X1: np.ndarray, X2: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(S_B, S_W), the between-class and within-class scatter matrices, each (D, D).

    X1 (N1, D) and X2 (N2, D) hold the points of each class, with N1, N2, D >= 2. Points may repeat.
    """
    raise NotImplementedError


def fisher_criterion(w: np.ndarray, S_B: np.ndarray, S_W: np.ndarray) -> float:
    """J(w), (4.26), from those two matrices. S_W is positive definite.

    w (D,) has any direction, and any length from 1e-8 upwards.
    """
    raise NotImplementedError


# %%
with example("4.5"):
    X1, X2 = np.array([[0.0, 0.0], [2.0, 0.0]]), np.array([[3.0, 0.0], [3.0, 2.0]])
    S_B, S_W = scatter_matrices(X1, X2)
    np.testing.assert_allclose(S_B, [[4, 2], [2, 1]])
    np.testing.assert_allclose(S_W, [[2, 0], [0, 2]], atol=1e-12)
    J = fisher_criterion(np.array([1.0, 0.0]), np.array([[4.0, 2.0], [2.0, 1.0]]), 2 * np.eye(2))
    np.testing.assert_allclose(J, 2)


# %%
with example("4.5 figure"):
    import matplotlib.pyplot as plt

    noise = np.random.default_rng(0).multivariate_normal([0, 0], [[2, 1.3], [1.3, 1]], (2, 80))
    X1, X2 = noise[0], noise[1] + [3, 0]
    S_B, S_W = map(np.asarray, scatter_matrices(X1.copy(), X2.copy()))
    angles = np.linspace(0, np.pi, 181)
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    J = [fisher_criterion(w.copy(), S_B.copy(), S_W.copy()) for w in directions]
    _, (curve, line) = plt.subplots(1, 2, figsize=(9, 3.5))
    curve.plot(np.degrees(angles), J)
    curve.set(xlabel="angle of w (degrees)", ylabel="J(w)")
    for X in (X1, X2):
        line.hist(X @ directions[np.argmax(J)], bins=15, alpha=0.6)
    line.set(title="Projected on the w with the largest J")
    plt.show()


# %% [markdown]
# ## Exercise 4.6: Fisher's direction from least squares (4 points)
#
# Of $N$ points, $N_1$ are in class 1 and $N_2$ in class 2. Give class 1 the target $t_n = N / N_1$
# and class 2 the target $t_n = -N / N_2$, and minimise (4.31),
#
# $$E = \frac12 \sum_{n=1}^N (\mathbf{w}^\mathrm{T}\mathbf{x}_n + w_0 - t_n)^2$$
#
# Let $\mathbf{m}_1$ and $\mathbf{m}_2$ be the class means. The scatter matrices (4.27) and (4.28) are
#
# $$\mathbf{S}_\mathrm{B} = (\mathbf{m}_2 - \mathbf{m}_1)(\mathbf{m}_2 - \mathbf{m}_1)^\mathrm{T},
# \qquad \mathbf{S}_\mathrm{W} = \sum_{k=1}^2 \sum_{n \in \mathcal{C}_k}
# (\mathbf{x}_n - \mathbf{m}_k)(\mathbf{x}_n - \mathbf{m}_k)^\mathrm{T}$$
#
# Set the derivatives of $E$ to zero and eliminate $w_0$. Write what is left as a linear equation for
# $\mathbf{w}$ in terms of the means, the counts and these matrices alone. That is (4.37), and its
# solution is parallel to Fisher's direction.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathcal{C}_k$ (the points of class $k$),
# $N_k$ (their number),
# $\mathbf{x}_n$ (a point),
# $\mathbf{w}$ (the weights),
# $\mathbf{m}_k$ (a class mean),
# $w_0$ (the bias),
# $\mathbf{m}$ (the mean of all points),
# $t_n$ (a target),
# $\mathbf{S}_B$ (the between-class scatter),
# $\mathbf{S}_W$ (the within-class scatter),
# $E$ (the sum-of-squares error).
# Define any other symbol first.


# %%
def fisher_least_squares(
    m1: np.ndarray, m2: np.ndarray, S_W: np.ndarray, N1: int, N2: int
) -> tuple[np.ndarray, float]:
    """The (w, w0) that minimise E, sign and length included; w has shape (D,).

    m1 and m2 are (D,) and differ, and N1, N2 >= 1. S_W (D, D) is positive definite, with
    eigenvalues of 1e-5 or more.
    """
    raise NotImplementedError


# %%
with example("4.6"):
    # Class 1 is the points 2 and 4, and class 2 is the point 0.
    w, w0 = fisher_least_squares(np.array([3.0]), np.array([0.0]), np.array([[2.0]]), 2, 1)
    np.testing.assert_allclose(w, [1.125])
    np.testing.assert_allclose(w0, -2.25)


# %% [markdown]
# ## Exercise 4.7: Symmetry and inverse of the logistic sigmoid (4 points)
#
# The logistic sigmoid (4.59) is
#
# $$\sigma(a) = \frac{1}{1 + \exp(-a)}$$
#
# Show that $\sigma(-a) = 1 - \sigma(a)$. Then solve $y = \sigma(a)$ for $a$: that inverse is called
# the logit.
#
# In a written derivation, the step checker knows
# $a$ (any real number),
# $\sigma(a)$ (the logistic sigmoid),
# $y$ (its value at $a$),
# $\sigma^{-1}(y)$ (its inverse).
# Define any other symbol first.


# %%
def sigmoid(a: np.ndarray) -> np.ndarray:
    """The logistic sigmoid (4.59) of each entry of a, shape (N,). |a| <= 20."""
    raise NotImplementedError


def logit(y: np.ndarray) -> np.ndarray:
    """The inverse of the sigmoid at each entry of y, shape (N,). 1e-6 <= y <= 1 - 1e-6."""
    raise NotImplementedError


# %%
with example("4.7"):
    np.testing.assert_allclose(sigmoid(np.array([0.0, np.log(3)])), [0.5, 0.75])
    np.testing.assert_allclose(logit(np.array([0.2, 0.9])), [-1.386294, 2.197225], rtol=1e-6)


# %% [markdown]
# ## Exercise 4.8: The posterior for two Gaussian classes (3 points)
#
# Two classes have densities
# $p(\mathbf{x} \mid \mathcal{C}_k) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}_k,
# \boldsymbol{\Sigma})$ with one shared covariance. By Bayes' theorem
# $p(\mathcal{C}_1 \mid \mathbf{x}) = \sigma(a)$ (4.57), where $\sigma$ is the logistic sigmoid and
#
# $$a = \ln\frac{p(\mathbf{x} \mid \mathcal{C}_1)\, p(\mathcal{C}_1)}
# {p(\mathbf{x} \mid \mathcal{C}_2)\, p(\mathcal{C}_2)}$$
#
# Show that these log odds are linear, $a = \mathbf{w}^\mathrm{T}\mathbf{x} + w_0$ (4.65), and find
# $\mathbf{w}$ (4.66) and $w_0$ (4.67).
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{x}$ (the input),
# $\boldsymbol{\mu}_k$ (the mean of class $k$),
# $\boldsymbol{\Sigma}$ (the shared covariance),
# $p(\mathcal{C}_k)$ (a prior),
# $p(\mathbf{x} \mid \mathcal{C}_k)$ (a density),
# $p(\mathcal{C}_k \mid \mathbf{x})$ (a posterior),
# $a$ (the log odds),
# $\sigma(a)$ (the logistic sigmoid),
# $\mathbf{w}$ (the weights),
# $w_0$ (the bias).
# Define any other symbol first.


# %%
def posterior_weights(
    mu1: np.ndarray, mu2: np.ndarray, Sigma: np.ndarray, prior1: float
) -> tuple[np.ndarray, float]:
    """(w, w0) with p(C1 | x) = sigmoid(w^T x + w0); w has shape (D,).

    mu1 and mu2 are (D,), and may be equal. Sigma (D, D) is positive definite, with eigenvalues of
    3e-5 or more. prior1 = p(C1) lies between 1e-6 and 1 - 1e-6.
    """
    raise NotImplementedError


# %%
with example("4.8"):
    w, w0 = posterior_weights(np.array([2.0, 0.0]), np.array([0.0, 1.0]), np.eye(2), 0.5)
    np.testing.assert_allclose(w, [2, -1])
    np.testing.assert_allclose(w0, -1.5)


# %% [markdown]
# ## Exercise 4.9: Maximum-likelihood class priors (3 points)
#
# A generative model has $K$ classes with priors $\pi_k$ and any class densities
# $p(\boldsymbol{\phi} \mid \mathcal{C}_k)$. Each of $N$ independent points has a one-hot label:
# $t_{nk}$ is 1 if point $n$ is in class $k$, and 0 otherwise. The likelihood is
#
# $$\prod_{n=1}^N \prod_{k=1}^K \bigl[\pi_k\,
# p(\boldsymbol{\phi}_n \mid \mathcal{C}_k)\bigr]^{t_{nk}}$$
#
# Find the priors that maximise it, subject to $\sum_k \pi_k = 1$. The result is (4.159).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $K$ (the number of classes),
# $t_{nk}$ (a one-hot label),
# $\mathcal{C}_k$ (the points of class $k$),
# $N_k$ (their number),
# $\pi_k$ (a prior),
# $p(\boldsymbol{\phi}_n \mid \mathcal{C}_k)$ (a class density),
# $p(\mathbf{T}, \boldsymbol{\Phi} \mid \boldsymbol{\pi})$ (the likelihood),
# $\ell$ (its logarithm),
# $\lambda$ (a Lagrange multiplier),
# $L$ (your Lagrangian).
# Define any other symbol first.


# %%
def class_priors(T: np.ndarray) -> np.ndarray:
    """The maximum-likelihood priors, shape (K,).

    T (N, K) has one-hot rows, with N >= 1 and K >= 2. A class may have no points.
    """
    raise NotImplementedError


# %%
with example("4.9"):
    T = np.array([[1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]])
    np.testing.assert_allclose(class_priors(T), [0.25, 0.75])


# %% [markdown]
# ## Exercise 4.10: Maximum likelihood for Gaussian classes with one covariance (4 points)
#
# Each of $K$ classes has a Gaussian density with its own mean and a shared covariance (4.160),
#
# $$p(\boldsymbol{\phi} \mid \mathcal{C}_k) = \frac{1}{(2\pi)^{M/2} |\boldsymbol{\Sigma}|^{1/2}}
# \exp\left\{-\tfrac12 (\boldsymbol{\phi} - \boldsymbol{\mu}_k)^\mathrm{T} \boldsymbol{\Sigma}^{-1}
# (\boldsymbol{\phi} - \boldsymbol{\mu}_k)\right\}$$
#
# Each of $N$ independent points has a one-hot label: $t_{nk}$ is 1 if point $n$ is in class $k$, and
# 0 otherwise. With class priors $\pi_k$, the likelihood is
# $\prod_n \prod_k [\pi_k\, p(\boldsymbol{\phi}_n \mid \mathcal{C}_k)]^{t_{nk}}$. Find the means
# (4.161) and the covariance (4.162) that maximise it.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $K$ (the number of classes),
# $M$ (the number of features),
# $t_{nk}$ (a one-hot label),
# $\mathcal{C}_k$ (the points of class $k$),
# $N_k$ (their number),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $\pi_k$ (a prior),
# $\boldsymbol{\mu}_k$ (a class mean),
# $\boldsymbol{\Sigma}$ (the shared covariance),
# $\mathbf{S}_k$ (the covariance of class $k$ about $\boldsymbol{\mu}_k$),
# $\ell$ (the log likelihood).
# Define any other symbol first.


# %%
def fit_gaussian_classes(Phi: np.ndarray, T: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(mu, Sigma): the maximum-likelihood means (K, M), one in each row, and covariance (M, M).

    Phi (N, M) has rows phi_n, and T (N, K) has one-hot rows. K >= 2, every class has at least one
    point, and the maximum exists. Points may repeat, and the variances may be small.
    """
    raise NotImplementedError


# %%
with example("4.10"):
    Phi = np.array([[0.0], [2.0], [4.0], [9.0]])
    T = np.array([[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0]])
    mu, Sigma = fit_gaussian_classes(Phi, T)
    np.testing.assert_allclose(mu, [[2], [9]])
    np.testing.assert_allclose(Sigma, [[2]])


# %% [markdown]
# ## Exercise 4.11: Naive Bayes with discrete features is linear (3 points)
#
# An input has $M$ features, each in one of $L$ states. They are coded one-hot: $\phi_{ml}$ is 1 if
# feature $m$ is in state $l$, and 0 otherwise. Given the class $\mathcal{C}_k$ the features are
# independent, and feature $m$ is in state $l$ with probability $\mu_{kml}$. The posterior over the
# $K$ classes is the softmax of (4.63),
#
# $$a_k = \ln\bigl(p(\boldsymbol{\phi} \mid \mathcal{C}_k)\, p(\mathcal{C}_k)\bigr)$$
#
# Show that $a_k$ is linear in the code, by finding weights and biases with
# $a_k = b_k + \sum_m \sum_l w_{kml}\, \phi_{ml}$ at every input.
#
# In a written derivation, the step checker knows
# $K$ (the number of classes),
# $M$ (the number of features),
# $L$ (the number of states),
# $\phi_{ml}$ (the one-hot code),
# $\mu_{kml}$ (the probability of a state),
# $p(\mathcal{C}_k)$ (a prior),
# $p(\boldsymbol{\phi} | \mathcal{C}_k)$ (the probability of the input in a class),
# $a_k$ (an activation).
# Define any other symbol first.


# %%
def naive_bayes_weights(prior: np.ndarray, mu: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Any (W, b) that give a_k itself, with no constant dropped: W is (K, M, L) and b is (K,).

    prior (K,) holds p(C_k), and mu is (K, M, L). Both sum to 1 on the last axis, and every entry is
    1e-6 or more. K, L >= 2.
    """
    raise NotImplementedError


# %%
with example("4.11"):
    mu = np.array([[[0.5, 0.5], [0.2, 0.8]], [[0.9, 0.1], [0.4, 0.6]]])
    W, b = map(np.asarray, naive_bayes_weights(np.array([0.25, 0.75]), mu))
    phi = np.array([[1.0, 0.0], [0.0, 1.0]])
    np.testing.assert_allclose(b + (W * phi).sum(axis=(1, 2)), [-2.302585, -0.903868], rtol=1e-6)


# %% [markdown]
# ## Exercise 4.12: The derivative of the logistic sigmoid (3 points)
#
# Differentiate $\sigma(a) = 1 / (1 + \exp(-a))$ (4.59), and write the result in terms of $\sigma(a)$
# alone. That is (4.88).
#
# In a written derivation, the step checker knows
# $a$ (any real number),
# $\sigma(a)$ (the logistic sigmoid),
# $y$ (its value at $a$).
# Define any other symbol first.


# %%
def sigmoid_derivative(a: np.ndarray) -> np.ndarray:
    """d sigma / d a at each entry of a, shape (N,). |a| <= 20."""
    raise NotImplementedError


# %%
with example("4.12"):
    np.testing.assert_allclose(sigmoid_derivative(np.array([0.0, np.log(3)])), [0.25, 0.1875])


# %% [markdown]
# ## Exercise 4.13: The gradient of the cross-entropy error (4 points)
#
# Logistic regression predicts $y_n = \sigma(a_n)$ with
# $a_n = \mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n$, where $\sigma$ is the logistic sigmoid. Its error
# (4.90) is the negative log likelihood of the targets:
#
# $$E(\mathbf{w}) = -\sum_{n=1}^N \bigl\{ t_n \ln y_n + (1 - t_n) \ln(1 - y_n) \bigr\}$$
#
# Use the derivative of the sigmoid (4.88) to find $\nabla E(\mathbf{w})$, which is (4.91).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\mathbf{w}$ (the weights),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $t_n$ (a target, 0 or 1),
# $a_n$ (an activation),
# $\sigma(a)$ (the logistic sigmoid),
# $y_n$ (a prediction),
# $E_n$ (the error on one point),
# $E(\mathbf{w})$ (the error),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{t}$ (all targets),
# $\mathbf{y}$ (all predictions),
# $p(\mathbf{t} \mid \mathbf{w})$ (the likelihood).
# Define any other symbol first.


# %%
def cross_entropy(w: np.ndarray, Phi: np.ndarray, t: np.ndarray) -> float:
    """The error E(w), (4.90).

    w is (M,), Phi (N, M) has rows phi_n, and t (N,) holds 0s and 1s. Every |w^T phi_n| <= 20.
    """
    raise NotImplementedError


def cross_entropy_gradient(w: np.ndarray, Phi: np.ndarray, t: np.ndarray) -> np.ndarray:
    """The gradient of E with respect to w, shape (M,), for the same inputs."""
    raise NotImplementedError


# %%
with example("4.13"):
    Phi, t = np.array([[1.0, 2.0], [1.0, -1.0], [1.0, 0.0]]), np.array([1.0, 0.0, 0.0])
    np.testing.assert_allclose(cross_entropy(np.zeros(2), Phi.copy(), t.copy()), 3 * np.log(2))
    np.testing.assert_allclose(cross_entropy_gradient(np.zeros(2), Phi, t), [0.5, -1.5])


# %% [markdown]
# ## Exercise 4.14: Separable data send the weights to infinity (3 points)
#
# Suppose that $\mathbf{w}$ separates the data strictly: $\mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n$ is
# positive wherever $t_n = 1$ and negative wherever $t_n = 0$. With
# $y_n = \sigma(\mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n)$, the cross-entropy error (4.90) is
#
# $$E(\mathbf{w}) = -\sum_{n=1}^N \bigl\{ t_n \ln y_n + (1 - t_n) \ln(1 - y_n) \bigr\}$$
#
# Show that lengthening $\mathbf{w}$ brings $E$ below any $\epsilon > 0$, so that no finite weights
# maximise the likelihood. Your function gives the witness.
#
# Long weights round some $y_n$ to 0 or 1, and the formula above then gives NaN. Your answer must cope
# with that: bound the error by hand, or evaluate $-\ln\sigma(a)$ as `np.logaddexp(0, -a)`.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\mathbf{w}$ (weights that separate the data),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $a_n$ (an activation),
# $t_n$ (a target, 0 or 1),
# $c$ (a positive scale),
# $\sigma(a)$ (the logistic sigmoid),
# $y_n$ (a prediction),
# $E(\mathbf{w})$ (the error).
# Define any other symbol first.


# %%
def scale_to_error(w: np.ndarray, Phi: np.ndarray, t: np.ndarray, eps: float) -> np.ndarray:
    """Any finite positive multiple of w, shape (M,), whose error E is below eps.

    Phi (N, M) has rows phi_n, t (N,) holds 0s and 1s, and 1e-6 <= eps <= 0.5. N <= 60, and points
    may repeat. w separates the data strictly, but w or the phi_n may be very short: the least
    |w^T phi_n| can be as small as 1e-15, and the greatest up to 1e5 times the least.
    """
    raise NotImplementedError


# %%
with example("4.14"):
    w, Phi, t = np.array([0.5, 1.0]), np.array([[1.0, 1.0], [1.0, -1.0]]), np.array([1.0, 0.0])
    v = np.asarray(scale_to_error(w.copy(), Phi.copy(), t.copy(), 0.01))
    np.testing.assert_allclose(v[1], 2 * v[0])
    assert np.logaddexp(0, -Phi[0] @ v) + np.logaddexp(0, Phi[1] @ v) < 0.01


# %%
with example("4.14 figure"):
    import matplotlib.pyplot as plt

    x, t = np.array([-2.0, -1.0, -0.5, 0.5, 1.5]), np.array([0.0, 0.0, 0.0, 1.0, 1.0])
    grid = np.linspace(-2.5, 2.5, 400)
    for eps in (0.5, 0.1, 1e-3, 1e-6):
        (w,) = scale_to_error(np.array([0.1]), x[:, None].copy(), t.copy(), eps)
        plt.plot(grid, (1 + np.tanh(w * grid / 2)) / 2, label=f"E < {eps:g}: w = {w:.3g}")
    plt.scatter(x, t, color="black")
    plt.title("As the error falls, the weight grows without bound")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 4.15: The error of logistic regression is convex (4 points)
#
# Logistic regression predicts $y_n = \sigma(\mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n)$, where
# $\sigma(a) = 1 / (1 + e^{-a})$. Its error (4.90) is
#
# $$E(\mathbf{w}) = -\sum_{n=1}^N \bigl\{ t_n \ln y_n + (1 - t_n) \ln(1 - y_n) \bigr\}$$
#
# Find its Hessian $\mathbf{H}$ (4.97), which does not depend on the targets. Show that
# $\mathbf{u}^\mathrm{T}\mathbf{H}\mathbf{u}$ is a sum of $N$ squares, by writing
# $\mathbf{H} = \mathbf{B}^\mathrm{T}\mathbf{B}$. In your written derivation, conclude that
# $\mathbf{H}$ is positive definite, and that $E$ is convex with at most one minimum.
#
# The book says "concave" where it means convex. Definiteness also needs a condition that it leaves
# out: the $\boldsymbol{\phi}_n$ must span the feature space. Give a counter-example when they do not.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\mathbf{w}$ (the weights),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $t_n$ (a target, 0 or 1),
# $a_n$ (an activation),
# $\sigma(a)$ (the logistic sigmoid),
# $y_n$ (a prediction),
# $E_n$ (the error on one point),
# $E(\mathbf{w})$ (the error),
# $\boldsymbol{\Phi}$ (the design matrix),
# $\mathbf{t}$ (all targets),
# $\mathbf{y}$ (all predictions),
# $\mathbf{R}$ (the weighting matrix),
# $\mathbf{H}$ (the Hessian),
# $\mathbf{u}$ (any vector).
# Define any other symbol first.


# %%
def logistic_hessian_factor(w: np.ndarray, Phi: np.ndarray) -> np.ndarray:
    """Any B of shape (N, M) for which B^T B is the Hessian of E at w.

    w is (M,) and Phi (N, M) has rows phi_n, of any rank: N may be below M. |w^T phi_n| <= 12.
    """
    raise NotImplementedError


def logistic_flat_direction(Phi: np.ndarray) -> np.ndarray:
    """Any real, non-zero u, shape (M,), with u^T H u = 0 at every w.

    Phi (N, M) has rank below M, and M >= 2. N may be above or below M.
    Use np.linalg.svd or eigh rather than eig, which can give complex vectors.
    """
    raise NotImplementedError


# %%
with example("4.15"):
    Phi = np.array([[1.0, 2.0], [1.0, 0.0], [0.0, 2.0]])
    B = np.asarray(logistic_hessian_factor(np.array([np.log(3), 0.0]), Phi))
    np.testing.assert_allclose(B.T @ B, [[0.375, 0.375], [0.375, 1.75]])
    u = logistic_flat_direction(np.array([[1.0, 2.0], [2.0, 4.0]]))
    np.testing.assert_allclose(u[0] / u[1], -2)


# %% [markdown]
# ## Exercise 4.16: The log likelihood with uncertain labels (3 points)
#
# A model gives point $n$ the probability $y_n = p(t = 1 \mid \boldsymbol{\phi}_n)$ of being in class
# 1 rather than class 0, and the points are independent. But the labels $t_n$ were collected
# unreliably: all we have is the probability $\pi_n$ that $t_n = 1$.
#
# Find the log likelihood that suits such data. The book leaves open what that means; here it is the
# expected value of the log likelihood of the labels, when each $t_n$ is 1 with probability $\pi_n$.


# %%
def soft_label_log_likelihood(y: np.ndarray, pi: np.ndarray) -> float:
    """The expected log likelihood of all N points, in natural logarithms.

    y and pi are (N,), with 0.001 <= y_n <= 0.999 and 0 <= pi_n <= 1.
    """
    raise NotImplementedError


# %%
with example("4.16"):
    value = soft_label_log_likelihood(np.array([0.8, 0.5]), np.array([0.75, 0.0]))
    np.testing.assert_allclose(value, -1.262864, rtol=1e-6)


# %% [markdown]
# ## Exercise 4.17: The derivatives of the softmax (3 points)
#
# The softmax (4.104) turns $K$ activations into probabilities:
#
# $$y_k = \frac{\exp(a_k)}{\sum_j \exp(a_j)}$$
#
# Find $\partial y_k / \partial a_j$ for every $k$ and $j$, in terms of the outputs alone. That is
# (4.106).
#
# In a written derivation, the step checker knows
# $K$ (the number of classes),
# $a_k$ (an activation),
# $y_k$ (a softmax output).
# Define any other symbol first.


# %%
def softmax_jacobian(y: np.ndarray) -> np.ndarray:
    """The (K, K) matrix whose entry [k, j] is d y_k / d a_j.

    y (K,) holds the outputs, not the activations: each is 1e-6 or more, and they sum to 1. K >= 2.
    """
    raise NotImplementedError


# %%
with example("4.17"):
    expected = [[0.16, -0.06, -0.1], [-0.06, 0.21, -0.15], [-0.1, -0.15, 0.25]]
    np.testing.assert_allclose(softmax_jacobian(np.array([0.2, 0.3, 0.5])), expected)


# %% [markdown]
# ## Exercise 4.18: The gradient of the multiclass cross-entropy (4 points)
#
# Multiclass logistic regression predicts $y_{nk} = \exp(a_{nk}) / \sum_j \exp(a_{nj})$ with
# $a_{nk} = \mathbf{w}_k^\mathrm{T}\boldsymbol{\phi}_n$. The target $t_{nk}$ is 1 if point $n$ is in
# class $k$, and 0 otherwise. The error (4.108) is
#
# $$E(\mathbf{w}_1, \dots, \mathbf{w}_K) = -\sum_{n=1}^N \sum_{k=1}^K t_{nk} \ln y_{nk}$$
#
# Use the derivatives of the softmax (Exercise 4.17) to find the gradient of $E$ with respect to each
# $\mathbf{w}_j$, which is (4.109). The book's exercise cites (4.91) for those derivatives; it means
# (4.106).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $K$ (the number of classes),
# $M$ (the number of features),
# $\mathbf{w}_k$ (the weights of class $k$),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $t_{nk}$ (a one-hot label),
# $a_{nk}$ (an activation),
# $y_{nk}$ (a softmax output),
# $E_n$ (the error on one point),
# $E$ (the error).
# Define any other symbol first.


# %%
def softmax_regression_error(W: np.ndarray, Phi: np.ndarray, T: np.ndarray) -> float:
    """The error E, (4.108).

    W (K, M) has rows w_k, Phi (N, M) has rows phi_n, and T (N, K) has one-hot rows. |a_nk| <= 12.
    """
    raise NotImplementedError


def softmax_regression_gradient(W: np.ndarray, Phi: np.ndarray, T: np.ndarray) -> np.ndarray:
    """The (K, M) matrix whose row j is the gradient of E in w_j, for the same inputs."""
    raise NotImplementedError


# %%
with example("4.18"):
    Phi, T = np.array([[3.0, 0.0], [3.0, 6.0]]), np.array([[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]])
    E = softmax_regression_error(np.zeros((3, 2)), Phi.copy(), T.copy())
    np.testing.assert_allclose(E, 2 * np.log(3))
    slope = softmax_regression_gradient(np.zeros((3, 2)), Phi, T)
    np.testing.assert_allclose(slope, [[-1, 2], [2, 2], [-1, -4]])


# %% [markdown]
# ## Exercise 4.19: The gradient and Hessian of probit regression (4 points)
#
# Probit regression predicts $y_n = \Phi(a_n)$ with $a_n = \mathbf{w}^\mathrm{T}\boldsymbol{\phi}_n$,
# where $\Phi$ is the cumulative distribution function of a standard Gaussian (4.114):
#
# $$\Phi(a) = \int_{-\infty}^a \mathcal{N}(\theta \mid 0, 1)\, d\theta$$
#
# The log likelihood of the targets is
#
# $$\ell(\mathbf{w}) = \sum_{n=1}^N \bigl\{ t_n \ln y_n + (1 - t_n) \ln(1 - y_n) \bigr\}$$
#
# Find its gradient and its Hessian, which Newton's method needs. Differentiate $\ell$ itself, not
# the error $-\ell$, and give the exact Hessian, not its expectation over the targets.
# `scipy.special.ndtr` computes $\Phi$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the number of features),
# $\mathbf{w}$ (the weights),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $t_n$ (a target, 0 or 1),
# $a_n$ (an activation),
# $\Phi(a)$ (the probit function),
# $y_n$ (a prediction),
# $E(\mathbf{w})$ (the negative log likelihood),
# $\ell(\mathbf{w})$ (the log likelihood).
# Define any other symbol first.


# %%
def probit_gradient(w: np.ndarray, Phi: np.ndarray, t: np.ndarray) -> np.ndarray:
    """The gradient of the log likelihood with respect to w, shape (M,).

    w is (M,), the design matrix Phi (N, M) has rows phi_n, and t (N,) holds 0s and 1s. |a_n| <= 4.
    """
    raise NotImplementedError


def probit_hessian(w: np.ndarray, Phi: np.ndarray, t: np.ndarray) -> np.ndarray:
    """The Hessian of the log likelihood with respect to w, shape (M, M), for the same inputs."""
    raise NotImplementedError


# %%
with example("4.19"):
    w, Phi, t = np.array([0.5]), np.array([[1.0], [2.0]]), np.array([1.0, 0.0])
    slope = probit_gradient(w.copy(), Phi.copy(), t.copy())
    np.testing.assert_allclose(slope, [-2.541110], rtol=1e-6)
    np.testing.assert_allclose(probit_hessian(w, Phi, t), [[-3.717434]], rtol=1e-6)


# %% [markdown]
# ## Exercise 4.20: The multiclass Hessian is positive semidefinite (5 points)
#
# Multiclass logistic regression predicts $y_{nk} = \exp(a_{nk}) / \sum_j \exp(a_{nj})$ with
# $a_{nk} = \mathbf{w}_k^\mathrm{T}\boldsymbol{\phi}_n$. For one-hot targets its error is
# $E = \sum_n E_n$, where $E_n = -\sum_k t_{nk} \ln y_{nk}$. Stack the weights into one vector of
# length $KM$: all of $\mathbf{w}_1$, then all of $\mathbf{w}_2$, and so on. Find the Hessian
# $\mathbf{H}$ of $E$ (4.110), which does not depend on the targets.
#
# For a vector $\mathbf{u}$ stacked in the same way, find the share of
# $\mathbf{u}^\mathrm{T}\mathbf{H}\mathbf{u}$ that comes from each $E_n$. In your written derivation,
# use Jensen's inequality to show that no share is negative, so that $\mathbf{H}$ is positive
# semidefinite.
#
# The book prints (4.110) with a leading minus sign, which is wrong: copied as printed, it gives
# $-\mathbf{H}$. The text there also calls $\mathbf{H}$ positive definite. It never is, as your last
# function shows.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $K$ (the number of classes),
# $M$ (the number of features),
# $\mathbf{w}_k$ (the weights of class $k$),
# $\boldsymbol{\phi}_n$ (a feature vector),
# $t_{nk}$ (a one-hot label),
# $a_{nk}$ (an activation),
# $y_{nk}$ (a softmax output),
# $E_n$ (the error on one point),
# $E$ (the error),
# $\mathbf{H}_{kj}$ (a block of the Hessian),
# $\mathbf{u}_k$ (a block of any vector $\mathbf{u}$),
# $\mathbf{u}^T \mathbf{H} \mathbf{u}$ (the quadratic form).
# Define any other symbol first.


# %%
def softmax_regression_hessian(W: np.ndarray, Phi: np.ndarray) -> np.ndarray:
    """H, shape (K * M, K * M), in the order of W.ravel(): W[k, m] has index k * M + m.

    W (K, M) has rows w_k, with K >= 2, and Phi (N, M) has rows phi_n. Every |a_nk| <= 12.
    """
    raise NotImplementedError


def softmax_curvature_shares(W: np.ndarray, Phi: np.ndarray, U: np.ndarray) -> np.ndarray:
    """u^T H_n u for each point, shape (N,), where H_n is the Hessian of E_n and u = U.ravel().

    W and Phi are as above, and U is (K, M).
    """
    raise NotImplementedError


def softmax_flat_directions(K: int, M: int) -> np.ndarray:
    """Any M independent vectors u with u^T H u = 0 for all weights and data, as rows: (M, K * M).

    K >= 2 and M >= 1.
    """
    raise NotImplementedError


# %%
with example("4.20"):
    H = softmax_regression_hessian(np.zeros((2, 2)), np.array([[2.0, 4.0]]))
    expected = np.array([[1, 2, -1, -2], [2, 4, -2, -4], [-1, -2, 1, 2], [-2, -4, 2, 4]])
    np.testing.assert_allclose(H, expected)
    Phi, U = np.array([[1.0], [2.0]]), np.array([[3.0], [1.0]])
    np.testing.assert_allclose(softmax_curvature_shares(np.zeros((2, 1)), Phi, U), [1, 4])
    flat = np.asarray(softmax_flat_directions(2, 2))
    assert np.linalg.matrix_rank(flat) == 2
    np.testing.assert_allclose(flat @ expected, np.zeros((2, 4)), atol=1e-6)


# %% [markdown]
# ## Exercise 4.21: The probit function through erf (4 points)
#
# The probit function (4.114) is the cumulative distribution function of a standard Gaussian:
#
# $$\Phi(a) = \int_{-\infty}^a \frac{1}{\sqrt{2\pi}} \exp(-\theta^2 / 2)\, d\theta$$
#
# Write it in terms of an error function, as $\Phi(a) = \frac12 + p\, F(q a)$, where
#
# $$F(a) = c \int_0^a \exp(-k\theta^2)\, d\theta$$
#
# The standard erf, which is the one in `math` and SciPy, has $c = 2 / \sqrt{\pi}$ and $k = 1$. The
# book misprints its definition (4.115) with $k = 1/2$, and its relation (4.116) holds only for that
# misprinted function: with a library's erf it gives wrong values. Find $p$ and $q$ for any $c$ and
# $k$, which settles both cases. End your written derivation with the relation for the standard erf.
#
# In a written derivation, the step checker knows
# $a$ (any real number),
# $\Phi(a)$ (the probit function),
# $\operatorname{erf}(a)$ (the standard error function),
# $c$ (the scale of $F$),
# $k$ (the factor in its exponent),
# $F(a)$ (as in the task),
# $p$ (as in the task),
# $q$ (as in the task).
# Define any other symbol first.


# %%
def probit_erf_constants(c: float, k: float) -> tuple[float, float]:
    """The (p, q), with q > 0, for which Phi(a) = 1/2 + p F(q a) at every a. 0.2 <= c, k <= 5."""
    raise NotImplementedError


# %%
with example("4.21"):
    np.testing.assert_allclose(probit_erf_constants(3.0, 2.0), (0.2659615, 0.5), rtol=1e-6)


# %% [markdown]
# ## Exercise 4.22: The Laplace approximation to the evidence (3 points)
#
# A model with $M$ parameters $\boldsymbol{\theta}$ gives the data $\mathcal{D}$ the evidence (4.136)
#
# $$p(\mathcal{D}) = \int p(\mathcal{D} \mid \boldsymbol{\theta})\, p(\boldsymbol{\theta})\,
# d\boldsymbol{\theta}$$
#
# The Laplace approximation (4.135) replaces the logarithm of an integrand by its second-order Taylor
# expansion about the maximum. Here the maximum is at $\boldsymbol{\theta}_\mathrm{MAP}$, and the
# curvature there is (4.138),
#
# $$\mathbf{A} = -\nabla\nabla \ln\bigl(p(\mathcal{D} \mid \boldsymbol{\theta})\,
# p(\boldsymbol{\theta})\bigr)$$
#
# Find the approximation to $\ln p(\mathcal{D})$ that results, which is (4.137).
#
# In a written derivation, the step checker knows
# $M$ (the number of parameters),
# $p(\mathcal{D} | \boldsymbol{\theta}_\mathrm{MAP})$ (the likelihood at the mode),
# $p(\boldsymbol{\theta}_\mathrm{MAP})$ (the prior there),
# $\mathbf{A}$ (the curvature there),
# $Z$ (the Laplace approximation to the evidence).
# Define any other symbol first.


# %%
def laplace_log_evidence(log_likelihood: float, log_prior: float, A: np.ndarray) -> float:
    """The Laplace approximation to ln p(D), with no constant dropped.

    log_likelihood is ln p(D | theta) and log_prior is ln p(theta), both at theta_MAP, and both
    between -20 and 5. A (M, M) is symmetric, with M <= 5 and eigenvalues between 0.001 and 1e4.
    """
    raise NotImplementedError


# %%
with example("4.22"):
    value = laplace_log_evidence(-10.0, -2.0, np.array([[2.0, 1.0], [1.0, 3.0]]))
    np.testing.assert_allclose(value, -10.966842, rtol=1e-6)


# %% [markdown]
# ## Exercise 4.23: From the Laplace approximation to BIC (4 points)
#
# For a model with $M$ parameters, the Laplace approximation to the log evidence (4.137) is
#
# $$\ln p(\mathcal{D}) \simeq \ln p(\mathcal{D} \mid \boldsymbol{\theta}_\mathrm{MAP})
# + \ln p(\boldsymbol{\theta}_\mathrm{MAP}) + \frac{M}{2} \ln(2\pi) - \frac12 \ln|\mathbf{A}|$$
#
# where $\mathbf{A}$ is the Hessian of the negative log posterior at
# $\boldsymbol{\theta}_\mathrm{MAP}$. The last three terms are the log Occam factor. Find it for the
# Gaussian prior $\mathcal{N}(\boldsymbol{\theta} \mid \mathbf{m}, \mathbf{V}_0)$, with covariance
# $\mathbf{V}_0$, in terms of $\mathbf{H} = -\nabla\nabla \ln p(\mathcal{D} \mid \boldsymbol{\theta})$
# at $\boldsymbol{\theta}_\mathrm{MAP}$. The book's exercise defines $\mathbf{H}$ without this minus
# sign, which is a misprint: it must be the Hessian of the *negative* log likelihood.
#
# For $N$ independent, identically distributed points, $\mathbf{H} = N\widehat{\mathbf{H}}$, where
# $\widehat{\mathbf{H}}$ is the average over the points. The Bayesian information criterion (4.139)
# replaces the log Occam factor by $-\frac{M}{2} \ln N$. Find the constant that it neglects as $N$
# grows. In your written derivation, also give the form that (4.137) takes when the prior is broad.
#
# In a written derivation, the step checker knows
# $M$ (the number of parameters),
# $N$ (the number of points),
# $\boldsymbol{\theta}_\mathrm{MAP}$ (the mode),
# $\mathbf{m}$ (the mean of the prior),
# $\mathbf{V}_0$ (its covariance),
# $\widehat{\mathbf{H}}$ (the average Hessian of a point),
# $\mathbf{H}$ (the Hessian of the negative log likelihood),
# $p(\boldsymbol{\theta}_\mathrm{MAP})$ (the prior at the mode),
# $\mathbf{A}$ (the Hessian of the negative log posterior).
# Define any other symbol first.


# %%
def log_occam_factor(theta: np.ndarray, m: np.ndarray, V0: np.ndarray, H: np.ndarray) -> float:
    """The last three terms of (4.137), exactly: do not assume that the prior is broad.

    theta (M,) is theta_MAP and m is (M,). V0 and H are (M, M) and symmetric, with eigenvalues of at
    least 0.3 for V0 and 0.003 for H.
    """
    raise NotImplementedError


def bic_remainder(theta: np.ndarray, m: np.ndarray, V0: np.ndarray, H_hat: np.ndarray) -> float:
    """The limit, as N grows, of the log Occam factor plus (M / 2) ln N, when H = N * H_hat.

    theta, m and V0 are as above and stay fixed. H_hat (M, M) is a matrix of the same kind as H.
    """
    raise NotImplementedError


# %%
with example("4.23"):
    value = log_occam_factor(np.array([3.0]), np.array([1.0]), np.array([[2.0]]), np.array([[4.0]]))
    np.testing.assert_allclose(value, -2.098612, rtol=1e-6)
    value = bic_remainder(np.array([3.0]), np.array([1.0]), np.array([[2.0]]), np.array([[4.0]]))
    np.testing.assert_allclose(value, -2.039721, rtol=1e-6)


# %% [markdown]
# ## Exercise 4.24: The predictive integral has one dimension (5 points)
#
# Bayesian logistic regression approximates the posterior by a Gaussian,
# $q(\mathbf{w}) = \mathcal{N}(\mathbf{w} \mid \mathbf{w}_\mathrm{MAP}, \mathbf{S}_N)$ (4.144). With
# $\sigma(a) = 1 / (1 + e^{-a})$, it predicts (4.145)
#
# $$p(\mathcal{C}_1 \mid \boldsymbol{\phi})
# = \int \sigma(\mathbf{w}^\mathrm{T}\boldsymbol{\phi})\, q(\mathbf{w})\, d\mathbf{w}$$
#
# In your written derivation, use the marginals of a Gaussian to show that this is an integral over
# the one number $a = \mathbf{w}^\mathrm{T}\boldsymbol{\phi}$, whose distribution is Gaussian (4.151).
# Find its mean $\mu_a$ and variance $\sigma_a^2$, and then evaluate the integral numerically.
#
# $\mathbf{S}_N$ is the covariance of $q$. The book's (4.143) is misprinted: what it calls
# $\mathbf{S}_N$ is the precision $\mathbf{S}_N^{-1}$. And in (4.150), $\mathbf{m}_N$ stands for
# $\mathbf{w}_\mathrm{MAP}$.


# %%
def activation_moments(w_map: np.ndarray, S_N: np.ndarray, phi: np.ndarray) -> tuple[float, float]:
    """(mu_a, var_a), the mean and the variance of a under q.

    w_map and phi are (M,), and the covariance S_N (M, M) is positive definite.
    """
    raise NotImplementedError


def logistic_predictive(w_map: np.ndarray, S_N: np.ndarray, phi: np.ndarray) -> float:
    """p(C1 | phi) to within 1e-4, for the same shapes. Here |mu_a| <= 5 and 0.1 <= var_a <= 4.

    Any quadrature rule will do. Sampling and the probit approximation (4.153) are too rough.
    """
    raise NotImplementedError


# %%
with example("4.24"):
    w_map, S_N, phi = np.array([0.5, -1.0]), np.array([[2.0, 0.5], [0.5, 1.0]]), np.array([1, -1.0])
    np.testing.assert_allclose(activation_moments(w_map.copy(), S_N.copy(), phi.copy()), (1.5, 2))
    np.testing.assert_allclose(logistic_predictive(w_map, S_N, phi), 0.7513, atol=2e-4)


# %% [markdown]
# ## Exercise 4.25: Matching the probit to the sigmoid (3 points)
#
# The logistic sigmoid $\sigma(a) = 1 / (1 + e^{-a})$ has nearly the shape of the probit function
#
# $$\Phi(a) = \int_{-\infty}^a \frac{1}{\sqrt{2\pi}} \exp(-\theta^2 / 2)\, d\theta$$
#
# once the axis is rescaled. Find the $\lambda$ for which $\Phi(\lambda a / s)$ has the same slope at
# $a = 0$ as $\sigma(k a)$. The first is the cumulative distribution function of a Gaussian with
# standard deviation $s$, taken at $\lambda a$. The book's case is $k = s = 1$: take that one in
# your written derivation.
#
# In a written derivation, the step checker knows
# $a$ (any real number),
# $\lambda$ (the scale),
# $\sigma(a)$ (the logistic sigmoid),
# $\Phi(a)$ (the probit function).
# Define any other symbol first.


# %%
def probit_matching_scale(k: float, s: float) -> float:
    """lambda itself, not its square, for k and s between 0.2 and 5."""
    raise NotImplementedError


# %%
with example("4.25"):
    np.testing.assert_allclose(probit_matching_scale(2.0, 1.5), 1.879971, rtol=1e-6)


# %%
with example("4.25 figure"):
    import math

    import matplotlib.pyplot as plt

    a, scale = np.linspace(-7, 7, 281), probit_matching_scale(1.0, 1.0)
    plt.plot(a, 1 / (1 + np.exp(-a)), label="sigmoid")
    probit = [math.erfc(-scale * value / math.sqrt(2)) / 2 for value in a]
    plt.plot(a, probit, "--", label=f"probit with your scale, {scale:.3f}")
    plt.xlabel("a")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 4.26: The probit averaged over a Gaussian (4 points)
#
# Let $\Phi$ be the cumulative distribution function of a standard Gaussian, which
# `scipy.special.ndtr` computes. Average it over a Gaussian with mean $\mu$ and variance $\sigma^2$:
#
# $$I = \int \Phi(\lambda a)\, \mathcal{N}(a \mid \mu, \sigma^2)\, da$$
#
# Substitute $a = \mu + \sigma z$ and differentiate with respect to $\mu$. What remains is a Gaussian
# integral over $z$, which gives $\partial I / \partial \mu$ in closed form. Integrate that over $\mu$
# to find $I$, which is (4.152). In your written derivation, show that the constant of integration
# vanishes.
#
# In a written derivation, the step checker knows
# $\mu$ (the mean),
# $\sigma$ (the standard deviation),
# $\lambda$ (the scale),
# $z$ (a standardised variable),
# $\Phi(a)$ (the probit function),
# $I$ (the integral).
# Define any other symbol first.


# %%
def probit_average_slope(mu: float, var: float, lam: float) -> float:
    """dI / d mu. var = sigma^2 is the variance, and lam = lambda.

    |mu| <= 3, 0.05 <= var <= 6 and 0.2 <= lam <= 3.
    """
    raise NotImplementedError


def probit_average(mu: float, var: float, lam: float) -> float:
    """I, for the same inputs."""
    raise NotImplementedError


# %%
with example("4.26"):
    np.testing.assert_allclose(probit_average_slope(1.0, 5.0, 0.5), 0.1257944, rtol=1e-6)
    np.testing.assert_allclose(probit_average(1.0, 5.0, 0.5), 0.6305587, rtol=1e-6)
