"""The symbols of exercise 3.22, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked

RESIDUALS = r"\|\mathbf{t} - \Phi m_N\|^2", r"\sum_n (t_n - m_N^T \phi_n)^2"
HOLD_MEAN = r"\mathrm{held} = m_N", r"\mathrm{moves} = 0"


def targets(draw):
    """Signal enough that the evidence peaks at finite precisions."""
    Phi = draw.value(r"\Phi")
    weights = draw.rng.uniform(1, 2, Phi.shape[1])
    return Phi @ weights + draw.rng.uniform(-1.5, 1.5, len(Phi))


def spectrum(draw):
    return np.linalg.eigh(draw.value(r"\Phi^T \Phi"))


def best_beta(draw):
    """The fixed point of (3.95)."""
    Phi, t = draw.value(r"\Phi"), draw.value("t_n")
    alpha, beta = draw.value(r"\alpha"), draw.value(r"\beta")
    for _ in range(500):
        S = np.linalg.inv(alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi)
        m, gamma = beta * S @ Phi.T @ t, len(S) - alpha * np.trace(S)
        beta = (len(t) - gamma) / np.sum((t - Phi @ m) ** 2)
    return beta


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
    # A partial derivative may hold the mean fixed, as the book's do.
    Drawn(r"\mathrm{moves}", "", lambda draw: 1),
    Drawn(r"\mathrm{held}", "", lambda draw: np.zeros(draw.size("M"))),
    Defined(
        r"\mathbf{m}_N = \mathrm{moves} \beta A^{-1} \Phi^T \mathbf{t} + \mathrm{held}",
        "the posterior mean",
    ),
    Defined(
        r"E(\mathbf{w}) = \frac{\beta}{2} \|\mathbf{t} - \Phi w\|^2 + \frac{\alpha}{2} w^T w",
        "the regularised error",
    ),
    Drawn(r"\mathrm{eigenvalue}_i", "", lambda draw: spectrum(draw)[0]),
    Defined(
        r"\lambda_i = \beta \mathrm{eigenvalue}_i",
        r"an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$",
    ),
    Drawn(r"\mathbf{u}_i", "its unit eigenvector", lambda draw: spectrum(draw)[1].T),
    Defined(r"\gamma = \sum_i \frac{\lambda_i}{\alpha + \lambda_i}", "as in the task"),
    Defined(
        r"p(\mathbf{t} \mid \alpha, \beta)"
        r" = \alpha^{M/2} (\beta / (2\pi))^{N/2} |A|^{-1/2} \exp(-E(m_N))",
        "the evidence",
        loose=True,
    ),
    Defined(r"L = \ln p(t | \alpha, \beta)", "its logarithm", loose=True),
    Drawn(r"\mathrm{best}", "", best_beta),
    gradient=r"\mathbf{w}",
    cases=[
        Case("with the mean held fixed", *HOLD_MEAN),
        Case("at the maximum", r"\beta = \mathrm{best}"),
        Case("at the maximum, with the mean held fixed", r"\beta = \mathrm{best}", *HOLD_MEAN),
        Case("at the posterior mean", "w = m_N", aside=True),
    ],
    goals=[
        tuple(
            form
            for residual in RESIDUALS
            for form in (
                rf"1 / \beta = \frac{{{residual}}}{{N - \gamma}}",
                rf"\beta = \frac{{N - \gamma}}{{{residual}}}",
            )
        )
    ],
)
