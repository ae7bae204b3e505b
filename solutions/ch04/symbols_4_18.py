"""The symbols of exercise 4.18, for the step checker."""

from autograder.steps import Defined, Drawn, Size, Symbols
from autograder.steps.draws import one_hot, real

SYMBOLS = Symbols(
    Size("N", "the number of points", [4], indices="n"),
    Size("K", "the number of classes", [3], indices="k j i l"),
    Size("M", "the number of features", [2]),
    Drawn(r"\mathbf{w}_k", "the weights of class $k$", real("M")),
    Drawn(r"\boldsymbol{\phi}_n", "a feature vector", real("M"), also=[r"\phi(x_n)", "x_n"]),
    Drawn("t_{nk}", "a one-hot label", one_hot()),
    Defined(r"a_{nk} = \mathbf{w}_k^T \boldsymbol{\phi}_n", "an activation", also=["a_k"]),
    Defined(r"y_{nk} = \frac{\exp(a_{nk})}{\sum_j \exp(a_{nj})}", "a softmax output", also=["y_k"]),
    Defined(r"E_n = -\sum_k t_{nk} \ln y_{nk}", "the error on one point"),
    Defined(r"E = \sum_n E_n", "the error"),
    goals=[r"\nabla_{w_j} E = \sum_n (y_{nj} - t_{nj}) \phi_n"],
)
