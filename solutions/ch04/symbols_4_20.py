"""The symbols of exercise 4.20, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import one_hot, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [3], indices="n"),
    Size("K", "the number of classes", [3], indices="k j i l"),
    Size("M", "the number of features", [2]),
    Drawn(r"\mathbf{w}_k", "the weights of class $k$", real("M")),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)", "x_n"]),
    Drawn("t_{nk}", "a one-hot label", one_hot()),
    Defined(r"a_{nk} = \mathbf{w}_k^T \boldsymbol{\phi}_n", "an activation", also=["a_k"]),
    Defined(r"y_{nk} = \frac{\exp(a_{nk})}{\sum_j \exp(a_{nj})}", "a softmax output", also=["y_k"]),
    Defined(r"E_n = -\sum_k t_{nk} \ln y_{nk}", "the error on one point"),
    Defined(r"E = \sum_n E_n", "the error"),
    Defined(
        r"\mathbf{H}_{kj} = \sum_n y_{nk} (I_{kj} - y_{nj}) \phi_n \phi_n^T",
        "a block of the Hessian",
    ),
    Drawn(r"\mathbf{u}_k", r"a block of any vector $\mathbf{u}$", real("M")),
    Defined(
        r"\mathbf{u}^T \mathbf{H} \mathbf{u} = \sum_k \sum_j u_k^T H_{kj} u_j",
        "the quadratic form",
    ),
)
