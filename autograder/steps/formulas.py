"""Formulas with no ambiguity left, and the symbols that they refer to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from autograder.steps.limits import MAX_FORMULA_DEPTH, Unread


@dataclass(eq=False)
class Symbol:
    """Declared by the exercise or defined by the student. Two of one name are distinct."""

    name: str
    indices: dict[str, "Symbol"] = field(default_factory=dict)  # Each letter's size.
    body: "Formula | None" = None  # None if it is drawn.
    parameters: tuple["Symbol", ...] = ()
    inverse: "Symbol | None" = None
    is_size: bool = False
    start: int = 1  # The first value of a size's indices.
    is_number: bool = False  # Known to be neither a vector nor a matrix.
    random: bool = False
    loose: bool = False  # Defining it differently is no slip.
    slip: int = 0  # The line of the failing step that gave it this meaning.
    supposed: int = 0  # That of the supposition, such as "for N = 0", that did.

    @cached_property
    def reaches(self) -> frozenset["Symbol"]:
        """Itself, and all that it depends on."""
        return frozenset({self}) | (self.body.reaches if self.body else frozenset())


@dataclass(frozen=True)
class Formula:
    """An operation of evaluate.py on arguments. `value` is its number, symbol, index or name."""

    operation: str
    arguments: tuple["Formula", ...] = ()
    value: Any = None
    depth: int = field(init=False, compare=False)
    _hash: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        inner = [*self.arguments]
        if isinstance(self.value, Symbol) and self.value.body:
            inner.append(self.value.body)
        object.__setattr__(self, "depth", 1 + max((part.depth for part in inner), default=0))
        object.__setattr__(self, "_hash", hash((self.operation, self.arguments, self.value)))
        if self.depth > MAX_FORMULA_DEPTH:
            raise Unread("the expression is nested too deeply")

    def __hash__(self) -> int:
        return self._hash

    def walk(self) -> Iterator["Formula"]:
        pending = [self]
        while pending:
            yield (formula := pending.pop())
            pending += reversed(formula.arguments)

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        """Those written in it, in order."""
        values = (part.value for part in self.walk())
        return tuple(dict.fromkeys(value for value in values if isinstance(value, Symbol)))

    @cached_property
    def reaches(self) -> frozenset[Symbol]:
        return frozenset().union(*(symbol.reaches for symbol in self.symbols))

    @cached_property
    def operations(self) -> frozenset[str]:
        return frozenset(part.operation for part in self.walk())

    @cached_property
    def order(self) -> int:
        """How many derivatives are nested in it, through definitions too."""
        inner = [part.order for part in self.arguments]
        if isinstance(self.value, Symbol) and self.value.body:
            inner.append(self.value.body.order)
        return max(inner, default=0) + (self.operation == "derivative")

    @cached_property
    def free(self) -> dict[str, Symbol | None]:
        """The indices that no sum binds, each with the size of a place where it is a subscript."""
        if self.operation == "index":
            letter, size = self.value
            return {letter: size}
        found = free_indices(*self.arguments)
        is_binding = self.operation in ("sum", "product_over")
        if is_binding and self.value not in free_indices(*self.arguments[:2]):  # The limits.
            found.pop(self.value, None)
        return found


def free_indices(*formulas: Formula) -> dict[str, Symbol | None]:
    found: dict[str, Symbol | None] = {}
    for formula in formulas:
        for letter, size in formula.free.items():
            found[letter] = found.get(letter) or size
    return found


def number(value: float) -> Formula:
    return Formula("number", value=float(value))


def reference(symbol: Symbol, *indices: Formula) -> Formula:
    return Formula("symbol", indices, symbol)


def length(size: Symbol) -> Formula:
    """How many values an index of this size has."""
    return reference(size) if size.start == 1 else add(reference(size), number(1 - size.start))


def operation(name: str, *arguments: Formula) -> Formula:
    return Formula(name, arguments)


def multiply(*factors: Formula) -> Formula:
    return factors[0] if len(factors) == 1 else Formula("multiply", factors)


def add(*terms: Formula) -> Formula:
    return terms[0] if len(terms) == 1 else Formula("add", terms)


def negate(formula: Formula) -> Formula:
    return operation("negate", formula)


def call(function: str, *arguments: Formula) -> Formula:
    return Formula("call", arguments, function)
