"""Whether a false equation follows correctly from an earlier false one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from autograder.steps.compare import Comparer
from autograder.steps.evaluate import Entry, Sample, Scope
from autograder.steps.formulas import Formula, Symbol, add, negate, operation
from autograder.steps.limits import Unread
from autograder.steps.model import World
from autograder.steps.tokens import BEGIN, END, Tokens
from autograder.steps.values import to_value

Pair = tuple[Formula, Formula]


class Slip(NamedTuple):
    line: int
    left: Tokens
    right: Tokens
    formulas: Pair


def substitutions(side: Tokens, slip: Slip) -> Iterator[Tokens]:
    """The side with a copy of the slip's result put back to what it was meant to equal."""
    length = len(slip.right)
    if not 1 < length < len(side):
        return
    for start in range(len(side) - length + 1):
        if side[start : start + length] == slip.right:
            yield (*side[:start], BEGIN, *slip.left, END, *side[start + length :])
            return


def follows(later: Pair, slip: Slip, comparer: Comparer, world: World) -> bool:
    """By restating it, moving terms, scaling both sides, or solving it for a symbol."""
    left, right = slip.formulas
    for a, b in ((left, right), (right, left)):
        if comparer.alike(add(a, negate(b)), add(later[0], negate(later[1])), world):
            return True
        if comparer.alike(operation("divide", a, b), operation("divide", *later), world):
            return True
    if any(formula.order for formula in (*slip.formulas, *later)):
        return False
    written = [s for s in dict.fromkeys(left.symbols + right.symbols) if not s.parameters]
    shared = [s for s in written if not s.is_size and s in later[0].symbols + later[1].symbols]
    # With one symbol, solutions are isolated points, where unrelated slips often agree too.
    return len(written) > 1 and any(
        all(
            _holds_once_solved(later, slip.formulas, unknown, written, comparer, sample)
            for sample in (comparer.model.sample(world, draw) for draw in range(2))
        )
        for unknown in shared[:3]
    )


def _holds_once_solved(
    later: Pair,
    slip: Pair,
    unknown: Symbol,
    written: list[Symbol],
    comparer: Comparer,
    sample: Sample,
) -> bool:
    from scipy.optimize import least_squares

    scope = Scope(sample, comparer.budget)
    try:
        entries: list[Entry] = [
            (symbol, tuple(indices.values()))
            for symbol in written
            for indices in sample.assignments(symbol.indices)
        ]
        fixed = {entry: scope.lookup(entry) for entry in entries}
        start = {entry: value for entry, value in fixed.items() if entry[0] is unknown}
        guess = np.array(list(start.values()))

        def residuals(trial: np.ndarray, pair: Pair) -> np.ndarray:
            moved = dict(zip(start, map(to_value, trial.reshape(guess.shape))))
            altered = Sample(sample.entries | fixed | moved, sample.outcomes)
            # A comparer of its own, since these samples are not worth remembering.
            points = list(Comparer(comparer.model, comparer.budget).points(*pair, altered))
            comparer.budget.spend(100)
            return np.concatenate([np.ravel(point.left - point.right) for point in points])

        with np.errstate(all="ignore"):
            solution = least_squares(
                residuals, guess.ravel(), args=(slip,), max_nfev=30, gtol=1e-13
            )
            is_degenerate = not 1e-4 < abs(solution.x).max() < 1e3
            if is_degenerate or abs(solution.fun).max() > 1e-8:
                return False
            return bool(abs(residuals(solution.x, later)).max() < 1e-6)
    except (Unread, ArithmeticError, ValueError):
        return False
