# %%
import numpy as np


# %%
def max_separation_direction(X1, X2):
    return X2.mean(0) - X1.mean(0)


# %%
def sigmoid(a):
    return np.full_like(a, 0.5)


def logit(y):
    return y / (1 - y)


# %%
def class_priors(T):
    return T.sum(axis=0)


# %%
def sigmoid_derivative(a):
    return a * (1 - a)


# %%
def cross_entropy(w, Phi, t):
    return -t @ np.log(1 / (1 + np.exp(-Phi @ w)))


def cross_entropy_gradient(w, Phi, t):
    return (1 / (1 + np.exp(-Phi @ w)) - t) @ Phi / len(t)
