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
# ## Exercise 2.1: The Bernoulli distribution (3 points)
#
# A binary variable $x \in \{0, 1\}$ has the Bernoulli distribution (2.2)
#
# $$p(x \mid \mu) = \mu^x (1 - \mu)^{1 - x}$$
#
# Check, in your written derivation, that it sums to 1 (2.257). Then find its mean (2.258), its
# variance (2.259) and its entropy $\mathrm{H}[x] = -\sum_x p(x \mid \mu) \ln p(x \mid \mu)$ (2.260).
# An outcome that cannot happen adds nothing to the entropy: $0 \ln 0 = 0$.
#
# In a written derivation, the step checker knows
# $\mu$ (the probability of a 1),
# $\mathbb{E}[x]$ (the mean),
# $\mathbb{E}[x^2]$ (the second moment),
# $\operatorname{var}[x]$ (the variance),
# $\mathrm{H}[x]$ (the entropy).
# Define any other symbol first.


# %%
def bernoulli_mean_variance(mu: float) -> tuple[float, float]:
    """(E[x], var[x]) for 0 <= mu <= 1."""
    raise NotImplementedError


def bernoulli_entropy(mu: float) -> float:
    """H[x] in nats, for 0 <= mu <= 1. Both ends are included."""
    raise NotImplementedError


# %%
with example("2.1"):
    np.testing.assert_allclose(bernoulli_mean_variance(0.2), [0.2, 0.16])
    np.testing.assert_allclose(bernoulli_entropy(0.2), 0.500402, rtol=1e-5)
    np.testing.assert_allclose(bernoulli_entropy(1.0), 0, atol=1e-9)


# %% [markdown]
# ## Exercise 2.2: The Bernoulli distribution on -1 and +1 (4 points)
#
# A binary variable can be coded symmetrically, as $x \in \{-1, 1\}$. With $-1 \leq \mu \leq 1$ its
# distribution (2.261) is
#
# $$p(x \mid \mu) = \left(\frac{1 - \mu}{2}\right)^{(1 - x)/2}
# \left(\frac{1 + \mu}{2}\right)^{(1 + x)/2}$$
#
# Check, in your written derivation, that it sums to 1. Then find its mean, its variance and its
# entropy $\mathrm{H}[x] = -\sum_x p(x \mid \mu) \ln p(x \mid \mu)$, in which $0 \ln 0 = 0$.
#
# In a written derivation, the step checker knows
# $\mu$ (the parameter),
# $\mathbb{E}[x]$ (the mean),
# $\mathbb{E}[x^2]$ (the second moment),
# $\operatorname{var}[x]$ (the variance),
# $\mathrm{H}[x]$ (the entropy).
# Define any other symbol first.


# %%
def signed_bernoulli_mean_variance(mu: float) -> tuple[float, float]:
    """(E[x], var[x]) for -1 <= mu <= 1."""
    raise NotImplementedError


def signed_bernoulli_entropy(mu: float) -> float:
    """H[x] in nats, for -1 <= mu <= 1. Both ends are included."""
    raise NotImplementedError


# %%
with example("2.2"):
    np.testing.assert_allclose(signed_bernoulli_mean_variance(-0.6), [-0.6, 0.64])
    np.testing.assert_allclose(signed_bernoulli_entropy(-0.6), 0.500402, rtol=1e-5)
    np.testing.assert_allclose(signed_bernoulli_entropy(-1.0), 0, atol=1e-9)


# %% [markdown]
# ## Exercise 2.3: The binomial distribution is normalised (4 points)
#
# The binomial distribution (2.9), with the coefficient (2.10), is
#
# $$\operatorname{Bin}(m \mid N, \mu) = \binom{N}{m} \mu^m (1 - \mu)^{N - m}, \qquad
# \binom{N}{m} = \frac{N!}{(N - m)!\, m!}$$
#
# In your written derivation, prove from the factorials that
# $\binom{N}{m} + \binom{N}{m - 1} = \binom{N + 1}{m}$ (2.262). Use that to prove, by induction on
# $N$, the binomial theorem (2.263): the coefficient of $x^m$ in $(1 + x)^N$ is $\binom{N}{m}$. Your
# first function is the step of that induction, for any polynomial.
#
# Then find a closed form for
#
# $$Z(a, b, N) = \sum_{m=0}^N \binom{N}{m} a^m b^{N - m}$$
#
# and conclude that the binomial distribution sums to 1 (2.264).
#
# In a written derivation, the step checker knows
# $N$ (the number of trials),
# $\mu$ (the probability of a 1),
# $x$ (the polynomial's variable),
# $a$ (a number),
# $b$ (another),
# $Z(a, b, N)$ (the sum).
# Define any other symbol first.


# %%
def times_one_plus_x(c: np.ndarray) -> np.ndarray:
    """The coefficients of (1 + x) p(x), shape (K + 1,), where p(x) = sum_m c[m] x^m.

    c (K,) holds numbers from -9 to 9, and 1 <= K <= 7. The constant term comes first in both.
    """
    raise NotImplementedError


def binomial_weight_total(a: float, b: float, N: int) -> float:
    """Z(a, b, N), for 0 <= a, b <= 2 and 0 <= N <= 10. Take 0^0 = 1."""
    raise NotImplementedError


# %%
with example("2.3"):
    np.testing.assert_allclose(times_one_plus_x(np.array([1.0, 2.0, 1.0])), [1, 3, 3, 1])
    np.testing.assert_allclose(binomial_weight_total(0.5, 1.0, 3), 3.375)


# %% [markdown]
# ## Exercise 2.4: Moments of the binomial distribution (4 points)
#
# The number $m$ of ones in $N$ trials has the binomial distribution (2.9), which sums to 1 for every
# $\mu$ (2.264):
#
# $$\sum_{m=0}^N \binom{N}{m} \mu^m (1 - \mu)^{N - m} = 1$$
#
# Differentiate this identity with respect to $\mu$ to find $\mathbb{E}[m]$ (2.11), and again to find
# $\operatorname{var}[m]$ (2.12). (Early printings ask for the mean of $n$; $m$ is meant.) Then go one
# derivative further than the book, for the third central moment.
#
# In a written derivation, the step checker knows
# $N$ (the number of trials),
# $\mu$ (the probability of a 1),
# $\mathbb{E}[m]$ (the mean),
# $\operatorname{var}[m]$ (the variance),
# $\mathbb{E}[(m - \mathbb{E}[m])^3]$ (the third central moment).
# Define any other symbol first.


# %%
def binomial_mean_variance(N: int, mu: float) -> tuple[float, float]:
    """(E[m], var[m]), for 1 <= N <= 30 and 0 <= mu <= 1."""
    raise NotImplementedError


def binomial_third_central_moment(N: int, mu: float) -> float:
    """E[(m - E[m])^3], for the same inputs."""
    raise NotImplementedError


# %%
with example("2.4"):
    np.testing.assert_allclose(binomial_mean_variance(10, 0.25), [2.5, 1.875])
    np.testing.assert_allclose(binomial_third_central_moment(10, 0.25), 0.9375)


# %% [markdown]
# ## Exercise 2.5: The beta distribution is normalised (4 points)
#
# The beta distribution (2.13) is proportional to $\mu^{a - 1} (1 - \mu)^{b - 1}$, so normalising it
# takes the integral (2.265)
#
# $$I(a, b) = \int_0^1 \mu^{a - 1} (1 - \mu)^{b - 1} \,\mathrm{d}\mu$$
#
# The definition (1.141) of the gamma function gives (2.266):
#
# $$\Gamma(a) \Gamma(b)
# = \int_0^\infty \int_0^\infty e^{-x} x^{a - 1} e^{-y} y^{b - 1} \,\mathrm{d}y \,\mathrm{d}x$$
#
# Substitute $t = x + y$ for $y$ at fixed $x$, exchange the order of integration, and then substitute
# $x = t\mu$ at fixed $t$. The result has the form
# $\int_0^\infty \int_0^1 f(t, \mu) \,\mathrm{d}\mu \,\mathrm{d}t$. Find $f$, and from it $I(a, b)$.
# The gamma function is `math.gamma`.


# %%
def gamma_product_integrand(t: float, mu: float, a: float, b: float) -> float:
    """f(t, mu), with every factor that the substitutions bring.

    0.1 <= t <= 10, 0.01 <= mu <= 0.99 and 0.3 <= a, b <= 10.
    """
    raise NotImplementedError


def beta_integral(a: float, b: float) -> float:
    """I(a, b), for 0.3 <= a, b <= 10."""
    raise NotImplementedError


# %%
with example("2.5"):
    np.testing.assert_allclose(gamma_product_integrand(2.0, 0.25, 2.0, 1.0), 0.135335, rtol=1e-5)
    np.testing.assert_allclose(beta_integral(2.0, 3.0), 1 / 12)


# %% [markdown]
# ## Exercise 2.6: Mean, variance and mode of the beta distribution (4 points)
#
# The beta distribution (2.13) on $0 \leq \mu \leq 1$ is
#
# $$\operatorname{Beta}(\mu \mid a, b)
# = \frac{\Gamma(a + b)}{\Gamma(a) \Gamma(b)} \mu^{a - 1} (1 - \mu)^{b - 1}$$
#
# It integrates to 1 for all positive $a$ and $b$ (2.265). Use that, with
# $\Gamma(x + 1) = x \Gamma(x)$, to find its mean (2.267) and variance (2.268). Find its mode (2.269)
# too. The book leaves out a condition: the peak lies inside the interval only when $a, b > 1$.
#
# In a written derivation, the step checker knows
# $a$ (the first parameter),
# $b$ (the second),
# $\mu$ (the variable),
# $\mathbb{E}[\mu]$ (its mean),
# $\mathbb{E}[\mu^2]$ (its second moment),
# $\operatorname{var}[\mu]$ (its variance),
# $\operatorname{mode}[\mu]$ (the mode).
# Define any other symbol first.


# %%
def beta_mean_variance(a: float, b: float) -> tuple[float, float]:
    """(E[mu], var[mu]), for 0.3 <= a, b <= 20."""
    raise NotImplementedError


def beta_mode(a: float, b: float) -> float:
    """The mu at which the density is largest, for 1.05 <= a, b <= 20."""
    raise NotImplementedError


# %%
with example("2.6"):
    np.testing.assert_allclose(beta_mean_variance(2.0, 3.0), [0.4, 0.04])
    np.testing.assert_allclose(beta_mode(2.0, 3.0), 1 / 3)


# %%
with example("2.6 figure"):
    import matplotlib.pyplot as plt

    mu = np.linspace(0, 1, 400)
    _, axes = plt.subplots(1, 3, figsize=(10, 3), sharey=True)
    for ax, (a, b) in zip(axes, [(1.3, 4.0), (2.0, 3.0), (8.0, 4.0)]):
        density = mu ** (a - 1) * (1 - mu) ** (b - 1)
        mean, variance = beta_mean_variance(a, b)
        ax.plot(mu, density / density.mean(), color="black")
        ax.axvspan(mean - variance**0.5, mean + variance**0.5, alpha=0.15, label="one deviation")
        ax.axvline(mean, label="mean")
        ax.axvline(beta_mode(a, b), color="C1", linestyle="--", label="mode")
        ax.set(title=f"a = {a:g}, b = {b:g}", xlabel="mu")
    axes[0].legend()
    plt.show()


# %% [markdown]
# ## Exercise 2.7: The posterior mean is a compromise (3 points)
#
# A binary variable $x$ is 1 with probability $\mu$. The prior (2.13) is the beta distribution,
# $p(\mu) \propto \mu^{a - 1} (1 - \mu)^{b - 1}$, whose mean is $a / (a + b)$. You observe $m$ ones
# and $l$ zeros, so the likelihood is proportional to $\mu^m (1 - \mu)^l$ and peaks at
# $\mu_\mathrm{ML} = m / (m + l)$.
#
# Find the posterior mean of $\mu$. (Early printings say "of $x$".) Show that it lies between the
# prior mean and $\mu_\mathrm{ML}$, by finding a weight $0 \leq \lambda \leq 1$ for which it equals
#
# $$\lambda \frac{a}{a + b} + (1 - \lambda) \mu_\mathrm{ML}$$
#
# In a written derivation, the step checker knows
# $a$ (the prior's first parameter),
# $b$ (its second),
# $m$ (the number of ones),
# $l$ (the number of zeros),
# $\mu$ (the probability of a 1),
# $\mu_\mathrm{ML}$ (its maximum likelihood value),
# $\mathbb{E}[\mu \mid m, l]$ (its posterior mean),
# $\lambda$ (the weight).
# Define any other symbol first.


# %%
def beta_posterior_mean(a: float, b: float, m: int, l: int) -> float:
    """The posterior mean of mu, for 0.3 <= a, b <= 10 and 0 <= m, l <= 20 with m + l >= 1."""
    raise NotImplementedError


def prior_mean_weight(a: float, b: float, m: int, l: int) -> float:
    """lambda, for the same inputs. The prior mean differs from mu_ML, so lambda is unique."""
    raise NotImplementedError


# %%
with example("2.7"):
    np.testing.assert_allclose(beta_posterior_mean(2.0, 2.0, 5, 1), 0.7)
    np.testing.assert_allclose(prior_mean_weight(2.0, 2.0, 5, 1), 0.4)


# %%
with example("2.7 figure"):
    import matplotlib.pyplot as plt

    mu, a, b = np.linspace(0, 1, 400), 2.0, 5.0
    for colour, m, l in [("C0", 4, 1), ("C1", 8, 2), ("C2", 20, 5)]:
        density = mu ** (a + m - 1) * (1 - mu) ** (b + l - 1)
        label = f"{m + l} points: lambda = {prior_mean_weight(a, b, m, l):.2f}"
        plt.plot(mu, density / density.mean(), color=colour, label=label)
        plt.axvline(beta_posterior_mean(a, b, m, l), color=colour, linestyle=":")
    plt.axvline(a / (a + b), color="grey", label="prior mean")
    plt.axvline(0.8, color="black", label="maximum likelihood")
    plt.title("The posterior and its mean move from the prior to the data")
    plt.xlabel("mu")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 2.8: Total expectation and total variance (4 points)
#
# Two variables have the joint distribution $p(x, y)$. For each value of $y$ you know the conditional
# mean $\mathbb{E}_x[x \mid y]$ and the conditional variance $\operatorname{var}_x[x \mid y]$, but
# nothing else about $p(x \mid y)$.
#
# Express $\mathbb{E}[x]$ through these and $p(y)$, which gives (2.270). Then show that
# $\operatorname{var}[x]$ is the sum of two terms (2.271): a *within* term, which depends on the
# conditional variances and not on the means, and a *between* term, which depends on the conditional
# means and not on the variances. Each is 0 when all that it depends on is 0. In the functions $y$
# takes $K$ values; your written derivation should hold for any distribution.


# %%
def total_expectation(p: np.ndarray, means: np.ndarray) -> float:
    """E[x]. p (K,) holds p(y), positive and summing to 1; means (K,) holds E[x | y].

    1 <= K <= 5, every p(y) >= 0.001 and every |E[x | y]| <= 3.
    """
    raise NotImplementedError


def total_variance_terms(
    p: np.ndarray, means: np.ndarray, variances: np.ndarray
) -> tuple[float, float]:
    """(within, between), whose sum is var[x]. variances (K,) holds var[x | y], from 0 to 4."""
    raise NotImplementedError


# %%
with example("2.8"):
    p, means, variances = np.array([0.25, 0.75]), np.array([-1.0, 3.0]), np.array([4.0, 2.0])
    np.testing.assert_allclose(total_expectation(p.copy(), means.copy()), 2)
    np.testing.assert_allclose(total_variance_terms(p, means, variances), [2.5, 3])


# %% [markdown]
# ## Exercise 2.9: The Dirichlet distribution is normalised (4 points)
#
# The Dirichlet distribution (2.38) is over $M$ variables $\mu_k \geq 0$ that sum to 1. Eliminating
# the last one gives a density over the other $M - 1$, which is (2.272):
#
# $$p_M(\mu_1, \ldots, \mu_{M-1}) = C_M \prod_{k=1}^{M-1} \mu_k^{\alpha_k - 1}
# \Bigl(1 - \sum_{j=1}^{M-1} \mu_j\Bigr)^{\alpha_M - 1}$$
#
# Find $C_M$ by induction on $M$. The case $M = 2$ is the beta integral (2.265),
#
# $$\int_0^1 \mu^{a - 1} (1 - \mu)^{b - 1} \,\mathrm{d}\mu
# = \frac{\Gamma(a) \Gamma(b)}{\Gamma(a + b)}$$
#
# The step integrates out $\mu_{M-1}$, which runs from 0 to the share $s$ that the variables before it
# leave. So first find
#
# $$J(s, a, b) = \int_0^s u^{a - 1} (s - u)^{b - 1} \,\mathrm{d}u$$
#
# The gamma function is `scipy.special.gamma`.


# %%
def dirichlet_step_integral(s: float, a: float, b: float) -> float:
    """J(s, a, b), for 0.05 <= s <= 1 and 0.3 <= a, b <= 6."""
    raise NotImplementedError


def dirichlet_coefficient(alpha: np.ndarray) -> float:
    """C_M itself, not its logarithm. alpha is (M,), with 2 <= M <= 5 and 0.3 <= alpha_k <= 6."""
    raise NotImplementedError


# %%
with example("2.9"):
    np.testing.assert_allclose(dirichlet_step_integral(0.5, 2.0, 1.0), 0.125)
    np.testing.assert_allclose(dirichlet_coefficient(np.array([1.0, 2.0, 3.0])), 60)


# %% [markdown]
# ## Exercise 2.10: Moments of the Dirichlet distribution (4 points)
#
# The Dirichlet distribution (2.38), over $M$ variables $\mu_k \geq 0$ that sum to 1, is
#
# $$\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})
# = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_1) \cdots \Gamma(\alpha_M)}
# \prod_{k=1}^M \mu_k^{\alpha_k - 1}, \qquad \alpha_0 = \sum_{k=1}^M \alpha_k$$
#
# It is normalised for all positive $\alpha_k$. Use that, with $\Gamma(x + 1) = x \Gamma(x)$, to find
# $\mathbb{E}[\mu_j]$ (2.273), $\operatorname{var}[\mu_j]$ (2.274) and, for $j \neq l$,
# $\operatorname{cov}[\mu_j, \mu_l]$ (2.275), whose comma is missing in early printings.
#
# In a written derivation, the step checker knows
# $M$ (the number of variables),
# $\alpha_k$ (a parameter),
# $\alpha_0$ (their sum),
# $\mu_k$ (a variable),
# $\mathbb{E}[\mu_j]$ (its mean),
# $\mathbb{E}[\mu_j^2]$ (its second moment),
# $\mathbb{E}[\mu_j \mu_l]$ (a mixed moment),
# $\operatorname{var}[\mu_j]$ (a variance),
# $\operatorname{cov}[\mu_j, \mu_l]$ (a covariance).
# Define any other symbol first.


# %%
def dirichlet_mean(alpha: np.ndarray) -> np.ndarray:
    """E[mu], shape (M,). alpha is (M,), with 2 <= M <= 5 and 0.3 <= alpha_k <= 6."""
    raise NotImplementedError


def dirichlet_covariance(alpha: np.ndarray) -> np.ndarray:
    """The covariance matrix of mu, shape (M, M), with the variances on its diagonal."""
    raise NotImplementedError


# %%
with example("2.10"):
    np.testing.assert_allclose(dirichlet_mean(np.array([1.0, 1.0, 2.0])), [0.25, 0.25, 0.5])
    expected = np.array([[3, -1, -2], [-1, 3, -2], [-2, -2, 4]]) / 80
    np.testing.assert_allclose(dirichlet_covariance(np.array([1.0, 1.0, 2.0])), expected)


# %% [markdown]
# ## Exercise 2.11: The expected logarithm under a Dirichlet distribution (3 points)
#
# The Dirichlet distribution (2.38), over $M$ variables $\mu_k \geq 0$ that sum to 1, is
#
# $$\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})
# = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_1) \cdots \Gamma(\alpha_M)}
# \prod_{k=1}^M \mu_k^{\alpha_k - 1}, \qquad \alpha_0 = \sum_{k=1}^M \alpha_k$$
#
# Write $\mathbb{E}[\ln \mu_j]$ as a derivative with respect to $\alpha_j$, and so find it (2.276) in
# terms of the digamma function (2.277), which is `scipy.special.digamma`:
#
# $$\psi(a) = \frac{\mathrm{d}}{\mathrm{d}a} \ln \Gamma(a)$$


# %%
def dirichlet_expected_log(alpha: np.ndarray) -> np.ndarray:
    """E[ln mu_j] for each j, shape (M,). alpha is (M,), with 2 <= M <= 5, 0.3 <= alpha_k <= 6."""
    raise NotImplementedError


# %%
with example("2.11"):
    expected = [-11 / 6, -11 / 6, -5 / 6]
    np.testing.assert_allclose(dirichlet_expected_log(np.array([1.0, 1.0, 2.0])), expected, 1e-6)


# %% [markdown]
# ## Exercise 2.12: The uniform distribution (3 points)
#
# The uniform distribution (2.278) is 0 outside the interval $a \leq x \leq b$, and inside it is
#
# $$\mathrm{U}(x \mid a, b) = \frac{1}{b - a}$$
#
# Check, in your written derivation, that it integrates to 1. Then find its mean and its variance.
#
# In a written derivation, the step checker knows
# $a$ (the lower end),
# $b$ (the upper end),
# $x$ (a point between them),
# $\mathbb{E}[x]$ (the mean),
# $\mathbb{E}[x^2]$ (the second moment),
# $\operatorname{var}[x]$ (the variance).
# Define any other symbol first.


# %%
def uniform_mean_variance(a: float, b: float) -> tuple[float, float]:
    """(E[x], var[x]), for -10 <= a <= 10 and 0.1 <= b - a <= 10."""
    raise NotImplementedError


# %%
with example("2.12"):
    np.testing.assert_allclose(uniform_mean_variance(-1.0, 5.0), [2, 3])


# %% [markdown]
# ## Exercise 2.13: The Kullback-Leibler divergence between multivariate Gaussians (4 points)
#
# The Gaussian (2.43) in $D$ dimensions is
#
# $$\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})
# = \frac{1}{(2\pi)^{D/2} |\boldsymbol{\Sigma}|^{1/2}} \exp\Bigl\{ -\frac{1}{2}
# (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu})
# \Bigr\}$$
#
# For $p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})$ and
# $q(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \mathbf{m}, \mathbf{L})$, evaluate (1.113):
#
# $$\mathrm{KL}(p \,\|\, q)
# = -\int p(\mathbf{x}) \ln \frac{q(\mathbf{x})}{p(\mathbf{x})} \,\mathrm{d}\mathbf{x}$$
#
# Here $\mathbf{L}$ is a covariance, although the book often uses that letter for a precision.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\boldsymbol{\mu}$ (the mean of $p$),
# $\boldsymbol{\Sigma}$ (its covariance),
# $\mathbf{m}$ (the mean of $q$),
# $\mathbf{L}$ (its covariance),
# $\mathbf{x}$ (the variable, distributed as $p$),
# $p(\mathbf{x})$ (its density),
# $q(\mathbf{x})$ (the other density),
# $\mathrm{KL}(p \| q)$ (the divergence).
# Define any other symbol first.


# %%
def multivariate_gaussian_kl(
    mu: np.ndarray, Sigma: np.ndarray, m: np.ndarray, L: np.ndarray
) -> float:
    """KL(p || q) in nats. mu and m are (D,), with 1 <= D <= 4.

    Sigma and L are (D, D), symmetric and positive definite. No entry exceeds 7 in size, and no
    eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.13"):
    Sigma, L = np.array([[2.0, 1.0], [1.0, 1.0]]), np.diag([1.0, 4.0])
    kl = multivariate_gaussian_kl(np.array([1.0, 2.0]), Sigma, np.zeros(2), L)
    np.testing.assert_allclose(kl, 1.818147, rtol=1e-6)


# %% [markdown]
# ## Exercise 2.14: The Gaussian has the largest entropy for its covariance (4 points)
#
# Among densities over $\mathbf{x} \in \mathbb{R}^D$ with mean $\boldsymbol{\mu}$ and covariance
# $\boldsymbol{\Sigma}$, find the one with the largest entropy (2.279),
# $\mathrm{H}[\mathbf{x}] = -\int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x}$. Enforce the
# constraints (2.280) to (2.282) with a number $\lambda$, a vector $\mathbf{m}$ and a symmetric matrix
# $\mathbf{L}$ of Lagrange multipliers, with these signs:
#
# $$\begin{aligned}
# \mathrm{H}[\mathbf{x}] &+ \lambda \Bigl( \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x} - 1 \Bigr)
# + \mathbf{m}^\mathrm{T}
# \Bigl( \int p(\mathbf{x})\, \mathbf{x} \,\mathrm{d}\mathbf{x} - \boldsymbol{\mu} \Bigr) \\
# &+ \operatorname{Tr}\Bigl\{ \mathbf{L} \Bigl( \int p(\mathbf{x}) (\mathbf{x} - \boldsymbol{\mu})
# (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \,\mathrm{d}\mathbf{x} - \boldsymbol{\Sigma} \Bigr)
# \Bigr\}
# \end{aligned}$$
#
# Set the functional derivative with respect to $p(\mathbf{x})$ to 0, and find the multipliers for
# which that $p$ meets the constraints. Your written derivation should show that it is the Gaussian
# (2.43). (Early printings call it the maximum likelihood distribution; maximum entropy is meant.)
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\boldsymbol{\mu}$ (the mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\mathbf{x}$ (the variable),
# $\lambda$ (the first multiplier),
# $\mathbf{m}$ (the second),
# $\mathbf{L}$ (the third),
# $p(\mathbf{x})$ (the stationary density).
# Define any other symbol first.


# %%
def multivariate_entropy_multipliers(
    mu: np.ndarray, Sigma: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """(lambda, m, L): a number, shape (D,) and shape (D, D).

    mu is (D,), with 1 <= D <= 4. Sigma (D, D) is symmetric and positive definite. No entry exceeds
    7 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.14"):
    Sigma = np.array([[2.0, 1.0], [1.0, 1.0]])
    lam, m, L = multivariate_entropy_multipliers(np.array([1.0, -2.0]), Sigma)
    np.testing.assert_allclose(lam, -0.837877, rtol=1e-6)
    assert np.shape(m) == (2,)
    np.testing.assert_allclose(L, [[-0.5, 0.5], [0.5, -1]])


# %% [markdown]
# ## Exercise 2.15: The entropy of a multivariate Gaussian (3 points)
#
# The Gaussian (2.43) in $D$ dimensions is
#
# $$p(\mathbf{x}) = \frac{1}{(2\pi)^{D/2} |\boldsymbol{\Sigma}|^{1/2}} \exp\Bigl\{ -\frac{1}{2}
# (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu})
# \Bigr\}$$
#
# Find its entropy $\mathrm{H}[\mathbf{x}] = -\int p(\mathbf{x}) \ln p(\mathbf{x})
# \,\mathrm{d}\mathbf{x}$, which is (2.283) and does not depend on $\boldsymbol{\mu}$.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\boldsymbol{\mu}$ (the mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\mathbf{x}$ (the variable, distributed as $p$),
# $p(\mathbf{x})$ (its density),
# $\mathrm{H}[\mathbf{x}]$ (its entropy).
# Define any other symbol first.


# %%
def multivariate_gaussian_entropy(Sigma: np.ndarray) -> float:
    """H[x] in nats. Sigma (D, D) is symmetric and positive definite, with 1 <= D <= 5.

    No entry exceeds 75 in size, and no eigenvalue is below 0.003.
    """
    raise NotImplementedError


# %%
with example("2.15"):
    H = multivariate_gaussian_entropy(np.array([[2.0, 1.0], [1.0, 2.0]]))
    np.testing.assert_allclose(H, 3.387183, rtol=1e-6)


# %% [markdown]
# ## Exercise 2.16: The entropy of a sum of two Gaussian variables (4 points)
#
# Two independent Gaussian variables $x_1$ and $x_2$ have means $\mu_1$, $\mu_2$ and precisions
# (inverse variances) $\tau_1$, $\tau_2$. The density of $x = x_1 + x_2$ is the convolution (2.284)
#
# $$p(x) = \int_{-\infty}^\infty p(x \mid x_2)\, p(x_2) \,\mathrm{d}x_2$$
#
# Complete the square in the exponent to show that $p(x)$ is Gaussian, and find its mean and its
# precision. Then find its differential entropy $\mathrm{H}[x] = -\int p(x) \ln p(x) \,\mathrm{d}x$.
# A Gaussian of variance $\sigma^2$ has entropy $\frac{1}{2} \{ 1 + \ln(2\pi\sigma^2) \}$ (1.110).
#
# In a written derivation, the step checker knows
# $\mu_1$ (the first mean),
# $\mu_2$ (the second),
# $\tau_1$ (the first precision),
# $\tau_2$ (the second),
# $x$ (the sum),
# $x_2$ (its second term),
# $x_1$ (its first),
# $\mathbb{E}[x]$ (the mean of the sum),
# $\operatorname{var}[x]$ (its variance),
# $\mathrm{H}[x]$ (its entropy).
# Define any other symbol first.


# %%
def convolved_mean_precision(
    mu1: float, tau1: float, mu2: float, tau2: float
) -> tuple[float, float]:
    """The mean and the precision of x, for |mu1|, |mu2| <= 3 and 0.2 <= tau1, tau2 <= 5."""
    raise NotImplementedError


def convolved_entropy(tau1: float, tau2: float) -> float:
    """H[x] in nats, for the same precisions."""
    raise NotImplementedError


# %%
with example("2.16"):
    np.testing.assert_allclose(convolved_mean_precision(1.0, 1.0, 2.0, 4.0), [3, 0.8])
    np.testing.assert_allclose(convolved_entropy(1.0, 4.0), 1.530510, rtol=1e-6)


# %% [markdown]
# ## Exercise 2.17: A Gaussian's precision can be taken to be symmetric (3 points)
#
# Suppose that the exponent of the Gaussian (2.43) is written with a square matrix $\mathbf{P}$ that
# need not be symmetric:
#
# $$p(\mathbf{x}) \propto \exp\Bigl\{ -\frac{1}{2}
# (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \mathbf{P} (\mathbf{x} - \boldsymbol{\mu}) \Bigr\}$$
#
# Split $\mathbf{P}$ into a symmetric and an antisymmetric matrix, and show that only one of them
# appears in the exponent. Hence find the symmetric precision $\boldsymbol{\Lambda}$ that gives the
# same density, and the covariance of $\mathbf{x}$. The inverse of a symmetric matrix is symmetric
# (exercise 2.22), so no generality is lost by taking the covariance to be symmetric too.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{x}$ (the variable),
# $\boldsymbol{\mu}$ (its mean),
# $\mathbf{P}$ (the matrix in the exponent),
# $\boldsymbol{\Lambda}$ (the symmetric precision),
# $\boldsymbol{\Sigma}$ (the covariance).
# Define any other symbol first.


# %%
def symmetric_precision(P: np.ndarray) -> np.ndarray:
    """The symmetric Lambda, shape (D, D), that gives the same exponent as P for every x.

    P is (D, D) with D = 2 or 3, and 0.07 <= v^T P v <= 20 for every unit vector v.
    """
    raise NotImplementedError


def covariance_from_exponent(P: np.ndarray) -> np.ndarray:
    """The covariance of x under p, shape (D, D), for the same P."""
    raise NotImplementedError


# %%
with example("2.17"):
    P = np.array([[2.0, 3.0], [-1.0, 1.0]])
    np.testing.assert_allclose(symmetric_precision(P.copy()), [[2, 1], [1, 1]])
    np.testing.assert_allclose(covariance_from_exponent(P), [[1, -1], [-1, 2]])


# %% [markdown]
# ## Exercise 2.18: A symmetric matrix has orthonormal eigenvectors (3 points)
#
# Let $\boldsymbol{\Sigma}$ be real and symmetric, with the eigenvector equation (2.45)
#
# $$\boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i$$
#
# In your written derivation, use the complex conjugate of this equation to show that every
# $\lambda_i$ is real. Then show that eigenvectors with different eigenvalues are orthogonal. Last,
# show that the eigenvectors can be chosen to satisfy $\mathbf{u}_i^\mathrm{T} \mathbf{u}_j = I_{ij}$
# (2.46), even when eigenvalues repeat or are 0.
#
# Your function makes that choice. It is not given $\boldsymbol{\Sigma}$, only its eigenvalues and
# some linearly independent eigenvectors.


# %%
def orthonormal_eigenvectors(lam: np.ndarray, V: np.ndarray) -> np.ndarray:
    """Any U, shape (D, D), whose columns are orthonormal, with Sigma U[:, i] = lam[i] U[:, i].

    lam (D,) holds the eigenvalues in no particular order, with 2 <= D <= 5. They are whole numbers,
    so equal ones are exactly equal. V (D, D) is invertible, and its column V[:, i] is an
    eigenvector for lam[i], not normalised. |lam[i]| <= 2, and the singular values of V are
    between 0.2 and 10.
    """
    raise NotImplementedError


# %%
with example("2.18"):
    Sigma = np.ones((3, 3)) - np.eye(3)
    lam = np.array([-1.0, 2.0, -1.0])
    V = np.array([[1.0, 2.0, 1.0], [-1.0, 2.0, 0.0], [0.0, 2.0, -1.0]])
    U = np.asarray(orthonormal_eigenvectors(lam.copy(), V))
    np.testing.assert_allclose(U.T @ U, np.eye(3), atol=1e-8)
    np.testing.assert_allclose(Sigma @ U, U * lam, atol=1e-8)


# %% [markdown]
# ## Exercise 2.19: A symmetric matrix and its inverse from the eigenvectors (4 points)
#
# A real symmetric $D \times D$ matrix $\boldsymbol{\Sigma}$ has eigenvectors that obey (2.45) and are
# orthonormal (2.46):
#
# $$\boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i, \qquad
# \mathbf{u}_i^\mathrm{T} \mathbf{u}_j = I_{ij}$$
#
# Write $\boldsymbol{\Sigma}$ as a sum with one term for each eigenvector, which gives (2.48). Do the
# same for $\boldsymbol{\Sigma}^{-1}$, which gives (2.49) and needs no matrix inversion. As in (2.52),
# the **rows** of $\mathbf{U}$ are the $\mathbf{u}_i^\mathrm{T}$.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{u}_i$ (an eigenvector),
# $\lambda_i$ (its eigenvalue),
# $\mathbf{U}$ (the eigenvectors, as rows),
# $\boldsymbol{\Lambda}$ (the diagonal matrix of eigenvalues),
# $\boldsymbol{\Sigma}$ (the symmetric matrix).
# Define any other symbol first.


# %%
def matrix_from_eigenpairs(lam: np.ndarray, U: np.ndarray) -> np.ndarray:
    """Sigma, shape (D, D). Row U[i] of U (D, D) is the unit eigenvector for lam[i].

    lam is (D,), with 2 <= D <= 5. Eigenvalues may repeat, and may be negative or 0. |lam[i]| <= 3.
    """
    raise NotImplementedError


def inverse_from_eigenpairs(lam: np.ndarray, U: np.ndarray) -> np.ndarray:
    """The inverse of Sigma, shape (D, D), for the same inputs but with every |lam[i]| >= 0.1."""
    raise NotImplementedError


# %%
with example("2.19"):
    lam, U = np.array([2.0, 1.0]), np.array([[0.6, 0.8], [-0.8, 0.6]])
    Sigma = matrix_from_eigenpairs(lam.copy(), U.copy())
    np.testing.assert_allclose(Sigma, [[1.36, 0.48], [0.48, 1.64]])
    np.testing.assert_allclose(inverse_from_eigenpairs(lam, U), [[0.82, -0.24], [-0.24, 0.68]])


# %% [markdown]
# ## Exercise 2.20: Positive definite means positive eigenvalues (4 points)
#
# A real symmetric matrix $\boldsymbol{\Sigma}$ is positive definite when the quadratic form (2.285),
# $\mathbf{a}^\mathrm{T} \boldsymbol{\Sigma} \mathbf{a}$, is positive for every real
# $\mathbf{a} \neq \mathbf{0}$. (The book omits to exclude $\mathbf{0}$.) Show that this holds exactly
# when every eigenvalue in $\boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i$ (2.45) is
# positive. You may take the $\mathbf{u}_i$ to be an orthonormal basis.
#
# There is a function for each direction of the proof. For sufficiency, find the largest $c$ with
#
# $$\mathbf{a}^\mathrm{T} \boldsymbol{\Sigma} \mathbf{a} \geq c\, \mathbf{a}^\mathrm{T} \mathbf{a}$$
#
# for every $\mathbf{a}$. For necessity, give a vector that breaks the definition when an eigenvalue
# is negative. An eigenvalue of exactly 0 is left to your written derivation.


# %%
def quadratic_form_floor(Sigma: np.ndarray) -> float:
    """c, which may have either sign. Sigma (D, D) is symmetric, with 2 <= D <= 5.

    Sigma may be singular, and its eigenvalues are between -20 and 20.
    """
    raise NotImplementedError


def nonpositive_direction(Sigma: np.ndarray) -> np.ndarray:
    """Any a other than 0, shape (D,), with a^T Sigma a <= 0.

    Sigma (D, D) is symmetric, with 2 <= D <= 5, and has an eigenvalue of -0.001 or less. It may be
    singular, and its eigenvalues are between -20 and 20. The result must be real.
    """
    raise NotImplementedError


# %%
with example("2.20"):
    np.testing.assert_allclose(quadratic_form_floor(np.array([[5.0, 2.0], [2.0, 5.0]])), 3)
    Sigma = np.array([[1.0, 2.0], [2.0, 3.0]])
    a = np.asarray(nonpositive_direction(Sigma.copy()))
    assert a.any()
    assert a @ Sigma @ a <= 1e-9 * (a @ a)


# %% [markdown]
# ## Exercise 2.21: The parameters of a symmetric matrix (3 points)
#
# How many independent parameters does a real symmetric $D \times D$ matrix have? Find the number $P$,
# and prove it by giving a basis: $P$ symmetric matrices $\mathbf{B}_p$ such that every symmetric
# matrix is $\sum_{p=1}^P c_p \mathbf{B}_p$ for exactly one choice of the numbers $c_p$.


# %%
def symmetric_matrix_dimension(D: int) -> int:
    """P, for 1 <= D <= 60."""
    raise NotImplementedError


def symmetric_matrix_basis(D: int) -> np.ndarray:
    """Any basis of the symmetric matrices, in any order, with shape (P, D, D). 1 <= D <= 5."""
    raise NotImplementedError


# %%
with example("2.21"):
    np.testing.assert_allclose(symmetric_matrix_dimension(4), 10)
    B = np.asarray(symmetric_matrix_basis(2), float)
    assert B.shape == (3, 2, 2)
    np.testing.assert_allclose(B, B.transpose(0, 2, 1), atol=1e-12)
    assert np.linalg.matrix_rank(B.reshape(3, 4)) == 3


# %% [markdown]
# ## Exercise 2.22: The inverse of a symmetric matrix (3 points)
#
# Show that an invertible symmetric matrix has a symmetric inverse. Do it by finding how the asymmetry
# $\mathbf{K} = \mathbf{A} - \mathbf{A}^\mathrm{T}$ of any invertible $\mathbf{A}$ passes to its
# inverse.
#
# Suppose that $\mathbf{A}\mathbf{U} = \mathbf{P}$. You are given $\mathbf{U}$ and $\mathbf{K}$, but
# neither $\mathbf{A}$ nor $\mathbf{P}$. Find
#
# $$\mathbf{G} = \mathbf{P}^\mathrm{T}
# \bigl(\mathbf{A}^{-1} - (\mathbf{A}^{-1})^\mathrm{T}\bigr)\mathbf{P}$$
#
# The written derivation then chooses $\mathbf{P}$ so as to finish the proof.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{A}$ (an invertible matrix),
# $\mathbf{K}$ (its asymmetry),
# $\mathbf{U}$ (the given matrix),
# $\mathbf{P}$ (its image),
# $\mathbf{G}$ (the matrix to find).
# Define any other symbol first.


# %%
def asymmetry_of_inverse(U: np.ndarray, K: np.ndarray) -> np.ndarray:
    """G, shape (M, M). U is (D, M) and K (D, D) is antisymmetric, possibly zero.

    2 <= D, M <= 4. U may have any rank, and no entry exceeds 4 in size.
    """
    raise NotImplementedError


# %%
with example("2.22"):
    U, K = np.array([[1.0, 1.0], [0.0, 2.0]]), np.array([[0.0, 3.0], [-3.0, 0.0]])
    np.testing.assert_allclose(asymmetry_of_inverse(U, K), [[0, -6], [6, 0]], atol=1e-9)


# %% [markdown]
# ## Exercise 2.23: The volume of a Mahalanobis ellipsoid (4 points)
#
# For a symmetric positive definite $D \times D$ matrix $\boldsymbol{\Sigma}$, the points within
# Mahalanobis distance (2.44) $\Delta$ of $\boldsymbol{\mu}$ fill the ellipsoid
#
# $$(\mathbf{x} - \boldsymbol{\mu})^\mathrm{T}\boldsymbol{\Sigma}^{-1}(\mathbf{x} - \boldsymbol{\mu})
# \leq \Delta^2$$
#
# Use the eigenvectors of $\boldsymbol{\Sigma}$ to find a matrix $\mathbf{T}$ for which
# $\mathbf{x} = \boldsymbol{\mu} + \mathbf{T}\mathbf{z}$ maps the unit ball $\|\mathbf{z}\| \leq 1$
# onto this ellipsoid. Then find the volume (2.286) of the ellipsoid. That of the unit ball is
# $V_D = \pi^{D/2} / \Gamma(D/2 + 1)$, where $\Gamma$ is the gamma function, `math.gamma`.


# %%
def ball_to_ellipsoid(Sigma: np.ndarray, Delta: float) -> np.ndarray:
    """Any such T, shape (D, D). Sigma is (D, D), with 1 <= D <= 5, and 0.2 <= Delta <= 5.

    No entry exceeds 8 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


def mahalanobis_volume(Sigma: np.ndarray, Delta: float) -> float:
    """The volume of the ellipsoid, for the same inputs. For D = 1 it is a length."""
    raise NotImplementedError


# %%
with example("2.23"):
    Sigma = np.array([[5.0, 1.0], [1.0, 2.0]])
    T = np.asarray(ball_to_ellipsoid(Sigma.copy(), 3.0))
    edge = T @ np.array([0.6, 0.8])
    np.testing.assert_allclose(edge @ np.linalg.solve(Sigma, edge), 9)
    np.testing.assert_allclose(mahalanobis_volume(Sigma, 3.0), 27 * np.pi)


# %% [markdown]
# ## Exercise 2.24: The inverse of a partitioned matrix (4 points)
#
# The identity (2.76) gives the inverse of a partitioned matrix block by block:
#
# $$\begin{pmatrix} \mathbf{A} & \mathbf{B} \\ \mathbf{C} & \mathbf{D} \end{pmatrix}^{-1}
# = \begin{pmatrix} \mathbf{M} & \mathbf{X} \\ \mathbf{Y} & \mathbf{Z} \end{pmatrix}$$
#
# Here $\mathbf{M} = (\mathbf{A} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C})^{-1}$ (2.77), and nothing need
# be symmetric. Write $\mathbf{X}$, $\mathbf{Y}$ and $\mathbf{Z}$ in terms of $\mathbf{M}$,
# $\mathbf{B}$, $\mathbf{C}$ and $\mathbf{D}^{-1}$; no further inversion is needed. In the written
# derivation, prove the identity by multiplying by the partitioned matrix (2.287).
#
# In a written derivation, the step checker knows
# $\mathbf{A}$ (the top left block),
# $\mathbf{B}$ (the top right),
# $\mathbf{C}$ (the bottom left),
# $\mathbf{D}$ (the bottom right),
# $\mathbf{M}$ (the top left block of the inverse),
# $\mathbf{X}$ (its top right),
# $\mathbf{Y}$ (its bottom left),
# $\mathbf{Z}$ (its bottom right).
# Define any other symbol first.


# %%
def partitioned_inverse_blocks(
    M: np.ndarray, B: np.ndarray, C: np.ndarray, D_inv: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(X, Y, Z), of shapes (P, Q), (Q, P) and (Q, Q).

    M (P, P) and D_inv (Q, Q), the inverse of D, are invertible. B is (P, Q) and C is (Q, P).
    1 <= P, Q <= 3. No entry exceeds 2 in size, and no singular value of M or D_inv is below 0.4.
    """
    raise NotImplementedError


# %%
with example("2.24"):
    M, D_inv = np.array([[2.0]]), np.array([[1.0, 1.0], [0.0, 1.0]])
    B, C = np.array([[1.0, 2.0]]), np.array([[3.0], [1.0]])
    X, Y, Z = partitioned_inverse_blocks(M, B, C, D_inv)
    np.testing.assert_allclose(X, [[-2, -6]])
    np.testing.assert_allclose(Y, [[-8], [-2]])
    np.testing.assert_allclose(Z, [[9, 25], [2, 7]])


# %% [markdown]
# ## Exercise 2.25: Conditioning with a third block integrated out (4 points)
#
# A Gaussian vector $\mathbf{x}$ has three parts, and its mean and covariance are partitioned to match
# (2.288):
#
# $$\mathbf{x} = \begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \\ \mathbf{x}_c \end{pmatrix}, \quad
# \boldsymbol{\mu}
# = \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \\ \boldsymbol{\mu}_c \end{pmatrix},
# \quad \boldsymbol{\Sigma} = \begin{pmatrix}
# \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} & \boldsymbol{\Sigma}_{ac} \\
# \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} & \boldsymbol{\Sigma}_{bc} \\
# \boldsymbol{\Sigma}_{ca} & \boldsymbol{\Sigma}_{cb} & \boldsymbol{\Sigma}_{cc} \end{pmatrix}$$
#
# We observe $\mathbf{x}_b$, and never see $\mathbf{x}_c$. Use the results for the marginals and
# conditionals of a Gaussian in two parts (Sections 2.3.1 and 2.3.2) to find
# $p(\mathbf{x}_a \mid \mathbf{x}_b)$.


# %%
def three_block_conditional(
    mu: np.ndarray, Sigma: np.ndarray, D_a: int, x_b: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(mean, covariance) of p(x_a | x_b), of shapes (D_a,) and (D_a, D_a).

    mu is (D,), Sigma (D, D) is positive definite, and x_b is (D_b,). The first D_a entries of x are
    x_a, the next D_b are x_b and the rest are x_c. No part is empty. D <= 8. No entry exceeds 12 in
    size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.25"):
    Sigma = np.array([[3.0, 1.0, 1.0], [1.0, 2.0, -1.0], [1.0, -1.0, 4.0]])
    mean, covariance = three_block_conditional(np.array([1.0, 2.0, 3.0]), Sigma, 1, np.array([6.0]))
    np.testing.assert_allclose(mean, [3])
    np.testing.assert_allclose(covariance, [[2.5]])


# %% [markdown]
# ## Exercise 2.26: The Woodbury identity (4 points)
#
# Let $\mathbf{A}$ be $N \times N$ and $\mathbf{C}$ be $M \times M$, with $M \leq N$. The Woodbury
# identity (2.289) says that a change of low rank to $\mathbf{A}$ makes a change of low rank to its
# inverse:
#
# $$(\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D})^{-1}
# = \mathbf{A}^{-1} - \mathbf{A}^{-1}\mathbf{B}\mathbf{K}\mathbf{D}\mathbf{A}^{-1}$$
#
# Multiply both sides by $\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}$ to find the $M \times M$ matrix
# $\mathbf{K}$ that makes this true. It depends only on $\mathbf{C}$ and
# $\mathbf{G} = \mathbf{D}\mathbf{A}^{-1}\mathbf{B}$, so nothing large is inverted again. No matrix
# need be symmetric; $\mathbf{A}$, $\mathbf{C}$ and $\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}$ are
# invertible.
#
# In a written derivation, the step checker knows
# $N$ (the larger size),
# $M$ (the smaller),
# $\mathbf{A}$ ($N \times N$),
# $\mathbf{B}$ ($N \times M$),
# $\mathbf{C}$ ($M \times M$),
# $\mathbf{D}$ ($M \times N$),
# $\mathbf{G}$ (as in the task),
# $\mathbf{K}$ (the matrix to find).
# Define any other symbol first.


# %%
def woodbury_core(C: np.ndarray, G: np.ndarray) -> np.ndarray:
    """K, shape (M, M), from C (M, M) and G (M, M). G may be singular.

    M <= 3, and no entry exceeds 3 in size. C and the matrices that K needs inverted are well
    conditioned.
    """
    raise NotImplementedError


def woodbury_inverse(A_inv: np.ndarray, B: np.ndarray, C: np.ndarray, D: np.ndarray) -> np.ndarray:
    """The inverse of A + B C D, shape (N, N).

    A_inv (N, N) is the inverse of A. B is (N, M), C is (M, M) and D is (M, N). M <= 3 and N <= 4. B
    and D may have any rank, and no entry exceeds 3 in size. A, C and A + B C D are well
    conditioned.
    """
    raise NotImplementedError


# %%
with example("2.26"):
    np.testing.assert_allclose(woodbury_core(np.array([[0.5]]), np.array([[3.0]])), [[0.2]])
    B, C, D = np.array([[1.0], [1.0]]), np.array([[0.5]]), np.array([[1.0, 2.0]])
    np.testing.assert_allclose(woodbury_inverse(np.eye(2), B, C, D), [[0.8, -0.4], [-0.2, 0.6]])


# %% [markdown]
# ## Exercise 2.27: The sum of independent random vectors (3 points)
#
# The random vectors $\mathbf{x}$ and $\mathbf{z}$ are independent,
# $p(\mathbf{x}, \mathbf{z}) = p(\mathbf{x})\,p(\mathbf{z})$, and need not be Gaussian. Find the mean
# of their sum, and its covariance
#
# $$\operatorname{cov}[\mathbf{y}] = \mathbb{E}\bigl[(\mathbf{y} - \mathbb{E}[\mathbf{y}])
# (\mathbf{y} - \mathbb{E}[\mathbf{y}])^\mathrm{T}\bigr]$$
#
# Your function lets each term have a fixed matrix as its weight:
# $\mathbf{y} = \mathbf{A}\mathbf{x} + \mathbf{B}\mathbf{z}$. The book's sum has
# $\mathbf{A} = \mathbf{B} = \mathbf{I}$. In the written derivation, show where independence is
# needed, and check that one dimension gives the scalar result of Exercise 1.10.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{x}$ (a random vector),
# $\mathbf{z}$ (an independent one),
# $\mathbf{A}$ (the weight of the first),
# $\mathbf{B}$ (that of the second),
# $\mathbf{y}$ (the weighted sum),
# $\mathbb{E}[\mathbf{y}]$ (its mean),
# $\operatorname{cov}[\mathbf{y}]$ (its covariance).
# Define any other symbol first.


# %%
def independent_vector_sum_moments(
    A: np.ndarray,
    mean_x: np.ndarray,
    cov_x: np.ndarray,
    B: np.ndarray,
    mean_z: np.ndarray,
    cov_z: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """(mean, covariance) of y = A x + B z, of shapes (D,) and (D, D).

    A is (D, P), and x has mean mean_x (P,) and covariance cov_x (P, P). B is (D, Q), and z has mean
    mean_z (Q,) and covariance cov_z (Q, Q). The covariances may be singular. 1 <= D, P, Q <= 3, and
    no entry exceeds 9 in size.
    """
    raise NotImplementedError


# %%
with example("2.27"):
    x = np.array([[1.0, 2.0]]), np.array([1.0, 3.0]), np.array([[2.0, 1.0], [1.0, 1.0]])
    z = np.array([[-1.0]]), np.array([4.0]), np.array([[5.0]])
    mean, covariance = independent_vector_sum_moments(*x, *z)
    np.testing.assert_allclose(mean, [3])
    np.testing.assert_allclose(covariance, [[15]])


# %% [markdown]
# ## Exercise 2.28: From a joint Gaussian back to its factors (4 points)
#
# The vector $\mathbf{z}$ (2.290) stacks $\mathbf{x}$ on top of $\mathbf{y}$. It is Gaussian, with
# mean (2.108) and covariance (2.105)
#
# $$\mathbb{E}[\mathbf{z}]
# = \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A}\boldsymbol{\mu} + \mathbf{b} \end{pmatrix}, \qquad
# \operatorname{cov}[\mathbf{z}] = \begin{pmatrix}
# \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1}\mathbf{A}^\mathrm{T} \\
# \mathbf{A}\boldsymbol{\Lambda}^{-1}
# & \mathbf{L}^{-1} + \mathbf{A}\boldsymbol{\Lambda}^{-1}\mathbf{A}^\mathrm{T} \end{pmatrix}$$
#
# In the written derivation, use the marginal (2.92), (2.93) and the conditional (2.81), (2.82) of a
# partitioned Gaussian to show that its factors are (2.99) and (2.100):
#
# $$p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}), \qquad
# p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# where $\mathcal{N}$ is the Gaussian density with the given mean and covariance.
#
# Your functions recover the parameters of these factors from the mean and covariance of $\mathbf{z}$.
#
# In a written derivation, the step checker knows
# $\mathbf{x}$ (the first variable),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Lambda}$ (its precision),
# $\mathbf{y}$ (the second variable),
# $\mathbf{A}$ (the linear map),
# $\mathbf{b}$ (the offset),
# $\mathbf{L}$ (the precision of the noise),
# $\boldsymbol{\Sigma}_{xx}$ (the top left block of the covariance),
# $\boldsymbol{\Sigma}_{xy}$ (its top right),
# $\boldsymbol{\Sigma}_{yx}$ (its bottom left),
# $\boldsymbol{\Sigma}_{yy}$ (its bottom right),
# $\boldsymbol{\mu}_{y|x}$ (the conditional mean),
# $\boldsymbol{\Sigma}_{y|x}$ (the conditional covariance).
# Define any other symbol first.


# %%
def marginal_factor_of_joint(
    mean: np.ndarray, cov: np.ndarray, M: int
) -> tuple[np.ndarray, np.ndarray]:
    """(mu, Lambda), of shapes (M,) and (M, M). Lambda is a precision.

    z has mean `mean` (M + D,) and positive definite covariance `cov` (M + D, M + D). Its first M
    entries are x. 1 <= M, D <= 3. The eigenvalues of the two precisions are between 0.25 and 14,
    and no entry of mu, A or b exceeds 3 in size.
    """
    raise NotImplementedError


def conditional_factor_of_joint(
    mean: np.ndarray, cov: np.ndarray, M: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(A, b, L), of shapes (D, M), (D,) and (D, D), for the same inputs. L is a precision."""
    raise NotImplementedError


# %%
with example("2.28"):
    mean, cov = np.array([1.0, 5.0]), np.array([[2.0, 6.0], [6.0, 22.0]])
    mu, Lambda = marginal_factor_of_joint(mean.copy(), cov.copy(), 1)
    np.testing.assert_allclose(mu, [1])
    np.testing.assert_allclose(Lambda, [[0.5]])
    A, b, L = conditional_factor_of_joint(mean, cov, 1)
    np.testing.assert_allclose(A, [[3]])
    np.testing.assert_allclose(b, [2])
    np.testing.assert_allclose(L, [[0.25]])


# %% [markdown]
# ## Exercise 2.29: The joint covariance of a linear-Gaussian model (4 points)
#
# The linear-Gaussian model (2.99), (2.100) is
#
# $$p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}), \qquad
# p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# where $\mathcal{N}$ is the Gaussian density with the given mean and covariance.
#
# Stack $\mathbf{x}$ on top of $\mathbf{y}$ to make $\mathbf{z}$. Its precision (2.104) is
#
# $$\mathbf{R} = \begin{pmatrix}
# \boldsymbol{\Lambda} + \mathbf{A}^\mathrm{T}\mathbf{L}\mathbf{A} & -\mathbf{A}^\mathrm{T}\mathbf{L}
# \\ -\mathbf{L}\mathbf{A} & \mathbf{L} \end{pmatrix}$$
#
# Use the inverse of a partitioned matrix (2.76), derived in Exercise 2.24, to find the covariance
# $\mathbf{R}^{-1}$, which is (2.105).
#
# Simplify it until it holds only $\boldsymbol{\Lambda}^{-1}$, $\mathbf{A}$ and
# $\mathbf{L}^{-1}$, with nothing left to invert. That form stays right when the two covariances are
# singular and $\mathbf{R}$ does not exist, and your function must handle that case too.
#
# In a written derivation, the step checker knows
# $\mathbf{x}$ (the first variable),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Lambda}$ (its precision),
# $\mathbf{y}$ (the second variable),
# $\mathbf{A}$ (the linear map),
# $\mathbf{b}$ (the offset),
# $\mathbf{L}$ (the precision of the noise),
# $\boldsymbol{\Sigma}_{xx}$ (the top left block of the covariance),
# $\boldsymbol{\Sigma}_{xy}$ (its top right),
# $\boldsymbol{\Sigma}_{yx}$ (its bottom left),
# $\boldsymbol{\Sigma}_{yy}$ (its bottom right),
# $\mathbf{M}$ (the matrix of (2.77)).
# Define any other symbol first.


# %%
def linear_gaussian_joint_covariance(
    Lambda_inv: np.ndarray, A: np.ndarray, L_inv: np.ndarray
) -> np.ndarray:
    """cov[z], shape (M + D, M + D), with x first. A is (D, M).

    The covariances Lambda_inv (M, M) and L_inv (D, D) are positive semidefinite: maybe singular.
    1 <= M, D <= 3, and no entry exceeds 18 in size.
    """
    raise NotImplementedError


# %%
with example("2.29"):
    cov = linear_gaussian_joint_covariance(np.array([[2.0]]), np.array([[3.0]]), np.array([[4.0]]))
    np.testing.assert_allclose(cov, [[2, 6], [6, 22]])


# %% [markdown]
# ## Exercise 2.30: The joint mean of a linear-Gaussian model (3 points)
#
# The linear-Gaussian model (2.99), (2.100) is
#
# $$p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}), \qquad
# p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# where $\mathcal{N}$ is the Gaussian density with the given mean and covariance.
#
# Stack $\mathbf{x}$ on top of $\mathbf{y}$ to make $\mathbf{z}$. For a symmetric $\mathbf{R}$,
#
# $$\ln p(\mathbf{z}) = -\frac{1}{2}\mathbf{z}^\mathrm{T}\mathbf{R}\mathbf{z}
# + \mathbf{h}^\mathrm{T}\mathbf{z} + \text{const}$$
#
# so that $\mathbb{E}[\mathbf{z}] = \mathbf{R}^{-1}\mathbf{h}$ (2.107). Find $\mathbf{h}$. Then
# multiply it by the covariance (2.105),
#
# $$\mathbf{R}^{-1} = \begin{pmatrix}
# \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1}\mathbf{A}^\mathrm{T} \\
# \mathbf{A}\boldsymbol{\Lambda}^{-1}
# & \mathbf{L}^{-1} + \mathbf{A}\boldsymbol{\Lambda}^{-1}\mathbf{A}^\mathrm{T} \end{pmatrix}$$
#
# and show in the written derivation that both precisions cancel from the mean (2.108).
#
# In a written derivation, the step checker knows
# $\mathbf{x}$ (the first variable),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Lambda}$ (its precision),
# $\mathbf{y}$ (the second variable),
# $\mathbf{A}$ (the linear map),
# $\mathbf{b}$ (the offset),
# $\mathbf{L}$ (the precision of the noise),
# $\mathbb{E}[\mathbf{x}]$ (the top of the joint mean),
# $\mathbb{E}[\mathbf{y}]$ (its bottom).
# Define any other symbol first.


# %%
def joint_linear_coefficients(
    mu: np.ndarray, Lambda: np.ndarray, A: np.ndarray, b: np.ndarray, L: np.ndarray
) -> np.ndarray:
    """h, shape (M + D,), with the coefficients of x first.

    mu is (M,), A is (D, M) and b is (D,). Lambda (M, M) and L (D, D) are positive definite.
    1 <= M, D <= 3, and A may have any rank. No entry exceeds 5 in size, and no eigenvalue of Lambda
    or L is below 0.3.
    """
    raise NotImplementedError


def linear_gaussian_joint_mean(mu: np.ndarray, A: np.ndarray, b: np.ndarray) -> np.ndarray:
    """E[z], shape (M + D,), with x first, for the same mu, A and b."""
    raise NotImplementedError


# %%
with example("2.30"):
    mu, A, b = np.array([1.0]), np.array([[3.0]]), np.array([2.0])
    h = joint_linear_coefficients(mu.copy(), np.array([[5.0]]), A.copy(), b.copy(), 4 * np.eye(1))
    np.testing.assert_allclose(h, [-19, 8])
    np.testing.assert_allclose(linear_gaussian_joint_mean(mu, A, b), [1, 5])


# %% [markdown]
# ## Exercise 2.31: A sum of Gaussians as a linear-Gaussian model (3 points)
#
# Let $\mathbf{y} = \mathbf{x} + \mathbf{z}$, where $\mathbf{x}$ and $\mathbf{z}$ are independent
# Gaussian vectors with means $\boldsymbol{\mu}_x$, $\boldsymbol{\mu}_z$ and covariances
# $\boldsymbol{\Sigma}_x$, $\boldsymbol{\Sigma}_z$. Write the conditional of $\mathbf{y}$ in the form
# (2.100), a Gaussian with a mean linear in $\mathbf{x}$ and with precision $\mathbf{L}$:
#
# $$p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# Then find $p(\mathbf{y})$. You may use (2.109) and (2.110): the marginal of such a model is
# Gaussian, with mean $\mathbf{A}\boldsymbol{\mu}_x + \mathbf{b}$ and covariance
# $\mathbf{L}^{-1} + \mathbf{A}\boldsymbol{\Sigma}_x\mathbf{A}^\mathrm{T}$.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\mathbf{x}$ (the first term),
# $\boldsymbol{\mu}_x$ (its mean),
# $\boldsymbol{\Sigma}_x$ (its covariance),
# $\mathbf{y}$ (the sum),
# $\mathbf{z}$ (the second term),
# $\boldsymbol{\mu}_z$ (its mean),
# $\boldsymbol{\Sigma}_z$ (its covariance),
# $\mathbf{A}$ (the conditional's linear map),
# $\mathbf{b}$ (its offset),
# $\mathbf{L}$ (its precision),
# $p(\mathbf{y} \mid \mathbf{x})$ (its density),
# $\mathbb{E}[\mathbf{y}]$ (the mean of the sum),
# $\operatorname{cov}[\mathbf{y}]$ (its covariance).
# Define any other symbol first.


# %%
def sum_as_linear_gaussian(
    mu_z: np.ndarray, Sigma_z: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(A, b, L), of shapes (D, D), (D,) and (D, D).

    mu_z is (D,) and Sigma_z (D, D) is positive definite. D <= 3. No entry exceeds 5 in size, and no
    eigenvalue is below 0.3.
    """
    raise NotImplementedError


def gaussian_sum_marginal(
    mu_x: np.ndarray, Sigma_x: np.ndarray, mu_z: np.ndarray, Sigma_z: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(mean, covariance) of p(y), of shapes (D,) and (D, D).

    The means are (D,), and the covariances (D, D) are positive definite. D <= 3. No entry exceeds 5
    in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.31"):
    A, b, L = sum_as_linear_gaussian(np.array([2.0]), np.array([[4.0]]))
    np.testing.assert_allclose(A, [[1]])
    np.testing.assert_allclose(b, [2])
    np.testing.assert_allclose(L, [[0.25]])
    x, z = (np.array([1.0]), np.array([[3.0]])), (np.array([2.0]), np.array([[4.0]]))
    mean, covariance = gaussian_sum_marginal(*x, *z)
    np.testing.assert_allclose(mean, [3])
    np.testing.assert_allclose(covariance, [[7]])


# %% [markdown]
# ## Exercise 2.32: The marginal by completing the square (4 points)
#
# The linear-Gaussian model (2.99), (2.100) is
#
# $$p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}), \qquad
# p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# where $\mathcal{N}$ is the Gaussian density with the given mean and covariance.
#
# Complete the square in $\mathbf{x}$ in the exponent of the joint density, and integrate $\mathbf{x}$
# out. What remains is
#
# $$\ln p(\mathbf{y}) = -\frac{1}{2}\mathbf{y}^\mathrm{T}\mathbf{P}\mathbf{y}
# + \mathbf{h}^\mathrm{T}\mathbf{y} + \text{const}$$
#
# Find the symmetric matrix $\mathbf{P}$ and the vector $\mathbf{h}$. Then find the mean (2.109) and
# covariance (2.110) of $\mathbf{y}$. The written derivation simplifies them with the Woodbury
# identity (2.289), which holds for any matrices whose inverses below exist:
#
# $$(\mathbf{W} + \mathbf{B}\mathbf{C}\mathbf{D})^{-1} = \mathbf{W}^{-1} - \mathbf{W}^{-1}\mathbf{B}
# (\mathbf{C}^{-1} + \mathbf{D}\mathbf{W}^{-1}\mathbf{B})^{-1}\mathbf{D}\mathbf{W}^{-1}$$
#
# In a written derivation, the step checker knows
# $\mathbf{x}$ (the first variable),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Lambda}$ (its precision),
# $\mathbf{y}$ (the second variable),
# $\mathbf{A}$ (the linear map),
# $\mathbf{b}$ (the offset),
# $\mathbf{L}$ (the precision of the noise),
# $\mathbb{E}[\mathbf{y}]$ (the marginal mean),
# $\operatorname{cov}[\mathbf{y}]$ (the marginal covariance),
# $\mathbf{P}$ (the matrix to find),
# $\mathbf{h}$ (the vector to find).
# Define any other symbol first.


# %%
def marginal_exponent_terms(
    mu: np.ndarray, Lambda: np.ndarray, A: np.ndarray, b: np.ndarray, L: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(P, h), of shapes (D, D) and (D,).

    mu is (M,), A is (D, M) and b is (D,). Lambda (M, M) and L (D, D) are positive definite.
    1 <= M, D <= 3, and A may have any rank. No entry exceeds 5 in size, and no eigenvalue of Lambda
    or L is below 0.25.
    """
    raise NotImplementedError


def linear_gaussian_marginal(
    mu: np.ndarray, Lambda: np.ndarray, A: np.ndarray, b: np.ndarray, L: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(mean, covariance) of p(y), of shapes (D,) and (D, D), for the same inputs."""
    raise NotImplementedError


# %%
with example("2.32"):
    model = [1.0], [[0.5]], [[2.0]], [3.0], [[0.25]]
    P, h = marginal_exponent_terms(*map(np.array, model))
    np.testing.assert_allclose(P, [[1 / 12]])
    np.testing.assert_allclose(h, [5 / 12])
    mean, covariance = linear_gaussian_marginal(*map(np.array, model))
    np.testing.assert_allclose(mean, [5])
    np.testing.assert_allclose(covariance, [[12]])


# %% [markdown]
# ## Exercise 2.33: The posterior by completing the square (4 points)
#
# The linear-Gaussian model (2.99), (2.100) is
#
# $$p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}), \qquad
# p(\mathbf{y} \mid \mathbf{x})
# = \mathcal{N}(\mathbf{y} \mid \mathbf{A}\mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})$$
#
# where $\mathcal{N}$ is the Gaussian density with the given mean and covariance.
#
# Hold $\mathbf{y}$ fixed and complete the square in $\mathbf{x}$ in the exponent of the joint
# density. Show that $p(\mathbf{x} \mid \mathbf{y})$ is Gaussian, and find its mean (2.111) and
# covariance (2.112).
#
# In a written derivation, the step checker knows
# $\mathbf{x}$ (the first variable),
# $\boldsymbol{\mu}$ (its mean),
# $\boldsymbol{\Lambda}$ (its precision),
# $\mathbf{y}$ (the second variable),
# $\mathbf{A}$ (the linear map),
# $\mathbf{b}$ (the offset),
# $\mathbf{L}$ (the precision of the noise),
# $\mathbb{E}[\mathbf{x} \mid \mathbf{y}]$ (the posterior mean),
# $\operatorname{cov}[\mathbf{x} \mid \mathbf{y}]$ (the posterior covariance).
# Define any other symbol first.


# %%
def linear_gaussian_posterior(
    mu: np.ndarray, Lambda: np.ndarray, A: np.ndarray, b: np.ndarray, L: np.ndarray, y: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(mean, covariance) of p(x | y), of shapes (M,) and (M, M).

    mu is (M,), A is (D, M), and b and y are (D,). Lambda (M, M) and L (D, D) are positive definite.
    1 <= M, D <= 3, and A may have any rank. No entry exceeds 5 in size, and no eigenvalue of Lambda
    or L is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.33"):
    model = [1.0], [[2.0]], [[1.0], [2.0]], [0.0, 1.0], [[4.0, 0.0], [0.0, 1.0]]
    mean, covariance = linear_gaussian_posterior(*map(np.array, model), np.array([2.0, 4.0]))
    np.testing.assert_allclose(mean, [1.6])
    np.testing.assert_allclose(covariance, [[0.1]])


# %% [markdown]
# ## Exercise 2.34: The maximum likelihood covariance (4 points)
#
# For $N$ independent points in $D$ dimensions, the log likelihood (2.118) of a Gaussian is
#
# $$\ell = -\frac{ND}{2}\ln(2\pi) - \frac{N}{2}\ln|\boldsymbol{\Sigma}| - \frac{1}{2}\sum_{n=1}^N
# (\mathbf{x}_n - \boldsymbol{\mu})^\mathrm{T}\boldsymbol{\Sigma}^{-1}
# (\mathbf{x}_n - \boldsymbol{\mu})$$
#
# Ignore the constraint that $\boldsymbol{\Sigma}$ is symmetric and positive definite: differentiate
# with respect to each of its $D^2$ entries with all the others fixed, so that $\Sigma_{ji}$ does not
# move with $\Sigma_{ij}$. You may use
# $\mathrm{d}(\mathbf{A}^{-1}) = -\mathbf{A}^{-1}(\mathrm{d}\mathbf{A})\mathbf{A}^{-1}$ (C.21) and
# $\partial\ln|\mathbf{A}| / \partial\mathbf{A} = (\mathbf{A}^{-1})^\mathrm{T}$ (C.28).
#
# Set the derivative to zero to find $\boldsymbol{\Sigma}_\mathrm{ML}$ (2.122). In the written
# derivation, check that it meets the constraint after all.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathbf{x}_n$ (a point),
# $\boldsymbol{\mu}$ (the mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\ell$ (the log likelihood),
# $\boldsymbol{\mu}_\mathrm{ML}$ (the best mean),
# $\boldsymbol{\Sigma}_\mathrm{ML}$ (the best covariance).
# Define any other symbol first.


# %%
def covariance_likelihood_gradient(X: np.ndarray, mu: np.ndarray, Sigma: np.ndarray) -> np.ndarray:
    """The derivative of the log likelihood with respect to each entry of Sigma, shape (D, D).

    X (N, D) has rows x_n, with 1 <= N <= 6 and D <= 3. mu (D,) is any mean, and Sigma (D, D) is
    positive definite. No entry exceeds 6 in size, and no eigenvalue of Sigma is below 0.3.
    """
    raise NotImplementedError


def gaussian_ml_covariance(X: np.ndarray) -> np.ndarray:
    """Sigma_ML, shape (D, D), when the likelihood is maximised over both mu and Sigma.

    X is (N, D), with D = 2 or 3 and D < N <= 8. No entry exceeds 6 in size, and the rows have a
    variance of at least 0.03 in every direction.
    """
    raise NotImplementedError


# %%
with example("2.34"):
    X = np.array([[0.0, 0.0], [3.0, 0.0], [0.0, 6.0]])
    slope = covariance_likelihood_gradient(X.copy(), np.array([1.0, 0.0]), np.diag([1.0, 2.0]))
    np.testing.assert_allclose(slope, [[1.5, -1.5], [-1.5, 3.75]])
    np.testing.assert_allclose(gaussian_ml_covariance(X), [[2, -2], [-2, 8]])


# %% [markdown]
# ## Exercise 2.35: The bias of the maximum likelihood covariance (4 points)
#
# The points $\mathbf{x}_1, \dots, \mathbf{x}_N$ are drawn independently from a Gaussian with mean
# $\boldsymbol{\mu}$ (2.59) and covariance $\boldsymbol{\Sigma}$. Find
# $\mathbb{E}[\mathbf{x}_n\mathbf{x}_m^\mathrm{T}]$ for $n = m$ (2.62) and for $n \neq m$. Together
# they make (2.291), which early printings give without the transpose. Your first function adds them
# up with fixed weights:
#
# $$\mathbb{E}\Bigl[\sum_{n=1}^N \sum_{m=1}^N Q_{nm}\,\mathbf{x}_n\mathbf{x}_m^\mathrm{T}\Bigr]$$
#
# Then find the expectation (2.124) of the maximum likelihood covariance (2.122), in which
# $\bar{\mathbf{x}}$ is the mean of the $N$ points:
#
# $$\boldsymbol{\Sigma}_\mathrm{ML} = \frac{1}{N}\sum_{n=1}^N
# (\mathbf{x}_n - \bar{\mathbf{x}})(\mathbf{x}_n - \bar{\mathbf{x}})^\mathrm{T}$$
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\boldsymbol{\mu}$ (the mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\mathbf{x}_n$ (a point),
# $\mathbf{Q}$ (the weights),
# $\bar{\mathbf{x}}$ (the mean of the points),
# $\boldsymbol{\Sigma}_\mathrm{ML}$ (their covariance).
# Define any other symbol first.


# %%
def expected_weighted_outer_products(
    Q: np.ndarray, mu: np.ndarray, Sigma: np.ndarray
) -> np.ndarray:
    """The expectation of the weighted sum, shape (D, D).

    Q (N, N) is any matrix, with 1 <= N <= 6. mu is (D,) and Sigma (D, D) is positive definite.
    D <= 3. No entry exceeds 5 in size, and no eigenvalue of Sigma is below 0.3.
    """
    raise NotImplementedError


def expected_ml_covariance(mu: np.ndarray, Sigma: np.ndarray, N: int) -> np.ndarray:
    """E[Sigma_ML], shape (D, D), for 1 <= N <= 12 points and the same mu and Sigma."""
    raise NotImplementedError


# %%
with example("2.35"):
    Q, mu, Sigma = np.array([[1.0, 2.0], [0.0, 4.0]]), np.array([2.0]), np.array([[3.0]])
    np.testing.assert_allclose(expected_weighted_outer_products(Q, mu.copy(), Sigma.copy()), [[43]])
    np.testing.assert_allclose(expected_ml_covariance(mu, Sigma, 3), [[2]])


# %% [markdown]
# ## Exercise 2.36: Sequential estimation of a variance (4 points)
#
# For a Gaussian with known mean $\mu$, the maximum likelihood estimate (2.292) of the variance
# $v = \sigma^2$ from $N$ points is
#
# $$v_N = \frac{1}{N}\sum_{n=1}^N (x_n - \mu)^2$$
#
# Separate the last point, and write $v_N$ in terms of $v_{N-1}$ and $x_N$. Then show that this update
# is a Robbins-Monro step (2.135), and find its coefficient $a_{N-1}$:
#
# $$v_N = v_{N-1} + a_{N-1} \frac{\partial}{\partial v} \ln\mathcal{N}(x_N \mid \mu, v)$$
#
# Here $\mathcal{N}$ is the Gaussian density. The derivative is with respect to the variance, not the
# standard deviation, and is taken at $v_{N-1}$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $x_n$ (a point),
# $\mu$ (the known mean),
# $v$ (the variance),
# $\sigma$ (its root),
# $v_{N-1}$ (the old estimate),
# $v_N$ (the new one),
# $a_{N-1}$ (the coefficient).
# Define any other symbol first.


# %%
def updated_ml_variance(v: float, x: float, mu: float, N: int) -> float:
    """v_N, from v = v_(N-1) and the new point x. N counts the new point.

    0 <= v <= 6, |x|, |mu| <= 4 and 2 <= N <= 30.
    """
    raise NotImplementedError


def robbins_monro_variance_gain(v: float, N: int) -> float:
    """a_(N-1), the coefficient of the step from v = v_(N-1) to v_N.

    0.1 <= v <= 10 and 2 <= N <= 30.
    """
    raise NotImplementedError


# %%
with example("2.36"):
    np.testing.assert_allclose(updated_ml_variance(1.0, 4.0, 1.0, 4), 3)
    np.testing.assert_allclose(robbins_monro_variance_gain(3.0, 4), 4.5)


# %% [markdown]
# ## Exercise 2.37: Sequential estimation of a covariance (5 points)
#
# The maximum likelihood covariance (2.122) of a Gaussian from $N$ points is
#
# $$\mathbf{S}_N = \frac{1}{N}\sum_{n=1}^N
# (\mathbf{x}_n - \boldsymbol{\mu})(\mathbf{x}_n - \boldsymbol{\mu})^\mathrm{T}$$
#
# First let the mean $\boldsymbol{\mu}$ be known. Write $\mathbf{S}_N$ in terms of $\mathbf{S}_{N-1}$
# and $\mathbf{x}_N$. A Robbins-Monro step (2.135) instead follows the gradient of the Gaussian log
# density, taken at $\mathbf{S}_{N-1}$ with each entry of $\boldsymbol{\Sigma}$ moving alone:
#
# $$\mathbf{G} = \frac{\partial}{\partial\boldsymbol{\Sigma}}
# \ln\mathcal{N}(\mathbf{x}_N \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})$$
#
# Find the linear map that takes $\mathbf{G}$ to the step $\mathbf{S}_N - \mathbf{S}_{N-1}$. The book
# asks for a coefficient, but for $D > 1$ neither a number nor a matrix on one side will do in
# general.
#
# Last, find the exact update when the mean is unknown, as in (2.122) itself. Each $\mathbf{S}_N$ is
# then taken about the mean of its own $N$ points.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathbf{x}_n$ (a point),
# $\boldsymbol{\mu}$ (the known mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\boldsymbol{\mu}_{N-1}$ (the mean of the earlier points),
# $\boldsymbol{\mu}_N$ (that of all the points),
# $\mathbf{S}_{N-1}$ (the old estimate),
# $\mathbf{S}_N$ (the new one),
# $\mathbf{G}$ (the gradient).
# Define any other symbol first.


# %%
def updated_ml_covariance(S: np.ndarray, x: np.ndarray, mu: np.ndarray, N: int) -> np.ndarray:
    """S_N, shape (D, D), for the known mean mu (D,).

    S (D, D) is S_(N-1), which may be singular. x (D,) is the new point, and N >= 2 counts it.
    N <= 8, D <= 3, and no coordinate of a point or of mu exceeds 5 in size.
    """
    raise NotImplementedError


def robbins_monro_covariance_step(S: np.ndarray, G: np.ndarray, N: int) -> np.ndarray:
    """S_N - S_(N-1), shape (D, D), for a known mean, from the gradient G (D, D).

    S (D, D) is S_(N-1), and is positive definite. N counts the new point. 2 <= N <= 8, D <= 3, and
    the eigenvalues of S are between 0.02 and 12.
    """
    raise NotImplementedError


def updated_sample_covariance(S: np.ndarray, x: np.ndarray, m: np.ndarray, N: int) -> np.ndarray:
    """S_N, shape (D, D), about the mean of all N >= 2 points. x (D,) is the new point.

    m (D,) is the mean of the first N - 1, and S (D, D), which may be singular, is S_(N-1) about m.
    N <= 8, D <= 3, and no coordinate of a point exceeds 5 in size.
    """
    raise NotImplementedError


# %%
with example("2.37"):
    S, x, mu = np.diag([1.0, 2.0]), np.array([3.0, 5.0]), np.array([1.0, 1.0])
    known = updated_ml_covariance(S.copy(), x.copy(), mu.copy(), 4)
    np.testing.assert_allclose(known, [[1.75, 2], [2, 5.5]])
    step = robbins_monro_covariance_step(S.copy(), np.array([[1.5, 2.0], [2.0, 1.75]]), 4)
    np.testing.assert_allclose(step, [[0.75, 2], [2, 3.5]])
    np.testing.assert_allclose(updated_sample_covariance(S, x, mu, 4), [[1.5, 1.5], [1.5, 4.5]])


# %% [markdown]
# ## Exercise 2.38: The posterior for the mean of a Gaussian (4 points)
#
# The points $x_1, \dots, x_N$ are drawn independently from a Gaussian with unknown mean $\mu$ and
# known variance $\sigma^2$. The prior (2.138) on $\mu$ is Gaussian, with mean $\mu_0$ and variance
# $\sigma_0^2$. By Bayes' theorem,
#
# $$p(\mu \mid x_1, \dots, x_N) \propto \mathcal{N}(\mu \mid \mu_0, \sigma_0^2)
# \prod_{n=1}^N \mathcal{N}(x_n \mid \mu, \sigma^2)$$
#
# Complete the square in $\mu$ to show that this posterior is Gaussian. Find its mean $\mu_N$ (2.141)
# and its variance $\sigma_N^2$ (2.142).
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $x_n$ (a point),
# $\mu$ (the unknown mean),
# $\sigma$ (the known standard deviation),
# $\mu_0$ (the prior mean),
# $\sigma_0$ (the prior standard deviation),
# $\mu_\mathrm{ML}$ (the mean of the points),
# $\sigma_N$ (the posterior standard deviation),
# $\mu_N$ (the posterior mean).
# Define any other symbol first.


# %%
def gaussian_mean_posterior(
    x: np.ndarray, variance: float, prior_mean: float, prior_variance: float
) -> tuple[float, float]:
    """(mu_N, sigma_N^2): a mean and a variance.

    x is (N,), with 1 <= N <= 8. variance is sigma^2 and prior_variance is sigma_0^2. Both are
    between 0.2 and 5, |x_n| <= 6 and |prior_mean| <= 3.
    """
    raise NotImplementedError


# %%
with example("2.38"):
    posterior = gaussian_mean_posterior(np.array([2.0, 6.0]), 4.0, 1.0, 0.5)
    np.testing.assert_allclose(posterior, (1.6, 0.4))


# %%
with example("2.38 figure"):
    import matplotlib.pyplot as plt

    x, grid = np.random.default_rng(1).normal(0.8, 0.1**0.5, 10), np.linspace(-1, 1.5, 400)
    for N in (0, 1, 2, 10):
        mean, spread = gaussian_mean_posterior(x[:N].copy(), 0.1, 0.0, 0.1) if N else (0.0, 0.1)
        density = np.exp(-((grid - mean) ** 2) / (2 * spread)) / np.sqrt(2 * np.pi * spread)
        plt.plot(grid, density, label=f"N = {N}")
    plt.axvline(0.8, color="black", linestyle=":", label="true mean")
    plt.title("The posterior narrows, and moves from the prior to the data")
    plt.xlabel("mu")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 2.39: Updating the posterior for a mean, one point at a time (3 points)
#
# Points are drawn independently from a Gaussian with unknown mean $\mu$ and known variance
# $\sigma^2$. Under a Gaussian prior with mean $\mu_0$ and variance $\sigma_0^2$, the posterior after
# $N$ points is Gaussian, with mean (2.141) and variance (2.142) given by
#
# $$\mu_N = \frac{\sigma^2\mu_0 + \sigma_0^2\sum_{n=1}^N x_n}{N\sigma_0^2 + \sigma^2}, \qquad
# \frac{1}{\sigma_N^2} = \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2}$$
#
# Separate the last point, and find $\mu_N$ and $\sigma_N^2$ from $\mu_{N-1}$, $\sigma_{N-1}^2$ and
# $x_N$, without the earlier points, the prior or $N$. In the written derivation, reach the same
# update a second way: multiply the previous posterior by the likelihood of $x_N$ and complete the
# square.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $x_n$ (a point),
# $\mu$ (the unknown mean),
# $\sigma$ (the known standard deviation),
# $\mu_0$ (the prior mean),
# $\sigma_0$ (the prior standard deviation),
# $\mu_\mathrm{ML}$ (the mean of the points),
# $\sigma_N$ (the posterior standard deviation),
# $\mu_N$ (the posterior mean),
# $\sigma_{N-1}$ (the standard deviation before the last point),
# $\mu_{N-1}$ (the mean before it).
# Define any other symbol first.


# %%
def updated_mean_posterior(
    old_mean: float, old_variance: float, x: float, variance: float
) -> tuple[float, float]:
    """(mu_N, sigma_N^2): a mean and a variance.

    old_mean is mu_(N-1), old_variance is sigma_(N-1)^2, x is x_N and variance is sigma^2.
    |old_mean|, |x| <= 6, 0.03 <= old_variance <= 5 and 0.2 <= variance <= 5.
    """
    raise NotImplementedError


# %%
with example("2.39"):
    np.testing.assert_allclose(updated_mean_posterior(2.0, 1.0, 6.0, 3.0), (3, 0.75))


# %% [markdown]
# ## Exercise 2.40: The posterior for a mean vector (4 points)
#
# The $D$-dimensional points $\mathbf{x}_1, \dots, \mathbf{x}_N$ are drawn independently from a
# Gaussian with unknown mean $\boldsymbol{\mu}$ and known covariance $\boldsymbol{\Sigma}$. The prior
# on $\boldsymbol{\mu}$ is Gaussian, with mean $\boldsymbol{\mu}_0$ and covariance
# $\boldsymbol{\Sigma}_0$. Show that the posterior
#
# $$p(\boldsymbol{\mu} \mid \mathbf{X}) \propto
# \mathcal{N}(\boldsymbol{\mu} \mid \boldsymbol{\mu}_0, \boldsymbol{\Sigma}_0)
# \prod_{n=1}^N \mathcal{N}(\mathbf{x}_n \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})$$
#
# is Gaussian, and find its mean $\boldsymbol{\mu}_N$ and covariance $\boldsymbol{\Sigma}_N$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathbf{x}_n$ (a point),
# $\boldsymbol{\mu}$ (the unknown mean),
# $\boldsymbol{\Sigma}$ (the known covariance),
# $\boldsymbol{\mu}_0$ (the prior mean),
# $\boldsymbol{\Sigma}_0$ (the prior covariance),
# $\boldsymbol{\mu}_\mathrm{ML}$ (the mean of the points),
# $\boldsymbol{\Sigma}_N$ (the posterior covariance),
# $\boldsymbol{\mu}_N$ (the posterior mean).
# Define any other symbol first.


# %%
def mean_vector_posterior(
    X: np.ndarray, Sigma: np.ndarray, mu_0: np.ndarray, Sigma_0: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(mu_N, Sigma_N), of shapes (D,) and (D, D).

    X (N, D) has rows x_n, with 1 <= N <= 6 and D <= 3, and mu_0 is (D,). Sigma and Sigma_0 are
    (D, D) and positive definite. No entry exceeds 5 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.40"):
    X, Sigma = np.array([[1.0, 0.0], [3.0, 2.0]]), np.array([[2.0, 2.0], [2.0, 4.0]])
    mu_N, Sigma_N = mean_vector_posterior(X, Sigma, np.array([1.0, 1.0]), np.eye(2))
    np.testing.assert_allclose(mu_N, [1.6, 0.8])
    np.testing.assert_allclose(Sigma_N, [[0.4, 0.2], [0.2, 0.6]])


# %% [markdown]
# ## Exercise 2.41: Normalising the gamma distribution (3 points)
#
# The gamma function (1.141), which is `math.gamma`, is defined for $s > 0$ by
#
# $$\Gamma(s) = \int_0^\infty u^{s-1} e^{-u} \,\mathrm{d}u$$
#
# Change the variable to evaluate
#
# $$I(p, b) = \int_0^\infty \lambda^p e^{-b\lambda} \,\mathrm{d}\lambda$$
#
# The gamma distribution (2.146) has a density $\mathrm{Gam}(\lambda \mid a, b)$ proportional to
# $\lambda^{a-1} e^{-b\lambda}$ for $\lambda > 0$. Find the constant that makes it integrate to 1.


# %%
def gamma_kernel_integral(p: float, b: float) -> float:
    """I(p, b), for real p with -0.9 <= p <= 9, and 0.2 <= b <= 5."""
    raise NotImplementedError


def normalised_gamma_density(lam: np.ndarray, a: float, b: float) -> np.ndarray:
    """Gam(lam | a, b) at each entry of lam, shape (N,).

    1e-6 <= lam <= 10, 0.1 <= a <= 10 and 0.2 <= b <= 5.
    """
    raise NotImplementedError


# %%
with example("2.41"):
    np.testing.assert_allclose(gamma_kernel_integral(3.0, 2.0), 0.375)
    density = normalised_gamma_density(np.array([0.5, 1.0]), 3.0, 2.0)
    np.testing.assert_allclose(density, [np.exp(-1), 4 * np.exp(-2)])


# %% [markdown]
# ## Exercise 2.42: Mean, variance and mode of the gamma distribution (3 points)
#
# The gamma distribution (2.146), with shape $a > 0$ and rate $b > 0$, has on $\lambda > 0$ the
# density
#
# $$\mathrm{Gam}(\lambda \mid a, b) = \frac{1}{\Gamma(a)} b^a \lambda^{a-1} \exp(-b\lambda)$$
#
# Find its mean (2.147), its variance (2.148) and its mode. You may use that the density integrates
# to one for every $a$ and $b$, and that $\Gamma(x + 1) = x\,\Gamma(x)$.
#
# In a written derivation, the step checker knows
# $a$ (the shape),
# $b$ (the rate),
# $\lambda$ (the variable),
# $k$ (a power),
# $\mathbb{E}[\lambda]$ (the mean),
# $\mathbb{E}[\lambda^k]$ (a moment),
# $\operatorname{var}[\lambda]$ (the variance),
# $\operatorname{mode}[\lambda]$ (the mode).
# Define any other symbol first.


# %%
def gamma_mean_and_variance(a: float, b: float) -> tuple[float, float]:
    """(mean, variance) of Gam(a, b). 0.3 <= a <= 20 and 0.1 <= b <= 10."""
    raise NotImplementedError


def gamma_mode(a: float, b: float) -> float:
    """The lambda >= 0 at which the density is largest. 1 <= a <= 20 and 0.1 <= b <= 10."""
    raise NotImplementedError


# %%
with example("2.42"):
    np.testing.assert_allclose(gamma_mean_and_variance(5.0, 2.0), (2.5, 1.25))
    np.testing.assert_allclose(gamma_mode(5.0, 2.0), 2)


# %% [markdown]
# ## Exercise 2.43: A generalisation of the Gaussian (4 points)
#
# For $q > 0$ and $\sigma^2 > 0$, the distribution (2.293) over the whole real line is
#
# $$p(x \mid \sigma^2, q) = \frac{1}{Z} \exp\left(-\frac{|x|^q}{2\sigma^2}\right)$$
#
# Find the $Z$ that normalises it (2.294), in terms of
# $\Gamma(s) = \int_0^\infty u^{s-1} e^{-u}\,\mathrm{d}u$. In your derivation, check that $q = 2$
# gives the Gaussian. For other $q$, the parameter $\sigma^2$ is not the variance.
#
# Now let the targets of a regression be $t_n = y_n + \epsilon_n$, where $y_n$ is the prediction
# $y(\mathbf{x}_n, \mathbf{w})$ and the $\epsilon_n$ are drawn independently from this distribution.
# Find the log likelihood (2.295), including the terms that the book calls constant.


# %%
def generalised_gaussian_log_normaliser(sigma2: float, q: float) -> float:
    """ln Z. sigma2 is sigma^2, with 0.1 <= sigma2 <= 10, and 0.5 <= q <= 4."""
    raise NotImplementedError


def generalised_gaussian_log_likelihood(
    t: np.ndarray, y: np.ndarray, sigma2: float, q: float
) -> float:
    """ln p(t | y, sigma2, q) for targets t (N,) and predictions y (N,).

    1 <= N <= 6 and every |t_n|, |y_n| <= 1; sigma2 and q are as above.
    """
    raise NotImplementedError


# %%
with example("2.43"):
    np.testing.assert_allclose(generalised_gaussian_log_normaliser(1.0, 2.0), np.log(2 * np.pi) / 2)
    t, y = np.array([1.0, -0.5]), np.array([0.0, 0.5])
    np.testing.assert_allclose(generalised_gaussian_log_likelihood(t, y, 1.0, 1.0), -1 - np.log(16))


# %% [markdown]
# ## Exercise 2.44: The Gaussian-gamma posterior (5 points)
#
# Points $x_1, \ldots, x_N$ are drawn independently from a Gaussian
# $\mathcal{N}(x \mid \mu, \tau^{-1})$ whose mean $\mu$ and precision $\tau$ are both unknown. The
# prior is the Gaussian-gamma distribution (2.154):
#
# $$p(\mu, \tau) = \mathcal{N}\bigl(\mu \mid \mu_0, (\beta\tau)^{-1}\bigr)\,
# \mathrm{Gam}(\tau \mid a, b)$$
#
# where $\mathrm{Gam}(\tau \mid a, b) \propto \tau^{a-1} e^{-b\tau}$. Show that the posterior has the
# same form, and find its parameters $\mu_N$, $\beta_N$, $a_N$ and $b_N$. Treat $a$ and $\beta$ as
# unrelated. (The book ties them by $a = 1 + \beta/2$, a misprint for $(1 + \beta)/2$.)
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $x_n$ (a point),
# $\bar{x}$ (the mean of the points),
# $\mu$ (the unknown mean),
# $\tau$ (the unknown precision),
# $\mu_0$ (the prior mean),
# $\beta$ (its weight),
# $a$ (the prior shape),
# $b$ (the prior rate),
# $\beta_N$ (the posterior weight),
# $\mu_N$ (the posterior mean),
# $a_N$ (the posterior shape),
# $b_N$ (the posterior rate).
# Define any other symbol first.


# %%
def gaussian_gamma_posterior(
    x: np.ndarray, mu0: float, beta: float, a: float, b: float
) -> tuple[float, float, float, float]:
    """(mu_N, beta_N, a_N, b_N) after seeing x, shape (N,) with 1 <= N <= 6.

    |x_n| <= 6, |mu0| <= 3 and 0.2 <= beta, a, b <= 5.
    """
    raise NotImplementedError


# %%
with example("2.44"):
    posterior = gaussian_gamma_posterior(np.array([1.0, 2.0, 6.0]), -1.0, 1.0, 2.0, 0.5)
    np.testing.assert_allclose(posterior, (2, 4, 3.5, 13.5))


# %% [markdown]
# ## Exercise 2.45: The Wishart prior is conjugate for a precision matrix (4 points)
#
# Points $\mathbf{x}_1, \ldots, \mathbf{x}_N$ in $D$ dimensions are drawn independently from a
# Gaussian $\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})$ with a known
# mean. The prior over the precision matrix is the Wishart distribution (2.155):
#
# $$\mathcal{W}(\boldsymbol{\Lambda} \mid \mathbf{W}, \nu) \propto
# |\boldsymbol{\Lambda}|^{(\nu - D - 1)/2}
# \exp\left(-\frac{1}{2} \operatorname{Tr}(\mathbf{W}^{-1} \boldsymbol{\Lambda})\right)$$
#
# Show that the posterior is again a Wishart distribution, by finding its symmetric scale matrix
# $\mathbf{W}_N$ and its degrees of freedom $\nu_N$.
#
# In a written derivation, the step checker knows
# $N$ (the number of points),
# $D$ (the dimension),
# $\mathbf{x}_n$ (a point),
# $\boldsymbol{\mu}$ (the known mean),
# $\boldsymbol{\Lambda}$ (the precision),
# $\mathbf{W}$ (the prior scale matrix),
# $\nu$ (the prior degrees of freedom),
# $\mathbf{W}_N$ (the posterior scale matrix),
# $\nu_N$ (the posterior degrees of freedom).
# Define any other symbol first.


# %%
def wishart_posterior(
    X: np.ndarray, mu: np.ndarray, W: np.ndarray, nu: float
) -> tuple[np.ndarray, float]:
    """(W_N, nu_N), with W_N of shape (D, D).

    X (N, D) has rows x_n, with 1 <= N <= 5 and D <= 3; mu is (D,), W (D, D) is positive definite,
    and D - 0.9 <= nu <= D + 7. No entry exceeds 5 in size, and no eigenvalue of W is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.45"):
    X, mu = np.array([[2.0, 1.0], [1.0, 0.0], [0.0, 1.0]]), np.array([1.0, 0.0])
    W_N, nu_N = wishart_posterior(X, mu, np.diag([0.5, 1.0]), 2.5)
    np.testing.assert_allclose(W_N, [[0.25, 0], [0, 1 / 3]], atol=1e-12)
    np.testing.assert_allclose(nu_N, 5.5)


# %% [markdown]
# ## Exercise 2.46: Student's t as a mixture of Gaussians (4 points)
#
# Give the precision $\tau$ of a Gaussian the prior
# $\mathrm{Gam}(\tau \mid a, b) = b^a \tau^{a-1} e^{-b\tau} / \Gamma(a)$, and integrate it out
# (2.158):
#
# $$p(x \mid \mu, a, b) = \int_0^\infty \mathcal{N}(x \mid \mu, \tau^{-1})\,
# \mathrm{Gam}(\tau \mid a, b) \,\mathrm{d}\tau$$
#
# Evaluate the integral. Then show that it is Student's t-distribution (2.159),
#
# $$\mathrm{St}(x \mid \mu, \lambda, \nu) \propto
# \left[ 1 + \frac{\lambda (x - \mu)^2}{\nu} \right]^{-\nu/2 - 1/2}$$
#
# by finding the precision $\lambda$ and the degrees of freedom $\nu$ in terms of $a$ and $b$.


# %%
def precision_mixture_log_density(x: np.ndarray, mu: float, a: float, b: float) -> np.ndarray:
    """ln p(x | mu, a, b) at each entry of x, shape (N,).

    0.3 <= a <= 15, 0.1 <= b <= 10, |x| <= 7 and |mu| <= 3.
    """
    raise NotImplementedError


def student_t_parameters(a: float, b: float) -> tuple[float, float]:
    """(lam, nu), for which St(x | mu, lam, nu) is this mixture. a and b are as above."""
    raise NotImplementedError


# %%
with example("2.46"):
    log_p = precision_mixture_log_density(np.array([1.0, 3.0]), 1.0, 0.5, 0.5)
    np.testing.assert_allclose(log_p, -np.log([np.pi, 5 * np.pi]))
    np.testing.assert_allclose(student_t_parameters(1.5, 6.0), (0.25, 3))


# %%
with example("2.46 figure"):
    import matplotlib.pyplot as plt

    x = np.linspace(-5, 5, 301)
    for a in (0.3, 1.0, 15.0):
        log_p = precision_mixture_log_density(x.copy(), 0.0, a, a / 1.5)
        plt.plot(x, np.exp(log_p), label=f"a = {a:g}")
    plt.title("The same mean precision: a vaguer prior gives heavier tails")
    plt.legend()
    plt.show()


# %% [markdown]
# ## Exercise 2.47: The Gaussian limit of Student's t (3 points)
#
# Student's t-distribution (2.159) depends on $x$ through
#
# $$\mathrm{St}(x \mid \mu, \lambda, \nu) \propto
# \left[ 1 + \frac{\lambda (x - \mu)^2}{\nu} \right]^{-\nu/2 - 1/2}$$
#
# Show that it becomes a Gaussian as $\nu \to \infty$, ignoring the normaliser. To see both the limit
# and how fast it is reached, find the $c_0$ and $c_1$, free of $\nu$, in
#
# $$\ln \frac{\mathrm{St}(x \mid \mu, \lambda, \nu)}{\mathrm{St}(\mu \mid \mu, \lambda, \nu)}
# = c_0 + \frac{c_1}{\nu} + O(\nu^{-2})$$
#
# In your derivation, name the Gaussian that $c_0$ describes.


# %%
def student_t_expansion(x: float, mu: float, lam: float) -> tuple[float, float]:
    """(c0, c1) at the point x. |x|, |mu| <= 3 and 0.2 <= lam <= 5."""
    raise NotImplementedError


# %%
with example("2.47"):
    np.testing.assert_allclose(student_t_expansion(3.0, 1.0, 1.5), (-3, 6))


# %% [markdown]
# ## Exercise 2.48: The multivariate Student's t (4 points)
#
# In $D$ dimensions, Student's t-distribution is defined as a mixture (2.161) of Gaussians whose
# precision matrices are multiples of $\boldsymbol{\Lambda}$:
#
# $$\mathrm{St}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) = \int_0^\infty
# \mathcal{N}\bigl(\mathbf{x} \mid \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}\bigr)\,
# \mathrm{Gam}(\eta \mid \nu/2, \nu/2) \,\mathrm{d}\eta$$
#
# where $\mathrm{Gam}(\eta \mid a, b) = b^a \eta^{a-1} e^{-b\eta} / \Gamma(a)$. Evaluate the integral,
# which gives (2.162). In your derivation, also show that the result is normalised, by exchanging the
# order of two integrals.


# %%
def multivariate_t_log_density(x: np.ndarray, mu: np.ndarray, Lam: np.ndarray, nu: float) -> float:
    """ln St(x | mu, Lam, nu).

    x and mu are (D,) with D <= 4, Lam (D, D) is positive definite, and 0.6 <= nu <= 30. No entry
    exceeds 7 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.48"):
    log_p = multivariate_t_log_density(np.array([1.0, 0.5]), np.zeros(2), np.diag([1.0, 4.0]), 2.0)
    np.testing.assert_allclose(log_p, -np.log(4 * np.pi))


# %% [markdown]
# ## Exercise 2.49: Moments of the multivariate Student's t (4 points)
#
# With $\mathrm{Gam}(\eta \mid a, b) = b^a \eta^{a-1} e^{-b\eta} / \Gamma(a)$, consider the mixture
#
# $$p(\mathbf{x}) = \int_0^\infty
# \mathcal{N}\bigl(\mathbf{x} \mid \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}\bigr)\,
# \mathrm{Gam}(\eta \mid a, b) \,\mathrm{d}\eta$$
#
# For $a = b = \nu/2$ it is Student's t-distribution
# $\mathrm{St}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)$ (2.161). Find
# $\mathbb{E}[\mathbf{x}\mathbf{x}^\mathrm{T}]$ under the mixture, and from it the covariance of the
# t-distribution (2.165). That the mean (2.164) and the mode (2.166) are both $\boldsymbol{\mu}$ is
# left to your written derivation.


# %%
def gamma_mixture_second_moment(mu: np.ndarray, Lam: np.ndarray, a: float, b: float) -> np.ndarray:
    """E[x x^T] under p(x), shape (D, D).

    mu is (D,), Lam (D, D) is positive definite, 1.25 <= a <= 15 and 0.2 <= b <= 5. D <= 3. No entry
    exceeds 5 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


def multivariate_t_covariance(Lam: np.ndarray, nu: float) -> np.ndarray:
    """cov[x] under St(x | mu, Lam, nu), shape (D, D). Lam is as above, and 2.5 <= nu <= 30."""
    raise NotImplementedError


# %%
with example("2.49"):
    moment = gamma_mixture_second_moment(np.array([1.0, 2.0]), np.diag([1.0, 2.0]), 3.0, 4.0)
    np.testing.assert_allclose(moment, [[3, 2], [2, 5]])
    covariance = multivariate_t_covariance(np.array([[2.0, 1.0], [1.0, 1.0]]), 3.0)
    np.testing.assert_allclose(covariance, [[3, -3], [-3, 6]])


# %% [markdown]
# ## Exercise 2.50: The Gaussian limit of the multivariate Student's t (4 points)
#
# In $D$ dimensions, with $\Delta^2 = (\mathbf{x} - \boldsymbol{\mu})^\mathrm{T} \boldsymbol{\Lambda}
# (\mathbf{x} - \boldsymbol{\mu})$, Student's t-distribution (2.162) is
#
# $$\mathrm{St}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
# = \frac{\Gamma(D/2 + \nu/2)}{\Gamma(\nu/2)} \frac{|\boldsymbol{\Lambda}|^{1/2}}{(\pi\nu)^{D/2}}
# \left[ 1 + \frac{\Delta^2}{\nu} \right]^{-D/2 - \nu/2}$$
#
# Show that it becomes a Gaussian as $\nu \to \infty$, normaliser included. To see both the limit and
# how fast it is reached, find the $c_0$ and $c_1$, free of $\nu$, in
#
# $$\ln \mathrm{St}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
# = c_0 + \frac{c_1}{\nu} + O(\nu^{-2})$$
#
# You may use that for fixed $s$ and large $z$
#
# $$\ln\Gamma(z + s) - \ln\Gamma(z) = s \ln z + \frac{s (s - 1)}{2z} + O(z^{-2})$$


# %%
def multivariate_t_expansion(x: np.ndarray, mu: np.ndarray, Lam: np.ndarray) -> tuple[float, float]:
    """(c0, c1) at the point x. x and mu are (D,), and Lam (D, D) is positive definite.

    D <= 4. No entry exceeds 7 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.50"):
    c0, c1 = multivariate_t_expansion(np.array([2.0, 1.0]), np.zeros(2), np.diag([2.0, 2.0]))
    np.testing.assert_allclose([c0, c1], [-5 - np.log(np.pi), 15])


# %% [markdown]
# ## Exercise 2.51: Trigonometric identities from the complex exponential (4 points)
#
# Start from $\exp(iA) = \cos A + i \sin A$ (2.296), where $i^2 = -1$. From $\exp(iA) \exp(-iA) = 1$,
# prove $\cos^2 A + \sin^2 A = 1$ (2.177). From the real and imaginary parts of $\exp\{i(A - B)\}$,
# express $\cos(A - B)$ (2.178) and $\sin(A - B)$ (2.183) by the cosines and sines of $A$ and $B$.
#
# The proofs are left to your written derivation. The first function states the last two identities.
# The second needs all three: for any $a$, $b$, $A$ and $B$ there are an $R$ and a $\phi$ with
#
# $$a \cos(\theta - A) + b \sin(\theta - B) = R \cos(\theta - \phi)$$
#
# at every $\theta$. Find $R^2$.
#
# In a written derivation, the step checker knows
# $A$ (an angle),
# $B$ (another),
# $\theta$ (the variable angle),
# $a$ (the cosine's coefficient),
# $b$ (the sine's),
# $R$ (the amplitude),
# $\phi$ (the phase).
# Define any other symbol first.


# %%
def cos_and_sin_of_difference(
    cos_A: float, sin_A: float, cos_B: float, sin_B: float
) -> tuple[float, float]:
    """(cos(A - B), sin(A - B)), from the cosines and sines of any two angles A and B."""
    raise NotImplementedError


def sinusoid_squared_amplitude(a: float, b: float, A: float, B: float) -> float:
    """R^2. |a|, |b| <= 3, and A and B are in radians, from -7 to 7."""
    raise NotImplementedError


# %%
with example("2.51"):
    np.testing.assert_allclose(cos_and_sin_of_difference(0.6, 0.8, 0.8, 0.6), (0.96, 0.28))
    np.testing.assert_allclose(sinusoid_squared_amplitude(1.0, 2.0, np.pi / 6, 0.0), 7)


# %% [markdown]
# ## Exercise 2.52: The Gaussian limit of the von Mises distribution (4 points)
#
# The von Mises distribution (2.179) over an angle, with concentration $m > 0$, and its normaliser
# (2.180) are
#
# $$p(\theta) = \frac{\exp\{m \cos(\theta - \theta_0)\}}{2\pi I_0(m)}, \qquad
# I_0(m) = \frac{1}{2\pi} \int_{-\pi}^{\pi} \exp(m \cos\alpha) \,\mathrm{d}\alpha$$
#
# Show that it tends to a Gaussian as $m \to \infty$. Put $\xi = m^{1/2} (\theta - \theta_0)$, expand
# the cosine about 0 (2.299), and find the $c_0$ and $c_1$, free of $m$, for which at fixed $\xi$
#
# $$\ln\frac{p(\theta)}{p(\theta_0)} = c_0 + \frac{c_1}{m} + O(m^{-2})$$
#
# The limit also says how $I_0(m)$ grows. Find the approximation that results from keeping the cosine
# only to second order in the integral, and extending its range to the whole real line.


# %%
def von_mises_expansion(xi: float) -> tuple[float, float]:
    """(c0, c1) at xi, with |xi| <= 4."""
    raise NotImplementedError


def log_bessel_gaussian_approximation(m: float) -> float:
    """The logarithm of that approximation to I0(m), not of I0(m) itself. 1 <= m <= 200."""
    raise NotImplementedError


# %%
with example("2.52"):
    np.testing.assert_allclose(von_mises_expansion(3.0), (-4.5, 3.375))
    # The exact value of ln I0(10) is 7.942972.
    np.testing.assert_allclose(log_bessel_gaussian_approximation(10.0), 7.929769, rtol=1e-6)


# %% [markdown]
# ## Exercise 2.53: The maximum likelihood direction of the von Mises distribution (3 points)
#
# Angles $\theta_1, \ldots, \theta_N$ are drawn independently from a von Mises distribution (2.179),
# $p(\theta) \propto \exp\{m \cos(\theta - \theta_0)\}$ with $m > 0$. Its normaliser does not depend
# on $\theta_0$, so the log likelihood is stationary where (2.182)
#
# $$\sum_{n=1}^N \sin(\theta_n - \theta_0) = 0$$
#
# Solve this with the identity for the sine of a difference (2.183). There are two solutions on the
# circle: return the one that maximises the likelihood. The book's (2.184), read with the principal
# value of the inverse tangent, sometimes gives the other.
#
# In a written derivation, the step checker knows
# $N$ (the number of angles),
# $\theta_n$ (an angle),
# $\theta_0$ (the direction),
# $m$ (the concentration).
# Define any other symbol first.


# %%
def von_mises_ml_direction(theta: np.ndarray) -> float:
    """The maximum likelihood theta0, in radians. Adding a multiple of 2 pi changes nothing.

    theta (N,) holds angles in radians, with 1 <= N <= 6 and |theta_n| <= 6.5. They are not
    balanced: the mean of their unit vectors is longer than 0.05, so the maximum is unique.
    """
    raise NotImplementedError


# %%
with example("2.53"):
    theta0 = von_mises_ml_direction(np.radians([350.0, 70.0]))
    np.testing.assert_allclose([np.cos(theta0), np.sin(theta0)], [np.sqrt(3) / 2, 0.5])


# %% [markdown]
# ## Exercise 2.54: The extremes of the von Mises distribution (4 points)
#
# The von Mises distribution (2.179) over an angle, with concentration $m > 0$, is
#
# $$p(\theta) = \frac{\exp\{m \cos(\theta - \theta_0)\}}{2\pi I_0(m)}$$
#
# where the normaliser $I_0(m)$ is `np.i0(m)`. Find its first and second derivatives in $\theta$, and
# use them to locate its maximum and its minimum on the circle.
#
# Then apply your result to a density proportional to $\exp(a \cos\theta + b \sin\theta)$, which is a
# von Mises distribution written with other parameters.
#
# In a written derivation, the step checker knows
# $\theta$ (the angle),
# $\theta_0$ (the location),
# $m$ (the concentration),
# $I_0(m)$ (the Bessel function),
# $p(\theta)$ (the density),
# $a$ (the cosine's coefficient),
# $b$ (the sine's).
# Define any other symbol first.


# %%
def von_mises_derivatives(theta: float, theta0: float, m: float) -> tuple[float, float]:
    """(p'(theta), p''(theta)): of the density, not of its logarithm. 0.1 <= m <= 10."""
    raise NotImplementedError


def von_mises_extremes(a: float, b: float) -> tuple[float, float]:
    """(the angle of the maximum, the angle of the minimum) of exp(a cos theta + b sin theta).

    |a|, |b| <= 3 and a^2 + b^2 > 0.0025. Angles are in radians; adding a multiple of 2 pi changes
    nothing. Either of a and b may be 0.
    """
    raise NotImplementedError


# %%
with example("2.54"):
    slopes = von_mises_derivatives(1.5, 0.5, 2.0)
    np.testing.assert_allclose(slopes, (-0.346205, 0.360348), rtol=1e-5)
    extremes = np.array(von_mises_extremes(3.0, 4.0))
    np.testing.assert_allclose([np.cos(extremes), np.sin(extremes)], [[0.6, -0.6], [0.8, -0.8]])


# %% [markdown]
# ## Exercise 2.55: The maximum likelihood concentration of the von Mises distribution (4 points)
#
# For independent angles $\theta_1, \ldots, \theta_N$ from a von Mises distribution, the log
# likelihood (2.181) is
#
# $$-N \ln(2\pi) - N \ln I_0(m) + m \sum_{n=1}^N \cos(\theta_n - \theta_0)$$
#
# $I_0$ and its derivative $I_1$ are modified Bessel functions, `i0` and `i1` in `scipy.special`.
# Their ratio $A(m) = I_1(m) / I_0(m)$ (2.186) rises from 0 towards 1 as $m$ grows from 0.
#
# Maximise over both $\theta_0$ and $m$, and show that $A(m_\mathrm{ML})$ is a simple geometric
# property of the unit vectors $(\cos\theta_n, \sin\theta_n)$. Then solve for $m_\mathrm{ML}$
# numerically. Beware that early printings of (2.187) have a minus sign where a plus belongs.


# %%
def von_mises_ml_bessel_ratio(theta: np.ndarray) -> float:
    """A(m_ML), in closed form. theta (N,) holds angles in radians, and 0.1 <= m_ML <= 60.

    2 <= N <= 6.
    """
    raise NotImplementedError


def von_mises_ml_concentration(theta: np.ndarray) -> float:
    """m_ML for the same input, to a relative error below 1e-4."""
    raise NotImplementedError


# %%
with example("2.55"):
    np.testing.assert_allclose(von_mises_ml_bessel_ratio(np.radians([10.0, 130.0])), 0.5)
    m = von_mises_ml_concentration(np.radians([10.0, 130.0]))
    np.testing.assert_allclose(m, 1.15932, rtol=2e-4)


# %% [markdown]
# ## Exercise 2.56: The beta, gamma and von Mises distributions as exponential families (4 points)
#
# A member of the exponential family (2.194) has the form
#
# $$p(x \mid \boldsymbol{\eta}) = h(x)\, g(\boldsymbol{\eta})
# \exp\{\boldsymbol{\eta}^\mathrm{T} \mathbf{u}(x)\}$$
#
# Put each distribution below in this form: find its natural parameters $\boldsymbol{\eta}$ and
# $\ln g(\boldsymbol{\eta})$. The form is not unique, so take $h(x) = 1$ and the $\mathbf{u}$ shown.
#
# The beta distribution (2.13) on $0 < x < 1$, with $\mathbf{u} = (\ln x, \ln(1 - x))$:
#
# $$\frac{\Gamma(a + b)}{\Gamma(a) \Gamma(b)} x^{a-1} (1 - x)^{b-1}$$
#
# The gamma distribution (2.146) on $x > 0$, with $\mathbf{u} = (\ln x, x)$:
#
# $$\frac{1}{\Gamma(a)} b^a x^{a-1} \exp(-bx)$$
#
# The von Mises distribution (2.179) on $0 \leq x < 2\pi$, with $\mathbf{u} = (\cos x, \sin x)$ and
# with `np.i0` for $I_0$:
#
# $$\frac{1}{2\pi I_0(m)} \exp\{m \cos(x - \theta_0)\}$$
#
# In a written derivation, the step checker knows
# $x$ (the variable),
# $a$ (the first parameter of the beta or gamma),
# $b$ (the second),
# $m$ (the concentration),
# $\theta_0$ (the location),
# $I_0(m)$ (the Bessel function),
# $\eta_1$ (the first natural parameter),
# $\eta_2$ (the second),
# $g$ (the coefficient).
# Define any other symbol first.


# %%
def beta_natural_form(a: float, b: float) -> tuple[np.ndarray, float]:
    """(eta, ln g) of the beta distribution, with eta of shape (2,). 0.2 <= a, b <= 20."""
    raise NotImplementedError


def gamma_natural_form(a: float, b: float) -> tuple[np.ndarray, float]:
    """(eta, ln g) of the gamma distribution, with eta of shape (2,). 0.2 <= a, b <= 20."""
    raise NotImplementedError


def von_mises_natural_form(theta0: float, m: float) -> tuple[np.ndarray, float]:
    """(eta, ln g) of the von Mises distribution, with eta of shape (2,). 0.2 <= m <= 20."""
    raise NotImplementedError


# %%
with example("2.56"):
    eta, log_g = beta_natural_form(2.0, 3.0)
    np.testing.assert_allclose([*eta, log_g], [1, 2, np.log(12)])
    eta, log_g = gamma_natural_form(3.0, 4.0)
    np.testing.assert_allclose([*eta, log_g], [2, -4, np.log(32)])
    eta, log_g = von_mises_natural_form(np.pi / 6, 2.0)
    np.testing.assert_allclose([*eta, log_g], [np.sqrt(3), 1, -2.661871], rtol=1e-6)


# %% [markdown]
# ## Exercise 2.57: The multivariate Gaussian as an exponential family (4 points)
#
# Extend (2.220) to (2.223) from one dimension to $D$. The sufficient statistics are $\mathbf{x}$ and
# the entries of $\mathbf{x}\mathbf{x}^\mathrm{T}$, so the natural parameters are a vector
# $\boldsymbol{\eta}_1$ and a matrix $\boldsymbol{\eta}_2$, which we take to be symmetric. With
# $h(\mathbf{x}) = (2\pi)^{-D/2}$, the form (2.194) reads
#
# $$\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})
# = h(\mathbf{x})\, g(\boldsymbol{\eta}_1, \boldsymbol{\eta}_2)
# \exp\bigl\{ \boldsymbol{\eta}_1^\mathrm{T} \mathbf{x}
# + \operatorname{Tr}(\boldsymbol{\eta}_2\, \mathbf{x}\mathbf{x}^\mathrm{T}) \bigr\}$$
#
# Find the natural parameters from the mean and the covariance, and then $g$ from the natural
# parameters alone.
#
# In a written derivation, the step checker knows
# $D$ (the dimension),
# $\boldsymbol{\mu}$ (the mean),
# $\boldsymbol{\Sigma}$ (the covariance),
# $\mathbf{x}$ (the variable),
# $\boldsymbol{\eta}_1$ (the natural vector),
# $\boldsymbol{\eta}_2$ (the natural matrix),
# $h(\mathbf{x})$ (the base measure),
# $g$ (the coefficient).
# Define any other symbol first.


# %%
def gaussian_natural_parameters(mu: np.ndarray, Sigma: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(eta1, eta2), of shapes (D,) and (D, D). mu is (D,); Sigma (D, D) is positive definite.

    D <= 3. No entry exceeds 5 in size, and no eigenvalue is below 0.3.
    """
    raise NotImplementedError


def gaussian_natural_log_g(eta1: np.ndarray, eta2: np.ndarray) -> float:
    """ln g, for the natural parameters eta1 (D,) and eta2 (D, D) of some Gaussian.

    D <= 3. No entry exceeds 5 in size, and no eigenvalue of -eta2 is below 0.3.
    """
    raise NotImplementedError


# %%
with example("2.57"):
    eta1, eta2 = gaussian_natural_parameters(
        np.array([1.0, 3.0]), np.array([[2.0, 1.0], [1.0, 1.0]])
    )
    np.testing.assert_allclose(eta1, [-2, 5])
    np.testing.assert_allclose(eta2, [[-0.5, 0.5], [0.5, -1]])
    log_g = gaussian_natural_log_g(np.array([2.0, 0.0]), np.diag([-0.5, -2.0]))
    np.testing.assert_allclose(log_g, np.log(2) - 2)


# %% [markdown]
# ## Exercise 2.58: The covariance of the sufficient statistics (4 points)
#
# A member of the exponential family is normalised (2.195):
#
# $$g(\boldsymbol{\eta}) \int h(x) \exp\{\boldsymbol{\eta}^\mathrm{T} \mathbf{u}(x)\}
# \,\mathrm{d}x = 1$$
#
# One derivative of this gives $-\nabla \ln g(\boldsymbol{\eta}) = \mathbb{E}[\mathbf{u}(x)]$ (2.226).
# In your derivation, differentiate again to express $\operatorname{cov}[\mathbf{u}(x)]$ by $g$ alone
# (2.300). Then use that result to find two covariances that would be hard to integrate:
#
# - of $\mathbf{u} = (\ln x, x)$ under the gamma density $b^a x^{a-1} e^{-bx} / \Gamma(a)$ on $x > 0$;
# - of $\mathbf{u} = (\ln x, \ln(1 - x))$ under the beta density
#   $\Gamma(a + b)\, x^{a-1} (1 - x)^{b-1} / \{\Gamma(a) \Gamma(b)\}$ on $0 < x < 1$.
#
# The second derivative of $\ln\Gamma(z)$ is `scipy.special.polygamma(1, z)`.


# %%
def gamma_statistics_covariance(a: float, b: float) -> np.ndarray:
    """The covariance of (ln x, x) under the gamma density, shape (2, 2). 0.3 <= a, b <= 15."""
    raise NotImplementedError


def beta_statistics_covariance(a: float, b: float) -> np.ndarray:
    """The covariance of (ln x, ln(1 - x)) under the beta density, (2, 2). 0.3 <= a, b <= 15."""
    raise NotImplementedError


# %%
with example("2.58"):
    expected = [[np.pi**2 / 6, 0.5], [0.5, 0.25]]
    np.testing.assert_allclose(gamma_statistics_covariance(1.0, 2.0), expected)
    expected = [[1.25, -0.394934], [-0.394934, 0.25]]
    np.testing.assert_allclose(beta_statistics_covariance(1.0, 2.0), expected, rtol=1e-6)


# %% [markdown]
# ## Exercise 2.59: Normalising a scale family (3 points)
#
# Let $f$ be a normalised density on the real line. Stretching it by $\sigma > 0$ gives the scale
# family (2.236),
#
# $$p(x \mid \sigma) = c\, f(x / \sigma)$$
#
# By a change of variable, find the $c$ that makes $p$ normalised, whatever $f$ is. Then do the same
# in $D$ dimensions, where an invertible matrix $\mathbf{A}$ takes the place of $\sigma$:
#
# $$p(\mathbf{x} \mid \mathbf{A}) = c\, f(\mathbf{A}^{-1} \mathbf{x})$$


# %%
def scale_family_density(
    x: np.ndarray, sigma: float, knots: np.ndarray, heights: np.ndarray
) -> np.ndarray:
    """p(x | sigma) at each entry of x, shape (N,), where f(y) is np.interp(y, knots, heights).

    knots (K,) increase, and heights (K,) start and end with 0. f is normalised. |x| <= 9 and
    0.2 <= sigma <= 5.
    """
    raise NotImplementedError


def linear_family_constant(A: np.ndarray) -> float:
    """The c that normalises p(x | A), for an invertible A, shape (D, D).

    D <= 4. No entry exceeds 2 in size, and no singular value is below 0.4.
    """
    raise NotImplementedError


# %%
with example("2.59"):
    knots, heights = np.array([0.0, 1.0, 2.0]), np.array([0.0, 1.0, 0.0])
    p = scale_family_density(np.array([1.0, 4.0, 9.0]), 4.0, knots, heights)
    np.testing.assert_allclose(p, [0.0625, 0.25, 0], atol=1e-12)
    np.testing.assert_allclose(linear_family_constant(np.array([[2.0, 1.0], [-1.0, 2.0]])), 0.2)


# %% [markdown]
# ## Exercise 2.60: The maximum likelihood histogram (4 points)
#
# Space is divided into fixed regions. Region $i$ has volume $\Delta_i$ and holds $n_i$ of the $N$
# independent observations. A histogram model gives the density a constant value $h_i \geq 0$ in
# region $i$, so it is normalised when $\sum_i h_i \Delta_i = 1$.
#
# Find the heights that maximise the likelihood under this constraint, and the Lagrange multiplier
# $\lambda$ that goes with them in
#
# $$\ln p(\text{data} \mid \mathbf{h}) + \lambda \Bigl( \sum_i h_i \Delta_i - 1 \Bigr)$$
#
# In a written derivation, the step checker knows
# $n_i$ (the count in a region),
# $N$ (the total),
# $\Delta_i$ (a volume),
# $h_i$ (a height),
# $\lambda$ (the multiplier),
# $L$ (the Lagrangian).
# Define any other symbol first.


# %%
def histogram_ml_heights(n: np.ndarray, volumes: np.ndarray) -> tuple[np.ndarray, float]:
    """(h, lam): the heights, shape (M,), and the multiplier.

    n (M,) holds the counts, of which some but not all may be 0. volumes (M,) are between 0.1 and 4.
    M <= 5, and no count exceeds 6.
    """
    raise NotImplementedError


# %%
with example("2.60"):
    h, lam = histogram_ml_heights(np.array([1.0, 0.0, 4.0]), np.array([0.5, 1.0, 4.0]))
    np.testing.assert_allclose(h, [0.4, 0, 0.2], atol=1e-12)
    np.testing.assert_allclose(lam, -5)


# %% [markdown]
# ## Exercise 2.61: The nearest-neighbour density is improper (4 points)
#
# From $N$ data points, the $K$-nearest-neighbour estimate of a density (2.246) is
#
# $$p(\mathbf{x}) = \frac{K}{N\, V(\mathbf{x})}$$
#
# where $V(\mathbf{x})$ is the volume of the smallest ball centred on $\mathbf{x}$ that holds $K$ of
# the points. On the real line a ball is an interval, and its volume is its length.
#
# Show that the integral of $p$ diverges. In one dimension, find the mass that lies between the
# largest data point $x_\mathrm{max}$ and a point $R$ beyond it,
#
# $$B = \int_{x_\mathrm{max}}^{R} p(x) \,\mathrm{d}x$$
#
# and then the $R$ at which it reaches any given $B$, however large. The argument for more dimensions
# is left to your written derivation.


# %%
def knn_tail_mass(data: np.ndarray, K: int, R: float) -> float:
    """The mass B. data (N,) holds points in any order, and 2 <= K <= N <= 6.

    Neighbouring points are 0.1 to 2 apart, and 0.1 <= R - max(data) <= 1e12.
    """
    raise NotImplementedError


def knn_limit_for_mass(data: np.ndarray, K: int, B: float) -> float:
    """The R at which the mass equals B > 0, for the same data and K. R is in the same range."""
    raise NotImplementedError


# %%
with example("2.61"):
    np.testing.assert_allclose(knn_tail_mass(np.array([3.0, 0.0, 1.0]), 2, 17.0), np.log(2))
    np.testing.assert_allclose(knn_limit_for_mass(np.array([3.0, 0.0, 1.0]), 2, np.log(10)), 2001)
