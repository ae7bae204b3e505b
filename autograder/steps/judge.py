"""The verdict on one equation, given what has been defined and claimed before it."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from autograder.steps import cues
from autograder.steps.compare import CLEAR, Comparer, Point, Selection
from autograder.steps.definitions import index_ranges
from autograder.steps.equations import Equation
from autograder.steps.evidence import describe_failure
from autograder.steps.formulas import Formula, Symbol, add, multiply, number, operation, reference
from autograder.steps.limits import Misshapen, Unread
from autograder.steps.model import World
from autograder.steps.readings import Reading
from autograder.steps.report import Verdict
from autograder.steps.symbols import Case
from autograder.steps.values import is_number, magnitude

Pair = tuple[Formula, Formula]

_MAX_WIDER_SUMS = 3


class Finding(NamedTuple):
    verdict: Verdict
    detail: str = ""
    formulas: Pair | None = None
    is_condition: bool = False  # Not an identity, but later steps may rest on it.
    is_definition: bool = False


@dataclass
class Judge:
    comparer: Comparer
    conventions: list[tuple[float, ...]]  # Those that fit every step so far.
    mentions_index_cases: bool
    unsure: set[Symbol] = field(default_factory=set)  # Redefined in a way that was not read.
    outdated: set[Symbol] = field(default_factory=set)  # Redefined by the student.

    def worlds(self) -> list[World]:
        """The general world, then the special ones."""
        cases = [case for case in self.comparer.model.cases if not (case and case.aside)]
        return [World(case, self.conventions[0]) for case in cases]

    def declared(self) -> set[Symbol]:
        return {spelling.symbol for spelling in self.comparer.model.vocabulary.spellings}

    def confirm(
        self,
        lefts: list[Reading],
        rights: list[Reading],
        where: Selection | None = None,
        is_general: bool = False,
    ) -> Finding | None:
        """What to say if it is true on some reading, in some world.

        `is_general` says that nothing in the text so far points to a special case.
        """
        pairs = [(a.formula, b.formula) for a, b in itertools.product(lefts, rights)]
        pairs.sort(key=_rests_on)
        for (after_slip, supposed), group in itertools.groupby(pairs, key=_rests_on):
            for case, pair in itertools.product(self.comparer.model.cases, group):
                fitting = self.fitting(pair, World(case, ()), where)
                if fitting and after_slip:
                    return Finding("unread", f"It follows from the slip on line {after_slip}.")
                if fitting and supposed:
                    return Finding("unread", f"It is true only for what line {supposed} supposes.")
                if fitting and case and case.aside:
                    if is_general and case.announced and self.is_accident(pair, case):
                        continue
                    return Finding("unread", f"It is true only {case.meaning}.")
                if fitting:
                    self.conventions = fitting
                    return Finding("holds", f"It is true {case.meaning}." if case else "", pair)
        return None

    def is_accident(self, pair: Pair, case: Case) -> bool:
        """Whether it is a general formula whose slip the case hides, and no condition for the case.

        Its right side still has what the case sets, and it says 0 = 0 there or expands a name.
        """
        left, right = pair
        targets = self.comparer.model.set_by[case]
        if targets.isdisjoint(right.symbols) or right.operation == "symbol":
            return False
        general, special = self.worlds()[0], World(case, self.conventions[0])
        try:
            before, after = (self.comparer.draws(*pair, w)[0] for w in (general, special))
            if not self.varies(right) or all(
                np.allclose(a.left, b.left) for a, b in zip(before, after)
            ):
                return False  # One side has been worked out for the case.
        except Unread:
            return False
        is_name = left.operation == "symbol" and left.value.body is not None
        return is_name or self.comparer.agree(left, number(0), special)

    def fitting(self, pair: Pair, world: World, where: Selection | None) -> list[tuple[float, ...]]:
        def agrees(convention: tuple[float, ...]) -> bool:
            return self.comparer.agree(*pair, world._replace(convention=convention), where)

        constants = self.comparer.model.constants
        if world.case or any(side.reaches & constants.keys() for side in pair):
            return list(filter(agrees, self.conventions))
        return self.conventions if agrees(self.conventions[0]) else []

    def evaluable(self, readings: list[Reading]) -> list[Reading]:
        """Readings whose shapes do not fit are not what was meant. Other trouble is reported."""
        found, problems = [], []
        for reading in readings:
            try:
                self.comparer.try_out(reading.formula, self.worlds()[0])
                found.append(reading)
            except Unread as problem:
                if not found and not isinstance(problem, Misshapen):
                    raise
                problems.append(problem)
        if not found:
            raise problems[0]
        return found

    def plausible(self, readings: list[Reading]) -> list[Reading]:
        """A definition's readings of distinct value; all of them if it is a function's."""
        try:
            readings = self.evaluable(readings)
        except Misshapen:
            raise
        except Unread:
            return readings
        distinct: list[Reading] = []
        for reading in readings:
            if not any(
                self.comparer.agree(reading.formula, r.formula, self.worlds()[0]) for r in distinct
            ):
                distinct.append(reading)
        return distinct

    def adopt(self, definition: Formula) -> bool:
        """A student's own Lagrangian settles the convention: it is stationary at the optimum."""
        model = self.comparer.model
        if definition.free or definition.reaches.isdisjoint(model.multipliers):
            return False
        fitting = self.conventions
        for symbol in model.solved_for:
            indices = (Formula("index", value=place) for place in symbol.indices.items())
            slope = Formula("derivative", (definition, reference(symbol, *indices)))
            worlds = (self.worlds()[-1]._replace(convention=one) for one in fitting)
            fitting = [w.convention for w in worlds if self.comparer.agree(slope, number(0), w)]
        if fitting:
            self.conventions = fitting
        else:
            self.unsure |= model.multipliers
        return bool(fitting)

    def judge(
        self, equation: Equation, lefts: list[Reading], rights: list[Reading], is_general: bool
    ) -> Finding:
        if finding := self.confirm(lefts, rights, is_general=is_general):
            return finding
        lefts, rights = self.evaluable(lefts), self.evaluable(rights)
        left, right = self.likeliest(lefts, rights)
        pair = left.formula, right.formula
        if finding := self.confirm_for_some_indices(equation, lefts, rights, pair):
            return finding
        worlds = self.worlds()
        # An equation with no derivative in it is more likely about the optimum.
        shown = worlds[0] if any(side.order for side in pair) or not equation.opens else worlds[-1]
        try:
            draws = self.comparer.draws(*pair, shown)
        except Unread:
            shown = worlds[0]
            draws = self.comparer.draws(*pair, shown)
        ambiguous = _names_vary(lefts) or _names_vary(rights) or _has_ones(pair)
        doubt = (
            equation.doubt
            or left.doubt
            or right.doubt
            or self.doubt_in_counters(left, right, draws)
            or self.doubt_in_values(equation, pair, draws, ambiguous)
            or self.doubt_in_notation(left, right)
        )
        if doubt:
            return Finding("unread", f"The sides differ as read, but {doubt}.", pair)
        if cues.supposes(equation) or self.is_condition(equation, pair):
            return Finding("unread", "It reads as a condition, not an identity.", pair, True)
        worst = next(point for points in draws for point in points if point.gap > CLEAR)
        return Finding("fails", describe_failure(*pair, worst, shown), pair)

    def likeliest(self, lefts: list[Reading], rights: list[Reading]) -> tuple[Reading, Reading]:
        """The first pair whose sides have one shape."""
        sample = self.comparer.model.sample(self.worlds()[0], 0)
        for left, right in itertools.product(lefts, rights):
            try:
                if next(self.comparer.points(left.formula, right.formula, sample)).gap < np.inf:
                    return left, right
            except Unread:
                continue
        return lefts[0], rights[0]

    def confirm_for_some_indices(
        self, equation: Equation, lefts: list[Reading], rights: list[Reading], pair: Pair
    ) -> Finding | None:
        """Derivatives of the softmax are worked out for j = k and j ≠ k in turn."""
        ranges = index_ranges(self.comparer.model.vocabulary, *pair)
        for first, second in itertools.combinations(ranges, 2):
            if ranges[first] is not ranges[second]:
                continue
            stated = cues.index_relation(equation, first, second)
            for relation in [stated] if stated else ["=", "≠"] * self.mentions_index_cases:

                def where(
                    indices: dict[str, int],
                    a: str = first,
                    b: str = second,
                    same: bool = relation == "=",
                ) -> bool:
                    return (indices.get(a) == indices.get(b)) == same

                if finding := self.confirm(lefts, rights, where):
                    detail = f"It is true for {first} {relation} {second}."
                    return finding._replace(
                        verdict=finding.verdict if stated else "unread", detail=detail
                    )
        return None

    def doubt_in_counters(self, left: Reading, right: Reading, draws: list[list[Point]]) -> str:
        """An index letter used as a number may be the student's own symbol, as n for N.

        It is not if it is a power or a count, which start at 0, and the step is plainly about it.
        """
        ranges = index_ranges(self.comparer.model.vocabulary, left.formula, right.formula)
        sides = left.formula.free, right.formula.free
        points = [point for each in draws for point in each]
        is_mostly_false = sum(point.gap > CLEAR for point in points) > 0.6 * len(points)
        for letter in sorted(left.counters | right.counters):
            is_subscript = any(free.get(letter) for free in sides)
            is_variable = all(free.keys() == {letter} for free in sides)
            if not (
                ranges[letter].start == 0 and is_mostly_false and (is_subscript or is_variable)
            ):
                return f"`{letter}` is read as an index"
        return ""

    def doubt_in_values(
        self, equation: Equation, pair: Pair, draws: list[list[Point]], ambiguous: bool
    ) -> str:
        points = [point for each in draws for point in each]
        differing = sum(any(point.gap > CLEAR for point in each) for each in draws)
        if cues.is_inexact(equation, _is_coefficient(pair[0])):
            return "the text says that it is not exact"
        if points[0].gap == np.inf:
            return "their shapes differ" if ambiguous or _is_layout(points[0]) else ""
        if differing < 0.75 * len(draws):
            return "only on some draws, or by very little"
        if all(0 in point.indices.values() for point in points if point.gap > 1):
            return "only where an index is 0"
        sometimes = all(any(point.gap <= 1 for point in each) for each in draws)
        if (
            sometimes
            and cues.is_conditional(equation)
            and not _has_stated_relation(equation, points[0])
        ):
            return "it may be meant only for some values of its indices"
        if _may_be_rounded(equation, points):
            return "a decimal may have been rounded"
        if any(
            len(token.text) > 9
            for token in equation.left + equation.right
            if token.kind == "NUMBER"
        ):
            return "its numbers are too long to compute with"
        return ""

    def doubt_in_notation(self, left: Reading, right: Reading) -> str:
        for symbol in left.formula.symbols + right.formula.symbols:
            builds_on = symbol.reaches - {symbol} if symbol in self.declared() else frozenset()
            if self.unsure & symbol.reaches or self.outdated & builds_on:
                return f"`{symbol.name}` may have been given another meaning"
        parts = [part for reading in (left, right) for part in reading.formula.walk()]
        subscripts = [index for p in parts if p.operation == "symbol" for index in p.arguments]
        if any(map(_may_be_constrained, parts)) and any(index.symbols for index in subscripts):
            return "a constraint may have been used to eliminate the last variable"
        for side, other in ((left.formula, right.formula), (right.formula, left.formula)):
            for wider in itertools.islice(_with_wider_sums(side), _MAX_WIDER_SUMS):
                if any(self.comparer.agree(wider, other, world) for world in self.worlds()):
                    return "they agree if a sum takes in the terms after it"
        if left.formula.free.keys() == right.formula.free.keys():
            return ""
        if left.implied or right.implied:
            return "an index has been left out"
        for side, other in ((left.formula, right.formula), (right.formula, left.formula)):
            ranges = index_ranges(self.comparer.model.vocabulary, side)
            summed = side
            for letter in sorted(side.free.keys() - other.free.keys()):
                limits = number(ranges[letter].start), reference(ranges[letter]), number(1)
                summed = Formula("sum", (*limits, summed), letter)
            is_implicit = summed is not side and "sum" not in side.operations | other.operations
            if is_implicit and self.comparer.agree(summed, other, self.worlds()[0]):
                return "they agree if a repeated index is summed"
        return ""

    def is_condition(self, equation: Equation, pair: Pair) -> bool:
        """Something that varies is set equal to a number: `t_n = 1`, `\\nabla E = 0`."""
        for constant, other in (pair, pair[::-1]):
            if constant.free or any(not symbol.parameters for symbol in constant.symbols):
                continue
            if other.operation in ("symbol", "index"):
                return constant == number(0) or other.value not in self.comparer.model.solved_for
            if not self.varies(other):
                continue
            if constant == number(0):
                # Where the optimum is declared, a stationarity condition is true there.
                return len(self.worlds()) == 1 or other.operation == "derivative"
            return other.operation in ("apply", "derivative") or cues.is_being_solved(equation)
        return False

    def is_false_whatever(self, pair: Pair, settings: list[Pair]) -> bool:
        """Whether it is still false when sizes are given these values, singly or together."""
        drawn = (s for side in pair for s in side.reaches if not s.body)
        if not all(symbol.is_number and not symbol.indices for symbol in drawn):
            return False  # What was drawn for one size cannot be had for another.
        if any(part.value in ("identity", "ones") for side in pair for part in side.walk()):
            return False
        for count in range(1, len(settings) + 1):
            for chosen in itertools.combinations(settings, count):
                left, right = pair
                for setting in chosen:
                    left, right = (operation("at", side, *setting) for side in (left, right))
                for world in self.worlds():
                    try:
                        draws = self.comparer.draws(left, right, world)
                    except Unread:
                        return False
                    if any(point.gap <= CLEAR for points in draws for point in points):
                        return False
        return True

    def varies(self, formula: Formula) -> bool:
        draws = self.comparer.draws(formula, number(0), self.worlds()[0])
        sizes = [magnitude(point.left) for points in draws for point in points]
        return max(sizes) - min(sizes) > 1e-6 * max(sizes)


def _names_vary(readings: list[Reading]) -> bool:
    return len({frozenset(reading.formula.symbols) for reading in readings}) > 1


def _is_coefficient(side: Formula) -> bool:
    """A single term such as `S^{-1} m`, with no name in it for an error or a density."""
    if side.operations & {"add", "sum", "call", "apply", "expectation"}:
        return False
    return not any(
        symbol.parameters
        or symbol.loose
        or (symbol.body and symbol.body.operations & {"call", "sum"})
        for symbol in side.symbols
    )


def _may_be_constrained(part: Formula) -> bool:
    """Whether it is a derivative by anything but a lone number."""
    if part.operation != "derivative":
        return isinstance(part.value, Symbol) and part.order > 0
    variables = part.arguments[1].symbols
    return not all(s.is_number and not s.indices and not s.body for s in variables)


def _with_wider_sums(formula: Formula) -> Iterator[Formula]:
    """As if `\\sum_n x_n - \\mu` had brackets around all that follows the sum."""
    parts = formula.arguments
    for position, part in enumerate(parts):
        later = parts[position + 1 :]
        *factors, last = _factors(part)
        if formula.operation == "add" and later and last.operation == "sum":
            *limits, body = last.arguments
            wider = Formula("sum", (*limits, add(body, *later)), last.value)
            yield add(*parts[:position], multiply(*factors, wider))
        for inner in _with_wider_sums(part):
            yield Formula(formula.operation, (*parts[:position], inner, *later), formula.value)


def _factors(term: Formula) -> tuple[Formula, ...]:
    if term.operation == "negate":
        return number(-1), *_factors(term.arguments[0])
    return term.arguments if term.operation == "multiply" else (term,)


def _has_ones(pair: Pair) -> bool:
    """A bold 1 may also be the identity, or just a number."""
    return any(part.value == "ones" for side in pair for part in side.walk())


def _rests_on(pair: Pair) -> tuple[int, int]:
    """The lines of the slip and of the supposition that gave its symbols their meanings."""
    symbols = pair[0].reaches | pair[1].reaches
    slips, supposed = [s.slip for s in symbols], [s.supposed for s in symbols]
    return max(slips, default=0), max(supposed, default=0)


def _has_stated_relation(equation: Equation, point: Point) -> bool:
    pairs = itertools.combinations(point.indices, 2)
    return any(cues.index_relation(equation, *letters) for letters in pairs)


def _is_layout(point: Point) -> bool:
    """A row for a column, or a number for that multiple of the identity."""
    small, large = sorted((point.left, point.right), key=np.size)
    if is_number(small):
        return large.shape[0] == large.shape[1] and np.allclose(large, small * np.eye(len(large)))
    return small.T.shape == large.shape and np.allclose(small.T, large)


def _may_be_rounded(equation: Equation, points: Sequence[Point]) -> bool:
    decimals = [
        t.text for t in equation.left + equation.right if t.kind == "NUMBER" and "." in t.text
    ]
    # 0.5 and 0.25 are exact; the last digit of anything else may be off by one.
    errors = [
        10.0 ** -len(text.partition(".")[2]) / float(text)
        for text in decimals
        if float(text) * 4 % 1
    ]
    return bool(errors) and all(
        magnitude(point.left - point.right) <= 4 * sum(errors) * max(1, magnitude(point.left))
        for point in points
    )
