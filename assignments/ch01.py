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
# ## Exercise 1.1: The normal equations of a polynomial fit (4 points)
#
# A polynomial (1.1) of order $M$ is fitted to $N$ points $(x_n, t_n)$ by minimising the
# sum-of-squares error (1.2):
#
# $$y(x, \mathbf{w}) = \sum_{j=0}^M w_j x^j \qquad
# E(\mathbf{w}) = \frac{1}{2} \sum_{n=1}^N \bigl\{ y(x_n, \mathbf{w}) - t_n \bigr\}^2$$
#
# Show that the best coefficients solve linear equations $\sum_j A_{ij} w_j = T_i$ (1.122), and find
# $A_{ij}$ and $T_i$ (1.123). Scale the equations so that
# $\partial E / \partial w_i = \sum_j A_{ij} w_j - T_i$ for every $\mathbf{w}$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the order),
# $x_n$ (an input),
# $t_n$ (its target),
# $w_j$ (a coefficient),
# $y(x_n, \mathbf{w})$ (the polynomial),
# $E$ (the error),
# $A_{ij}$ (an entry of the matrix),
# $T_i$ (an entry of the right side).
# Define any other symbol first.


# %%
def polynomial_normal_equations(
    x: np.ndarray, t: np.ndarray, M: int
) -> tuple[np.ndarray, np.ndarray]:
    """(A, T), of shapes (M + 1, M + 1) and (M + 1,). Index 0 belongs to the constant w_0.

    x and t are (N,), with N >= 1 and |x_n| <= 2. 0 <= M <= 5. A may be singular.
    """
    raise NotImplementedError


# %%
with example("1.1"):
    A, T = polynomial_normal_equations(np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 4.0]), 1)
    np.testing.assert_allclose(A, [[3, 3], [3, 5]])
    np.testing.assert_allclose(T, [7, 10])


# %%
with example("1.1 figure"):
    import matplotlib.pyplot as plt

    x, grid = np.linspace(0, 1, 6), np.linspace(0, 1, 200)
    t = np.sin(2 * np.pi * x) + np.random.default_rng(3).normal(0, 0.25, 6)
    for M in (0, 1, 3, 5):
        w = np.linalg.solve(*polynomial_normal_equations(x.copy(), t.copy(), M))
        plt.plot(grid, np.polyval(w[::-1], grid), label=f"M = {M}")
    plt.plot(grid, np.sin(2 * np.pi * grid), "k:", label="sin(2 pi x)")
    plt.scatter(x, t, color="black")
    plt.title("Six coefficients fit six points, noise and all")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 1.2: The normal equations with a penalty on the weights (4 points)
#
# The polynomial $y(x, \mathbf{w}) = \sum_{j=0}^M w_j x^j$ is fitted to $N$ points $(x_n, t_n)$ by
# minimising the regularised error (1.4), whose penalty includes $w_0$:
#
# $$\widetilde{E}(\mathbf{w}) = \frac{1}{2} \sum_{n=1}^N \bigl\{ y(x_n, \mathbf{w}) - t_n \bigr\}^2
# + \frac{\lambda}{2} \sum_{j=0}^M w_j^2$$
#
# Find the linear equations $\sum_j A_{ij} w_j = T_i$ that the best coefficients satisfy, scaled so
# that $\partial \widetilde{E} / \partial w_i = \sum_j A_{ij} w_j - T_i$ for every $\mathbf{w}$. Then
# solve them.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $M$ (the order),
# $x_n$ (an input),
# $t_n$ (its target),
# $w_j$ (a coefficient),
# $y(x_n, \mathbf{w})$ (the polynomial),
# $\lambda$ (the weight of the penalty),
# $\widetilde{E}$ (the regularised error),
# $A_{ij}$ (an entry of the matrix),
# $T_i$ (an entry of the right side).
# Define any other symbol first.


# %%
def ridge_polynomial_equations(
    x: np.ndarray, t: np.ndarray, M: int, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    """(A, T), of shapes (M + 1, M + 1) and (M + 1,). Index 0 belongs to the constant w_0.

    x and t are (N,), with N >= 1 and |x_n| <= 1. 0 <= M <= 9 and 1e-4 <= lam <= 10.
    """
    raise NotImplementedError


def ridge_polynomial_weights(x: np.ndarray, t: np.ndarray, M: int, lam: float) -> np.ndarray:
    """The minimiser (w_0, ..., w_M), shape (M + 1,), for the same inputs. N may be below M + 1."""
    raise NotImplementedError


# %%
with example("1.2"):
    x, t = np.array([0.0, 1.0, 1.0]), np.array([1.0, 2.0, 4.0])
    A, T = ridge_polynomial_equations(x.copy(), t.copy(), 1, 2.0)
    np.testing.assert_allclose(A, [[5, 2], [2, 4]])
    np.testing.assert_allclose(T, [7, 6])
    np.testing.assert_allclose(ridge_polynomial_weights(x, t, 1, 2.0), [1, 1], rtol=1e-5)


# %%
with example("1.2 figure"):
    import matplotlib.pyplot as plt

    x, grid = np.linspace(-1, 1, 10), np.linspace(-1, 1, 200)
    t = np.sin(np.pi * x) + np.random.default_rng(3).normal(0, 0.25, 10)
    for lam in (1e-4, 0.02, 10.0):
        w = ridge_polynomial_weights(x.copy(), t.copy(), 9, lam)
        plt.plot(grid, np.polyval(w[::-1], grid), label=f"lambda = {lam:g}")
    plt.plot(grid, np.sin(np.pi * grid), "k:", label="sin(pi x)")
    plt.scatter(x, t, color="black")
    plt.title("The penalty tames a polynomial of order 9")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 1.3: Boxes of fruit (4 points)
#
# One of $B$ boxes is chosen, box $b$ with probability $p(b)$. Then one piece of fruit is taken from
# it, every piece in that box being equally likely. There are $F$ kinds of fruit. Use the sum rule
# (1.10), the product rule (1.11) and Bayes' theorem (1.12) to find the probability of each kind, and
# the probability of each box once the kind has been seen.
#
# Work the book's case by hand. How likely is an apple? How likely is it that an orange came from the
# green box?
#
# | Box | $p(b)$ | Apples | Oranges | Limes |
# |---|---|---|---|---|
# | Red | 0.2 | 3 | 4 | 3 |
# | Blue | 0.2 | 1 | 1 | 0 |
# | Green | 0.6 | 3 | 3 | 4 |


# %%
def fruit_probabilities(contents: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """The probability of drawing each kind of fruit, shape (F,).

    contents (B, F) counts the pieces of each kind in each box, as floats. A count may be 0, even in
    every box, but no box is empty. prior (B,) holds the p(b), which are positive and sum to 1.
    """
    raise NotImplementedError


def box_given_fruit(contents: np.ndarray, prior: np.ndarray, kind: int) -> np.ndarray:
    """The probability of each box, shape (B,), given that the fruit drawn is of this kind.

    kind is a column of contents, counted from 0. At least one box holds that kind.
    """
    raise NotImplementedError


# %%
with example("1.3"):
    contents, prior = np.array([[2.0, 6.0], [3.0, 1.0]]), np.array([0.4, 0.6])
    np.testing.assert_allclose(fruit_probabilities(contents.copy(), prior.copy()), [0.55, 0.45])
    np.testing.assert_allclose(box_given_fruit(contents, prior, 1), [2 / 3, 1 / 3])


# %% [markdown]
# ## Exercise 1.4: The mode of a density depends on the variable (4 points)
#
# Under a smooth, monotonic change of variable $x = g(y)$, a density transforms as (1.27):
#
# $$p_y(y) = p_x(g(y))\, \lvert g'(y) \rvert$$
#
# Differentiate this to show that the modes $\widehat{x}$ and $\widehat{y}$ of the two densities do
# not in general satisfy $\widehat{x} = g(\widehat{y})$, but do when $g$ is linear.
#
# The general argument is left to your written derivation. The functions apply it to a Gaussian,
# $p_x(x) \propto \exp\{-(x - \mu)^2 / (2\sigma^2)\}$, under one linear and one nonlinear $g$.


# %%
def mode_under_linear_change(mu: float, sigma2: float, a: float, b: float) -> float:
    """The mode of y when x = a y + b is Gaussian with mean mu and variance sigma2.

    |mu| <= 2, 0.2 <= sigma2 <= 2, 0.5 <= |a| <= 3 and |b| <= 3.
    """
    raise NotImplementedError


def mode_under_log_change(mu: float, sigma2: float, c: float) -> float:
    """The mode of y > 0 when x = c ln y is Gaussian with mean mu and variance sigma2.

    |mu| <= 2, 0.2 <= sigma2 <= 2 and 0.5 <= |c| <= 3.
    """
    raise NotImplementedError


# %%
with example("1.4"):
    np.testing.assert_allclose(mode_under_linear_change(2.0, 0.5, -2.0, 1.0), -0.5, rtol=1e-6)
    np.testing.assert_allclose(mode_under_log_change(1.5, 0.5, 2.0), 1.868246, rtol=1e-6)


# %%
with example("1.4 figure"):
    import matplotlib.pyplot as plt

    samples = np.exp(np.random.default_rng(0).normal(1, np.sqrt(0.5), 200_000))
    plt.hist(samples, bins=np.linspace(0, 10, 101), density=True, color="lightgray")
    plt.axvline(mode_under_log_change(1.0, 0.5, 1.0), label="the mode of y")
    plt.axvline(np.e, color="black", linestyle=":", label="the image of the mode of x")
    plt.title("Samples of y, where x = ln y is Gaussian")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 1.5: The variance from two expectations (4 points)
#
# The variance of a function of a random variable $x$ is defined by (1.38):
#
# $$\operatorname{var}[f] = \mathbb{E}\bigl[ (f(x) - \mathbb{E}[f(x)])^2 \bigr]$$
#
# Expand the square to write it in terms of $\mathbb{E}[f(x)]$ and $\mathbb{E}[f(x)^2]$ alone, which
# is (1.39). Then use your result where there are no values to average: for the polynomial
# $f(x) = \sum_{j=0}^M c_j x^j$, when all that you know of $x$ is its moments $m_k = \mathbb{E}[x^k]$.
#
# In a written derivation, the step checker knows
# $M$ (the order of the polynomial),
# $x$ (a random variable),
# $f(x)$ (any function of it),
# $m_k$ (a moment).
# Define any other symbol first.


# %%
def variance_from_expectations(mean: float, mean_square: float) -> float:
    """var[f], given mean = E[f] and mean_square = E[f^2] for some f with |f| <= 3."""
    raise NotImplementedError


def polynomial_variance(c: np.ndarray, m: np.ndarray) -> float:
    """var[f] for the coefficients c = (c_0, ..., c_M), shape (M + 1,), with 0 <= M <= 3.

    m = (m_0, ..., m_2M), shape (2M + 1,), holds the moments of an x with |x| <= 2. So m[0] is 1.
    """
    raise NotImplementedError


# %%
with example("1.5"):
    np.testing.assert_allclose(variance_from_expectations(3.0, 13.0), 4)
    # x is 0 or 2, equally likely, so 1 + 3x is 1 or 7.
    variance = polynomial_variance(np.array([1.0, 3.0]), np.array([1.0, 1.0, 2.0]))
    np.testing.assert_allclose(variance, 9)


# %% [markdown]
# ## Exercise 1.6: Independent variables have no covariance (3 points)
#
# The covariance (1.41) of two variables is
#
# $$\operatorname{cov}[x, y] = \mathbb{E}\bigl[ (x - \mathbb{E}[x]) (y - \mathbb{E}[y]) \bigr]$$
#
# Show that it is zero when $x$ and $y$ are independent, that is when $p(x, y) = p(x)\, p(y)$.
#
# That proof is left to your written derivation. Its main step also gives the covariance when the
# variables are independent only within each of $K$ groups,
#
# $$p(x, y) = \sum_{k=1}^K \pi_k\, p_k(x)\, p_k(y)$$
#
# from nothing but the weights $\pi_k$ and the means in each group. The book's case is $K = 1$.


# %%
def joint_table_covariance(x: np.ndarray, y: np.ndarray, P: np.ndarray) -> float:
    """cov[x, y] when the pair (x[i], y[j]) has probability P[i, j], independent or not.

    x is (I,), y is (J,), and P (I, J) is non-negative and sums to 1. I, J >= 2.
    """
    raise NotImplementedError


def covariance_of_independent_groups(
    pi: np.ndarray, x_means: np.ndarray, y_means: np.ndarray
) -> float:
    """cov[x, y] when p_k(x) has mean x_means[k] and p_k(y) has mean y_means[k].

    All three arguments are (K,), with K >= 1. pi is positive and sums to 1.
    """
    raise NotImplementedError


# %%
with example("1.6"):
    x, y, P = np.array([0.0, 1.0]), np.array([1.0, 3.0]), np.array([[0.4, 0.1], [0.2, 0.3]])
    np.testing.assert_allclose(joint_table_covariance(x.copy(), y.copy(), P), 0.2)
    np.testing.assert_allclose(covariance_of_independent_groups(np.array([0.2, 0.8]), x, y), 0.32)


# %% [markdown]
# ## Exercise 1.7: The Gaussian integral, in polar coordinates (4 points)
#
# To normalise the Gaussian we need the integral (1.124), and the trick is to find its square (1.125):
#
# $$I = \int_{-\infty}^{\infty} \exp\Bigl( -\frac{x^2}{2\sigma^2} \Bigr) dx \qquad
# I^2 = \iint \exp\Bigl( -\frac{x^2 + y^2}{2\sigma^2} \Bigr) dx\, dy$$
#
# Change to polar coordinates and evaluate the double integral over the disc $x^2 + y^2 \leq R^2$. Let
# $R$ grow to find $I$, which is (1.126). In your written derivation, conclude that the Gaussian
# density (1.46), with any mean, integrates to 1.


# %%
def gaussian_disc_integral(sigma2: float, R: float) -> float:
    """The double integral over the disc of radius R. 0.2 <= sigma2 <= 5 and 0 <= R <= 4."""
    raise NotImplementedError


def gaussian_line_integral(sigma2: float) -> float:
    """I, the integral over the whole line. sigma2 is sigma squared, and 0.2 <= sigma2 <= 5."""
    raise NotImplementedError


# %%
with example("1.7"):
    np.testing.assert_allclose(gaussian_disc_integral(2.0, 1.5), 5.406268, rtol=1e-6)
    np.testing.assert_allclose(gaussian_line_integral(2.0), 3.544908, rtol=1e-6)


# %% [markdown]
# ## Exercise 1.8: The moments of a Gaussian (4 points)
#
# The Gaussian density (1.46) is normalised for every mean and variance (1.127):
#
# $$\int_{-\infty}^{\infty} \frac{1}{(2\pi\sigma^2)^{1/2}}
# \exp\Bigl( -\frac{(x - \mu)^2}{2\sigma^2} \Bigr) dx = 1$$
#
# Find $\mathbb{E}[x]$ (1.49) by a change of variable. Differentiate the identity with respect to
# $\sigma^2$ to find $\mathbb{E}[x^2]$ (1.50), and so the variance (1.51).
#
# The same two steps, repeated, give every moment. Your functions go up to order 8.


# %%
def gaussian_central_moment(sigma2: float, k: int) -> float:
    """E[(x - mu)^k] for a Gaussian of variance sigma2. 0.2 <= sigma2 <= 3 and 0 <= k <= 8."""
    raise NotImplementedError


def gaussian_raw_moment(mu: float, sigma2: float, k: int) -> float:
    """E[x^k] for a Gaussian of mean mu, with |mu| <= 2 and the same sigma2 and k."""
    raise NotImplementedError


# %%
with example("1.8"):
    np.testing.assert_allclose(gaussian_central_moment(2.0, 4), 12)
    np.testing.assert_allclose(gaussian_raw_moment(1.5, 2.0, 2), 4.25)
    np.testing.assert_allclose(gaussian_raw_moment(1.0, 2.0, 3), 7)


# %% [markdown]
# ## Exercise 1.9: The mode of a Gaussian (4 points)
#
# The Gaussian density in one dimension (1.46) and in $D$ dimensions (1.52) is
#
# $$\mathcal{N}(x \mid \mu, \sigma^2) = \frac{1}{(2\pi\sigma^2)^{1/2}}
# \exp\Bigl\{ -\frac{(x - \mu)^2}{2\sigma^2} \Bigr\}$$
#
# $$\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})
# = \frac{1}{(2\pi)^{D/2} \lvert \boldsymbol{\Sigma} \rvert^{1/2}}
# \exp\Bigl\{ -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \boldsymbol{\Sigma}^{-1}
# (\mathbf{x} - \boldsymbol{\mu}) \Bigr\}$$
#
# Show that each has its maximum at its mean. Your functions give the derivatives of the densities
# themselves, not of their logarithms. That they vanish only at the mean, and that this point is a
# maximum, is left to your written derivation.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $x$ (a number),
# $\mu$ (its mean),
# $\sigma$ (its standard deviation),
# $\mathbf{x}$ (a vector),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Sigma}$ (its covariance).
# Define any other symbol first.


# %%
def gaussian_density_slope(x: np.ndarray, mu: float, sigma2: float) -> np.ndarray:
    """The derivative in x of (1.46) at each entry of x, shape (N,).

    |x| <= 3, |mu| <= 3 and 0.2 <= sigma2 <= 5.
    """
    raise NotImplementedError


def gaussian_density_gradient(x: np.ndarray, mu: np.ndarray, Sigma: np.ndarray) -> np.ndarray:
    """The gradient in x of (1.52) at one point, shape (D,).

    x and mu are (D,), Sigma (D, D) is symmetric and positive definite, and 1 <= D <= 4.
    |x_i| <= 2, |mu_i| <= 1, and no eigenvalue of Sigma is below 0.3.
    """
    raise NotImplementedError


# %%
with example("1.9"):
    slopes = gaussian_density_slope(np.array([1.0, 3.0]), 1.0, 4.0)
    np.testing.assert_allclose(slopes, [0, -0.060493], atol=1e-6)
    Sigma = np.array([[2.0, 1.0], [1.0, 1.0]])
    slope = gaussian_density_gradient(np.array([1.0, 0.0]), np.zeros(2), Sigma)
    np.testing.assert_allclose(slope, [-0.096532, 0.096532], atol=1e-6)


# %% [markdown]
# ## Exercise 1.10: The mean and variance of a sum of independent variables (3 points)
#
# Let $x$ and $z$ be independent: $p(x, z) = p(x)\, p(z)$. Find the mean (1.128) and the variance
# (1.129) of $x + z$ in terms of the separate means and variances, where
# $\operatorname{var}[x] = \mathbb{E}[(x - \mathbb{E}[x])^2]$. Note where independence is needed.
#
# Your function carries the same argument to a weighted sum $s = \sum_{k=1}^K a_k x_k$ of independent
# variables. The book's case has two weights, both 1.
#
# In a written derivation, the step checker knows
# $K$ (the number of terms),
# $x$ (a random variable),
# $z$ (another, independent of it),
# $a_k$ (a weight),
# $x_k$ (one of $K$ independent variables),
# $s$ (their weighted sum).
# Define any other symbol first.


# %%
def independent_sum_moments(
    a: np.ndarray, means: np.ndarray, variances: np.ndarray
) -> tuple[float, float]:
    """(E[s], var[s]), when x_k has mean means[k] and variance variances[k] >= 0.

    All three arguments are (K,), with K >= 1. A weight may be negative or 0.
    """
    raise NotImplementedError


# %%
with example("1.10"):
    moments = independent_sum_moments(np.ones(2), np.array([1.0, 2.0]), np.array([4.0, 9.0]))
    np.testing.assert_allclose(moments, [3, 13])
    moments = independent_sum_moments(np.array([3.0, -1.0]), np.ones(2), np.array([4.0, 9.0]))
    np.testing.assert_allclose(moments, [2, 45])


# %% [markdown]
# ## Exercise 1.11: Maximum likelihood for a Gaussian (4 points)
#
# The log likelihood (1.54) of $N$ independent observations from a Gaussian is
#
# $$L = -\frac{1}{2\sigma^2} \sum_{n=1}^N (x_n - \mu)^2 - \frac{N}{2} \ln \sigma^2
# - \frac{N}{2} \ln(2\pi)$$
#
# Find its derivatives with respect to $\mu$ and to the variance $\sigma^2$. Set both to zero to find
# $\mu_\mathrm{ML}$ (1.55) and $\sigma^2_\mathrm{ML}$ (1.56).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $x_n$ (an observation),
# $\mu$ (the mean),
# $\sigma$ (the standard deviation),
# $\mu_\mathrm{ML}$ (the estimate of the mean),
# $\sigma_\mathrm{ML}$ (the root of the estimate of the variance),
# $L$ (the log likelihood).
# Define any other symbol first.


# %%
def univariate_gaussian_score(x: np.ndarray, mu: float, sigma2: float) -> tuple[float, float]:
    """(dL/dmu, dL/dsigma2) at any mu and 0.2 <= sigma2 <= 5. x is (N,), with N >= 1."""
    raise NotImplementedError


def univariate_gaussian_ml(x: np.ndarray) -> tuple[float, float]:
    """The (mu, sigma2) that maximise L.

    x is (N,), with N >= 2 and |x_n| <= 3. Entries may repeat, but they span at least 0.1.
    """
    raise NotImplementedError


# %%
with example("1.11"):
    x = np.array([0.0, 3.0, 6.0])
    np.testing.assert_allclose(univariate_gaussian_score(x.copy(), 1.0, 2.0), [3, 3])
    np.testing.assert_allclose(univariate_gaussian_ml(x), [3, 6])


# %% [markdown]
# ## Exercise 1.12: The bias of the maximum likelihood variance (4 points)
#
# Let $x_1, \dots, x_N$ be independent draws from a Gaussian of mean $\mu$ and variance $\sigma^2$.
# Find $\mathbb{E}[x_n x_m]$ for every pair of indices, equal or not, which is (1.130). Use it to find
# the expectations, (1.57) and (1.58), of the maximum likelihood estimates
#
# $$\mu_\mathrm{ML} = \frac{1}{N} \sum_{n=1}^N x_n \qquad
# \sigma^2_\mathrm{ML} = \frac{1}{N} \sum_{n=1}^N (x_n - \mu_\mathrm{ML})^2$$
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $\mu$ (the mean),
# $\sigma$ (the standard deviation),
# $x_n$ (an observation),
# $\mu_\mathrm{ML}$ (the estimate of the mean),
# $\sigma_\mathrm{ML}$ (the root of the estimate of the variance).
# Define any other symbol first.


# %%
def sample_product_moments(mu: float, sigma2: float, N: int) -> np.ndarray:
    """The (N, N) matrix of the E[x_n x_m]. 0.2 <= sigma2 <= 5 and 1 <= N <= 8."""
    raise NotImplementedError


def expected_ml_estimates(mu: float, sigma2: float, N: int) -> tuple[float, float]:
    """(E[mu_ML], E[sigma2_ML]), averaged over all data sets of N points, for the same inputs."""
    raise NotImplementedError


# %%
with example("1.12"):
    np.testing.assert_allclose(sample_product_moments(3.0, 2.0, 2), [[11, 9], [9, 11]])
    np.testing.assert_allclose(expected_ml_estimates(3.0, 2.0, 5), [3, 1.6])


# %% [markdown]
# ## Exercise 1.13: Estimating the variance when the mean is known (3 points)
#
# Let $x_1, \dots, x_N$ be independent draws from a Gaussian of mean $\mu$ and variance $\sigma^2$.
# The maximum likelihood variance (1.56) measures them from their own average, and is biased. Measure
# them instead from a number $c$ that is fixed before the data are seen:
#
# $$s^2 = \frac{1}{N} \sum_{n=1}^N (x_n - c)^2$$
#
# Find $\mathbb{E}[s^2]$. The book's case is $c = \mu$: show that the estimate is then unbiased.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $\mu$ (the mean),
# $\sigma$ (the standard deviation),
# $x_n$ (an observation),
# $c$ (the fixed centre),
# $s$ (the root of the estimate).
# Define any other symbol first.


# %%
def expected_spread_about(c: float, mu: float, sigma2: float, N: int) -> float:
    """E[s^2], averaged over all data sets of N points. 0.2 <= sigma2 <= 5 and 1 <= N <= 8."""
    raise NotImplementedError


# %%
with example("1.13"):
    np.testing.assert_allclose(expected_spread_about(1.0, 4.0, 2.0, 5), 11)


# %% [markdown]
# ## Exercise 1.14: A quadratic form sees only the symmetric part (4 points)
#
# Write any square matrix $\mathbf{W}$ as a sum $\mathbf{S} + \mathbf{A}$ of a symmetric matrix,
# $S_{ij} = S_{ji}$, and an antisymmetric one, $A_{ij} = -A_{ji}$. Show that $\mathbf{A}$ adds nothing
# to the second-order term (1.131) of a polynomial in $D$ variables, which gives (1.132):
#
# $$\sum_{i=1}^D \sum_{j=1}^D W_{ij} x_i x_j = \sum_{i=1}^D \sum_{j=1}^D S_{ij} x_i x_j$$
#
# So the term has fewer than $D^2$ independent parameters. Count them, and list them: they are the
# $c_{ij}$ that make it equal $\sum_{i=1}^D \sum_{j=1}^{i} c_{ij} x_i x_j$ for every $\mathbf{x}$.
#
# In a written derivation, the step checker knows
# $D$ (the number of variables),
# $\mathbf{x}$ (the variables),
# $\mathbf{W}$ (any square matrix),
# $\mathbf{S}$ (its symmetric part),
# $\mathbf{A}$ (its antisymmetric part).
# Define any other symbol first.


# %%
def symmetric_split(W: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(S, A), each (D, D), for any W of shape (D, D). 1 <= D <= 5."""
    raise NotImplementedError


def quadratic_form_parameters(W: np.ndarray) -> np.ndarray:
    """The c_ij with j <= i, as a vector in the order c_11, c_21, c_22, c_31, c_32, c_33, ..."""
    raise NotImplementedError


# %%
with example("1.14"):
    W = np.array([[1.0, 5.0], [1.0, 4.0]])
    S, A = symmetric_split(W.copy())
    np.testing.assert_allclose(S, [[1, 3], [3, 4]])
    np.testing.assert_allclose(A, [[0, 2], [-2, 0]], atol=1e-12)
    np.testing.assert_allclose(quadratic_form_parameters(W), [1, 6, 4])


# %% [markdown]
# ## Exercise 1.15: Counting the parameters of one order (4 points)
#
# The term of order $M$ in a polynomial of $D$ variables (1.133) has $D^M$ coefficients, but many of
# them multiply the same product. Sorting the indices removes the repeats (1.134):
#
# $$\sum_{i_1=1}^D \sum_{i_2=1}^D \cdots \sum_{i_M=1}^D w_{i_1 \dots i_M}\, x_{i_1} \cdots x_{i_M}
# = \sum_{i_1=1}^D \sum_{i_2=1}^{i_1} \cdots \sum_{i_M=1}^{i_{M-1}}
# \widetilde{w}_{i_1 \dots i_M}\, x_{i_1} \cdots x_{i_M}$$
#
# Find the $\widetilde{w}$. Let $n(D, M)$ be their number, with $n(D, 0) = 1$ for the constant term.
# Show that it obeys (1.135):
#
# $$n(D, M) = \sum_{i=1}^D n(i, M - 1)$$
#
# Then find its closed form (1.137). The proof, by induction on $D$ and then on $M$, is left to your
# written derivation.
#
# In a written derivation, the step checker knows
# $D$ (the number of variables),
# $M$ (the order),
# $n(D, M)$ (the number of parameters of one order).
# Define any other symbol first.


# %%
def sorted_index_coefficients(w: np.ndarray) -> np.ndarray:
    """The coefficients on the right, shape (n(D, M),), in the order in which the sums visit them.

    w has M axes, each of length D, with 1 <= M <= 4 and 1 <= D <= 4. It has no symmetry. For M = 2
    the order is (1, 1), (2, 1), (2, 2), (3, 1), (3, 2), ...
    """
    raise NotImplementedError


def count_terms_of_order(D: int, M: int) -> int:
    """n(D, M), for 1 <= D <= 100 and 0 <= M <= 10.

    That can be far too many to count one by one, and a product on the way can overflow np.int64.
    """
    raise NotImplementedError


# %%
with example("1.15"):
    w = np.arange(1.0, 9.0).reshape(2, 2, 2)
    np.testing.assert_allclose(sorted_index_coefficients(w), [1, 10, 17, 8])
    np.testing.assert_allclose(count_terms_of_order(4, 2), 10)
    np.testing.assert_allclose(count_terms_of_order(5, 3), 35)


# %% [markdown]
# ## Exercise 1.16: Counting the parameters of a whole polynomial (3 points)
#
# In $D$ variables there are $n(D, m)$ distinct products of $m$ factors, repeats allowed
# (Exercise 1.15). A polynomial with every order up to $M$, the constant included, therefore has
# (1.138)
#
# $$N(D, M) = \sum_{m=0}^M n(D, m)$$
#
# independent parameters. Find its closed form (1.139); the proof, by induction on $M$, is left to
# your written derivation. Evaluate it for a cubic in 10 and in 100 variables.
#
# Then find how it grows with $D$ at fixed $M$, and with $M$ at fixed $D$. Stirling's approximation
# (1.140), $n! \simeq n^n e^{-n}$, gives the powers. Your function covers growth with $D$, exact
# constant included; growth with $M$ is left to your written derivation.
#
# In a written derivation, the step checker knows
# $D$ (the number of variables),
# $M$ (the order),
# $n(D, M)$ (the number of parameters of one order),
# $N(D, M)$ (that of the whole polynomial).
# Define any other symbol first.


# %%
def count_terms_up_to_order(D: int, M: int) -> int:
    """N(D, M), for 1 <= D <= 100 and 0 <= M <= 100, at least one of which is at most 10.

    That can be far too many to count one by one, and a product on the way can overflow np.int64.
    """
    raise NotImplementedError


def term_count_growth(M: int) -> tuple[int, float]:
    """The (p, c) for which N(D, M) / (c D^p) tends to 1 as D grows. 0 <= M <= 10."""
    raise NotImplementedError


# %%
with example("1.16"):
    np.testing.assert_allclose(count_terms_up_to_order(3, 2), 10)
    np.testing.assert_allclose(count_terms_up_to_order(4, 3), 35)
    np.testing.assert_allclose(term_count_growth(2), [2, 0.5])


# %% [markdown]
# ## Exercise 1.17: The gamma function extends the factorial (4 points)
#
# For $x > 0$ the gamma function (1.141) is
#
# $$\Gamma(x) = \int_0^\infty u^{x-1} e^{-u}\, du$$
#
# Integrate by parts to relate $\Gamma(x + 1)$ to $\Gamma(x)$. Evaluate $\Gamma(1)$, and deduce
# $\Gamma(n + 1)$ for a whole number $n$; that deduction is left to your written derivation.
#
# The first function repeats your relation $n$ times. The second stops the integral at a finite $c$,
# where the boundary terms of the integration by parts no longer vanish. Neither needs a special
# function.


# %%
def gamma_step_ratio(x: float, n: int) -> float:
    """Gamma(x + n) / Gamma(x), for 0.2 <= x <= 10 and 0 <= n <= 6."""
    raise NotImplementedError


def truncated_factorial_integral(n: int, c: float) -> float:
    """The integral of u^n exp(-u) from 0 to c, for 0 <= n <= 6 and 1 <= c <= 20."""
    raise NotImplementedError


# %%
with example("1.17"):
    np.testing.assert_allclose(gamma_step_ratio(1.0, 4), 24)
    np.testing.assert_allclose(gamma_step_ratio(0.5, 2), 0.75)
    np.testing.assert_allclose(truncated_factorial_integral(2, 3.0), 1.153620, rtol=1e-6)


# %% [markdown]
# ## Exercise 1.18: The area and volume of a sphere in D dimensions (4 points)
#
# The sphere of radius $r$ in $D$ dimensions has surface area $S_D\, r^{D-1}$, where $S_D$ is the area
# of the unit sphere. Integrating $\exp(-\lVert \mathbf{x} \rVert^2)$ in Cartesian and in polar
# coordinates gives (1.142):
#
# $$\prod_{i=1}^D \int_{-\infty}^{\infty} e^{-x_i^2}\, dx_i
# = S_D \int_0^\infty e^{-r^2} r^{D-1}\, dr$$
#
# Each factor on the left is $\sqrt{\pi}$, by (1.126). Write the right with the gamma function
# $\Gamma(x) = \int_0^\infty u^{x-1} e^{-u}\, du$ (`math.gamma`) to find $S_D$, which is (1.143).
# Integrate over the radius to find the volume inside, which for the unit sphere is $V_D$ (1.144).
#
# In your written derivation, recover the familiar results for $D = 2$ and $D = 3$ from
# $\Gamma(1) = 1$ and $\Gamma(3/2) = \sqrt{\pi} / 2$.


# %%
def sphere_surface_area(D: int, r: float) -> float:
    """The surface area of the sphere of radius r. 1 <= D <= 30 and 0.5 <= r <= 3.

    For D = 2 this is the length of a circle; for D = 1 it counts the two ends of an interval.
    """
    raise NotImplementedError


def sphere_enclosed_volume(D: int, r: float) -> float:
    """The volume inside that sphere, for the same inputs."""
    raise NotImplementedError


# %%
with example("1.18"):
    np.testing.assert_allclose(sphere_surface_area(2, 3.0), 6 * np.pi)
    np.testing.assert_allclose(sphere_surface_area(4, 1.0), 19.739209, rtol=1e-6)
    np.testing.assert_allclose(sphere_enclosed_volume(3, 2.0), 32 * np.pi / 3)


# %% [markdown]
# ## Exercise 1.19: A sphere inside a cube (4 points)
#
# In $D$ dimensions a sphere of radius $a$ sits in a cube of side $2a$, touching the centre of every
# face. The sphere of radius 1 has surface area $S_D = 2\pi^{D/2} / \Gamma(D/2)$ and volume $S_D / D$
# (Exercise 1.18), where $\Gamma$ is the gamma function, `math.gamma`, and
# $\Gamma(x + 1) = x\, \Gamma(x)$.
#
# Find the fraction of the cube's volume that the sphere fills, (1.145). Approximate it with
# Stirling's formula (1.146),
#
# $$\Gamma(x + 1) \simeq (2\pi)^{1/2} e^{-x} x^{x + 1/2}$$
#
# and show in your written derivation that it tends to 0 as $D$ grows. Then compare the distances from
# the centre to a corner and to a face, to see where the volume has gone.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $a$ (the radius),
# $x$ (any positive number),
# $S_D$ (the area of the unit sphere),
# $V_D$ (its volume).
# Define any other symbol first.


# %%
def sphere_in_cube_fraction(D: int) -> float:
    """The volume of the sphere over that of the cube, exactly. 1 <= D <= 50."""
    raise NotImplementedError


def sphere_in_cube_stirling(D: int) -> float:
    """That fraction, written with Gamma(D/2 + 1) and approximated by (1.146) at x = D/2.

    1 <= D <= 50.
    """
    raise NotImplementedError


def cube_corner_ratio(D: int) -> float:
    """The distance from the cube's centre to a corner, over that to a face. 1 <= D <= 50."""
    raise NotImplementedError


# %%
with example("1.19"):
    np.testing.assert_allclose(sphere_in_cube_fraction(3), np.pi / 6)
    np.testing.assert_allclose(sphere_in_cube_stirling(3), 0.5531006, rtol=1e-6)
    np.testing.assert_allclose(cube_corner_ratio(3), 1.732051, rtol=1e-6)


# %% [markdown]
# ## Exercise 1.20: Where the mass of a Gaussian lies in many dimensions (5 points)
#
# Take the isotropic Gaussian (1.147) in $D$ dimensions:
#
# $$p(\mathbf{x}) = \frac{1}{(2\pi\sigma^2)^{D/2}}
# \exp\Bigl( -\frac{\lVert \mathbf{x} \rVert^2}{2\sigma^2} \Bigr)$$
#
# Find the density $p(r)$ of the radius $r = \lVert \mathbf{x} \rVert$, which is (1.148). The unit
# sphere has surface area $S_D = 2\pi^{D/2} / \Gamma(D/2)$, where $\Gamma$ is `math.gamma`.
#
# Find the radius $\widehat{r}$ at which $p(r)$ peaks. Expand $\ln p(r)$ to second order there to find
# the $c$ in (1.149):
#
# $$p(\widehat{r} + \epsilon) \simeq p(\widehat{r}) \exp(-c\, \epsilon^2)$$
#
# Last, find how much larger $p(\mathbf{x})$ is at the origin than at radius $\widehat{r}$.
#
# Give exact results, where the book replaces $D - 1$ by $D$. Early printings have the wrong constant
# in (1.149), $3 / (2\sigma^2)$.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\sigma$ (the standard deviation),
# $r$ (the radius),
# $\epsilon$ (a small step),
# $S_D$ (the area of the unit sphere),
# $p(r)$ (the density of the radius),
# $\widehat{r}$ (its mode),
# $c$ (the constant in (1.149)).
# Define any other symbol first.


# %%
def gaussian_radius_density(r: np.ndarray, D: int, sigma2: float) -> np.ndarray:
    """p(r) at each entry of r, shape (N,). 0 <= r <= 12, 2 <= D <= 30 and 0.2 <= sigma2 <= 4."""
    raise NotImplementedError


def gaussian_radius_peak(D: int, sigma2: float) -> tuple[float, float]:
    """(r_hat, c), for the same D and sigma2."""
    raise NotImplementedError


def origin_to_shell_density_ratio(D: int, sigma2: float) -> float:
    """p(x) at the origin over p(x) at a point of radius r_hat, for the same D and sigma2."""
    raise NotImplementedError


# %%
with example("1.20"):
    density = gaussian_radius_density(np.array([1.0, 2.0]), 3, 2.0)
    np.testing.assert_allclose(density, [0.219696, 0.415107], atol=1e-6)
    np.testing.assert_allclose(gaussian_radius_peak(10, 4.0), [6, 0.25], rtol=1e-6)
    np.testing.assert_allclose(origin_to_shell_density_ratio(10, 4.0), 90.01713, rtol=1e-6)


# %%
with example("1.20 figure"):
    import matplotlib.pyplot as plt

    r = np.linspace(0, 5, 300)
    for D in (2, 5, 20):
        r_hat, c = gaussian_radius_peak(D, 0.5)
        density = np.asarray(gaussian_radius_density(r.copy(), D, 0.5))
        (line,) = plt.plot(r, density, label=f"D = {D}")
        plt.plot(r, density.max() * np.exp(-c * (r - r_hat) ** 2), ":", color=line.get_color())
    plt.xlabel("r")
    plt.title("The density of the radius, and its approximation (dotted)")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 1.21: A bound on the probability of a mistake (4 points)
#
# A rule assigns each input $x$ to one of two classes, and makes a mistake when the true class is the
# other one. Show that $0 \leq a \leq b$ implies $a \leq \sqrt{ab}$, and deduce that the rule with the
# smallest probability of a mistake obeys (1.150):
#
# $$p(\text{mistake}) \leq \int \sqrt{p(x, \mathcal{C}_1)\, p(x, \mathcal{C}_2)}\, \mathrm{d}x$$
#
# The inequality is left to your written derivation. In code, find its left side for a discrete $x$,
# and its right side when each class is Gaussian:
#
# $$p(x, \mathcal{C}_k) = \frac{p(\mathcal{C}_k)}{\sqrt{2\pi\sigma_k^2}}
# \exp\left\{-\frac{(x - \mu_k)^2}{2\sigma_k^2}\right\}$$


# %%
def least_mistake_probability(P: np.ndarray) -> float:
    """The probability of a mistake under the best rule.

    P (N, 2) is the joint table p(x_n, C_k): entries >= 0, and the whole table sums to 1.
    """
    raise NotImplementedError


def gaussian_mistake_bound(priors: np.ndarray, means: np.ndarray, variances: np.ndarray) -> float:
    """The right side of (1.150) for two Gaussian classes.

    Each argument is (2,): p(C_k) > 0, mu_k in [-3, 3] and sigma_k^2 in [0.3, 4].
    """
    raise NotImplementedError


# %%
with example("1.21"):
    P = np.array([[0.3, 0.1], [0.05, 0.25], [0.1, 0.2]])
    np.testing.assert_allclose(least_mistake_probability(P), 0.25)
    bound = gaussian_mistake_bound(np.array([0.2, 0.8]), np.array([0.0, 2.0]), np.array([1.0, 4.0]))
    np.testing.assert_allclose(bound, 0.292918, rtol=1e-5)


# %% [markdown]
# ## Exercise 1.22: Decisions under the zero-one loss (3 points)
#
# $L_{kj}$ is the loss of deciding class $j$ when the true class is $k$. The best decision at $x$ is
# the $j$ with the least expected loss (1.81):
#
# $$\sum_k L_{kj}\, p(\mathcal{C}_k \mid x)$$
#
# Let $L_{kj} = c_k (1 - I_{kj})$, where $I$ is the identity matrix. Reduce the criterion to one that
# needs no matrix, and find the loss that remains. The book's case is $c_k = 1$: in your written
# derivation, say what the rule becomes there, and what its expected loss measures.
#
# In a written derivation, the step checker knows
# $K$ (the number of classes),
# $p(\mathcal{C}_k \mid x)$ (a posterior),
# $c_k$ (the cost of missing class $k$),
# $L_{kj}$ (a loss).
# Define any other symbol first.


# %%
def zero_one_decisions(posteriors: np.ndarray, c: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(decisions, losses), each (N,): a best class at each input, and its expected loss (1.81).

    Row n of posteriors (N, K) is p(C_k | x_n), and c (K,) is positive. Classes are numbered from 0,
    and any of several equally good ones is right.
    """
    raise NotImplementedError


# %%
with example("1.22"):
    posteriors = np.array([[0.2, 0.7, 0.1], [0.1, 0.6, 0.3]])
    decisions, losses = zero_one_decisions(posteriors, np.array([1.0, 1.0, 3.0]))
    np.testing.assert_array_equal(decisions, [1, 2])
    np.testing.assert_allclose(losses, [0.5, 0.7])


# %% [markdown]
# ## Exercise 1.23: Decisions with any loss and any priors (4 points)
#
# An input $x$ comes from class $\mathcal{C}_k$, with prior probability $p(\mathcal{C}_k)$ and
# class-conditional distribution $p(x \mid \mathcal{C}_k)$. Deciding class $j$ when the truth is $k$
# costs $L_{kj}$. A rule assigns a decision $j(x)$ to each $x$, and its expected loss (1.80) is the
# average of $L_{k\,j(x)}$ over the joint distribution of $x$ and $k$.
#
# Find the rule with the least expected loss, and that loss. Here $x$ takes $N$ values.


# %%
def least_loss_rule(
    likelihoods: np.ndarray, priors: np.ndarray, L: np.ndarray
) -> tuple[np.ndarray, float]:
    """(decisions, loss): a best class for each value of x, (N,), and the rule's expected loss.

    likelihoods (N, K) holds p(x_n | C_k) > 0, so its columns sum to 1; priors (K,) is positive.
    L (K, K) has any real entries, with a row for each true class. Classes are numbered from 0,
    and any of several equally good ones is right.
    """
    raise NotImplementedError


# %%
with example("1.23"):
    likelihoods = np.array([[0.7, 0.01], [0.2, 0.09], [0.1, 0.9]])
    L = np.array([[0.0, 1.0], [50.0, 0.0]])
    decisions, loss = least_loss_rule(likelihoods, np.array([0.9, 0.1]), L)
    np.testing.assert_array_equal(decisions, [0, 1, 1])
    np.testing.assert_allclose(loss, 0.32)


# %% [markdown]
# ## Exercise 1.24: The reject option with a cost (4 points)
#
# Deciding class $j$ when the true class is $k$ costs $L_{kj}$. We may also *reject* an input, that
# is, decline to classify it, which costs $\lambda$ whatever its class. Find the action with the least
# expected loss, given the posteriors $p(\mathcal{C}_k \mid x)$.
#
# Then let $L_{kj} = c\,(1 - I_{kj})$, where $I$ is the identity matrix (the book takes $c = 1$). Show
# that your rule becomes that of Section 1.5.3, which rejects when the largest posterior is at most a
# threshold $\theta$, and find $\theta$.


# %%
def decide_or_reject(posteriors: np.ndarray, L: np.ndarray, lam: float) -> np.ndarray:
    """A best action for each input, shape (N,): a class from 0 to K - 1, or K to reject.

    Row n of posteriors (N, K) is p(C_k | x_n). L (K, K) has entries in [0, 6] and a row for each
    true class, and 0 <= lam <= 4. Any of several equally good actions is right.
    """
    raise NotImplementedError


def rejection_threshold(lam: float, c: float) -> float:
    """The theta that gives the best rule for any number of classes.

    0.2 <= c <= 5 and 0 <= lam <= 0.97 c.
    """
    raise NotImplementedError


# %%
with example("1.24"):
    posteriors = np.array([[0.95, 0.05], [0.6, 0.4], [0.1, 0.9]])
    L = np.array([[0.0, 1.0], [4.0, 0.0]])
    np.testing.assert_array_equal(decide_or_reject(posteriors, L, 0.3), [0, 2, 1])
    np.testing.assert_allclose(rejection_threshold(0.6, 4.0), 0.85)


# %% [markdown]
# ## Exercise 1.25: Squared loss with vector targets (4 points)
#
# A function $\mathbf{y}(\mathbf{x})$ predicts a vector $\mathbf{t}$, with expected loss (1.151)
#
# $$\mathbb{E}[L] = \iint \lVert\mathbf{y}(\mathbf{x}) - \mathbf{t}\rVert^2\,
# p(\mathbf{x}, \mathbf{t})\, \mathrm{d}\mathbf{x}\, \mathrm{d}\mathbf{t}$$
#
# Find the functional derivative of the loss with respect to $\mathbf{y}(\mathbf{x})$, and the
# function at which it vanishes. In your written derivation, also give the case of one target (1.89).
#
# In code, $\mathbf{x}$ takes $I$ values and $\mathbf{t}$ takes $J$. The integrals become sums, and
# the functional derivative becomes the gradient in the $I$ predictions.


# %%
def squared_loss_gradient(Y: np.ndarray, P: np.ndarray, T: np.ndarray) -> np.ndarray:
    """The derivative of the expected loss in each entry of Y, shape (I, D).

    Y (I, D) has rows y(x_i) and T (J, D) has rows t_j. P (I, J) is the joint table p(x_i, t_j):
    positive entries, and the whole table sums to 1.
    """
    raise NotImplementedError


def best_vector_predictions(P: np.ndarray, T: np.ndarray) -> np.ndarray:
    """The Y, shape (I, D), with the least expected loss, for P and T as above."""
    raise NotImplementedError


# %%
with example("1.25"):
    P = np.array([[0.1, 0.1, 0.2], [0.3, 0.15, 0.15]])
    T = np.array([[0.0, 4.0], [4.0, 0.0], [8.0, 4.0]])
    slope = squared_loss_gradient(np.ones((2, 2)), P.copy(), T.copy())
    np.testing.assert_allclose(slope, [[-3.2, -1.6], [-2.4, -2.4]])
    np.testing.assert_allclose(best_vector_predictions(P, T), [[5, 3], [3, 3]])


# %% [markdown]
# ## Exercise 1.26: The two parts of the squared loss (4 points)
#
# A function $\mathbf{y}(\mathbf{x})$ predicts a vector $\mathbf{t}$, with expected loss (1.151)
#
# $$\mathbb{E}[L] = \iint \lVert\mathbf{y}(\mathbf{x}) - \mathbf{t}\rVert^2\,
# p(\mathbf{x}, \mathbf{t})\, \mathrm{d}\mathbf{x}\, \mathrm{d}\mathbf{t}$$
#
# Expand the square to write this as a sum of two terms. The *excess* is never negative, and is zero
# for the best $\mathbf{y}$; the *noise* does not depend on $\mathbf{y}$. Read off the best
# $\mathbf{y}$ in your written derivation. In code, $\mathbf{x}$ takes $I$ values and $\mathbf{t}$
# takes $J$, so the integrals become sums.
#
# The result for one target is (1.90). Early printings get its last term wrong: they leave $t$ in it
# without averaging over $t$.


# %%
def squared_loss_parts(Y: np.ndarray, P: np.ndarray, T: np.ndarray) -> tuple[float, float]:
    """(excess, noise), two numbers that add up to the expected loss.

    Y (I, D) has rows y(x_i) and T (J, D) has rows t_j. P (I, J) is the joint table p(x_i, t_j):
    positive entries, and the whole table sums to 1.
    """
    raise NotImplementedError


# %%
with example("1.26"):
    P = np.array([[0.1, 0.1, 0.2], [0.3, 0.15, 0.15]])
    T = np.array([[0.0, 4.0], [4.0, 0.0], [8.0, 4.0]])
    np.testing.assert_allclose(squared_loss_parts(np.ones((2, 2)), P, T), [12.8, 14])


# %% [markdown]
# ## Exercise 1.27: Minimisers of the Minkowski loss (5 points)
#
# The expected Minkowski loss (1.91) of a prediction $y(\mathbf{x})$ is
#
# $$\mathbb{E}[L_q] = \iint |y(\mathbf{x}) - t|^q\, p(\mathbf{x}, t)\,
# \mathrm{d}\mathbf{x}\, \mathrm{d}t$$
#
# It can be minimised at each $\mathbf{x}$ separately. So fix $\mathbf{x}$, let $t$ take the values
# $t_j$ with conditional probabilities $p_j$, and consider
#
# $$R_q(y) = \sum_j p_j\, |y - t_j|^q$$
#
# Find its derivative, which for $q > 1$ vanishes at the minimum. Then find the best $y$ for $q = 1$,
# and in the limit $q \to 0$. Densities are left to your written derivation. The book states the limit
# $q \to 0$ for them too, but it holds in general only for a discrete $t$.


# %%
def minkowski_loss_slope(y: float, t: np.ndarray, p: np.ndarray, q: float) -> float:
    """dR_q/dy at a y that is at least 0.001 from every t_j, for 0.2 <= q <= 4.

    t (J,) holds distinct values in any order, and p (J,) their positive probabilities.
    """
    raise NotImplementedError


def absolute_loss_minimiser(t: np.ndarray, p: np.ndarray) -> float:
    """Any y that minimises R_1, for t and p as above."""
    raise NotImplementedError


def small_q_minimiser(t: np.ndarray, p: np.ndarray) -> float:
    """The limit of the minimiser of R_q as q falls to 0.

    t and p are as above, and any two p_j differ by at least 1e-4.
    """
    raise NotImplementedError


# %%
with example("1.27"):
    t, p = np.array([4.0, 0.0, 1.0, 9.0]), np.array([0.2, 0.4, 0.25, 0.15])
    np.testing.assert_allclose(minkowski_loss_slope(2.0, t.copy(), p.copy(), 3.0), -18.9)
    np.testing.assert_allclose(absolute_loss_minimiser(t.copy(), p.copy()), 1)
    np.testing.assert_allclose(small_q_minimiser(t, p), 0, atol=1e-9)


# %% [markdown]
# ## Exercise 1.28: The form of a measure of information (3 points)
#
# Let $h(p)$ be the information gained on seeing an event of probability $p$. Suppose that $h$ is
# continuous, and that information from independent events adds up: $h(pq) = h(p) + h(q)$.
#
# Find $h(p^2)$, then $h(p^n)$ by induction, then $h(p^{n/m})$ for positive integers $n$ and $m$, and
# then $h(p^x)$ for any real $x > 0$. Those steps are left to your written derivation. They show that
# one value of $h$ fixes all the others: your function computes them. (The book calls $h$ entropy
# here; the entropy is its average.)


# %%
def additive_information(p: np.ndarray, p0: float, h0: float) -> np.ndarray:
    """h at each entry of p, shape (N,), given that h(p0) = h0.

    1e-6 <= p <= 1, 0.01 <= p0 <= 0.99 and h0 > 0.
    """
    raise NotImplementedError


# %%
with example("1.28"):
    h = additive_information(np.array([0.04, 1.0, 0.5]), 0.2, 3.0)
    np.testing.assert_allclose(h, [6, 0, 1.292030], atol=1e-6)


# %% [markdown]
# ## Exercise 1.29: The largest entropy of a discrete variable (3 points)
#
# Jensen's inequality (1.115) says that, for a convex $f$ and weights $\lambda_i \geq 0$ that sum
# to 1,
#
# $$f\Bigl(\sum_i \lambda_i x_i\Bigr) \leq \sum_i \lambda_i f(x_i)$$
#
# Use it to find the largest value, over all distributions $p$ on $M$ states, of
#
# $$H_a[p] = -\sum_{i=1}^M p_i \ln\frac{p_i}{a_i}$$
#
# and the $p$ that attains it. The $a_i$ are given positive numbers, and $0 \ln 0 = 0$. The book's
# case is $a_i = 1$, where $H_a$ is the entropy: conclude in your written derivation that the entropy
# is at most $\ln M$.


# %%
def jensen_entropy_bound(a: np.ndarray) -> tuple[float, np.ndarray]:
    """(H, p): the largest value of H_a, in nats, and the distribution (M,) that attains it.

    a (M,) has entries in [0.1, 5], which need not sum to 1. M >= 1.
    """
    raise NotImplementedError


# %%
with example("1.29"):
    H, p = jensen_entropy_bound(np.ones(4))
    np.testing.assert_allclose(H, 1.386294, rtol=1e-6)
    np.testing.assert_allclose(p, [0.25, 0.25, 0.25, 0.25])


# %% [markdown]
# ## Exercise 1.30: The divergence between two Gaussians (4 points)
#
# The Kullback-Leibler divergence (1.113) is
#
# $$\mathrm{KL}(p \,\|\, q) = -\int p(x) \ln\frac{q(x)}{p(x)}\, \mathrm{d}x$$
#
# Evaluate it for $p(x) = \mathcal{N}(x \mid \mu, \sigma^2)$ and $q(x) = \mathcal{N}(x \mid m, s^2)$,
# where
#
# $$\mathcal{N}(x \mid \mu, \sigma^2)
# = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left\{-\frac{(x - \mu)^2}{2\sigma^2}\right\}$$
#
# In a written derivation, the step checker knows
# $\mu$ (the mean of $p$),
# $\sigma$ (its standard deviation),
# $x$ (a variable with the density $p$),
# $p(x)$ (the first density),
# $m$ (the mean of $q$),
# $s$ (its standard deviation),
# $q(x)$ (the second density),
# $\mathrm{KL}(p \| q)$ (the divergence).
# Define any other symbol first.


# %%
def univariate_gaussian_kl(mu: float, sigma2: float, m: float, s2: float) -> float:
    """KL(p || q) in nats. The means lie in [-3, 3], and the variances sigma2 and s2 in [0.2, 5]."""
    raise NotImplementedError


# %%
with example("1.30"):
    np.testing.assert_allclose(univariate_gaussian_kl(1.0, 2.0, 1.0, 2.0), 0, atol=1e-9)
    np.testing.assert_allclose(univariate_gaussian_kl(0.0, 1.0, 1.0, 4.0), 0.443147, rtol=1e-5)


# %% [markdown]
# ## Exercise 1.31: The entropy of a pair is at most the sum (4 points)
#
# The entropy of a variable, or of a pair, is the average of $-\ln p$ under its own density or table
# $p$. Show (1.152),
#
# $$\mathrm{H}[x, y] \leq \mathrm{H}[x] + \mathrm{H}[y]$$
#
# and find exactly when equality holds. The proof is left to your written derivation. In code, build
# the case of equality for discrete variables, and find the gap between the two sides when
# $\mathbf{z} = (x, y)^\mathrm{T}$ is Gaussian:
#
# $$p(\mathbf{z}) = \frac{1}{2\pi\sqrt{\det\boldsymbol{\Sigma}}}
# \exp\left(-\frac{1}{2}\mathbf{z}^\mathrm{T}\boldsymbol{\Sigma}^{-1}\mathbf{z}\right)$$
#
# You may use that $x$ and $y$ are then Gaussian, with variances $\Sigma_{11}$ and $\Sigma_{22}$.
#
# In a written derivation, the step checker knows
# $\mathrm{H}[x]$ (an entropy; sums over $x$ and $y$ are read, integrals are not),
# $\mathrm{H}[y]$ (the other),
# $\mathrm{H}[x, y]$ (the joint entropy),
# $\mathrm{H}[y \mid x]$ (a conditional entropy),
# $\mathrm{H}[x \mid y]$ (the other).
# Define any other symbol first.


# %%
def largest_entropy_joint(p_x: np.ndarray, p_y: np.ndarray) -> np.ndarray:
    """The joint table (I, J) of largest entropy whose marginals are p_x (I,) and p_y (J,).

    Both marginals are positive and sum to 1.
    """
    raise NotImplementedError


def gaussian_entropy_gap(Sigma: np.ndarray) -> float:
    """H[x] + H[y] - H[x, y] in nats, for a positive definite covariance Sigma (2, 2).

    The variances lie in [0.1, 10], and the correlation in [-0.9999, 0.9999].
    """
    raise NotImplementedError


# %%
with example("1.31"):
    P = np.asarray(largest_entropy_joint(np.array([0.2, 0.8]), np.array([0.5, 0.3, 0.2])))
    np.testing.assert_allclose(P.sum(axis=1), [0.2, 0.8])
    np.testing.assert_allclose(-np.sum(P * np.log(P)), 1.530055, rtol=1e-6)
    gap = gaussian_entropy_gap(np.array([[2.0, 1.0], [1.0, 3.0]]))
    np.testing.assert_allclose(gap, 0.0911608, rtol=1e-5)


# %% [markdown]
# ## Exercise 1.32: Entropy under a linear map (3 points)
#
# A continuous vector $\mathbf{x}$ has the differential entropy (1.104)
#
# $$\mathrm{H}[\mathbf{x}] = -\int p(\mathbf{x}) \ln p(\mathbf{x})\, \mathrm{d}\mathbf{x}$$
#
# Find the entropy of $\mathbf{y} = \mathbf{A}\mathbf{x}$ for a nonsingular matrix $\mathbf{A}$. The
# formula printed in the book needs a small repair when $\mathbf{A}$ reverses orientation, as a
# reflection does. Yours must cover that case.


# %%
def entropy_after_linear_map(H_x: float, A: np.ndarray) -> float:
    """H[y] in nats, given H[x] in nats. A (D, D) is nonsingular, and need not be symmetric.

    1 <= D <= 4. A is well conditioned, but its entries may be of any order from 0.001 to 100.
    """
    raise NotImplementedError


# %%
with example("1.32"):
    A = np.array([[2.0, 1.0], [1.0, 3.0]])
    np.testing.assert_allclose(entropy_after_linear_map(1.0, A), 2.609438, rtol=1e-6)
    np.testing.assert_allclose(entropy_after_linear_map(0.7, np.array([[-1.0]])), 0.7)


# %% [markdown]
# ## Exercise 1.33: Zero conditional entropy (3 points)
#
# For discrete variables, with $0 \ln 0 = 0$, the conditional entropy is
#
# $$\mathrm{H}[y \mid x] = -\sum_i \sum_j p(x_i, y_j) \ln p(y_j \mid x_i)$$
#
# Show that if it is zero, then $y$ is a function of $x$: each $x_i$ with $p(x_i) > 0$ allows only
# one $y_j$. The proof is left to your written derivation. It leaves only finitely many joint tables
# to consider, and your function finds one that has given marginals.


# %%
def zero_entropy_joint(p_x: np.ndarray, p_y: np.ndarray) -> np.ndarray:
    """Any joint table (I, J) with H[y|x] = 0 whose marginals are p_x (I,) and p_y (J,).

    At least one exists. 2 <= I <= 5 and 2 <= J <= 3. The marginals are multiples of 0.01 and may
    hold zeros; allow for rounding when you compare sums of them.
    """
    raise NotImplementedError


# %%
with example("1.33"):
    P = zero_entropy_joint(np.array([0.1, 0.5, 0.4]), np.array([0.4, 0.6]))
    np.testing.assert_allclose(P, [[0, 0.1], [0, 0.5], [0.4, 0]], atol=1e-9)


# %% [markdown]
# ## Exercise 1.34: The density of largest entropy (5 points)
#
# We seek the density of largest entropy among those with mean $\mu$ and variance $\sigma^2$. With a
# Lagrange multiplier for each of the constraints (1.105) to (1.107), the functional is
#
# $$\begin{aligned}
# F[p] = {} & -\int p(x) \ln p(x)\, \mathrm{d}x
# + \lambda_1 \left(\int p(x)\, \mathrm{d}x - 1\right) \\
# & + \lambda_2 \left(\int x\, p(x)\, \mathrm{d}x - \mu\right)
# + \lambda_3 \left(\int (x - \mu)^2\, p(x)\, \mathrm{d}x - \sigma^2\right)
# \end{aligned}$$
#
# Find the function (1.108) at which $F$ is stationary for given multipliers. Then find the
# multipliers that make it meet the three constraints, and so show that it is the Gaussian (1.109).
# (The book's exercise cites (1.108) for the functional too; it means the display just before.)


# %%
def stationary_entropy_density(x: np.ndarray, lambdas: np.ndarray, mu: float) -> np.ndarray:
    """The stationary p at each entry of x, shape (N,), whether or not it meets the constraints.

    lambdas (3,) holds lambda_1, lambda_2 and lambda_3, each in [-1, 1]. |x| <= 2 and |mu| <= 2.
    """
    raise NotImplementedError


def entropy_multipliers(mu: float, sigma2: float) -> tuple[float, float, float]:
    """(lambda_1, lambda_2, lambda_3) for a mean |mu| <= 3 and a variance 0.01 <= sigma2 <= 100."""
    raise NotImplementedError


# %%
with example("1.34"):
    p = stationary_entropy_density(np.array([0.0, 2.0]), np.array([0.5, 0.25, -1.0]), 1.0)
    np.testing.assert_allclose(p, [0.223130, 0.367879], rtol=1e-5)
    np.testing.assert_allclose(entropy_multipliers(1.0, 2.0), [-0.265512, 0, -0.25], atol=1e-6)


# %% [markdown]
# ## Exercise 1.35: The entropy of a Gaussian (4 points)
#
# The Gaussian density (1.109) has mean $\mu$ and variance $\sigma^2$:
#
# $$p(x) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left\{-\frac{(x - \mu)^2}{2\sigma^2}\right\}$$
#
# Find its entropy (1.110), $\mathrm{H}[x] = -\int p(x) \ln p(x)\, \mathrm{d}x$. Only the mean and
# variance of the first factor $p(x)$ matter. Show this by also finding
# $-\int r(x) \ln p(x)\, \mathrm{d}x$ for any density $r$ with mean $m$ and variance $v$.
#
# In a written derivation, the step checker knows
# $\mu$ (the mean),
# $\sigma$ (the standard deviation),
# $x$ (any real number),
# $p(x)$ (the Gaussian),
# $m$ (the mean of $r$),
# $v$ (its variance),
# $r(x)$ (another density),
# $\mathrm{H}[x]$ (the entropy).
# Define any other symbol first.


# %%
def univariate_gaussian_entropy(mu: float, sigma2: float) -> float:
    """H[x] in nats. |mu| <= 3, and the variance sigma2 lies in [0.01, 100]."""
    raise NotImplementedError


def mean_gaussian_surprise(mu: float, sigma2: float, m: float, v: float) -> float:
    """The average of -ln p(x) under r, in nats. Means lie in [-3, 3], variances in [0.2, 5]."""
    raise NotImplementedError


# %%
with example("1.35"):
    np.testing.assert_allclose(univariate_gaussian_entropy(1.0, 4.0), 2.112086, rtol=1e-6)
    np.testing.assert_allclose(mean_gaussian_surprise(1.0, 4.0, 3.0, 2.0), 2.362086, rtol=1e-6)


# %% [markdown]
# ## Exercise 1.36: Convexity and the second derivative (4 points)
#
# A function is strictly convex when each of its chords lies above it (1.114): for all $a \neq b$ and
# $0 < \lambda < 1$, the gap
#
# $$G = \lambda f(a) + (1 - \lambda) f(b) - f\bigl(\lambda a + (1 - \lambda) b\bigr)$$
#
# is positive. Show that a positive second derivative makes $f$ strictly convex, by finding the
# smallest that $G$ can be when $f'' \geq m$ everywhere.
#
# The book claims the converse as well, but strict convexity gives only $f'' \geq 0$. Prove that in
# your written derivation, and build a counter-example to the book's claim.


# %%
def least_chord_gap(a: float, b: float, lam: float, m: float) -> float:
    """The smallest G over all smooth f with f'' >= m.

    a and b lie in [-3, 3] in any order, 0 <= lam <= 1 and 0.2 <= m <= 5.
    """
    raise NotImplementedError


def flat_convex_quartic(c: float) -> np.ndarray:
    """Any strictly convex f(x) = w[0] + w[1] x + ... + w[4] x^4 with f''(c) = 0, as w (5,).

    It must be strictly convex on the whole real line. |c| <= 3.
    """
    raise NotImplementedError


# %%
with example("1.36"):
    np.testing.assert_allclose(least_chord_gap(1.0, 5.0, 0.25, 3.0), 4.5)
    curvature = np.polynomial.Polynomial(flat_convex_quartic(1.0)).deriv(2)
    assert curvature(0.9) > 0 and curvature(1.1) > 0
    np.testing.assert_allclose(curvature(1.0) / curvature(2.0), 0, atol=1e-9)


# %% [markdown]
# ## Exercise 1.37: The chain rule for entropy (4 points)
#
# The entropy of one or more variables is the average of $-\ln p$ under their joint distribution $p$,
# with $0 \ln 0 = 0$. The conditional entropy (1.111) $\mathrm{H}[y \mid x]$ is the average of
# $-\ln p(y \mid x)$ under $p(x, y)$. Use the product rule to express $\mathrm{H}[x, y]$ through
# $\mathrm{H}[x]$ and $\mathrm{H}[y \mid x]$, which is (1.112).
#
# Then apply your result repeatedly to a Markov chain $x_1, \dots, x_T$ with $K$ states, for which
#
# $$p(x_1, \dots, x_T) = p(x_1) \prod_{t=2}^T p(x_t \mid x_{t-1})$$
#
# and every step has the same transition table. The book's case is $T = 2$. For a long chain there are
# far too many paths to list.
#
# In a written derivation, the step checker knows
# $\mathrm{H}[x]$ (an entropy; sums over $x$ and $y$ are read, integrals are not),
# $\mathrm{H}[y]$ (the other),
# $\mathrm{H}[x, y]$ (the joint entropy),
# $\mathrm{H}[y \mid x]$ (a conditional entropy),
# $\mathrm{H}[x \mid y]$ (the other).
# Define any other symbol first.


# %%
def markov_chain_entropy(p1: np.ndarray, A: np.ndarray, T: int) -> float:
    """H[x_1, ..., x_T] in nats, for 1 <= T <= 60.

    p1 (K,) is p(x_1), and A (K, K) has A[i, j] = p(x_t = j | x_{t-1} = i). Both may hold zeros,
    and A need not be diagonalisable.
    """
    raise NotImplementedError


# %%
with example("1.37"):
    p1, A = np.array([0.5, 0.5]), np.array([[0.5, 0.5], [0.0, 1.0]])
    np.testing.assert_allclose(markov_chain_entropy(p1.copy(), A.copy(), 2), 1.5 * np.log(2))
    np.testing.assert_allclose(markov_chain_entropy(p1, A, 3), 1.75 * np.log(2))


# %% [markdown]
# ## Exercise 1.38: Jensen's inequality by induction (3 points)
#
# A convex function obeys (1.114): for $0 \leq s \leq 1$,
#
# $$f\bigl((1 - s)\, a + s\, b\bigr) \leq (1 - s) f(a) + s f(b)$$
#
# Prove by induction that, for weights $\lambda_i \geq 0$ that sum to 1, it obeys (1.115):
#
# $$f\Bigl(\sum_{i=1}^M \lambda_i x_i\Bigr) \leq \sum_{i=1}^M \lambda_i f(x_i)$$
#
# The inequality is left to your written derivation. Unrolled, the induction builds the weighted mean
# from $M - 1$ mixtures of two points, and applies (1.114) to each:
#
# $$z_1 = x_1, \qquad z_k = (1 - s_k)\, z_{k-1} + s_k\, x_k$$
#
# Find the $s_k$ that make $z_M = \sum_i \lambda_i x_i$ whatever the points are.


# %%
def jensen_step_weights(lambdas: np.ndarray) -> np.ndarray:
    """(s_2, ..., s_M) as an array (M - 1,).

    lambdas (M,) sums to 1, with M >= 2. Its first entry is at least 1e-6, and the others are >= 0.
    """
    raise NotImplementedError


# %%
with example("1.38"):
    np.testing.assert_allclose(jensen_step_weights(np.array([0.1, 0.3, 0.6])), [0.75, 0.6])


# %% [markdown]
# ## Exercise 1.39: The entropies of a joint table (4 points)
#
# For discrete variables, with natural logarithms and $0 \ln 0 = 0$, these are all averages under
# $p(x, y)$:
#
# - the entropies $\mathrm{H}[x]$, $\mathrm{H}[y]$ and $\mathrm{H}[x, y]$, of $-\ln p(x)$, $-\ln p(y)$
#   and $-\ln p(x, y)$;
# - the conditional entropies $\mathrm{H}[y \mid x]$ and $\mathrm{H}[x \mid y]$, of $-\ln p(y \mid x)$
#   and $-\ln p(x \mid y)$;
# - the mutual information $\mathrm{I}[x, y]$, of $\ln\{p(x, y) / (p(x)\, p(y))\}$.
#
# Compute all six for any table. In your written derivation, give their exact values for the book's
# Table 1.3, and a diagram of how they are related. There $x$ and $y$ are 0 or 1, the pair
# $(x, y) = (1, 0)$ never occurs, and the other three are equally probable.


# %%
def table_entropies(P: np.ndarray) -> tuple[float, float, float, float, float, float]:
    """(H[x], H[y], H[y|x], H[x|y], H[x,y], I[x,y]), in nats.

    P (I, J) holds p(x_i, y_j) and sums to 1. Entries, and whole rows or columns, may be zero.
    A positive entry may be as small as 1e-6.
    """
    raise NotImplementedError


# %%
with example("1.39"):
    P = np.array([[0.25, 0.25, 0.0], [0.0, 0.0, 0.5]])
    in_bits = np.array(table_entropies(P)) / np.log(2)
    np.testing.assert_allclose(in_bits, [1, 1.5, 0.5, 0, 1.5, 1], atol=1e-7)


# %%
with example("1.39 figure"):
    import matplotlib.pyplot as plt

    H_x, H_y, y_given_x, x_given_y, H_xy, I = table_entropies(np.array([[1, 1], [0, 1]]) / 3)
    bars = [
        ("H[x,y]", 3, 0, H_xy),
        ("H[x]", 2, 0, H_x),
        ("H[y|x]", 2, H_x, y_given_x),
        ("H[x|y]", 1, 0, x_given_y),
        ("H[y]", 1, x_given_y, H_y),
        ("I[x,y]", 0, x_given_y, I),
    ]
    for name, row, start, length in bars:
        plt.barh(row, length, left=start, alpha=0.5)
        plt.text(start + length / 2, row, name, ha="center", va="center")
    plt.gca().set(yticks=[], xlabel="nats", title="The entropies of Table 1.3")
    plt.show()


# %% [markdown]
# ## Exercise 1.40: The arithmetic and geometric means (4 points)
#
# Jensen's inequality (1.115) says that, for a convex $f$ and weights $\lambda_i \geq 0$ that sum
# to 1,
#
# $$f\Bigl(\sum_i \lambda_i u_i\Bigr) \leq \sum_i \lambda_i f(u_i)$$
#
# Use it to show that the arithmetic mean of $M$ positive numbers is at least their geometric mean,
# the $M$th root of their product, and find when the two are equal. (The book says real numbers, but
# they must be positive; and it names $\ln$, whose negative is the convex function.)
#
# The proof is left to your written derivation. In code, use the inequality and its case of equality
# to minimise the cost $\sum_i c_i x_i$ over positive $x_i$ whose product is $P$.


# %%
def cheapest_with_product(c: np.ndarray, P: float) -> np.ndarray:
    """The positive x, shape (M,), of least cost among those with product P.

    c (M,) has entries in [0.2, 5], M >= 2, and 0.1 <= P <= 10.
    """
    raise NotImplementedError


# %%
with example("1.40"):
    np.testing.assert_allclose(cheapest_with_product(np.array([1.0, 2.0, 4.0]), 8.0), [4, 2, 1])


# %% [markdown]
# ## Exercise 1.41: Mutual information and conditional entropy (3 points)
#
# The mutual information (1.120) of two variables is
#
# $$\mathrm{I}[x, y] = -\iint p(x, y) \ln\frac{p(x)\, p(y)}{p(x, y)}\, \mathrm{d}x\, \mathrm{d}y$$
#
# The entropy $\mathrm{H}[x]$ is the average of $-\ln p(x)$, and the conditional entropy
# $\mathrm{H}[x \mid y]$ is the average of $-\ln p(x \mid y)$, both under $p(x, y)$; likewise with $x$
# and $y$ exchanged. For discrete variables the integrals are sums.
#
# Use the sum and product rules to write the mutual information through these entropies in two ways,
# which is (1.121). Three of the entropies then determine the rest, without the distribution.
#
# In a written derivation, the step checker knows
# $\mathrm{H}[x]$ (an entropy; sums over $x$ and $y$ are read, integrals are not),
# $\mathrm{H}[y]$ (the other),
# $\mathrm{H}[x, y]$ (the joint entropy),
# $\mathrm{H}[y \mid x]$ (a conditional entropy),
# $\mathrm{H}[x \mid y]$ (the other),
# $\mathrm{I}[x, y]$ (the mutual information).
# Define any other symbol first.


# %%
def information_from_entropies(H_x: float, H_y: float, H_y_given_x: float) -> tuple[float, float]:
    """(I[x,y], H[x|y]), from H[x], H[y] and H[y|x] of two discrete variables. All are in nats."""
    raise NotImplementedError


# %%
with example("1.41"):
    np.testing.assert_allclose(information_from_entropies(1.0, 0.7, 0.4), [0.3, 0.7])
