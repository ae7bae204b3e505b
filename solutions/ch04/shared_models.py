"""Fits and errors from which several of this chapter's oracles are built."""

import numpy as np

from autograder.kit import arrays, sizes


def fitted_weights(Phi, T):
    """Least-squares weights by projection on an orthonormal basis of the columns of Phi."""
    basis, triangle = np.linalg.qr(Phi)
    return np.linalg.solve(triangle, basis.T @ T)


N, M, K = sizes(1, 5), sizes(1, 3), sizes(2, 4)
# Every activation is within 12 of zero.
softmax_model = {"W": arrays(K, M, low=-2, high=2), "Phi": arrays(N, M, low=-2, high=2)}


def softmax_outputs(W, Phi):
    powers = np.exp(Phi @ W.T)
    return powers / powers.sum(axis=1, keepdims=True)


def softmax_surprises(W, Phi, T):
    """Minus the log of the probability of each point's class, from the odds against it."""
    A = Phi @ W.T
    return np.log(np.exp(A - A[T == 1][:, None]).sum(axis=1))
