"""The symbols of exercise 3.15, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked


def targets(draw):
    """Signal enough that the evidence peaks at finite precisions."""
    Phi = draw.value(r"\Phi")
    weights = draw.rng.uniform(1, 2, Phi.shape[1])
    return Phi @ weights + draw.rng.uniform(-1.5, 1.5, len(Phi))


def spectrum(draw):
    return np.linalg.eigh(draw.value(r"\Phi^T \Phi"))


def best_precisions(draw):
    """The fixed point of (3.92) and (3.95)."""
    Phi, t = draw.value(r"\Phi"), draw.value("t_n")
    alpha, beta = draw.value(r"\alpha"), draw.value(r"\beta")
    for _ in range(500):
        S = np.linalg.inv(alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi)
        m, gamma = beta * S @ Phi.T @ t, len(S) - alpha * np.trace(S)
        alpha, beta = gamma / (m @ m), (len(t) - gamma) / np.sum((t - Phi @ m) ** 2)
    return alpha, beta


SYMBOLS = Symbols(
    Size("N", "the number of points", [7, 8], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn("t_n", "a target", targets),
    Drawn(r"\mathbf{t}", "all targets", stacked("t_n")),
    Drawn(r"\mathbf{w}", "the weights", real("M")),
    Drawn(r"\alpha", "the prior precision", positive()),
    Drawn(r"\beta", "the noise precision", positive()),
    Defined(r"\mathbf{A} = \alpha I_M + \beta \Phi^T \Phi", "the posterior precision"),
    Defined(r"\mathbf{m}_N = \beta A^{-1} \Phi^T \mathbf{t}", "the posterior mean"),
    Defined(
        r"E(\mathbf{w}) = \frac{\beta}{2} \|\mathbf{t} - \Phi w\|^2 + \frac{\alpha}{2} w^T w",
        "the regularised error",
    ),
    Drawn(r"\mathrm{eigenvalue}_i", "", lambda draw: spectrum(draw)[0]),
    Defined(
        r"\lambda_i = \beta \mathrm{eigenvalue}_i",
        r"an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$",
    ),
    Defined(r"\gamma = \sum_i \frac{\lambda_i}{\alpha + \lambda_i}", "as in the task"),
    Defined(
        r"p(\mathbf{t} \mid \alpha, \beta)"
        r" = \alpha^{M/2} (\beta / (2\pi))^{N/2} |A|^{-1/2} \exp(-E(m_N))",
        "the evidence",
        loose=True,
    ),
    Drawn("c", "the common factor", positive()),
    Drawn(r"\mathrm{prior}", "", lambda draw: best_precisions(draw)[0]),
    Drawn(r"\mathrm{noise}", "", lambda draw: best_precisions(draw)[1]),
    gradient=r"\mathbf{w}",
    cases=[
        Case("for the right factor", r"c = \frac{N}{2 E(m_N)}"),
        Case("at the peak", r"\alpha = \mathrm{prior}", r"\beta = \mathrm{noise}"),
        Case("at the posterior mean", "w = m_N", aside=True),
    ],
    goals=[("E(m_N) = N / 2", "2 E(m_N) = N")],
)
