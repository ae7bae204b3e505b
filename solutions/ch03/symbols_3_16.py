"""The symbols of exercise 3.16, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import positive, real, stacked

SYMBOLS = Symbols(
    Size("N", "the number of points", [5, 6], indices="n"),
    Size("M", "the number of features", [2, 3], indices="i j"),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)"]),
    Drawn(r"\boldsymbol{\Phi}", "the design matrix", stacked(r"\phi_n")),
    Drawn("t_n", "a target", real()),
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
    Defined(
        r"\mathbf{C} = \beta^{-1} I_N + \alpha^{-1} \Phi \Phi^T", "the covariance of the targets"
    ),
    Defined(
        r"p(\mathbf{t} \mid \mathbf{w}, \beta) = \mathcal{N}(\mathbf{t} | \Phi w, \beta^{-1} I_N)",
        "the likelihood",
        also=["p(t | w)"],
    ),
    Defined(r"p(\mathbf{w} \mid \alpha) = \mathcal{N}(w | 0 w, \alpha^{-1} I_M)", "the prior"),
    Defined(
        r"p(\mathbf{t} \mid \alpha, \beta)"
        r" = \alpha^{M/2} (\beta / (2\pi))^{N/2} |A|^{-1/2} \exp(-E(m_N))",
        "the evidence",
    ),
    goals=[
        r"C = \beta^{-1} I_N + \alpha^{-1} \Phi \Phi^T",
        r"\ln p(t | \alpha, \beta) = \frac{M}{2} \ln \alpha + \frac{N}{2} \ln \beta - E(m_N)"
        r" - \frac12 \ln |A| - \frac{N}{2} \ln(2\pi)",
    ],
)
