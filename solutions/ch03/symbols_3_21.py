"""The symbols of exercise 3.21, for the step checker."""

import numpy as np

from autograder.steps import Case, Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked

HOLD_MEAN = r"\mathrm{held} = m_N", r"\mathrm{moves} = 0"


def targets(draw):
    """Signal enough that the evidence peaks at finite precisions."""
    Phi = draw.value(r"\Phi")
    weights = draw.rng.uniform(1, 2, Phi.shape[1])
    return Phi @ weights + draw.rng.uniform(-1.5, 1.5, len(Phi))


def spectrum(draw):
    return np.linalg.eigh(draw.value(r"\Phi^T \Phi"))


def best_alpha(draw):
    """The fixed point of (3.92)."""
    Phi, t = draw.value(r"\Phi"), draw.value("t_n")
    alpha, beta = draw.value(r"\alpha"), draw.value(r"\beta")
    for _ in range(500):
        S = np.linalg.inv(alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi)
        m, gamma = beta * S @ Phi.T @ t, len(S) - alpha * np.trace(S)
        alpha = gamma / (m @ m)
    return alpha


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
    # What holds for any matrix holds for this one, so it serves for both parts.
    Defined(r"\mathbf{A} = \alpha I_M + \beta \Phi^T \Phi", "the matrix"),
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
    Drawn(r"\mathrm{eigenvector}_i", "", lambda draw: spectrum(draw)[1].T),
    Drawn(r"\mathrm{shifted}", "", lambda draw: 0),
    Defined(r"\eta_i = \alpha + \beta \mathrm{eigenvalue}_i", r"an eigenvalue of $\mathbf{A}$"),
    # It mentions alpha so that u_i(\alpha) is not read as a product.
    Defined(
        r"\mathbf{u}_i = \alpha^0 \mathrm{eigenvector}_i", "its unit eigenvector", also=["v_i"]
    ),
    Defined(
        r"\lambda_i = \beta \mathrm{eigenvalue}_i + \mathrm{shifted} \alpha",
        r"an eigenvalue of $\beta \boldsymbol{\Phi}^\mathrm{T} \boldsymbol{\Phi}$",
    ),
    Defined(r"\gamma = M - \alpha \operatorname{Tr}(A^{-1})", "as in the task"),
    Defined(
        r"p(\mathbf{t} \mid \alpha, \beta)"
        r" = \alpha^{M/2} (\beta / (2\pi))^{N/2} |A|^{-1/2} \exp(-E(m_N))",
        "the evidence",
        loose=True,
    ),
    Drawn(r"\mathrm{best}", "", best_alpha),
    gradient=r"\alpha",
    cases=[
        Case("with the mean held fixed", *HOLD_MEAN),
        Case("at the maximum", r"\alpha = \mathrm{best}"),
        Case("at the maximum, with the mean held fixed", r"\alpha = \mathrm{best}", *HOLD_MEAN),
        Case("if the eigenvalues are those of A", r"\mathrm{shifted} = 1", aside=True),
        Case(
            "if the eigenvalues are those of A, at the maximum",
            r"\mathrm{shifted} = 1",
            r"\alpha = \mathrm{best}",
            aside=True,
        ),
    ],
    goals=[
        r"\frac{d}{d\alpha} \ln |A| = \operatorname{Tr}(A^{-1} \frac{dA}{d\alpha})",
        r"\gamma = M - \alpha \operatorname{Tr}(A^{-1})",
    ],
)
