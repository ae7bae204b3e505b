"""Turning `name = expression` into a symbol, for an exercise and for a student alike."""

from collections.abc import Callable
from typing import NamedTuple

from autograder.steps.formulas import Formula, Symbol, call
from autograder.steps.limits import Budget, Unread
from autograder.steps.patterns import BIG_OPERATORS
from autograder.steps.readings import Reading, read
from autograder.steps.tokens import Token, Tokens, closing, show
from autograder.steps.values import FUNCTIONS
from autograder.steps.vocabulary import Spelling, Vocabulary, subscripts

_RESERVED = {*BIG_OPERATORS, *FUNCTIONS, "∇", "∂", "∫", "∞", "const", "lim"} - {
    "Σ",
    "Π",
    "ψ",
    "Γ",
    "erf",
}
_MAX_MEANINGS = 3


class Name(NamedTuple):
    """What can be defined: `u_n`, `f(x)`, `p(C_k|x)`, or the logarithm of one of them."""

    tokens: Tokens
    parameters: Tokens = ()
    is_logarithm: bool = False

    def letters(self) -> list[str]:
        return [letter for token in self.tokens for letter in subscripts(token)]


def as_name(tokens: Tokens) -> Name | None:
    if len(tokens) > 1 and tokens[0].text in ("ln", "log"):
        name = as_name(tokens[1:]) if tokens[1].text not in _RESERVED else None
        return name._replace(is_logarithm=True) if name else None
    if not tokens or tokens[0].kind != "NAME" or tokens[0].text in _RESERVED:
        return None
    if len(tokens) == 1:
        return Name(tokens)
    if tokens[1].kind != "OPEN" or closing(tokens, 1) != len(tokens) - 1 or len(tokens) > 40:
        return None
    inside = tokens[2:-1]
    parameters = inside[::2]
    if (
        tokens[1].text == "("
        and all(token.kind == "NAME" and not token.sub for token in parameters)
        and all(token.text == "," for token in inside[1::2])
    ):
        return Name(tokens[:1], parameters)
    is_arithmetic = any(token.kind in ("SIGN", "FRACTION", "SLASH") for token in inside)
    return None if is_arithmetic and tokens[0].text != "p" else Name(tokens)


def define(
    name: Name,
    tokens: Tokens,
    vocabulary: Vocabulary,
    budget: Budget,
    select: Callable[[list[Reading]], list[Reading]] = lambda readings: readings[:1],
) -> list[tuple[Spelling, str]]:
    """A symbol for each selected reading of the expression, with any doubt about it."""
    parameters = tuple(_parameter(token, vocabulary) for token in name.parameters)
    local = [symbol for symbol in parameters if not _is_declared(symbol, vocabulary)]
    readings = select(read(tokens, vocabulary, budget, local))
    found = []
    for reading in readings[:_MAX_MEANINGS]:
        body = call("exp", reading.formula) if name.is_logarithm else reading.formula
        ranges = index_ranges(vocabulary, body)
        written = [letter for letter in name.letters() if letter in ranges]
        indices = {letter: ranges[letter] for letter in (*written, *ranges)}
        symbol = Symbol(show(name.tokens), indices, body, parameters)
        doubt = "it can be read in too many ways" if readings[_MAX_MEANINGS:] else reading.doubt
        if reading.counters:
            doubt = f"`{min(reading.counters)}` is read as an index"
        found.append((Spelling(name.tokens, symbol, parameters=name.parameters), doubt))
    return found


def index_ranges(vocabulary: Vocabulary, *formulas: Formula) -> dict[str, Symbol]:
    """The size of each free index: that of the place where it stands, or else its letter's."""
    placed: dict[str, Symbol] = {}
    for formula in formulas:
        for letter, size in formula.free.items():
            if size and placed.setdefault(letter, size) is not size:
                raise Unread(f"the index `{letter}` has two different ranges")
    ranges = vocabulary.ranges | placed
    letters = sorted({letter for formula in formulas for letter in formula.free})
    if unknown := [letter for letter in letters if letter not in ranges]:
        raise Unread(f"the range of the index `{unknown[0]}` is not known")
    return {letter: ranges[letter] for letter in letters}


def _is_declared(symbol: Symbol, vocabulary: Vocabulary) -> bool:
    return any(spelling.symbol is symbol for spelling in vocabulary.spellings)


def _parameter(token: Token, vocabulary: Vocabulary) -> Symbol:
    """The w of E(w) is the known w, so that a call reaches it through y_n and a_n."""
    for meaning in vocabulary.meanings((token,), 0)[:1]:
        symbol = meaning.spelling.symbol
        if not symbol.indices and not symbol.parameters:
            return symbol
    return Symbol(token.text, is_number=True)
